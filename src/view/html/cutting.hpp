#pragma once

// Shortening two outputs that stand side by side. They are cut at the same word, since a cut at
// different places would look like a difference.

#include <array>
#include <cstddef>
#include <string_view>

namespace upsolve::view {

using TextPair = std::array<std::string_view, 2>;

/// The start of each text, of at most `limit` bytes.
TextPair matching_heads(TextPair texts, std::size_t limit);

/// The end of each text, likewise.
TextPair matching_tails(TextPair texts, std::size_t limit);

}  // namespace upsolve::view
