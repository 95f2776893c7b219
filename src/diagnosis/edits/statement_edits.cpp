// Edits that add, delete or move whole statements. A new statement goes into a gap of the outline.
// Any statement could go anywhere, so each kind is tried only where authors forget it: a reset at
// the start of a loop, a sort or a special case after the input, a break at the end of a block.
#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "diagnosis/edits/edits.hpp"
#include "support/text.hpp"

namespace upsolve::diagnosis {
namespace {

constexpr std::string_view kPrints = "print println printf puts putchar cout";
constexpr std::string_view kJumps = "return break continue throw goto yield";
constexpr std::size_t kMostVariablesSet = 3;
constexpr std::size_t kMostSpecialValues = 3;
constexpr std::size_t kLongestAnswerPrinted = 20;
constexpr int kFarthestMove = 3;  ///< In gaps.
constexpr int kMostLinesMoved = 15;
constexpr int kMostPrintsPaired = 2;
constexpr int kFarthestMark = 60;  ///< In tokens.

/// The text of the line that holds a token, without its line end.
std::string_view line_holding(const Code& code, int at) {
  const std::string_view rest = code.source().substr(code.offset(at) - code[at].column);
  return without_blanks_at_its_end(up_to(rest, "\n"));
}

bool prints(const Code& code, TokenRange range) { return code.holds(range, words(kPrints)); }

/// The edit that puts a statement, given without its semicolon, into a gap.
Edit addition(const EditList& list, int gap, const std::string& statement) {
  const Code& code = list.code;
  const Unit& unit = list.outline.units[gap];
  const int last = unit.range.first - 1;
  const std::string_view end = list.prober.is_python() || statement.ends_with('}') ? "" : ";";
  const std::string_view beside =
      line_holding(code, unit.previous < 0 ? unit.range.first : unit.previous);
  const std::string indented =
      std::string(beside.substr(0, beside.find_first_not_of(" \t"))) + statement;
  const int line = code[last].line + static_cast<int>(std::ranges::count(code[last].text, '\n'));
  Edit edit{.offset = code.offset(last) + code[last].text.size(),
            .replacement = fmt::format(" {}{}", statement, end),
            .line = line,
            .unit = gap,
            .kind = Edit::Kind::changes_flow,
            .statement = statement};
  if (list.prober.is_python()) {
    edit.offset = std::min(code.source().find('\n', edit.offset), code.source().size());
    edit.replacement = '\n' + indented;
  } else if (code[last + 1].line == line) {
    return edit;
  }
  edit.line = line + 1;
  edit.kind = Edit::Kind::adds_a_statement;
  edit.whole_lines = {{edit.line, "", valid_utf8(indented + std::string(end))}};
  return edit;
}

/// Whether a statement stands between two gaps of its block, and not alone under an `if`.
bool stands_in_a_block(const EditList& list, int statement) {
  const std::vector<Unit>& units = list.outline.units;
  const TokenRange range = units[statement].range;
  if (!list.prober.is_python()) return list.code.is_any(range.first - 1, "{ ; }");
  const bool is_a_whole_block = list.code.is(range.first - 1, ":") &&
                                list.code[range.end].column < list.code[range.first].column;
  return list.code[range.first - 1].line < list.code[range.first].line &&
         !list.code.is(range.end, ";") && !is_a_whole_block;
}

/// The edit that removes a statement. None where the program could not do without it.
std::optional<Edit> removal(const EditList& list, int statement) {
  const Code& code = list.code;
  const TokenRange range = list.outline.units[statement].range;
  const Variable* assigned = list.variable_at(range.first);
  const bool gives_a_result =
      code.is_any(range.first, "return throw yield") && range.end > range.first + 1;
  // Java refuses a program that may read a variable before it has a value.
  const bool is_needed = list.prober.is_java() && assigned != nullptr && assigned->lacks_a_value;
  if (gives_a_result || is_needed || mentions(code.text(range), "\n")) return std::nullopt;
  Edit edit{.offset = code.offset(range.first),
            .length = code.text(range).size(),
            .replacement = std::string(list.prober.empty_statement),
            .line = code[range.first].line,
            .unit = statement,
            .kind = Edit::Kind::changes_flow};
  const int next = range.end + (list.prober.is_python() ? 0 : 1);
  if (code[range.first - 1].line != edit.line && code[next].line != edit.line &&
      stands_in_a_block(list, statement)) {
    const std::string_view line = line_holding(code, range.first);
    edit.whole_lines = {{edit.line, valid_utf8(line), ""}};
  }
  return edit;
}

/// Adds one edit that removes a line and makes a second change of a whole line.
void remove_and(EditList& list, const Edit& removed, const Edit& other, int cost) {
  if (removed.whole_lines.empty() || other.whole_lines.empty()) return;
  Edit both = removed.offset < other.offset ? joined(list.code.source(), removed, other)
                                            : joined(list.code.source(), other, removed);
  both.line = removed.line;
  both.unit = other.unit;
  both.kind = Edit::Kind::changes_flow;
  both.statement = other.statement.empty() ? ";" : other.statement;
  both.dropped_unit = removed.unit;
  both.whole_lines = {removed.whole_lines.front(), other.whole_lines.front()};
  list.add(std::move(both), cost);
}

/// Whether every name and jump of a statement means the same in a gap as where it stands.
bool fits_in(const EditList& list, const Unit& statement, const Unit& gap) {
  for (int at = statement.range.first; at < statement.range.end && !list.prober.is_python(); ++at) {
    const Variable* variable = list.variable_at(at);
    if (variable != nullptr && variable != list.variable_named(variable->name, gap.range.first - 1))
      return false;
  }
  return gap.function == statement.function && !list.code.is_any(statement.range.first, kJumps) &&
         std::abs(list.code[gap.range.first - 1].line - list.code[statement.range.first].line) <=
             kMostLinesMoved;
}

/// Moves a statement to the nearest gaps. It is also repeated after its loop, where a loop that
/// closes groups has forgotten the last one.
void move_the_statement(EditList& list, const Edit& removed) {
  const std::vector<Unit>& units = list.outline.units;
  const Unit& own = units[removed.unit];
  const std::string text(list.code.text(own.range));
  for (const int step : {-1, 1}) {
    int passed = 0;
    for (int at = removed.unit + step; at >= 0 && at < std::ssize(units); at += step) {
      const Unit& gap = units[at];
      if (gap.kind != Unit::Kind::gap) continue;
      const bool leaves_the_loop = step > 0 && gap.loops < own.loops;
      const bool is_its_own = std::abs(at - removed.unit) == 1;
      const bool is_near = !is_its_own && ++passed <= kFarthestMove;
      if ((is_near || leaves_the_loop) && fits_in(list, own, gap)) {
        const Edit added = addition(list, at, text);
        remove_and(list, removed, added, gap.loops == own.loops ? 7 : 6);
        if (leaves_the_loop) list.add(added, 8);
      }
      if (leaves_the_loop || (passed >= kFarthestMove && (step < 0 || own.loops == 0))) break;
    }
  }
}

class GapFiller {
 public:
  explicit GapFiller(EditList& list)
      : list_(list),
        code_(list.code),
        gap_(list.outline.units[list.unit]),
        before_{gap_.previous < 0 ? gap_.range.first : gap_.previous, gap_.range.first},
        place_(gap_.range.first - 1) {}

