#include "run/probes/edits.hpp"

#include <algorithm>
#include <set>
#include <tuple>

#include "run/text_search.hpp"
#include "support/text.hpp"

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
  for (int at = 0; at < tokens.end() && moduli_.size() < kMostModuli; ++at) {
    const bool is_one = tokens[at].kind == Token::Kind::word &&
                        (tokens.is(at - 1, "% %=") || tokens.is(at, "mod MOD Mod"));
    if (is_one && !tokens.is(at, "2") && std::ranges::count(moduli_, tokens[at].text) == 0)
      moduli_.push_back(tokens[at].text);
  }
  // The one remainder that a program needs may be the one that it lacks.
  for (const Variable& variable : outline.variables) {
    if (is_listed(variable.name, "m M") && variable.kind == "number" &&
        std::ranges::count(moduli_, variable.name) == 0)
      moduli_.push_back(variable.name);
  }
  for (int at = 0; at < tokens.end() && prober.switching; ++at) {
    if (!tokens.is(at, "new")) continue;
    int end = at + 1;
    while (tokens.is_name(end) || tokens.is(end, ". :: < > >> >>> ,")) ++end;
    if (!tokens.is(end, "( [")) continue;
    while (at < end) inside_a_type_.insert(++at);
  }
}

std::vector<std::string_view> EditList::moduli_at(int at) const {
  std::vector<std::string_view> found = moduli_;
  std::erase_if(found, [&](std::string_view name) {
    return variable_named(name, at) == nullptr &&
           std::ranges::count(outline.variables, name, &Variable::name) > 0;
  });
  return found;
}

void EditList::replace(TokenRange range, std::string replacement, int cost, Edit::Kind kind) {
  const std::string_view old = tokens.text(range);
  if (old == replacement || mentions(old, "\n") || mentions(replacement, "\n") ||
      inside_a_type_.contains(range.first) || inside_a_type_.contains(range.end))
    return;
  edits.push_back({tokens.offset(range.first), old.size(), std::move(replacement),
                   tokens[range.first].line, cost, unit, kind});
}

void EditList::wrap(TokenRange range, const Wrapper& wrapper, std::string_view other) {
  const std::string around = replaced(std::string(wrapper.text), "#", other);
  replace(range, replaced(around, "$", tokens.text(range)), wrapper.cost);
}

const Variable* EditList::variable_at(int at) const {
  return tokens.is(at - 1, ". -> ::") ? nullptr : variable_named(tokens[at].text, at);
}

bool EditList::is_written(int at) const {
  return tokens.is_assignment(at + 1) || tokens.is(at + 1, "++ --") || tokens.is(at - 1, "++ --") ||
         (tokens.is(at - 1, ">>") && uses_a_stream());
}

bool EditList::uses_a_stream() const {
  if (unit < 0) return false;
  const TokenRange range = outline.units[unit].range;
  return tokens.find(range, "cin cout") < range.end;
}

const Variable* EditList::variable_named(std::string_view name, int at) const {
  const Variable* innermost = nullptr;
  for (const Variable& variable : outline.variables) {
    if (variable.name == name && variable.scope.first <= at && at < variable.scope.end)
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

std::vector<int> EditList::nearest_variables(int at, std::string_view kinds,
                                             std::size_t most) const {
  return nearest(at, most, [&](int other) {
    const Variable* variable =
        tokens.is_name(other) ? variable_named(tokens[other].text, at) : nullptr;
    return variable != nullptr && is_listed(variable->kind, kinds) &&
           !(variable->is_constant && is_written(at));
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
