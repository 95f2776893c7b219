// Edits of one token: the classic mutation operators. An operator, a number or a name is replaced
// by those that are most often meant in its place.
#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "diagnosis/edits/edits.hpp"
#include "support/text.hpp"

namespace upsolve::diagnosis {
namespace {

constexpr std::size_t kMostOtherVariables = 8;
constexpr std::size_t kMostOtherConstants = 4;
constexpr std::size_t kMostListsIndexed = 2;
constexpr std::size_t kMostOtherMembers = 3;

/// These are confused with each other in every language. Prober::confusions has the rest.
constexpr std::array<std::string_view, 6> kConfusions{
    "min max", "break continue", "65 97", "64 96", "90 122", "ceil floor round"};

/// An operator, those that may have been meant in its place, and the cost of each such edit.
struct Slip {
  std::string_view written;
  std::string_view meant;
  int cost;
};

constexpr auto kSlips = std::to_array<Slip>({
    {"<", "<=", 1},          {"<", "> >= != ==", 5}, {"<=", "<", 1},       {"<=", ">= > == !=", 5},
    {">", ">=", 0},          {">", "<", 2},          {">", "<= != ==", 5}, {">=", ">", 0},
    {">=", "<= < == !=", 5}, {"==", "<= >= !=", 3},  {"==", "< >", 6},     {"!=", "==", 3},
    {"!=", "< > <= >=", 5},  {"+", "-", 4},          {"+", "*", 5},        {"-", "+ %", 5},
    {"*", "+ /", 6},         {"/", "% *", 5},        {"%", "/", 5},        {"=", "==", 0},
    {"=", "+=", 7},          {"=", "-= |=", 9},      {"+=", "= -= *=", 5}, {"-=", "+= =", 4},
    {"*=", "+= =", 5},       {"++", "--", 6},        {"--", "++", 5},      {"&", "| ^", 5},
    {"|", "& ^", 5},         {"^", "| &", 5},        {"|=", "= &= ^=", 5}, {"&=", "= |=", 5},
    {"^=", "|= =", 5},       {"/=", "%= *=", 6},     {"%=", "/=", 6},
});

void change_an_operator(EditList& list, int at) {
  const Code& code = list.code;
  const bool has_a_left_side =
      (code[at - 1].kind != Token::Kind::symbol && !code.is_any(at - 1, "return else in and or")) ||
      code.is_any(at - 1, ") ] ++ --");
  const bool is_in_a_type =
      code.is_any(at + 1, "int long ll > Integer Long String char pair vector") ||
      code.is_any(at - 1, "int long ll < Integer Long String char");
  if (!has_a_left_side && code.is_any(at, "- ! ~")) list.replace(at, "", 5);
  if ((!has_a_left_side && !code.is_any(at, "++ --")) || is_in_a_type) return;
  const Variable* assigned = list.variable_at(at - 1);
  const bool is_in_a_condition =
      list.unit >= 0 && list.outline.units[list.unit].kind == Unit::Kind::condition;
  const bool has_no_order = code.is_any(at + 1, "true false True False null None new");
  if (code.is(at, "=") && !is_in_a_condition && assigned != nullptr && assigned->lacks_a_value)
    return;
  for (const Slip& slip : kSlips) {
    // Only an assignment in a condition can be a comparison.
    if (slip.written != code[at].text ||
        (slip.written == "=" && slip.meant == "==" && !is_in_a_condition))
      continue;
    // An operator of a constant or a macro needs a build, and is mostly part of a trusted template.
    for (const std::string_view meant : words(slip.meant)) {
      if (!has_no_order || is_listed(meant, "== !="))
        list.replace(at, meant, slip.cost + (list.unit < 0 ? 4 : 0));
    }
  }
}

void change_a_confused_word(EditList& list, int at) {
  if (list.code.is_any(at, "<< >>") && list.uses_a_stream()) return;
  // These swaps would not compile, and one such edit makes the whole schema be built again.
  if (list.code.is_any(at, "push_back pop_back") && !mentions(list.code.source(), "deque")) return;
  if (list.code.is_any(at, "begin rbegin") && !list.code.is(at - 3, "*")) return;
  const Edit::Kind kind =
      list.code.is_any(at, "break continue") ? Edit::Kind::changes_flow : Edit::Kind::other;
  const auto swap_among = [&](std::string_view confused) {
    if (!list.code.is_any(at, confused)) return;
    // A variable that is named max is no call of the library.
    if (const Variable* own = list.variable_at(at); own != nullptr && own->kind != "function")
      return;
    for (const std::string_view other : words(confused)) list.replace(at, other, 3, kind);
  };
  std::ranges::for_each(kConfusions, swap_among);
  std::ranges::for_each(list.prober.confusions, swap_among);
}

/// Whether a number is all that is assigned, or that fills a new list of Python.
bool is_a_starting_value(const Code& code, int at) {
  if (code.is(at - 1, "-")) return code.is(at - 2, "=") || code.is(at - 3, "[ [");
  if (code.is(at - 1, "[")) return code.is_any(at - 2, "= [");
  return code.is(at - 1, "=") && !code.is(at - 5, "for (") && !code.is(at - 4, "for (") &&
         (code.is_any(at + 1, "; ,") || code[at + 1].line != code[at].line);
}

void change_an_integer(EditList& list, int at, std::int64_t value, std::string_view suffix) {
  const bool is_fixed = list.unit < 0;
  const auto becomes = [&](std::int64_t other, int cost) {
    const bool needs_a_suffix = suffix.empty() && other > INT32_MAX && !list.prober.is_python();
    list.replace(
        at,
        fmt::format(fmt::runtime(other < 0 && list.code.is_any(at - 1, "- +") ? "({}{})" : "{}{}"),
                    other, needs_a_suffix ? "L" : suffix),
        cost);
  };
  // Each edit of a fixed number, such as an array's size, costs a build. Such a number is mostly
  // too small, so larger values come first.
  if (value > 2 && value < INT64_MAX / 1000) {
    becomes(value * 10, is_fixed ? 2 : 5);
    becomes(value * 2, is_fixed ? 8 : 5);
    if (value >= 100) becomes(value * 1000, is_fixed ? 6 : 4);
  }
  if (value < INT64_MAX) becomes(value + 1, is_fixed ? 4 : 3);
  becomes(value - 1, is_fixed ? 5 : 3);
  if (value >= 100'000) {
    for (const std::int64_t usual :
         {998'244'353L, 1'000'000'007L, 2'000'000'000L, 4'000'000'000'000'000'000L})
      becomes(usual, is_fixed ? 4 : 3);
  }
  if (is_fixed || (value > 2 && list.code.is(at + 1, "**"))) return;
  if (value >= 20 && value % 10 == 0) becomes(value / 10, 6);
  if (value < 1000) {
    for (const int step : {2, -2, 3}) becomes(value + step, 7);
  }
  becomes(0, 6);
  if (value <= 1 && is_a_starting_value(list.code, at)) {
    list.replace(at, list.prober.infinities[0], 7);
    if (!list.code.is(at - 1, "-")) list.replace(at, list.prober.infinities[1], 5);
    for (const auto items : list.nearest_variables(at, kListsOfNumbers, kMostListsIndexed))
      list.replace(at, fmt::format("{}[0]", items), 7);
  }
  if (value == 0 && list.code.is(at - 1, "=") && list.code.is_any(at + 1, "; ,") &&
      !is_a_starting_value(list.code, at)) {
    for (const auto other : list.nearest_variables(at, "number", kMostListsIndexed + 1))
      list.replace(at, fmt::format("{} - 1", other), 9);
  }
  const auto is_a_number = [&](int other) {
    return list.code.is_number(other) && !list.code.is_any(other, "0 1 2");
  };
  for (const auto other : list.nearest(at, kMostOtherConstants, is_a_number))
    list.replace(at, other, 7);
}

void change_a_number(EditList& list, int at) {
  std::string digits(list.code[at].text);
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
  const Code& code = list.code;
  const Variable* own = list.variable_at(at);
  const bool is_assigned = code.is_assignment(at + 1) || code.is_any(at + 1, "++ --");
  if (is_assigned && own != nullptr && own->lacks_a_value) return;
  // The outline takes every `auto` for a number, but one with members or items is none.
  if (kind == "number" && code.is_any(at + 1, ". -> [ (")) return;
  const std::size_t most = own == nullptr ? kMostOtherVariables / 2 : kMostOtherVariables;
  for (int rank = 0; const auto other : list.nearest_variables(at, kind, most)) {
    list.replace(at, other, cost + (rank++ + 2) / 4,
                 is_assigned ? Edit::Kind::changes_flow : Edit::Kind::other);
  }
}

/// Turns a[i] into i, and i into a[i].
void confuse_index_and_item(EditList& list, int at, const Variable& variable) {
  const Code& code = list.code;
  if (is_listed(variable.kind, kListsOfNumbers) && code.is(at + 1, "[") && code.is_name(at + 2) &&
      code.is(at + 3, "]") && !code.is_assignment(at + 4) && !code.is_any(at + 4, "[ . ++ --"))
    list.replace({at, at + 4}, code[at + 2].text, 7);
  if (variable.kind != "number" || code.is_assignment(at + 1) ||
      code.is_any(at + 1, ". -> [ ( ++ --"))
    return;
  for (const auto items : list.nearest_variables(at, kListsOfNumbers, kMostListsIndexed))
    list.wrap({at, at + 1}, {"#[$]", 9}, items);
}

/// Puts a nearby member in place of one, as `p.y` for `p.x`. Calls are left out, since most are the
/// library's.
void use_another_member(EditList& list, int at) {
  const Code& code = list.code;
  const auto is_a_field = [&](int other) {
    return code.is_name(other) && code.is_any(other - 1, ". ->") &&
           !code.is_any(other + 1, "( .") &&
           !code.is_any(other - 2, "System sys Math math Integer Long") &&
           !code.is(other, "length");
  };
  if (!is_a_field(at)) return;
  for (const auto other : list.nearest(at, kMostOtherMembers, is_a_field))
    list.replace(at, other, 5);
}

/// A print takes a value of any type, so the wrong variable there may be of any kind.
void print_another_variable(EditList& list, int at) {
  const Code& code = list.code;
  if (!code.is_any(at - 2, "print println") || !code.is(at + 1, ")")) return;
  const auto is_in_scope = [&](int other) {
    return code.is_name(other) && list.variable_named(code[other].text, at) != nullptr;
  };
  for (const auto other : list.nearest(at, kMostOtherVariables, is_in_scope))
    list.replace(at, other, 7);
}

}  // namespace

void add_token_edits(EditList& list, int at) {
  const Code& code = list.code;
  change_a_confused_word(list, at);
  if (code[at].is_literal()) return add_text_edits(list, at);
  if (code[at].kind == Token::Kind::symbol) return change_an_operator(list, at);
  if (code.is_number(at)) change_a_number(list, at);
  if (list.unit < 0 || at >= code.end()) return;
  if (code.is(at - 1, "( int )") && !list.prober.is_python())
    list.replace(at, list.prober.wide_integer, 2, Edit::Kind::wider_type);
  if (code.is_number(at)) {
    // A number from the sample is often left where the size of the input belongs.
    if (const auto size = list.first_number_in_scope(at); !size.empty() && !code.is_any(at, "0 1"))
      list.replace(at, size, 7);
    return use_another_variable(list, at, "number", 7);
  }
  if (code.is_any(at, "in is") && list.prober.is_python()) {
    if (code.is(at - 1, "not")) return list.replace({at - 1, at + 1}, "in", 2);
    list.replace(at, "==", 4);
  }
  use_another_member(list, at);
  if (const Variable* variable = list.variable_at(at)) {
    print_another_variable(list, at);
    use_another_variable(list, at, variable->kind, 5);
    confuse_index_and_item(list, at, *variable);
    if (variable->kind == "number" && !list.is_written(at) && !code.is_any(at + 1, ". -> [ (") &&
        !code.is_any(at - 1, "& for"))
      list.replace(at, "0", 8);
  }
}

}  // namespace upsolve::diagnosis