  void run() {
    if (gap_.ends_a_block) leave();
    if (gap_.loops > 0 && (gap_.previous < 0 || gap_.ends_a_block)) set_a_variable();
    if (gap_.loops > 0 && gap_.previous < 0) skip_a_round();
    if (gap_.loops > 0 && gap_.previous < 0) reset_a_counter();
    if (gap_.previous < 0 || gap_.ends_a_block) mark_as_visited();
    if (code_.is(gap_.previous, "if")) add_an_else();
    add_the_way_back();
    if (!list_.reads_input(before_)) return;
    sort_what_was_read();
    if (gap_.loops == 0) treat_a_special_case();
  }

 private:
  void add(const std::string& statement, int cost) {
    list_.add(addition(list_, list_.unit, statement), cost);
  }

  std::string guarded(const std::string& condition, std::string_view statement) const {
    return list_.prober.is_python() ? fmt::format("if {}: {}", condition, statement)
                                    : fmt::format("if ({}) {}", condition, statement);
  }

  /// The statement that prints a short text on a line. Empty for any other text.
  std::string printing(std::string_view text) const {
    const bool fits = text.size() <= kLongestAnswerPrinted && !text.empty() &&
                      text.find_first_of("\n\r\\\"") == text.npos;
    return fits ? replaced(list_.prober.print_a_text, "$", text) : "";
  }

