// A text as lines and words, for the edits that need no layout.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace upsolve::inputs::editing {

/// 2.50 is {250, 2}. It has at most 19 digits.
struct Number {
  std::int64_t units = 0;
  int decimals = 0;

  std::string spelling() const;
};

/// None unless the word is the number's own spelling, so "007" and "+7" are strings.
std::optional<Number> number_in(std::string_view word);

/// Replaces `part`, which is a view into a text.
struct Splice {
  std::string_view part;
  std::string with;
};

/// The text with all its other bytes as they are. The parts must not overlap.
std::string spliced(std::string_view text, std::vector<Splice> splices);

/// The lines of a text with their line ends, as views into it.
std::vector<std::string_view> whole_lines(std::string_view text);

/// The words that might count something which starts at `at`: the numbers of the first line, and
/// the nearest ones that stand before a list or a block of lines.
std::vector<std::string_view> possible_counts(std::string_view text, const char* at);

/// Commas and semicolons give a word its shape. A loose validator may accept any mix of them, which
/// the statement would not, so shrinking changes no letter into one or from one.
constexpr bool is_separator(char letter) { return letter == ',' || letter == ';'; }

/// Letters are in the order of ASCII, but a dot, the empty cell of a grid, is the simplest.
constexpr int rank_of_letter(unsigned char letter) { return letter == '.' ? 0 : letter; }

/// Each of the letters once, the simplest first, and spaces and separators last.
std::string alphabet_of(std::string_view letters);

}  // namespace upsolve::inputs::editing
