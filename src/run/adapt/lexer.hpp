// Just enough of a lexer to tell code from comments and literals.
// It accepts any text: what is malformed is the compiler's to report.
#pragma once

#include <string_view>
#include <vector>

namespace upsolve::run {

/// As much of a language's grammar as tells code from comments and literals.
struct Syntax {
  std::string_view line_comment = "//";  ///< Where it is "//", there are /* block comments */ too.
  std::vector<std::string_view> long_quotes;  ///< Of literals that may span lines.
  bool preprocessor = false;                  ///< Lines such as #if, and numbers such as 1'000.
  bool regex_literals = false;
  bool unicode_blanks = false;  ///< A no-break space and its like separate words.
  bool lifetimes = false;       ///< An apostrophe need not open a literal.
  /// The length of the literal without escapes that the text starts with, or 0. `before` is the
  /// token before it.
  std::size_t (*raw_literal_length)(std::string_view text, std::string_view before) = nullptr;
};

struct Token {
  /// A word is a name, a keyword or a number, and a symbol is one character.
  enum class Kind { word, symbol, literal };

  Kind kind = Kind::symbol;
  std::string_view text;  ///< A view into the source. A literal's has its quotes.
  int line = 0;
  int column = 0;

  bool is_literal() const { return kind == Kind::literal; }
};

/// A space that web pages have, and what stands for it in plain text.
struct OddSpace {
  std::string_view bytes;
  std::string_view plain;
};

/// The one that the text starts with, or null.
const OddSpace* odd_space_at(std::string_view text);

/// The length of the text up to and including the first `end` at or after `from`, or all of it.
std::size_t length_through(std::string_view text, std::size_t from, std::string_view end);

/// Everything but blanks and comments.
std::vector<Token> tokens_of(std::string_view source, const Syntax& syntax);

/// The tokens that a judge's preprocessor surely keeps. A condition that is more than a number or
/// the test of one name loses all its branches, and a macro that nothing uses is dropped.
std::vector<Token> without_skipped_lines(const std::vector<Token>& tokens);

}  // namespace upsolve::run
