#pragma once

#include <compare>
#include <cstdint>
#include <vector>

#include "format/model/format.hpp"
#include "format/model/input.hpp"

namespace upsolve::format {

/// How large an input is. Smaller means fewer values, then values nearer 0 in total, then simpler
/// values in earlier positions, where 1 is simpler than -1.
struct Weight {
  std::size_t values = 0;
  Wide distance = 0;
  std::vector<std::uint64_t> in_order;

  /// Counts the next value, in reading order.
  void add(Wide value);
  auto operator<=>(const Weight&) const = default;
};

Weight weigh(const Format& format, const Input& input);

/// The value at place `rank` when a range is listed from the simplest: 0, 1, -1, 2, ...
/// Needs a rank below the size of the range.
std::int64_t nth_simplest(Interval range, std::int64_t rank);

}  // namespace upsolve::format
