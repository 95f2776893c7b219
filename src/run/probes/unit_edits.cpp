#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "run/probes/edits.hpp"
#include "run/text_search.hpp"
#include "support/text.hpp"

namespace upsolve::run {
namespace {

constexpr int kMostCostOfARepeatedEdit = 3;
constexpr std::size_t kDecimalsForAnyTolerance = 15;
constexpr std::size_t kMostVariablesSwapped = 4;

void drop_the_statement(EditList& list, TokenRange range) {
  const Tokens& tokens = list.tokens;
  const Variable* assigned = list.variable_at(range.first);
  const bool gives_a_result = tokens.is(range.first, "return throw") && range.end > range.first + 1;
  if (gives_a_result || (assigned != nullptr && assigned->lacks_a_value && list.prober.switching &&
                         list.prober.switching->casts_values)) {
    return;
  }
  list.replace(range, std::string(list.prober.empty_statement), 3, Edit::Kind::changes_flow);
}

/// Moves a line of Python out of its block, or into the one above.
void change_the_indentation(EditList& list, int first) {
  const Tokens& tokens = list.tokens;
  const Token& token = tokens[first];
  if (first == 0 || tokens[first - 1].line == token.line) return;
  int least = INT32_MAX;
  for (int at = first - 1; at >= 0 && least > 0; --at) {
    const int column = tokens[at].column;
    if (tokens[at - 1].line == tokens[at].line || column >= least) continue;
    least = column;
    if (column == token.column) continue;
    list.edits.push_back({tokens.offset(first) - token.column,
                          static_cast<std::size_t>(token.column),
                          std::string(tokens.source().substr(tokens.offset(at) - column, column)),
                          token.line, 4, list.unit, Edit::Kind::moves_a_line});
  }
}

void change_the_keyword(EditList& list, const Unit& unit) {
  const Tokens& tokens = list.tokens;
  const bool has_braces = list.prober.switching.has_value();
  const int keyword = unit.range.first - (has_braces ? 2 : 1);
  if (has_braces) list.unit = -1;
  if (tokens.is(keyword, "elif")) list.replace(keyword, "if", 3, Edit::Kind::reaches_a_line);
  if (tokens.is(keyword, "while")) list.replace(keyword, "if", 6);
  if (!tokens.is(keyword, "if")) return;
  list.replace(keyword, "while", 5);
  if (!has_braces) list.replace(keyword, "elif", 3);
  if (has_braces && tokens.is(keyword - 1, "else"))
    list.replace({keyword - 1, keyword + 1}, "if", 4);
}

/// A block may lack the break or the return at its end.
void leave_after_the_statement(EditList& list, TokenRange range) {
  const Tokens& tokens = list.tokens;
  const bool ends_a_block =
      list.prober.switching
          ? tokens.is(range.end + 1, "}") && tokens.is(range.first - 1, "{ ; }")
          : range.end < tokens.end() && tokens[range.end].column < tokens[range.first].column;
  if (!ends_a_block || tokens.is(range.first, "return break continue throw")) return;
  const auto add = [&](std::string_view statement) {
    list.replace(range, fmt::format("{}; {}", tokens.text(range), statement), 6,
                 Edit::Kind::changes_flow);
  };
  add("break");
  if (tokens.find(range, "print println printf puts cout") < range.end)
    add(list.prober.last_statement);
}

/// A notebook shows the value of a bare expression of Python, and a judge does not.
void print_the_value(EditList& list, TokenRange range) {
  const Tokens& tokens = list.tokens;
  const bool is_bare = tokens.find(range, kAssignments) == range.end &&
                       tokens.find(range, "print return import") == range.end;
  if (is_bare && words(list.clues.output).empty()) list.wrap(range, {"print($)", 4});
}

/// A stream of C++ prints six digits unless it is told otherwise.
void print_more_decimals(EditList& list, TokenRange range) {
  const Tokens& tokens = list.tokens;
  const TokenRange stream{range.first, tokens.find(range, "<<")};
  const std::size_t decimals = following(list.clues.answer, ".", " \n").size();
  if (decimals == 0 || stream.end == range.end || !tokens.is(stream.end - 1, "cout")) return;
  for (const std::size_t count : {decimals, kDecimalsForAnyTolerance}) {
    list.replace(stream,
                 fmt::format("{0}.precision({1}), {0} << std::fixed", tokens.text(stream), count),
                 3);
  }
}

/// Makes all the edits at once. They are on one line, and in its order.
void combine(EditList& list, const std::vector<Edit>& parts, int cost) {
  Edit whole = parts.front();
  for (const Edit& part : std::span(parts).subspan(1)) {
    const std::size_t end = whole.offset + whole.length;
    whole.replacement.append(list.tokens.source().substr(end, part.offset - end));
    whole.replacement.append(part.replacement);
    whole.length = part.offset + part.length - whole.offset;
    whole.kind = std::max(whole.kind, part.kind);
  }
  whole.cost = cost;
  list.edits.push_back(std::move(whole));
}

void repeat_token_edits(EditList& list, std::size_t first) {
  std::map<std::tuple<int, std::string_view, std::string>, std::vector<Edit>> alike;
  for (const Edit& edit : std::span(list.edits).subspan(first)) {
    const std::string_view old = list.tokens.source().substr(edit.offset, edit.length);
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
  const Tokens& tokens = list.tokens;
  if (tokens[range.first].line != tokens[range.end - 1].line) return;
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
            {tokens.offset(at), found->name.size(), std::string((found == one ? other : one)->name),
             tokens[at].line, 0, list.unit,
             tokens.is_assignment(at + 1) ? Edit::Kind::changes_flow : Edit::Kind::other});
      }
      combine(list, parts, 5);
    }
  }
}

}  // namespace

void add_unit_edits(EditList& list, const Unit& unit, std::size_t first_token_edit) {
  repeat_token_edits(list, first_token_edit);
  swap_two_variables(list, unit.range);
  if (unit.kind == Unit::Kind::statement) {
    drop_the_statement(list, unit.range);
    leave_after_the_statement(list, unit.range);
    print_more_decimals(list, unit.range);
    if (!list.prober.switching) {
      change_the_indentation(list, unit.range.first);
      print_the_value(list, unit.range);
    }
  }
  if (unit.kind != Unit::Kind::condition) return;
  if (list.tokens.is(unit.range.first - (list.prober.switching ? 2 : 1), "if elif")) {
    for (const std::string_view truth : list.prober.truths)
      list.replace(unit.range, std::string(truth), 6);
  }
  change_the_keyword(list, unit);
}

}  // namespace upsolve::run
