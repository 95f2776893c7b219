#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace upsolve::sensors {

std::vector<int> in_order(std::span<const int> positions);

/// The distance from each of the sorted positions to the next.
std::vector<std::int64_t> gaps_between(std::span<const int> sorted);

/// The `count` widest gaps between the sorted positions, widest first, or all if there are fewer.
/// Two sensors on one spot have no gap to cut.
std::vector<std::uint32_t> widest_gaps(std::span<const int> sorted, std::int64_t count);

}  // namespace upsolve::sensors
