// Swap the chosen virus that is missed least for the best one that meets an unmet need. A need
// grows heavier while it stays unmet, which pushes the search out of dead ends.

#include <algorithm>
#include <random>
#include <tuple>

#include "problems/lab/cover.hpp"

namespace upsolve::lab {
namespace {

constexpr int kSwapsPerEffort = 20;

class SwapSearch {
 public:
  SwapSearch(const Cover& cover, std::uint32_t seed)
      : cover_(cover),
        needs_of_(cover.virus_count),
        moved_at_(cover.virus_count),
        times_met_(cover.needs.size()),
        weight_(cover.needs.size(), 1),
        random_(seed) {
    for (int need = 0; need < std::ssize(cover.needs); ++need) {
      for (const int virus : cover.needs[need]) needs_of_[virus].push_back(need);
      unmet_.push_back(need);
    }
  }

  bool covered() const { return unmet_.empty(); }
  const Viruses& chosen() const { return chosen_; }

  void choose(int virus) {
    chosen_.push_back(virus);
    moved_at_[virus] = ++moves_;
    for (const int need : needs_of_[virus]) ++times_met_[need];
    std::erase_if(unmet_, [&](int need) { return times_met_[need] > 0; });
  }

  void step() {
    if (std::ssize(chosen_) == cover_.active) {
      drop(best_of(chosen_, [&](int virus) { return -weight_met(virus, 1); }));
    }
    const Viruses& need = cover_.needs[unmet_[random_() % unmet_.size()]];
    choose(best_of(need, [&](int virus) { return weight_met(virus, 0); }));
    for (const int still_unmet : unmet_) ++weight_[still_unmet];
  }

 private:
  void drop(int virus) {
    std::erase(chosen_, virus);
    moved_at_[virus] = ++moves_;
    for (const int need : needs_of_[virus]) {
      if (--times_met_[need] == 0) unmet_.push_back(need);
    }
  }

  /// The weight of a virus's needs that are now met exactly so many times.
  std::int64_t weight_met(int virus, int times) const {
    std::int64_t total = 0;
    for (const int need : needs_of_[virus]) total += times_met_[need] == times ? weight_[need] : 0;
    return total;
  }

  /// The last move is undone only if there is no other. A tie goes to the virus that has waited.
  int best_of(const Viruses& candidates, const auto& gain) const {
    const auto rank = [&](int virus) {
      return std::tuple(moved_at_[virus] != moves_, gain(virus), -moved_at_[virus], virus);
    };
    auto best = rank(candidates.front());
    for (const int virus : candidates) best = std::max(best, rank(virus));
    return std::get<3>(best);
  }

  const Cover& cover_;
  std::vector<std::vector<int>> needs_of_;
  std::vector<std::int64_t> moved_at_;
  std::vector<int> times_met_;
  std::vector<std::int64_t> weight_;
  std::vector<int> unmet_;
  Viruses chosen_;
  std::int64_t moves_ = 0;
  std::minstd_rand random_;
};

}  // namespace

Attempt cover_by_swaps(const Cover& cover, const Viruses& start, const Patience& patience) {
  SwapSearch search(cover, patience.effort);
  for (const int virus : start) search.choose(virus);
  for (std::int64_t swaps = 0; !search.covered(); ++swaps) {
    if (swaps == patience.effort * kSwapsPerEffort || patience.should_stop()) return {};
    search.step();
  }
  return {Outcome::covered, search.chosen()};
}

}  // namespace upsolve::lab
