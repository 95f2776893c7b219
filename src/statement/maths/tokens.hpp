// Splits a block's text into words and the parts of formulas. TeX, Unicode and ASCII spell the same
// operator in many ways, and each gets one spelling here. Formulas also stand in plain text, as in
// "N (1 ≤ N ≤ 1,000)", so a word that behaves like a variable becomes a name.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "statement/phrases/table.hpp"

namespace upsolve::statement {

struct Token {
  enum class Kind {
    word,
    name,
    number,   ///< Without the marks that group its digits.
    symbol,   ///< Such as "<=", "*", "...", "\\{" or "\\frac".
    literal,  ///< What stands in quotes or in the type of code.
  };

  Kind kind = Kind::word;
  std::string text;
  bool follows_a_gap = false;
  int formula = 0;  ///< The same for the tokens of one marked formula, and 0 outside them.
  /// It is read as in a program: a name is never split, and [a, b], % and ".length" parse.
  bool is_code = false;

  bool is(std::string_view symbol) const { return kind == Kind::symbol && text == symbol; }
  bool is_a_member() const { return is_code && text.size() > 3 && text[0] == '.'; }
};

std::vector<Token> tokens_of(std::string_view text, Language language);

inline bool is_hangul(char32_t point) { return point >= 0xAC00 && point <= 0xD7A3; }

bool is_a_relation(const Token& token);

/// The tokens as a person would type them: "1 ≤ a_i ≤ 10^9".
std::string readable(std::span<const Token> tokens);

}  // namespace upsolve::statement
