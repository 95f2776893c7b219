#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "view/text/spacing.hpp"
#include "view/text/style.hpp"

namespace upsolve::view {

/// "(3 lines above)", for the lines that a window leaves out. Empty for none.
std::string lines_above(std::ptrdiff_t count);
std::string lines_below(std::ptrdiff_t count);

/// Two outputs side by side, in at most 80 columns and a dozen lines. With a `difference`, the
/// position of a word, both are scrolled to that word, which is marked and then named in a
/// sentence.
std::string side_by_side(std::string_view expected, std::string_view actual,
                         std::optional<std::size_t> difference, const Style& style);

/// The same for outputs that differ in their spaces or line ends.
std::string side_by_side(const SpacingDifference& difference, const Style& style);

}  // namespace upsolve::view
