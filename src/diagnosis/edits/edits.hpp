// Lists the small edits that might fix a one-line fault. Four listers look at each unit of the
// outline: its tokens, its literals, its expressions and the unit as a whole. Each edit has a cost
// from 1, for the commonest slips such as < for <=, to 8. Most edits are wrong, which is fine: a
// mutant is cheap to refute, and only one that passes every input is reported.
#pragma once

#include <functional>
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

/// Each edit comes once, and the cheapest come first.
std::vector<Edit> small_edits(const Code& code, const Outline& outline, const Prober& prober,
                              const Clues& clues);

/// The edits so far, and the questions about the program that all listers ask.
class EditList {
 public:
  using Names = std::vector<std::string_view>;

  EditList(const Code& source, const Outline& structure, const Prober& language,
           const Clues& failure);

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
  int unit = Edit::kOwnBuild;  ///< The unit that new edits belong to.
  std::vector<Edit> edits;

 private:
  Names moduli_;
  std::set<int> inside_a_type_;  ///< The places in `new Map<K, V>(`, where < is no comparison.
};

/// Puts another operator, number or name in place of one token.
void add_token_edits(EditList& list, int at);
/// Changes the text of a literal.
void add_text_edits(EditList& list, int at);
/// Drops, swaps, groups and wraps terms and clauses.
void add_expression_edits(EditList& list, const Unit& unit);
/// Changes a whole unit: its keyword, its indentation, or a slip that it makes several times. The
/// list's edits from `first_token_edit` on must be those of the unit's tokens.
void add_unit_edits(EditList& list, const Unit& unit, std::size_t first_token_edit);

}  // namespace upsolve::diagnosis
