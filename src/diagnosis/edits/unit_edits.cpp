// Edits of a whole statement or condition: changing its indentation or its
// keyword, or mending the same slip at several places of its line.
#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "diagnosis/edits/edits.hpp"
#include "support/text.hpp"

namespace upsolve::diagnosis {
namespace {

constexpr int kMostCostOfARepeatedEdit = 5;
constexpr std::size_t kDecimalsForAnyTolerance = 15;
constexpr std::size_t kMostVariablesSwapped = 4;

/// Moves a line of Python out of its block, or into the one above.
void change_the_indentation(EditList& list, int first) {
  const Code& code = list.code;
  const Token& token = code[first];
  if (first == 0 || code[first - 1].line == token.line) return;
  int least = INT32_MAX;
  for (int at = first - 1; at >= 0 && least > 0; --at) {
    const int column = code[at].column;
    if (code[at - 1].line == code[at].line || column >= least) continue;
    least = column;
    if (column == token.column) continue;
    list.edits.push_back({code.offset(first) - token.column, static_cast<std::size_t>(token.column),
                          std::string(code.source().substr(code.offset(at) - column, column)),
                          token.line, 6, list.unit, Edit::Kind::moves_a_line});
  }
}

/// Swaps if, elif and while. With braces the keyword is outside the unit, so that needs a build.
void change_the_keyword(EditList& list, const Unit& unit) {
  const Code& code = list.code;
  const bool has_braces = !list.prober.is_python();
  const int keyword = unit.range.first - (has_braces ? 2 : 1);
  const int own = list.unit;
  if (has_braces) list.unit = Edit::kOwnBuild;
  if (code.is(keyword, "while")) list.replace(keyword, "if", 6);
  if (!code.is(keyword, "if")) return;
  list.replace(keyword, "while", 5);
  if (!has_braces) list.replace(keyword, "elif", 4);
  const Unit& gap = list.outline.units[std::max(0, own - 1)];
  if (has_braces && gap.range.first == keyword && code.is(gap.previous, "if"))
    list.replace(keyword, "else if", 4);
}

/// Leaves the program in place of a loop. After a print that stands alone under an `if`, where
/// there is no gap, it leaves the loop or the program.
void leave_at_the_statement(EditList& list, const Unit& unit) {
  const Code& code = list.code;
  const std::string_view exit = list.leaving(unit);
  if (code.is(unit.range.first, "break") && !exit.empty())
    list.replace(unit.range, exit, 2, Edit::Kind::changes_flow);
  const int first = unit.range.first;
  if (!code.is(first - 1, ": print") || code[first - 1].line != code[first].line) return;
  list.wrap(unit.range, {"$; #", 5}, exit);
  if (unit.loops > 0) list.wrap(unit.range, {"$; break", 6});
}

/// Prints or returns a bare Python expression, whose value a notebook would show and a judge does
/// not.
void print_the_value(EditList& list, TokenRange range) {
  const Code& code = list.code;
  const bool is_bare =
      !code.has_any(range, run::kAssignments) && !code.has_any(range, "print return import");
  if (is_bare && words(list.clues.output).empty()) list.wrap(range, {"print($)", 4});
  if (is_bare && list.clues.output == "null\n") list.wrap(range, {"return $", 4});
}

/// Sets the precision of cout, which prints only six digits unless it is told otherwise.
void print_more_decimals(EditList& list, TokenRange range) {
  const Code& code = list.code;
  const TokenRange stream{range.first, code.first_of(range, "<<")};
  const std::size_t decimals = following(list.clues.answer, ".", " \n").size();
  if (decimals == 0 || stream.end == range.end || !code.is(stream.end - 1, "cout")) return;
  for (const std::size_t count : {decimals, kDecimalsForAnyTolerance}) {
    list.replace(stream,
                 fmt::format("{0}.precision({1}), {0} << std::fixed", code.text(stream), count), 3);
  }
}

/// Adds one edit that makes all the parts at once. They must be on one line, from left to right.
void combine(EditList& list, const std::vector<Edit>& parts, int cost) {
  Edit whole = parts.front();
  for (const Edit& part : std::span(parts).subspan(1))
    whole = joined(list.code.source(), whole, part);
  list.add(std::move(whole), cost);
}

/// Where a cheap edit fits several tokens of a line, adds one that makes it at all of them.
void repeat_token_edits(EditList& list, std::size_t first) {
  std::map<std::tuple<int, std::string_view, std::string>, std::vector<Edit>> alike;
  for (const Edit& edit : std::span(list.edits).subspan(first)) {
    const std::string_view old = list.code.source().substr(edit.offset, edit.length);
    std::vector<Edit>& others = alike[{edit.line, old, edit.replacement}];
    if (edit.cost <= kMostCostOfARepeatedEdit &&
        (others.empty() || others.back().offset < edit.offset))
      others.push_back(edit);
  }
  for (const auto& [change, parts] : alike) {
    if (parts.size() > 1) combine(list, parts, parts.front().cost + 2);
  }
}

void swap_two_variables(EditList& list, TokenRange range) {
  const Code& code = list.code;
  if (code[range.first].line != code[range.end - 1].line) return;
  std::vector<const Variable*> used;
  for (int at = range.first; at < range.end && used.size() < kMostVariablesSwapped; ++at) {
    const Variable* variable = list.variable_at(at);
    if (variable != nullptr && std::ranges::count(used, variable) == 0) used.push_back(variable);
  }
  for (const Variable* one : used) {
    for (const Variable* other : used) {
      if (other == one) break;
      if (other->kind != one->kind ||
          (other->is_constant != one->is_constant && list.uses_a_stream()))
        continue;
      std::vector<Edit> parts;
      for (int at = range.first; at < range.end; ++at) {
        const Variable* found = list.variable_at(at);
        if (found != one && found != other) continue;
        parts.push_back(
            {code.offset(at), found->name.size(), std::string((found == one ? other : one)->name),
             code[at].line, 0, list.unit,
             code.is_assignment(at + 1) ? Edit::Kind::changes_flow : Edit::Kind::other});
      }
      combine(list, parts, 6);
    }
  }
}

/// Turns `a[i] += sum` into `sum += a[i]`.
void swap_the_sides(EditList& list, TokenRange statement) {
  const Code& code = list.code;
  const int sign = code.first_of(statement, run::kAssignments);
  if (sign == statement.first || sign + 1 >= statement.end || list.variable_at(sign + 1) == nullptr)
    return;
  const int end = past_the_subscripts(code, sign + 1);
  if (end != statement.end) return;
  list.replace(statement,
               fmt::format("{} {} {}", code.text({sign + 1, end}), code[sign].text,
                           code.text({statement.first, sign})),
               7, Edit::Kind::changes_flow);
}

}  // namespace

void add_edits_that_reach(EditList& list, const Unit& unit) {
  const int first = unit.range.first;
  if (unit.kind == Unit::Kind::statement && list.prober.is_python())
    change_the_indentation(list, first);
  if (unit.kind != Unit::Kind::condition) return;
  if (list.code.is(first - 1, "elif")) list.replace(first - 1, "if", 2, Edit::Kind::reaches_a_line);
  if (!list.code.is(first - 3, "else if (")) return;
  list.unit = Edit::kOwnBuild;
  list.replace({first - 3, first - 1}, "if", 3, Edit::Kind::reaches_a_line);
}

void add_unit_edits(EditList& list, const Unit& unit, std::size_t first_token_edit) {
  repeat_token_edits(list, first_token_edit);
  swap_two_variables(list, unit.range);
  if (unit.kind == Unit::Kind::statement) {
    add_statement_edits(list);
    swap_the_sides(list, unit.range);
    leave_at_the_statement(list, unit);
    print_more_decimals(list, unit.range);
    if (list.prober.is_python()) print_the_value(list, unit.range);
  }
  if (unit.kind != Unit::Kind::condition) return;
  if (list.code.is_any(unit.range.first - (list.prober.is_python() ? 1 : 2), "if elif")) {
    for (const std::string_view truth : list.prober.truths) list.replace(unit.range, truth, 8);
  } else if (!list.prober.is_java()) {
    // Java refuses the body of a loop that never runs.
    list.replace(unit.range, list.prober.truths[1], 10);
  }
  change_the_keyword(list, unit);
}

}  // namespace upsolve::diagnosis
