// Lists the small edits that might fix a fault. The listers look at each unit of the outline: its
// tokens, its literals, its expressions, its clauses, the unit as a whole, and the statements that
// a gap may lack. Most edits are wrong, which is fine: a mutant is cheap to refute, and only one
// that passes every input is reported.
//
// Each edit has a cost, from 0 for the commonest slips to about 12. One step halves the chance that
// the edit is the author's fix. The costs come from counting, for each rule, how many edits it
// lists for real wrong programs (ConDefects and Codeflaws) and how many of those are the real fix.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "diagnosis/languages/prober.hpp"

namespace upsolve::diagnosis {

/// The start of a failing run. Edits take from it the words that the program may have misspelt or
/// left out.
struct Clues {
  std::string input;
  std::string answer;
  std::string output;
};

inline constexpr std::string_view kListsOfNumbers =
    "container int[] long[] ll[] longlong[] vector<int> vector<ll> vector<longlong>";

/// The place after a name and all the subscripts that follow it, as in `a[i][j]`.
inline int past_the_subscripts(const Code& code, int name) {
  int end = name + 1;
  while (code.is(end, "[")) end = code.past(end);
  return end;
}

/// Each edit comes once, and the cheapest come first. If lines that ran are given, code on other
/// lines gets only the edits that would make it run.
std::vector<Edit> small_edits(const Code& code, const Outline& outline, const Prober& prober,
                              const Clues& clues, const std::set<int>& lines_that_ran = {});

/// The first and the last line of which one runs whenever the unit does. None for code that gets
/// no probe, such as a global's value.
std::optional<std::pair<int, int>> lines_around(const Code& code, const Outline& outline,
                                                const Prober& prober, int unit);

/// The edits so far, and the questions about the program that all listers ask.
class EditList {
 public:
  using Names = std::vector<std::string_view>;

  EditList(const Code& source, const Outline& structure, const Prober& language,
           const Clues& failure);

  void add(Edit edit, int cost);
  /// Adds an edit of the current unit, unless it spans lines or changes nothing.
  void replace(TokenRange range, std::string_view replacement, int cost, Edit::Kind kind = {});
  void replace(int at, std::string_view replacement, int cost, Edit::Kind kind = {}) {
    replace({at, at + 1}, replacement, cost, kind);
  }
  /// Adds an edit that puts the range in place of the wrapper's $, and `other` in place of its #.
  void wrap(TokenRange range, const Wrapper& wrapper, std::string_view other = "");

  /// The variable that a name stands for at this place, or null.
  const Variable* variable_at(int at) const;
  const Variable* variable_named(std::string_view name, int at) const;
  /// Whether the variable at this place is assigned, stepped or read into.
  bool is_written(int at) const;
  /// Whether the variable is assigned or stepped after it got its first value, or has none.
  bool is_changed(const Variable& variable) const;
  bool reads_input(TokenRange range) const;
  /// The statement that ends the program or the unit's function. Empty if it needs a value.
  std::string_view leaving(const Unit& from) const;
  /// The small values, other than 0, at which the program may be wrong.
  Names edges() const;
  /// The name of the first variable that is a number and no constant. Empty if there is none.
  std::string_view first_number_in_scope(int at) const;
  /// Whether the current unit has `cin` or `cout`, so that << and >> are no shifts.
  bool uses_a_stream() const;
  /// The texts of about `most` tokens that `wanted` accepts, the nearest to a place first. Each
  /// text comes once, and the text at that place is left out.
  Names nearest(int at, std::size_t most, const std::function<bool(int)>& wanted) const;
  /// The nearest variables that are in scope at a place and have one of the listed kinds.
  Names nearest_variables(int at, std::string_view kinds, std::size_t most) const;
  /// The numbers and the names in scope by which the program takes remainders.
  Names moduli_at(int at) const;
  /// Whether a term may be a number, as far as its text tells.
  bool is_a_number(TokenRange term) const;

  const Code& code;
  const Outline& outline;
  const Prober& prober;
  const Clues& clues;
  /// The first words in which the answer and the output differ. One is empty if its text has ended.
  std::string_view right_word;
  std::string_view wrong_word;
  int unit = Edit::kOwnBuild;  ///< The unit that new edits belong to.
  std::vector<Edit> edits;

 private:
  std::multimap<std::string_view, const Variable*> by_name_;
  Names moduli_;
  std::set<int> inside_a_type_;  ///< The places in `new Map<K, V>(`, where < is no comparison.
};

/// Puts another operator, number or name in place of one token.
void add_token_edits(EditList& list, int at);
/// Changes the text of a literal.
void add_text_edits(EditList& list, int at);
/// Drops, swaps, groups and wraps terms and clauses.
void add_expression_edits(EditList& list, const Unit& unit);
void add_clause_edits(EditList& list, TokenRange condition);
/// Deletes or moves the list's current unit, which must be a statement.
void add_statement_edits(EditList& list);
/// Fills the list's current unit, which must be a gap.
void add_missing_statements(EditList& list);
/// Widens types, enlarges arrays, and initialises variables, all over the program.
void add_declaration_edits(EditList& list);
/// Changes the indentation or the `else` that may keep a unit from running.
void add_edits_that_reach(EditList& list, const Unit& unit);
/// Changes a whole unit: its keyword, or a slip that it makes several times. The
/// list's edits from `first_token_edit` on must be those of the unit's tokens.
void add_unit_edits(EditList& list, const Unit& unit, std::size_t first_token_edit);

}  // namespace upsolve::diagnosis
