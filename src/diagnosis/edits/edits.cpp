#include "diagnosis/edits/edits.hpp"

#include <algorithm>
#include <set>
#include <tuple>

#include "support/text.hpp"

namespace upsolve::diagnosis {
namespace {

constexpr std::size_t kMostEdits = 60'000;
constexpr int kMostTokensOfAUnit = 300;
/// Code that did not run may be made to, if it comes at most this many lines after some that did.
constexpr int kMostLinesSkipped = 30;
constexpr int kFarthestToken = 600;
constexpr std::size_t kMostModuli = 3;
/// Authors seldom mend the line that reads the input, though an edit there often hides their fault.
constexpr int kCostOfEditingTheInput = 2;
/// The results of these calls are no numbers.
constexpr std::string_view kOtherCalls =
    "input split strip rstrip readline read map list set dict tuple sorted range enumerate zip "
    "join append print println printf scanf begin end push_back push add sort next nextLine "
    "nextToken "
    "readLine equals contains empty isEmpty setprecision setw toString toCharArray substring "
    "format deque "
    "defaultdict Counter";

void add_edits_of_a_unit(EditList& list, const Unit& unit) {
  if (unit.kind == Unit::Kind::gap) return add_missing_statements(list);
  const bool is_whole_code = unit.kind != Unit::Kind::fixed && unit.kind != Unit::Kind::macro;
  const std::size_t first = list.edits.size();
  if (is_whole_code) add_expression_edits(list, unit);
  const std::size_t first_token_edit = list.edits.size();
  for (int token = unit.range.first; token < unit.range.end; ++token) add_token_edits(list, token);
  if (is_whole_code) add_unit_edits(list, unit, first_token_edit);
  add_edits_that_reach(list, unit);
  const bool reads = list.reads_input(unit.range);
  for (Edit& edit : std::span(list.edits).subspan(first)) {
    if (reads) edit.cost += kCostOfEditingTheInput;
    if (unit.kind != Unit::Kind::macro) continue;
    // An error in a macro is reported where it is used, so only edits that keep all types go in.
    edit.kind = Edit::Kind::changes_flow;
    if (edit.replacement.find_first_of("%*L") != std::string::npos) edit.unit = Edit::kOwnBuild;
  }
}

}  // namespace

EditList::EditList(const Code& source, const Outline& structure, const Prober& language,
                   const Clues& failure)
    : code(source), outline(structure), prober(language), clues(failure) {
  for (const Variable& variable : outline.variables) by_name_.emplace(variable.name, &variable);
  const Names meant = words(clues.answer);
  const Names printed = words(clues.output);
  const auto [right, wrong] = std::ranges::mismatch(meant, printed);
  if (right != meant.end()) right_word = *right;
  if (wrong != printed.end()) wrong_word = *wrong;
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
    return variable_named(name, at) == nullptr && by_name_.contains(name);
  });
  return found;
}

void EditList::add(Edit edit, int cost) {
  edit.cost = cost;
  edits.push_back(std::move(edit));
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
  std::string text;
  for (const char& letter : wrapper.text)
    text += letter == '$' ? code.text(range) : letter == '#' ? other : std::string_view(&letter, 1);
  replace(range, text, wrapper.cost);
}

const Variable* EditList::variable_at(int at) const {
  return code.is_any(at - 1, ". -> ::") ? nullptr : variable_named(code[at].text, at);
}

bool EditList::is_written(int at) const {
  return code.is_assignment(at + 1) || code.is_any(at + 1, "++ --") ||
         code.is_any(at - 1, "++ --") || (code.is(at - 1, ">>") && uses_a_stream());
}

bool EditList::is_changed(const Variable& variable) const {
  // In Python the first assignment is within the scope.
  int writes = prober.is_python() ? -1 : 0;
  for (int at = variable.scope.first; at < variable.scope.end && writes < 1; ++at) {
    const bool is_a_loop_step = code.is(at + 2, ")") || code.is(at + 1, ")");
    if (code[at].text == variable.name && is_written(at) && !is_a_loop_step) ++writes;
  }
  return writes > 0 && !variable.is_constant;
}

bool EditList::reads_input(TokenRange range) const {
  static const Names calls =
      words("input readline stdin scanf cin gets getchar next nextInt nextLong nextLine readLine");
  return code.holds(range, calls);
}

std::string_view EditList::leaving(const Unit& from) const {
  if (prober.is_python()) return "exit()";
  if (code.is(from.function - 1, "void")) return "return";
  return code.is(from.function, "main") ? "return 0" : "";
}