  /// The nearest variables of those kinds that the program changes as it goes.
  EditList::Names changing(std::string_view kinds) const {
    EditList::Names names = list_.nearest_variables(place_, kinds, 3 * kMostVariablesSet);
    std::erase_if(names, [&](std::string_view name) {
      return !list_.is_changed(*list_.variable_named(name, place_));
    });
    names.resize(std::min(names.size(), kMostVariablesSet));
    return names;
  }

  void leave() {
    if (gap_.loops > 0) add("break", 6);
    if (const std::string_view exit = list_.leaving(gap_); !exit.empty() && prints(code_, before_))
      add(std::string(exit), 5);
  }

  void set_a_variable() {
    for (const auto name : changing("number")) {
      add(fmt::format("{} = 0", name), 7);
      add(fmt::format("{} = 1", name), 8);
      if (!gap_.ends_a_block) continue;
      add(fmt::format("{} += 1", name), 9);
      add(fmt::format("{} -= 1", name), 10);
    }
    for (const auto name : changing("bool boolean")) {
      for (const std::string_view truth : list_.prober.truths)
        add(fmt::format("{} = {}", name, truth), 8);
    }
    const auto is_filled = [&](int at) {
      return code_.is(at + 1, ".") && code_.is_any(at + 2, "append add push_back insert put") &&
             list_.variable_named(code_[at].text, place_) != nullptr;
    };
    for (const auto name : list_.nearest(place_, 1, is_filled))
      add(fmt::format("{}.clear()", name), 8);
  }

  /// A variable that the block first steps or adds to may be meant to start anew in each round.
  void reset_a_counter() {
    int end = list_.prober.is_python() ? place_ + 1 : code_.inside(place_).end;
    while (list_.prober.is_python() && end < code_.end() &&
           code_[end].column >= code_[place_ + 1].column)
      end = code_.past(end);
    std::set<const Variable*> written;
    for (int at = place_ + 1; at < end; ++at) {
      const Variable* variable = list_.variable_at(at);
      if (variable == nullptr || !list_.is_written(at) || !written.insert(variable).second ||
          variable != list_.variable_named(variable->name, place_) || variable->kind != "number")
        continue;
      if (code_.is_any(at + 1, "++ += *=") || code_.is(at - 1, "++"))
        add(fmt::format("{} = {}", variable->name, code_.is(at + 1, "*=") ? 1 : 0), 6);
    }
  }

  void skip_a_round() {
    const EditList::Names names = list_.nearest_variables(place_, "number", 2);
    for (const auto name : names) add(guarded(fmt::format("{} == 0", name), "continue"), 10);
    if (names.size() > 1) add(guarded(fmt::format("{} == {}", names[0], names[1]), "continue"), 9);
  }

  /// Sets an item that a nearby condition tests, as a search does with the nodes that it has seen.
  void mark_as_visited() {
    for (int at = std::max(0, place_ - kFarthestMark); at < place_ + kFarthestMark; ++at) {
      if (!code_.is_name(at) || !code_.is(at + 1, "[")) continue;
      const int end = past_the_subscripts(code_, at);
      const bool is_a_mark = code_.is_any(at - 1, "! not") || code_.is(end, "== 0") ||
                             code_.is(end, "== false") || code_.is(end, "== False") ||
                             (code_.is(at - 1, "if") && code_.is(end, ":")) ||
                             (code_.is(at - 2, "if (") && code_.is(end, ")"));
      const Unit item{.range = {at, end}, .function = gap_.function};
      if (!is_a_mark || !fits_in(list_, item, gap_) || mentions(code_.text(item.range), "\n"))
        continue;
      const bool is_a_number = list_.prober.is_java() && code_.is(end, "== 0");
      add(fmt::format("{} = {}", code_.text(item.range),
                      is_a_number ? "1" : list_.prober.truths[0]),
          7);
    }
  }

