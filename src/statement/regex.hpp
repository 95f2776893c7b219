#pragma once

#include <re2/re2.h>

#include <string_view>

namespace upsolve::statement {

/// Where Abseil has a string_view of its own, as in Debian 13, RE2 takes no std::string_view.
inline re2::StringPiece for_re2(std::string_view text) { return {text.data(), text.size()}; }

}  // namespace upsolve::statement