EditList::Names EditList::edges() const {
  const std::string_view first = up_to(up_to(clues.input, "\n"), " ");
  return is_listed(first, "2 3 4") ? Names{"1", first} : Names{"1"};
}

std::string_view EditList::first_number_in_scope(int at) const {
  for (const Variable& variable : outline.variables) {
    if (variable.scope.first <= at && at < variable.scope.end && variable.kind == "number" &&
        !variable.is_constant && !is_listed(variable.name, "i j mod MOD inf INF") &&
        variable_named(variable.name, at) == &variable)
      return variable.name;
  }
  return "";
}

bool EditList::uses_a_stream() const {
  if (unit < 0) return false;
  const TokenRange range = outline.units[unit].range;
  return code.has_any(range, "cin cout");
}

const Variable* EditList::variable_named(std::string_view name, int at) const {
  const Variable* innermost = nullptr;
  for (auto [next, end] = by_name_.equal_range(name); next != end; ++next) {
    const TokenRange scope = next->second->scope;
    if (scope.first <= at && at < scope.end) innermost = next->second;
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
  if (const Variable* items = variable_at(term.first);
      items != nullptr && code.is(term.end - 1, "]") &&
      is_listed(up_to(items->kind, "["), "String boolean"))
    return false;
  int last_call = term.end;
  for (int at = term.first; at < term.end; at = code.past(at)) {
    if (code.inside(at).end == term.end - 1 && code.is(at, "(")) last_call = at - 1;
  }
  return last_call == term.end || !code.is_any(last_call, kOtherCalls);
}

std::optional<std::pair<int, int>> lines_around(const Code& code, const Outline& outline,
                                                const Prober& prober, int unit) {
  if (unit < 0) return std::nullopt;
  const TokenRange own = outline.units[unit].range;
  if (outline.units[unit].kind == Unit::Kind::gap) {
    const int previous = outline.units[unit].previous;
    if (previous >= 0) return std::pair(code[previous].line, code[own.first - 1].line);
    // At the start of a block, the next statement stands for the gap.
    const auto next =
        std::ranges::find_if(outline.units.begin() + unit, outline.units.end(),
                             [](const Unit& one) { return one.kind != Unit::Kind::gap; });
    if (next == outline.units.end()) return std::nullopt;
    return std::pair(code[own.first].line, code[next->range.first].line);
  }
  for (int at = unit; at >= 0; --at) {
    const auto& [kind, range] = std::pair(outline.units[at].kind, outline.units[at].range);
    if (code[range.first].line != code[own.first].line) break;
    if (kind == Unit::Kind::statement || kind == Unit::Kind::condition ||
        kind == Unit::Kind::declaration || (prober.is_python() && kind == Unit::Kind::value))
      return std::pair(code[range.first].line, code[std::max(range.end, own.end) - 1].line);
  }
  return std::nullopt;
}

std::vector<Edit> small_edits(const Code& code, const Outline& outline, const Prober& prober,
                              const Clues& clues, const std::set<int>& lines_that_ran) {
  EditList list(code, outline, prober, clues);
  const auto any_ran = [&](int first, int last) {
    const auto ran = lines_that_ran.lower_bound(first);
    return lines_that_ran.empty() || (ran != lines_that_ran.end() && *ran <= last);
  };
  for (int at = 0; at < std::ssize(outline.units) && list.edits.size() < kMostEdits; ++at) {
    const Unit& unit = outline.units[at];
    if (unit.kind == Unit::Kind::declaration ||
        unit.range.end - unit.range.first > kMostTokensOfAUnit)
      continue;
    list.unit = unit.kind == Unit::Kind::fixed ? Edit::kOwnBuild : at;
    const auto lines = lines_around(code, outline, prober, list.unit);
    if (!lines || any_ran(lines->first, lines->second)) {
      add_edits_of_a_unit(list, unit);
    } else if (any_ran(lines->first - kMostLinesSkipped, lines->second)) {
      add_edits_that_reach(list, unit);
    }
  }
  add_declaration_edits(list);

  std::ranges::stable_sort(list.edits, {}, &Edit::cost);
  std::set<std::tuple<std::size_t, std::size_t, std::string>> seen;
  std::erase_if(list.edits, [&](const Edit& edit) {
    return !seen.emplace(edit.offset, edit.length, edit.replacement).second;
  });
  return std::move(list.edits);
}

}  // namespace upsolve::diagnosis
