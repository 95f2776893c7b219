#include "run/probes/edits.hpp"

#include <algorithm>
#include <set>
#include <tuple>

#include "run/text_search.hpp"

namespace upsolve::run {
namespace {

constexpr std::size_t kMostEdits = 60'000;
constexpr int kMostTokensOfAUnit = 300;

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
  if (tokens.is(keyword, "elif")) list.replace(keyword, "if", 3);
  if (tokens.is(keyword, "while")) list.replace(keyword, "if", 6);
  if (!tokens.is(keyword, "if")) return;
  list.replace(keyword, "while", 5);
  if (!has_braces) list.replace(keyword, "elif", 3);
  if (has_braces && tokens.is(keyword - 1, "else"))
    list.replace({keyword - 1, keyword + 1}, "if", 4);
}

bool is_read_into(const Tokens& tokens, const Variable& variable) {
  int at = variable.scope.first;
  while (at < variable.scope.end && tokens[at].text != variable.name) ++at;
  while (tokens.is(at + 1, "[")) at = tokens.closing(at + 1);
  const int name = at;
  return at == variable.scope.end || tokens.is(name + 1, "=") || tokens.is(name - 1, ">> &");
}

void change_declarations(EditList& list) {
  const Tokens& tokens = list.tokens;
  list.unit = -1;
  for (const int type : list.outline.type_names) {
    if (tokens.is(type, "int") && !list.prober.wide_integer.empty())
      list.replace(type, std::string(list.prober.wide_integer), 7, Edit::Kind::wider_type);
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

void EditList::replace(TokenRange range, std::string replacement, int cost, Edit::Kind kind) {
  const std::string_view old = tokens.text(range);
  if (old == replacement || mentions(old, "\n") || mentions(replacement, "\n")) return;
  edits.push_back({tokens.offset(range.first), old.size(), std::move(replacement),
                   tokens[range.first].line, cost, unit, kind});
}

void EditList::wrap(TokenRange range, const Wrapper& wrapper) {
  replace(range, replaced(std::string(wrapper.text), "$", tokens.text(range)), wrapper.cost);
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

std::vector<Edit> small_edits(const Tokens& tokens, const Outline& outline, const Prober& prober,
                              std::string_view answer) {
  EditList list(tokens, outline, prober, answer);
  for (int at = 0; at < std::ssize(outline.units) && list.edits.size() < kMostEdits; ++at) {
    const Unit& unit = outline.units[at];
    if (unit.kind == Unit::Kind::declaration ||
        unit.range.end - unit.range.first > kMostTokensOfAUnit)
      continue;
    list.unit = unit.kind == Unit::Kind::fixed ? -1 : at;
    for (int token = unit.range.first; token < unit.range.end; ++token)
      add_token_edits(list, token);
    if (unit.kind != Unit::Kind::fixed) add_expression_edits(list, unit);
    if (unit.kind == Unit::Kind::statement) drop_the_statement(list, unit.range);
    if (unit.kind == Unit::Kind::statement && !prober.switching)
      change_the_indentation(list, unit.range.first);
    if (unit.kind == Unit::Kind::condition) change_the_keyword(list, unit);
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
