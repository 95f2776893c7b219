#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "format/model/format.hpp"
#include "format/model/input.hpp"
#include "support/random.hpp"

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

/// Counts of the draws that were repaired or rejected by the format's conditions.
struct Tally {
  std::int64_t draws = 0;
  std::int64_t repaired = 0;
  std::map<std::string, std::int64_t> rejected;  ///< By cause, such as "it requires a < b".
};

/// A legal input: the same one for the same random numbers on every machine. Throws FormatError,
/// which names the condition, if it finds none within kStepsOfACall and steps in proportion to
/// the largest input that it tried. Where the plan is too large or too costly, the input is
/// smaller.
Input draw(const Format& format, Random& random, const Plan& plan, Tally* tally = nullptr);

/// The largest value that a length or a number of passes depends on, at most kLargestSize.
std::int64_t largest_size(const Format& format);

/// The largest size in an input for which the statement gives no bound, or 1.
std::int64_t open_multiple(const Format& format, const Input& input);

}  // namespace upsolve::format
