// One interval has to span every gap between neighbouring sensors. Each further interval lets the
// cover skip one gap, whichever we like, so it is best to skip the widest.

#include <algorithm>
#include <functional>
#include <numeric>

#include "problems/require.hpp"
#include "problems/sensors/steps.hpp"
#include "upsolve/sensors.hpp"

namespace upsolve::sensors {
namespace {

void check_arguments(std::int64_t intervals) {
  problems::require(intervals >= 1, "sensors: there must be at least one interval");
}

std::int64_t total_length(std::span<const std::int64_t> gaps) {
  return std::accumulate(gaps.begin(), gaps.end(), std::int64_t{0});
}

}  // namespace

std::vector<int> in_order(std::span<const int> positions) {
  std::vector<int> sorted(positions.begin(), positions.end());
  std::ranges::sort(sorted);
  return sorted;
}

std::vector<std::int64_t> gaps_between(std::span<const int> sorted) {
  std::vector<std::int64_t> gaps;
  for (std::size_t right = 1; right < sorted.size(); ++right) {
    // Two ints can be further apart than an int can say.
    gaps.push_back(std::int64_t{sorted[right]} - sorted[right - 1]);
  }
  return gaps;
}

std::vector<std::int64_t> widest_gaps(std::vector<std::int64_t> gaps, std::int64_t count) {
  std::ranges::sort(gaps, std::greater{});
  if (count < std::ssize(gaps)) gaps.resize(count);
  return gaps;
}

std::int64_t solve(std::span<const int> positions, std::int64_t intervals) {
  check_arguments(intervals);
  const std::vector<std::int64_t> gaps = gaps_between(in_order(positions));
  return total_length(gaps) - total_length(widest_gaps(gaps, intervals - 1));
}

std::int64_t dp(std::span<const int> positions, std::int64_t intervals) {
  check_arguments(intervals);
  if (intervals >= std::ssize(positions)) return 0;
  const std::vector<std::int64_t> gaps = gaps_between(in_order(positions));

  // shortest[s] covers the sensors 0..s with the intervals allowed so far: at first, one.
  std::vector<std::int64_t> shortest(positions.size(), 0);
  std::partial_sum(gaps.begin(), gaps.end(), shortest.begin() + 1);
  for (std::int64_t allowed = 2; allowed <= intervals; ++allowed) {
    const std::vector<std::int64_t> with_one_fewer = shortest;
    for (std::size_t sensor = 1; sensor < shortest.size(); ++sensor) {
      const std::int64_t stretch_last = shortest[sensor - 1] + gaps[sensor - 1];
      const std::int64_t start_new = with_one_fewer[sensor - 1];
      shortest[sensor] = std::min(stretch_last, start_new);
    }
  }
  return shortest.back();
}

}  // namespace upsolve::sensors
