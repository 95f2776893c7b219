#include "diagnosis/edits/edits.hpp"

#include <algorithm>
#include <set>
#include <tuple>

#include "support/text.hpp"

namespace upsolve::diagnosis {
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

/// Whether the first use of a variable gives it a value, or there is no use at all.
bool is_read_into(const Code& code, const Variable& variable) {
  int at = variable.scope.first;
  while (at < variable.scope.end && code[at].text != variable.name) ++at;
  while (code.is(at + 1, "[")) at = code.inside(at + 1).end;
  return at == variable.scope.end || code.is(at + 1, "=") || code.is_any(at - 1, ">> &");
}

/// Whether the variable collects a sum or a product, which makes it likelier to overflow.
bool is_added_to(const Code& code, int name) {
  for (int at = name; at < code.end(); ++at) {
    if (code[at].text != code[name].text) continue;
    const TokenRange rest{at + 1, code.first_of({at, code.end()}, "; )")};
    if (code.is_any(at + 1, "+= *=") || (code.is(at + 1, "=") && code.has_any(rest, "*")))
      return true;
  }
  return false;
}

/// Widens declared types, and initialises the locals of C that lack a value.
void change_declarations(EditList& list) {
  const Code& code = list.code;
  list.unit = Edit::kOwnBuild;
  for (const int type : list.outline.type_names) {
    if (code.is(type, "int") && !list.prober.is_python())
      list.replace(type, list.prober.wide_integer, is_added_to(code, type + 1) ? 4 : 7,
                   Edit::Kind::wider_type);
    if (code.is(type, "float")) list.replace(type, "double", 5);
  }
  if (!list.prober.is_c()) return;
  for (const Variable& variable : list.outline.variables) {
    if (!variable.lacks_a_value || is_read_into(code, variable)) continue;
    const bool is_a_number = variable.kind == "number";
    const int last = variable.scope.first - 1;
    if (is_a_number || variable.kind.ends_with("[]")) {
      list.replace(last, std::string(code[last].text) + (is_a_number ? " = 0" : " = {0}"), 2,
                   Edit::Kind::gives_a_value);
    }
  }
}

}  // namespace

EditList::EditList(const Code& source, const Outline& structure, const Prober& language,
                   const Clues& failure)
    : code(source), outline(structure), prober(language), clues(failure) {
  for (int at = 0; at < code.end() && moduli_.size() < kMostModuli; ++at) {
    const bool is_one = code[at].kind == Token::Kind::word &&
                        (code.is_any(at - 1, "% %=") || code.is_any(at, "mod MOD Mod"));
    if (is_one && !code.is(at, "2") && std::ranges::count(moduli_, code[at].text) == 0)
      moduli_.push_back(code[at].text);
  }
  // A program that forgets its only remainder has no % to learn from, so m and M count as well.
  for (const Variable& variable : outline.variables) {
    if (is_listed(variable.name, "m M") && variable.kind == "number" &&
        std::ranges::count(moduli_, variable.name) == 0)
      moduli_.push_back(variable.name);
  }
  for (int at = 0; at < code.end() && !prober.is_python(); ++at) {
    if (!code.is(at, "new")) continue;
    int end = at + 1;
    while (code.is_name(end) || code.is_any(end, ". :: < > >> >>> ,")) ++end;
    if (!code.is_any(end, "( [")) continue;
    while (at < end) inside_a_type_.insert(++at);
  }
}

EditList::Names EditList::moduli_at(int at) const {
  Names found = moduli_;
  std::erase_if(found, [&](std::string_view name) {
    return variable_named(name, at) == nullptr &&
           std::ranges::count(outline.variables, name, &Variable::name) > 0;
  });
  return found;
}

void EditList::replace(TokenRange range, std::string_view replacement, int cost, Edit::Kind kind) {
  const std::string_view old = code.text(range);
  if (old == replacement || mentions(old, "\n") || mentions(replacement, "\n") ||
      inside_a_type_.contains(range.first) || inside_a_type_.contains(range.end))
    return;
  edits.push_back({code.offset(range.first), old.size(), std::string(replacement),
                   code[range.first].line, cost, unit, kind});
}

void EditList::wrap(TokenRange range, const Wrapper& wrapper, std::string_view other) {
  const std::string around = replaced(wrapper.text, "#", other);
  replace(range, replaced(around, "$", code.text(range)), wrapper.cost);
}

const Variable* EditList::variable_at(int at) const {
  return code.is_any(at - 1, ". -> ::") ? nullptr : variable_named(code[at].text, at);
}

bool EditList::is_written(int at) const {
  return code.is_assignment(at + 1) || code.is_any(at + 1, "++ --") ||
         code.is_any(at - 1, "++ --") || (code.is(at - 1, ">>") && uses_a_stream());
}

bool EditList::uses_a_stream() const {
  if (unit < 0) return false;
  const TokenRange range = outline.units[unit].range;
  return code.has_any(range, "cin cout");
}

const Variable* EditList::variable_named(std::string_view name, int at) const {
  const Variable* innermost = nullptr;
  for (const Variable& variable : outline.variables) {
    if (variable.name == name && variable.scope.first <= at && at < variable.scope.end)
      innermost = &variable;
  }
  return innermost;
}

EditList::Names EditList::nearest(int at, std::size_t most,
                                  const std::function<bool(int)>& wanted) const {
  Names found;
  for (int distance = 1; distance < kFarthestToken && found.size() < most; ++distance) {
    for (const int other : {at - distance, at + distance}) {
      const std::string_view text = code[other].text;
      if (other >= 0 && other < code.end() && text != code[at].text &&
          std::ranges::count(found, text) == 0 && wanted(other))
        found.push_back(text);
    }
  }
  return found;
}

EditList::Names EditList::nearest_variables(int at, std::string_view kinds,
                                            std::size_t most) const {
  return nearest(at, most, [&](int other) {
    const Variable* variable = code.is_name(other) ? variable_named(code[other].text, at) : nullptr;
    return variable != nullptr && is_listed(variable->kind, kinds) &&
           !(variable->is_constant && is_written(at));
  });
}

bool EditList::is_a_number(TokenRange term) const {
  if (code[term.first].is_literal() ||
      code.is_any(term.first, "[ { new cout endl true false True False None null System"))
    return false;
  if (term.end == term.first + 1 && code.is_name(term.first)) {
    const Variable* variable = variable_at(term.first);
    return variable != nullptr && variable->kind == "number";
  }
  int last_call = term.end;
  for (int at = term.first; at < term.end; at = code.past(at)) {
    if (code.inside(at).end == term.end - 1 && code.is(at, "(")) last_call = at - 1;
  }
  return last_call == term.end || !code.is_any(last_call, kOtherCalls);
}

std::vector<Edit> small_edits(const Code& code, const Outline& outline, const Prober& prober,
                              const Clues& clues) {
  EditList list(code, outline, prober, clues);
  for (int at = 0; at < std::ssize(outline.units) && list.edits.size() < kMostEdits; ++at) {
    const Unit& unit = outline.units[at];
    if (unit.kind == Unit::Kind::declaration ||
        unit.range.end - unit.range.first > kMostTokensOfAUnit)
      continue;
    list.unit = unit.kind == Unit::Kind::fixed ? Edit::kOwnBuild : at;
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

}  // namespace upsolve::diagnosis
