#pragma once

#include <cstdint>
#include <span>

namespace upsolve::toto {

struct Course {
  std::int64_t seats = 0;
  std::span<const int> bids;  ///< Of the rivals, in any order. The course does not own them.
};

/// The most courses that `points` can win. O(bids + n log n) expected time.
/// Throws std::invalid_argument unless points >= 0 and all seats and bids are positive.
std::int64_t solve(std::span<const Course> courses, std::int64_t points);

/// The same answer, as a 0/1 knapsack. O(bids + n x answer) expected time.
std::int64_t knapsack(std::span<const Course> courses, std::int64_t points);

}  // namespace upsolve::toto
