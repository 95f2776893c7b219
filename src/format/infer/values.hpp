// How a format says what some words of the samples show.
#pragma once

#include <string>

#include "format/infer/draft.hpp"
#include "format/infer/outline.hpp"

namespace upsolve::format::inference {

struct SeenRange {
  std::string low, high;
};

/// None unless all the words are numbers that a field can hold.
std::optional<SeenRange> seen_range(const Row& words);

/// `"#."` or `"a-z"`: more than four letters or digits of one kind stand for the whole kind.
std::string seen_alphabet(const Row& words);

/// A field with no name that takes the words: as numbers where they are, and `as_text` is not set.
DraftField seen_field(const Row& words, bool as_text = false);

/// The same where each word is a list of numbers, such as [3,1,4].
std::optional<DraftField> seen_list(const Row& words);

std::string in_quotes(std::string_view text, std::string_view escaped = "\"\\");

}  // namespace upsolve::format::inference
