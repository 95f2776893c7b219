// One interval has to span every gap between neighbouring sensors. Each further interval lets the
// cover skip one gap, whichever we like, so it is best to skip the widest.

#include <algorithm>
#include <functional>
#include <numeric>

#include "problems/arrays.hpp"
#include "problems/require.hpp"
#include "problems/sensors/steps.hpp"
#include "upsolve/sensors.hpp"

namespace upsolve::sensors {
namespace {

void check_arguments(std::int64_t intervals) {
  problems::require(intervals >= 1, "sensors: there must be at least one interval");
}

/// All the gaps add up to less than 2^32, so fewer than 2^16 of them can be this wide.
constexpr std::size_t kWideGap = 1 << 16;

/// The distance between two ints may overflow an int, but always fits 32 unsigned bits.
std::uint32_t distance_between(int left, int right) {
  return static_cast<std::uint32_t>(std::int64_t{right} - left);
}

}  // namespace

std::vector<int> in_order(std::span<const int> positions) {
  return problems::sorted_copy(positions);
}

std::vector<std::int64_t> gaps_between(std::span<const int> sorted) {
  std::vector<std::int64_t> gaps;
  for (std::size_t right = 1; right < sorted.size(); ++right) {
    gaps.push_back(std::int64_t{sorted[right]} - sorted[right - 1]);
  }
  return gaps;
}

std::vector<std::uint32_t> widest_gaps(std::span<const int> sorted, std::int64_t count) {
  // Only the few wide gaps are listed and sorted. Narrow ones are just counted by width.
  std::vector<std::uint32_t> widest;
  std::vector<std::size_t> narrow(std::min(sorted.size(), kWideGap), 0);
  for (std::size_t right = 1; right < sorted.size(); ++right) {
    const std::uint32_t gap = distance_between(sorted[right - 1], sorted[right]);
    if (gap < narrow.size()) {
      ++narrow[gap];
    } else {
      widest.push_back(gap);
    }
  }
  std::ranges::sort(widest, std::greater{});

  const std::size_t wanted = std::min<std::uint64_t>(count, sorted.size());
  widest.resize(std::min(widest.size(), wanted));
  widest.reserve(wanted);
  for (std::size_t width = narrow.size(); width-- > 1;) {
    widest.insert(widest.end(), std::min(narrow[width], wanted - widest.size()),
                  static_cast<std::uint32_t>(width));
  }
  return widest;
}

std::int64_t solve(std::span<const int> positions, std::int64_t intervals) {
  check_arguments(intervals);
  if (positions.empty()) return 0;
  const std::vector<int> sorted = in_order(positions);
  std::int64_t length = distance_between(sorted.front(), sorted.back());
  for (const std::uint32_t gap : widest_gaps(sorted, intervals - 1)) length -= gap;
  return length;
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
