// Ways to make a new text from a legal one. Each may fail, and none promises a legal result.
#pragma once

#include <optional>
#include <string>

#include "format/model/format.hpp"
#include "support/random.hpp"

namespace upsolve::inputs::editing {

using Text = std::optional<std::string>;

/// Changes a few values, and no size.
Text mutate_values(const format::Format& format, const std::string& text, Random& random);
/// Removes some items, and goes on while there are more than `most_values`.
Text drop_items(const format::Format& format, const std::string& text, std::size_t most_values,
                Random& random);
/// Raises a count by a little, and fills the new places.
Text add_items(const format::Format& format, const std::string& text, Random& random);

// These need no layout.

/// Changes a number or a letter, or copies another word. Likely counts are left alone.
Text change_a_word(const std::string& text, Random& random);
/// Drops or doubles a line or a word, and may change a count to match.
Text drop_or_double(const std::string& text, Random& random);

}  // namespace upsolve::inputs::editing
