#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace upsolve::sensors {

std::vector<int> in_order(std::span<const int> positions);

/// The distance from each of the sorted positions to the next.
std::vector<std::int64_t> gaps_between(std::span<const int> sorted);

/// The `count` widest gaps, widest first, or all of them if there are fewer.
std::vector<std::int64_t> widest_gaps(std::vector<std::int64_t> gaps, std::int64_t count);

}  // namespace upsolve::sensors
