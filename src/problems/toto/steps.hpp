#pragma once

#include <cstdint>
#include <random>
#include <span>
#include <vector>

#include "upsolve/toto.hpp"

namespace upsolve::toto {

/// Finds a bid by its rank, without sorting. It keeps its working space from course to course.
class Selector {
 public:
  /// The highest bid has rank 1. Needs 1 <= rank <= bids.size(). O(bids) expected time.
  int highest(std::span<const int> bids, std::size_t rank);

 private:
  std::vector<int> higher_;
  std::vector<int> lower_;
  std::minstd_rand random_;  ///< Picks the pivots, which affect only the time.
};

/// The lowest bid that wins a seat.
int cost_of(const Course& course);

std::vector<int> costs_cheapest_first(std::span<const Course> courses);

/// How many of the costs the points pay for, taken from the front.
std::int64_t affordable_count(std::span<const int> costs, std::int64_t points);

}  // namespace upsolve::toto
