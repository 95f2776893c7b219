#pragma once

#include <cstdint>
#include <optional>

#include "format/format.hpp"
#include "format/input.hpp"
#include "format/random.hpp"

namespace upsolve::format {

/// A size past that of any input that can be drawn.
constexpr std::int64_t kLargestSize = 1 << 24;

/// One end of one field's range.
struct Bound {
  std::size_t field = 0;
  bool high = false;
};

/// What kind of input to draw.
struct Plan {
  std::int64_t size = 5;       ///< Lengths and numbers of passes go up to this, or their minimum.
  bool full = false;           ///< They all reach it.
  bool high = false;           ///< All other values are at or near their upper bounds.
  std::optional<Bound> bound;  ///< The input touches it.
};

/// A legal input: the same one for the same random numbers on every machine. Throws FormatError,
/// which names the condition, if it finds none.
Input draw(const Format& format, Random& random, const Plan& plan);

/// The largest value that a length or a number of passes depends on, at most kLargestSize.
std::int64_t largest_size(const Format& format);

}  // namespace upsolve::format
