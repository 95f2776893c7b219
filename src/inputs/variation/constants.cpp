// A source is split into tokens by its language's lexer, so comments and the digits of names do not
// count. Literals that are joined by operators are then folded into one value, as far as the
// precedence of the operators around them allows: `x * 10 + 5` holds 10 and 5, but no 15.
#include "inputs/variation/constants.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <cmath>
#include <span>

#include "run/adapt/lexer.hpp"
#include "run/languages/language.hpp"
#include "support/text.hpp"

namespace upsolve::inputs {
namespace {

constexpr std::size_t kMostNumbers = 300;
constexpr std::size_t kMostWords = 100;
constexpr std::size_t kLongestWord = 30;

/// It holds every 64-bit integer exactly, as well as the 1.5 of 1.5e9.
using Real = long double;
using TokenSpan = std::span<const run::Token>;

struct Operator {
  std::string_view sign;
  int precedence;
  Real (*apply)(Real, Real);
};

constexpr auto kOperators = std::to_array<Operator>({
    {"**", 4, [](Real left, Real right) { return std::pow(left, right); }},
    {"*", 3, [](Real left, Real right) { return left * right; }},
    {"/", 3, [](Real left, Real right) { return std::floor(left / right); }},
    {"%", 3, [](Real left, Real right) { return std::fmod(left, right); }},
    {"+", 2, [](Real left, Real right) { return left + right; }},
    {"-", 2, [](Real left, Real right) { return left - right; }},
    {"<<", 1, [](Real left, Real right) { return left * std::exp2(right); }},
});

bool starts_with_a_number(TokenSpan tokens) {
  return !tokens.empty() && tokens[0].text[0] >= '0' && tokens[0].text[0] <= '9';
}

/// The operator that the tokens start with, or null. Each of its characters is a token.
const Operator* operator_at(TokenSpan tokens) {
  const auto found = std::ranges::find_if(kOperators, [&](const Operator& one) {
    return tokens.size() >= one.sign.size() &&
           std::ranges::equal(one.sign, tokens.first(one.sign.size()), {}, {},
                              [](const run::Token& token) { return token.text[0]; });
  });
  return found == kOperators.end() ? nullptr : &*found;
}

/// Takes a literal, which the lexer has cut at its point and at the sign of its exponent. A suffix
/// such as LL is ignored.
Real take_literal(TokenSpan& rest) {
  std::string spelling(rest[0].text);
  rest = rest.subspan(1);
  const char prefix = spelling.size() > 2 && spelling[0] == '0' ? spelling[1] | ' ' : '\0';
  const int base = prefix == 'x' ? 16 : prefix == 'o' ? 8 : prefix == 'b' ? 2 : 10;
  while (base == 10 && !rest.empty() && starts_with_a_number(rest.subspan(1))) {
    const bool awaits_an_exponent = spelling.ends_with('e') || spelling.ends_with('E');
    const std::string_view sign = rest[0].text;
    if (awaits_an_exponent ? sign != "+" && sign != "-" : sign != ".") break;
    spelling.append(sign).append(rest[1].text);
    rest = rest.subspan(2);
  }
  std::erase_if(spelling, [](char letter) { return letter == '_' || letter == '\''; });
  const std::string_view digits = spelling;
  Real real = 0;
  std::uint64_t integer = 0;
  if (base == 10) std::from_chars(digits.begin(), digits.end(), real);
  if (base != 10) std::from_chars(digits.begin() + 2, digits.end(), integer, base);
  return base == 10 ? real : static_cast<Real>(integer);
}

/// Takes a literal and what follows it, as long as the operators bind more tightly than `outer`.
Real take_expression(TokenSpan& rest, int outer) {
  Real value = take_literal(rest);
  while (const Operator* const sign = operator_at(rest)) {
    TokenSpan after = rest.subspan(sign->sign.size());
    if (sign->precedence <= outer || !starts_with_a_number(after)) break;
    const Real right = take_expression(after, sign->precedence);
    // In `1 + 2 * x`, the 2 belongs to the x.
    const Operator* const next = operator_at(after);
    if (next != nullptr && next->precedence > sign->precedence) break;
    value = sign->apply(value, right);
    rest = after;
  }
  return value;
}

/// How tightly the tokens before a literal hold it. A plus lets `x + 1e9 + 7` be regrouped.
int precedence_before(TokenSpan before) {
  for (const std::size_t length : {2, 1}) {
    const Operator* const sign =
        before.size() < length ? nullptr : operator_at(before.last(length));
    if (sign != nullptr && sign->sign.size() == length)
      return sign->precedence - (sign->sign == "+" ? 1 : 0);
  }
  return 0;
}

void add_once(auto& list, const auto& item, std::size_t most) {
  if (list.size() < most && std::ranges::count(list, item) == 0) list.emplace_back(item);
}

}  // namespace

void Constants::add_those_of(std::string_view source, std::string_view language) {
  const auto add_number = [&](Real value) {
    if (value > 2 && value < 0x1p63L && value == std::floor(value))
      add_once(numbers, static_cast<std::int64_t>(value), kMostNumbers);
  };
  const auto add_words = [&](std::string text) {
    std::ranges::replace_if(
        text, [](unsigned char letter) { return std::isalnum(letter) == 0; }, ' ');
    for (const std::string_view word : upsolve::words(text)) {
      if (word.size() > 1 && word.size() <= kLongestWord) add_once(words, word, kMostWords);
    }
  };
  const run::Language* const known = run::language_of_id(language);
  const std::vector<run::Token> tokens =
      run::tokens_of(source, known != nullptr ? known->syntax : run::Syntax{.line_comment = "#"});
  for (const run::Token& token : tokens) {
    if (token.is_literal() || starts_with_a_number({&token, 1})) add_words(std::string(token.text));
    // A program may compare its input with "12345" without ever parsing it.
    Real quoted = 0;
    if (token.is_literal()) std::from_chars(token.text.begin() + 1, token.text.end(), quoted);
    add_number(quoted);
  }
  for (TokenSpan rest = tokens; !rest.empty();) {
    if (starts_with_a_number(rest)) {
      add_number(take_expression(rest, precedence_before({tokens.data(), rest.data()})));
    } else {
      rest = rest.subspan(1);
    }
  }
}

}  // namespace upsolve::inputs
