#pragma once

#include <vector>

#include "problems/lab/cover.hpp"
#include "problems/lab/flood.hpp"

namespace upsolve::lab {

/// The few empty cells that stand in for all of them: those that some choice filled too late.
/// Distance is symmetric, so one search from such a cell tells how far every virus is, and no
/// virus needs a distance field of its own.
class Witnesses {
 public:
  Witnesses(GridView room, int active);

  /// The viruses, in an order that keeps neighbours together.
  const std::vector<Place>& viruses() const { return viruses_; }

  /// Adds an empty cell, and returns its nearest virus, which must be within the time limit.
  int add(Place cell);

  /// Lowers the time limit. There is none at first.
  void limit_time(Seconds limit);

  /// What it takes to fill the witnesses within the time limit.
  const Cover& cover() const { return cover_; }

  /// The same for a shorter time, in which each witness can still be reached.
  Cover cover_within(Seconds time) const;

 private:
  struct Route {
    int virus;
    Seconds length;
  };

  static Viruses within(const std::vector<Route>& routes, Seconds time);

  Flood flood_;
  std::vector<Place> viruses_;
  Seconds limit_ = Flood::kUnreached - 1;
  std::vector<std::vector<Route>> routes_;  ///< For each witness.
  Cover cover_;
};

}  // namespace upsolve::lab
