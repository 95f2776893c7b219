#pragma once

// How a format says what some words of the samples show. There must be at least one word.

#include <string>

#include "format/infer/outline.hpp"

namespace upsolve::format::inference {

/// `1..9` or `0.5..2.0`. None unless all the words are numbers that a field can hold.
std::optional<std::string> seen_range(const Row& words);

/// `"#."` or `"a-z"`: more than four letters or digits of one kind stand for the whole kind.
std::string seen_alphabet(const Row& words);

/// The range, or else `text(2..5, "a-z")`.
std::string seen_values(const Row& words);

/// `word("[a-z]{2,5}")`
std::string seen_pattern(const Row& words);

std::string in_quotes(std::string_view text, std::string_view escaped = "\"\\");

}  // namespace upsolve::format::inference
