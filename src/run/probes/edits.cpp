#include "run/probes/edits.hpp"

#include <algorithm>
#include <set>
#include <tuple>

#include "run/text_search.hpp"

namespace upsolve::run {
namespace {

constexpr std::size_t kMostEdits = 60'000;
constexpr int kMostTokensOfAUnit = 300;
constexpr int kFarthestToken = 600;
constexpr std::size_t kMostModuli = 3;
/// The results of these calls are no numbers.
constexpr std::string_view kOtherCalls =
    "input split strip rstrip readline read map list set dict tuple sorted range enumerate zip "
    "join append print println printf scanf begin end push_back push add sort next nextLine "
    "readLine equals contains empty isEmpty toString format deque defaultdict Counter";

bool is_read_into(const Tokens& tokens, const Variable& variable) {
  int at = variable.scope.first;
  while (at < variable.scope.end && tokens[at].text != variable.name) ++at;
  while (tokens.is(at + 1, "[")) at = tokens.closing(at + 1);
  const int name = at;
  return at == variable.scope.end || tokens.is(name + 1, "=") || tokens.is(name - 1, ">> &");
}

/// Sums and products are what outgrows its type.
bool is_added_to(const Tokens& tokens, int name) {
  for (int at = name; at < tokens.end(); ++at) {
    if (tokens[at].text != tokens[name].text) continue;
    const TokenRange rest{at + 1, tokens.find({at, tokens.end()}, "; )")};
    if (tokens.is(at + 1, "+= *=") || (tokens.is(at + 1, "=") && tokens.find(rest, "*") < rest.end))
      return true;
  }
  return false;
}

void change_declarations(EditList& list) {
  const Tokens& tokens = list.tokens;
  list.unit = -1;
  for (const int type : list.outline.type_names) {
    if (tokens.is(type, "int") && !list.prober.wide_integer.empty())
      list.replace(type, std::string(list.prober.wide_integer),
                   is_added_to(tokens, type + 1) ? 4 : 7, Edit::Kind::wider_type);
    if (tokens.is(type, "float")) list.replace(type, "double", 5);
  }
  if (!list.prober.switching || list.prober.switching->casts_values) return;
  for (const Variable& variable : list.outline.variables) {
    if (!variable.lacks_a_value || is_read_into(tokens, variable)) continue;
    const bool is_a_number = variable.kind == "number";
    const int last = variable.scope.first - 1;
    if (is_a_number || variable.kind.ends_with("[]")) {
      list.replace(last, std::string(tokens[last].text) + (is_a_number ? " = 0" : " = {0}"), 2,
                   Edit::Kind::gives_a_value);
    }
  }
}

}  // namespace

EditList::EditList(const Tokens& source, const Outline& structure, const Prober& language,
                   const Clues& failure)
    : tokens(source), outline(structure), prober(language), clues(failure) {
  for (int at = 0; at < tokens.end() && moduli.size() < kMostModuli; ++at) {
    const bool is_one = tokens[at].kind == Token::Kind::word &&
                        (tokens.is(at - 1, "% %=") || tokens.is(at, "mod MOD Mod"));
    if (is_one && !tokens.is(at, "2") && std::ranges::count(moduli, tokens[at].text) == 0)
      moduli.push_back(tokens[at].text);
  }
}

void EditList::replace(TokenRange range, std::string replacement, int cost, Edit::Kind kind) {
  const std::string_view old = tokens.text(range);
  if (old == replacement || mentions(old, "\n") || mentions(replacement, "\n")) return;
  edits.push_back({tokens.offset(range.first), old.size(), std::move(replacement),
                   tokens[range.first].line, cost, unit, kind});
}

void EditList::wrap(TokenRange range, const Wrapper& wrapper, std::string_view other) {
  const std::string around = replaced(std::string(wrapper.text), "#", other);
  replace(range, replaced(around, "$", tokens.text(range)), wrapper.cost);
}

const Variable* EditList::variable_at(int at) const {
  if (tokens.is(at - 1, ". -> ::")) return nullptr;
  const Variable* innermost = nullptr;
  for (const Variable& variable : outline.variables) {
    if (variable.name == tokens[at].text && variable.scope.first <= at && at < variable.scope.end)
      innermost = &variable;
  }
  return innermost;
}

std::vector<int> EditList::nearest(int at, std::size_t most,
                                   const std::function<bool(int)>& wanted) const {
  std::vector<int> found;
  for (int distance = 1; distance < kFarthestToken && found.size() < most; ++distance) {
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

std::vector<int> EditList::nearest_variables(int at, std::string_view kind,
                                             std::size_t most) const {
  return nearest(at, most, [&](int other) {
    const Variable* variable = tokens.is_name(other) ? variable_at(other) : nullptr;
    return variable != nullptr && variable->kind == kind && variable->scope.first <= at &&
           at < variable->scope.end;
  });
}

bool EditList::is_a_number(TokenRange term) const {
  if (tokens[term.first].is_literal() ||
      tokens.is(term.first, "[ { new cout endl true false True False None null System"))
    return false;
  if (term.end == term.first + 1 && tokens.is_name(term.first)) {
    const Variable* variable = variable_at(term.first);
    return variable != nullptr && variable->kind == "number";
  }
  int last_call = term.end;
  for (int at = term.first; at < term.end; at = tokens.closing(at) + 1) {
    if (tokens.closing(at) == term.end - 1 && tokens.is(at, "(")) last_call = at - 1;
  }
  return last_call == term.end || !tokens.is(last_call, kOtherCalls);
}

std::vector<Edit> small_edits(const Tokens& tokens, const Outline& outline, const Prober& prober,
                              const Clues& clues) {
  EditList list(tokens, outline, prober, clues);
  for (int at = 0; at < std::ssize(outline.units) && list.edits.size() < kMostEdits; ++at) {
    const Unit& unit = outline.units[at];
    if (unit.kind == Unit::Kind::declaration ||
        unit.range.end - unit.range.first > kMostTokensOfAUnit)
      continue;
    list.unit = unit.kind == Unit::Kind::fixed ? -1 : at;
    if (unit.kind != Unit::Kind::fixed) add_expression_edits(list, unit);
    const std::size_t first_token_edit = list.edits.size();
    for (int token = unit.range.first; token < unit.range.end; ++token)
      add_token_edits(list, token);
    if (unit.kind != Unit::Kind::fixed) add_unit_edits(list, unit, first_token_edit);
  }
  change_declarations(list);

  std::ranges::stable_sort(list.edits, {}, &Edit::cost);
  std::set<std::tuple<std::size_t, std::size_t, std::string>> seen;
  std::erase_if(list.edits, [&](const Edit& edit) {
    return !seen.emplace(edit.offset, edit.length, edit.replacement).second;
  });
  return std::move(list.edits);
}

}  // namespace upsolve::run
