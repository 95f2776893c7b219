#pragma once

#include <cstdint>
#include <span>

namespace upsolve::sensors {

/// The least total length of at most `intervals` intervals that cover every position.
/// O(n log n) time, O(n) space. Throws std::invalid_argument unless intervals >= 1.
std::int64_t solve(std::span<const int> positions, std::int64_t intervals);

/// The same answer, by the partition recurrence. O(n log n + n x min(n, intervals)) time.
std::int64_t dp(std::span<const int> positions, std::int64_t intervals);

}  // namespace upsolve::sensors
