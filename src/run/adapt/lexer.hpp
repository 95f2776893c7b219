// Just enough of a lexer, for every language in the table, to tell code from comments and literals.
// It accepts any text: what is malformed is the compiler's to report.
#pragma once

#include <string_view>
#include <vector>

#include "run/languages/language.hpp"

namespace upsolve::run {

struct Token {
  /// A word is a name, a keyword or a number, and a symbol is one character.
  enum class Kind { word, symbol, literal };

  Kind kind = Kind::symbol;
  std::string_view text;  ///< A view into the source. A literal's has its quotes.
  int line = 0;
  int column = 0;
};

/// A space that web pages have, and what stands for it in plain text.
struct OddSpace {
  std::string_view bytes;
  std::string_view plain;
};

/// The one that the text starts with, or null.
const OddSpace* odd_space_at(std::string_view text);

/// Everything but blanks and comments.
std::vector<Token> tokens_of(std::string_view source, const Syntax& syntax);

/// The tokens that a judge's preprocessor surely keeps. A condition that is more than a number or
/// the test of one name loses all its branches, and a macro that nothing uses is dropped.
std::vector<Token> without_skipped_lines(const std::vector<Token>& tokens);

}  // namespace upsolve::run