  /// After `edges[a].append(b)` or `linked[a][b] = 1`, adds the same from b to a.
  void add_the_way_back() {
    const int from = before_.first + 2;
    const int to = from + (code_.is(from + 1, "] [") ? 3 : 5);
    const bool links =
        code_.is(from - 1, "[") && code_.is(from + 1, "]") &&
        (code_.is(to + 1, "] =") || code_.is_any(to - 2, "append add push_back emplace_back"));
    if (!links || to >= before_.end || !code_.is_name(from) || !code_.is_name(to) ||
        code_[before_.first].line != code_[place_].line)
      return;
    std::string text(code_.text({before_.first, before_.end - (code_.is(place_, ";") ? 1 : 0)}));
    const std::size_t start = code_.offset(before_.first);
    text.replace(code_.offset(to) - start, code_[to].text.size(), code_[from].text);
    text.replace(code_.offset(from) - start, code_[from].text.size(), code_[to].text);
    add(text, 3);
  }

  void add_an_else() {
    for (int at = before_.first; at < before_.end; at = code_.past(at)) {
      const bool is_its_own =
          !list_.prober.is_python() || code_[at].column == code_[before_.first].column;
      if (code_.is(at, "else") && !code_.is(at + 1, "if") && is_its_own) return;
    }
    const std::string_view keyword = list_.prober.is_python() ? "else: " : "else ";
    if (const std::string print = printing(list_.right_word);
        !print.empty() && list_.wrong_word.empty() && prints(code_, before_))
      add(std::string(keyword) + print, 0);
    for (const auto name : gap_.loops > 0 ? changing("number") : EditList::Names())
      add(fmt::format("{}{} = 0", keyword, name), 8);
  }

  void sort_what_was_read() {
    for (int at = before_.first; at < before_.end; ++at) {
      const Variable* variable = list_.variable_at(at);
      if (variable == nullptr || variable != list_.variable_named(variable->name, place_)) continue;
      for (const auto& [kind, pattern] : list_.prober.sorts) {
        if (variable->kind.starts_with(kind))
          add(replaced(pattern.text, "$", variable->name), pattern.cost);
      }
    }
  }

  /// Prints the failing input's answer where a variable that was just read has one of its values.
  void treat_a_special_case() {
    const std::string_view answer = list_.clues.answer;
    const std::string print = printing(answer.substr(0, answer.find_last_not_of(" \r\n") + 1));
    const std::string_view exit = list_.leaving(gap_);
    if (print.empty() || exit.empty()) return;
    std::vector<std::string_view> values = words(list_.clues.input);
    values.resize(std::min(values.size(), kMostSpecialValues));
    for (int at = before_.first; at < before_.end; ++at) {
      const Variable* variable = list_.variable_at(at);
      if (variable == nullptr || variable != list_.variable_named(variable->name, place_)) continue;
      for (const std::string_view value : values) {
        const bool is_a_number = value.find_first_not_of("-0123456789") == value.npos;
        if (printing(value).empty() || (is_a_number && value.size() > 4) ||
            (is_a_number ? variable->kind != "number" : !list_.prober.is_python()))
          continue;
        const std::string test = is_a_number ? fmt::format("{} == {}", variable->name, value)
                                             : fmt::format("{} == \"{}\"", variable->name, value);
        add(guarded(test, list_.prober.is_python() ? fmt::format("{}; {}", print, exit)
                                                   : fmt::format("{{ {}; {}; }}", print, exit)),
            9);
      }
    }
  }

  EditList& list_;
  const Code& code_;
  const Unit& gap_;
  TokenRange before_;  ///< The statement before the gap, which is empty at the start of a block.
  int place_;          ///< A token at which the variables of the gap are in scope.
};

}  // namespace

void add_missing_statements(EditList& list) { GapFiller(list).run(); }

void add_statement_edits(EditList& list) {
  const std::optional<Edit> removed = removal(list, list.unit);
  if (!removed) return;
  const std::vector<Unit>& units = list.outline.units;
  const bool is_a_print = prints(list.code, units[list.unit].range);
  list.add(*removed, is_a_print ? 1 : 5);
  move_the_statement(list, *removed);
  // Prints that were left from debugging often come in twos, and removing one of them fixes
  // nothing.
  int paired = 0;
  for (int at = list.unit + 1; is_a_print && at < std::ssize(units) && paired < kMostPrintsPaired;
       ++at) {
    if (units[at].kind != Unit::Kind::statement || !prints(list.code, units[at].range)) continue;
    ++paired;
    if (const std::optional<Edit> other = removal(list, at)) remove_and(list, *removed, *other, 1);
  }
}

}  // namespace upsolve::diagnosis
