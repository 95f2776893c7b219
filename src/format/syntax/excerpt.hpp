#pragma once

// How a fault in a format's text is shown.

#include <string>
#include <string_view>

namespace upsolve::format {

/// Two indented lines: the text around an offset in a line, made harmless, and a caret under it.
std::string excerpt(std::string_view line, std::size_t offset);

/// Advice such as "; write <= for ≤" if the line, where the grammar stops at an offset, shows a
/// habit from statements or from other languages. Otherwise empty.
std::string habit_advice(std::string_view line, std::size_t offset);

}  // namespace upsolve::format
