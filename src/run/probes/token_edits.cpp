#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "run/probes/edits.hpp"
#include "support/text.hpp"

namespace upsolve::run {
namespace {

constexpr std::size_t kMostOtherVariables = 10;
constexpr std::size_t kMostOtherConstants = 4;
constexpr std::size_t kMostListsIndexed = 3;
constexpr std::string_view kListsOfNumbers =
    "container int[] long[] ll[] longlong[] vector<int> vector<ll> vector<longlong>";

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
    {"=", "+= -= |= ==", 3},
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
    // Only an assignment that is a whole condition can be a comparison.
    if (meant == "==" && tokens.is(at, "=") &&
        (list.unit < 0 || list.outline.units[list.unit].kind != Unit::Kind::condition))
      continue;
    list.replace(at, std::string(meant), cost);
    cost = std::min(cost + 1, slip->cost + 2);
  }
}

void change_a_confused_word(EditList& list, int at) {
  if (list.tokens.is(at, "<< >>") && list.uses_a_stream()) return;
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
  becomes(value - 1, is_fixed ? 5 : value == 0 ? 3 : 1);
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
  for (const int other : list.nearest(at, kMostOtherConstants, is_a_number))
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
  const std::size_t most = own == nullptr ? kMostOtherVariables / 2 : kMostOtherVariables;
  for (int rank = 0; const int other : list.nearest_variables(at, kind, most)) {
    list.replace(at, std::string(tokens[other].text), cost + rank++ / 4,
                 is_assigned ? Edit::Kind::changes_flow : Edit::Kind::other);
  }
}

/// An index may be written for the item at it, and the other way round.
void confuse_index_and_item(EditList& list, int at, const Variable& variable) {
  const Tokens& tokens = list.tokens;
  if (is_listed(variable.kind, kListsOfNumbers) && tokens.is(at + 1, "[") &&
      tokens.is_name(at + 2) && tokens.is(at + 3, "]") && !tokens.is_assignment(at + 4) &&
      !tokens.is(at + 4, "[ . ++ --"))
    list.replace({at, at + 4}, std::string(tokens[at + 2].text), 6);
  if (variable.kind != "number" || tokens.is_assignment(at + 1) ||
      tokens.is(at + 1, ". -> [ ( ++ --"))
    return;
  for (const int items : list.nearest_variables(at, kListsOfNumbers, kMostListsIndexed))
    list.wrap({at, at + 1}, {"#[$]", 6}, tokens[items].text);
}

}  // namespace

void add_token_edits(EditList& list, int at) {
  const Tokens& tokens = list.tokens;
  change_a_confused_word(list, at);
  if (tokens[at].is_literal()) return add_text_edits(list, at);
  if (tokens[at].kind == Token::Kind::symbol) return change_an_operator(list, at);
  if (tokens.is_number(at)) change_a_number(list, at);
  if (list.unit < 0) return;
  if (tokens.is_number(at)) return use_another_variable(list, at, "number", 5);
  if (tokens.is(at, "in is") && !list.prober.switching) {
    if (tokens.is(at - 1, "not")) return list.replace({at - 1, at + 1}, "in", 2);
    list.replace(at, "==", 4);
  }
  if (const Variable* variable = list.variable_at(at)) {
    use_another_variable(list, at, variable->kind, 3);
    confuse_index_and_item(list, at, *variable);
  }
}

}  // namespace upsolve::run
