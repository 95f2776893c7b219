// Copying from a browser loses raised and lowered type: 10^5 becomes 105, and a_i becomes ai. Some
// browsers also copy each of MathJax's formulas twice. Nobody types 2⋅105 or 109+7, so those are
// powers wherever they stand. A bare 105 is a power only in a text that shows some other sign of
// flattening. Where a bound could be either, the text is refused.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "statement/markup/page.hpp"

namespace upsolve::statement {

/// A block of a pasted text, other than a sample.
struct Passage {
  /// Any number of the input's description may be a bound, and the output's has the tolerance.
  enum class Topic { input, output, story, other };

  Block* block = nullptr;
  Topic topic = Topic::story;
  std::size_t line = 0;  ///< Where it starts in the user's file.
};

/// Restores powers and subscripts outside marked formulas, and returns notes on what it restored.
/// `is_flattened` tells that the caller has seen a sign itself. Throws UserError, which names one
/// of the `lines` of the user's file.
std::vector<std::string> restore_flattened(std::span<const Passage> passages,
                                           std::span<const std::string_view> lines,
                                           bool is_flattened);

}  // namespace upsolve::statement
