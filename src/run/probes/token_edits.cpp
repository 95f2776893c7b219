#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <charconv>
#include <map>

#include "run/probes/edits.hpp"
#include "run/text_search.hpp"
#include "support/text.hpp"

namespace upsolve::run {
namespace {

constexpr std::size_t kMostOtherVariables = 10;
constexpr std::size_t kMostOtherConstants = 4;
constexpr std::size_t kLongestTextEdited = 30;

/// An operator that is written in place of others. The likeliest of those comes first.
struct Slip {
  std::string_view written;
  std::string_view meant;
  int cost;
};

constexpr auto kSlips = std::to_array<Slip>({
    {"<", "<= > >= != ==", 1},
    {"<=", "< >= > == !=", 1},
    {">", ">= < <= != ==", 1},
    {">=", "> <= < == !=", 1},
    {"==", "!= <= >= < >", 2},
    {"!=", "== < > <= >=", 2},
    {"+", "- *", 2},
    {"-", "+ %", 2},
    {"*", "+ /", 3},
    {"/", "% *", 3},
    {"%", "/", 4},
    {"=", "+= -=", 3},
    {"+=", "= -= *=", 2},
    {"-=", "+= =", 2},
    {"*=", "+= =", 3},
    {"++", "--", 2},
    {"--", "++", 2},
    {"&", "| ^", 3},
    {"|", "& ^", 3},
    {"^", "| &", 3},
    {"|=", "= &= ^=", 3},
    {"&=", "= |=", 3},
    {"^=", "|= =", 3},
    {"/=", "%= *=", 4},
    {"%=", "/=", 4},
});

/// The tokens that `wanted` takes, the nearest to a place first, and each text once.
std::vector<int> nearest(const Tokens& tokens, int at, std::size_t most, const auto& wanted) {
  std::vector<int> found;
  for (int distance = 1; distance < tokens.end() && found.size() < most; ++distance) {
    for (const int other : {at - distance, at + distance}) {
      const auto is_the_same = [&](int one) { return tokens[one].text == tokens[other].text; };
      if (other >= 0 && other < tokens.end() && !is_the_same(at) &&
          std::ranges::none_of(found, is_the_same) && wanted(other)) {
        found.push_back(other);
      }
    }
  }
  return found;
}

void change_an_operator(EditList& list, int at) {
  const Tokens& tokens = list.tokens;
  const bool has_a_left_side =
      tokens[at - 1].kind != Token::Kind::symbol || tokens.is(at - 1, ") ] ++ --");
  const bool is_in_a_type =
      tokens.is(at + 1, "int long ll > Integer Long String char pair vector") ||
      tokens.is(at - 1, "int long ll < Integer Long String char");
  if (!has_a_left_side && tokens.is(at, "- ! ~")) list.replace(at, "", 3);
  if ((!has_a_left_side && !tokens.is(at, "++ --")) || is_in_a_type) return;
  const auto slip = std::ranges::find(kSlips, tokens[at].text, &Slip::written);
  if (slip == kSlips.end()) return;
  const Variable* assigned = list.variable_at(at - 1);
  if (tokens.is(at, "=") && assigned != nullptr && assigned->lacks_a_value) return;
  int cost = slip->cost;
  for (const std::string_view meant : words(slip->meant)) {
    list.replace(at, std::string(meant), cost);
    cost = std::min(cost + 1, slip->cost + 2);
  }
}

void change_a_confused_word(EditList& list, int at) {
  const Edit::Kind kind =
      list.tokens.is(at, "break continue") ? Edit::Kind::changes_flow : Edit::Kind::other;
  for (const std::string_view confused : list.prober.confusions) {
    if (!list.tokens.is(at, confused)) continue;
    for (const std::string_view other : words(confused))
      list.replace(at, std::string(other), 2, kind);
  }
}

void change_an_integer(EditList& list, int at, std::int64_t value, std::string_view suffix) {
  const bool is_fixed = list.unit < 0;
  const auto becomes = [&](std::int64_t other, int cost) {
    const bool needs_a_suffix = suffix.empty() && other > INT32_MAX && list.prober.switching;
    list.replace(
        at,
        fmt::format(fmt::runtime(other < 0 && list.tokens.is(at - 1, "- +") ? "({}{})" : "{}{}"),
                    other, needs_a_suffix ? "L" : suffix),
        cost);
  };
  // Each edit of a fixed number costs a build, and such a number is mostly too small.
  if (value > 2 && value < INT64_MAX / 1000) {
    becomes(value * 10, is_fixed ? 2 : 4);
    becomes(value * 2, is_fixed ? 8 : 5);
    if (value >= 100) becomes(value * 1000, is_fixed ? 6 : 4);
  }
  if (value < INT64_MAX) becomes(value + 1, is_fixed ? 4 : 1);
  becomes(value - 1, is_fixed ? 5 : 1);
  if (value >= 100'000) {
    for (const std::int64_t usual :
         {998'244'353L, 1'000'000'007L, 2'000'000'000L, 4'000'000'000'000'000'000L})
      becomes(usual, is_fixed ? 6 : 4);
  }
  if (is_fixed) return;
  if (value < 1000) {
    for (const int step : {2, -2, 3}) becomes(value + step, 4);
  }
  becomes(0, 4);
  if (value == 0) becomes(-1'000'000'000, 6);
  const auto is_a_number = [&](int other) {
    return list.tokens.is_number(other) && !list.tokens.is(other, "0 1 2");
  };
  for (const int other : nearest(list.tokens, at, kMostOtherConstants, is_a_number))
    list.replace(at, std::string(list.tokens[other].text), 5);
}

void change_a_number(EditList& list, int at) {
  std::string digits(list.tokens[at].text);
  std::erase_if(digits, [](char letter) { return letter == '_' || letter == '\''; });
  std::int64_t value = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
  const std::string_view rest(end);
  if (error == std::errc() && rest.find_first_not_of("lLuU") == rest.npos)
    return change_an_integer(list, at, value, rest);
  const double real = std::strtod(digits.c_str(), nullptr);
  if (rest.starts_with('x')) {
    list.replace(at, "0x3f3f3f3f3f3f3f3fL", 5);
  } else {
    for (const double factor : {10.0, 2.0, 0.1, 1e9, 1e-3})
      list.replace(at, fmt::format("{:#}", real * factor), 4);
  }
}

void use_another_variable(EditList& list, int at, std::string_view kind, int cost) {
  const Tokens& tokens = list.tokens;
  const Variable* own = list.variable_at(at);
  const bool is_assigned = tokens.is_assignment(at + 1) || tokens.is(at + 1, "++ --");
  if (is_assigned && own != nullptr && own->lacks_a_value) return;
  if (kind == "number" && tokens.is(at + 1, ". -> [ (")) return;  // It was declared with auto.
  const auto may_stand_here = [&](int other) {
    const Variable* variable = tokens.is_name(other) ? list.variable_at(other) : nullptr;
    return variable != nullptr && variable->kind == kind && variable->scope.first <= at &&
           at < variable->scope.end;
  };
  const std::size_t most = own == nullptr ? kMostOtherVariables / 2 : kMostOtherVariables;
  for (int rank = 0; const int other : nearest(tokens, at, most, may_stand_here)) {
    list.replace(at, std::string(tokens[other].text), cost + rank++ / 4,
                 is_assigned ? Edit::Kind::changes_flow : Edit::Kind::other);
  }
}

void change_a_text(EditList& list, int at) {
  const std::string_view literal = list.tokens[at].text;
  const std::size_t open = literal.find_first_of("\"'") + 1;
  if (literal.size() <= open || literal.size() > kLongestTextEdited) return;
  const std::string inner(literal.substr(open, literal.size() - open - 1));
  const auto becomes = [&](std::string_view text, int cost) {
    list.replace(at, fmt::format("{}{}{}", literal.substr(0, open), text, literal.back()), cost);
  };
  const bool is_a_letter = list.prober.switching && literal.back() == '\'';
  std::vector<std::string_view> printed = words(list.answer);
  printed.resize(std::min<std::size_t>(printed.size(), 3));
  for (const std::string_view word : printed) {
    if (word.size() <= (is_a_letter ? 1 : kLongestTextEdited) &&
        word.find_first_of("\\\"'") == word.npos)
      becomes(std::string(word) + (inner.ends_with("\\n") ? "\\n" : ""), 2);
  }
  const auto is_alike = [&](int other) {
    return list.tokens[other].is_literal() && list.tokens[other].text.back() == literal.back();
  };
  for (const int other : nearest(list.tokens, at, kMostOtherConstants, is_alike))
    list.replace(at, std::string(list.tokens[other].text), 3);
  if (!is_a_letter) {
    for (const std::string& spaced : {inner + ' ', inner + "\\n", std::string()})
      becomes(spaced, 5);
    if (mentions(inner, "%d")) becomes(replaced(inner, "%d", "%lld"), 4);
  }
  // The digits and letters of a format, and the ends of a range of letters.
  const bool is_short = inner.size() == 1;
  for (std::size_t place = 0; place < inner.size(); ++place) {
    const auto letter = static_cast<unsigned char>(inner[place]);
    const auto with = [&](int other) {
      return std::string(inner).replace(place, 1, 1, static_cast<char>(other));
    };
    if (std::isdigit(letter) != 0 || (is_short && std::isalpha(letter) != 0)) {
      for (const int other : {letter + 1, letter - 1}) {
        if (std::isalnum(other) != 0) becomes(with(other), 4);
      }
    }
    if (std::isalpha(letter) != 0 &&
        (is_short ||
         (place > 0 && std::isdigit(static_cast<unsigned char>(inner[place - 1])) != 0)))
      becomes(with(letter ^ ('a' ^ 'A')), 3);
  }
}

}  // namespace

void add_token_edits(EditList& list, int at) {
  const Tokens& tokens = list.tokens;
  change_a_confused_word(list, at);
  if (tokens[at].is_literal()) return change_a_text(list, at);
  if (tokens[at].kind == Token::Kind::symbol) return change_an_operator(list, at);
  if (tokens.is_number(at)) change_a_number(list, at);
  if (list.unit < 0) return;
  if (tokens.is_number(at)) return use_another_variable(list, at, "number", 5);
  if (const Variable* variable = list.variable_at(at))
    use_another_variable(list, at, variable->kind, 3);
}

}  // namespace upsolve::run
