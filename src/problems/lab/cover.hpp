#pragma once

// "Can the room be filled in T seconds?" is a cover problem: every empty cell needs one of the
// viruses within T steps of it. Three ways to attack one are declared here. None knows of grids.

#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

namespace upsolve::lab {

/// Positions in the list of viruses.
using Viruses = std::vector<int>;

/// Choose at most `active` viruses, with one from every need.
struct Cover {
  int virus_count = 0;
  int active = 0;
  std::vector<Viruses> needs;  ///< Each is sorted, and not empty.

  /// Adds a need. Whoever meets a need also meets any that contains it, so those are dropped.
  void require(Viruses need);
};

enum class Outcome { covered, impossible, undecided };

struct Attempt {
  Outcome outcome = Outcome::undecided;
  Viruses chosen;  ///< If covered.
};

/// When an attempt gives up. Work is counted, not timed, so that a run can be repeated.
struct Patience {
  std::int64_t effort = 0;  ///< A unit takes each kind of attempt a roughly equal time.
  std::function<bool()> should_stop;
};

/// Local search from `start`. It finds most covers quickly, but never proves that there is none.
Attempt cover_by_swaps(const Cover& cover, const Viruses& start, const Patience& patience);

/// Branch and bound. It is good at the proofs by counting on which a SAT solver is slow.
Attempt cover_by_packing(const Cover& cover, const Patience& patience);

/// CaDiCaL. It keeps what it learns, so each cover that it is given must imply the earlier ones.
class SatCover {
 public:
  SatCover(int virus_count, int active);
  ~SatCover();

  Attempt attempt(const Cover& cover, const Patience& patience);

 private:
  class Formula;
  std::unique_ptr<Formula> formula_;
};

}  // namespace upsolve::lab
