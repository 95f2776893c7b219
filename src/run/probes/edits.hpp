#pragma once

#include <functional>
#include <set>
#include <string>
#include <vector>

#include "run/probes/prober.hpp"

namespace upsolve::run {

/// The small edits that might be the fix of a one-line fault, each once.
std::vector<Edit> small_edits(const Tokens& tokens, const Outline& outline, const Prober& prober,
                              const Clues& clues);

/// What the makers of edits share. Only this folder uses it.
class EditList {
 public:
  EditList(const Tokens& source, const Outline& structure, const Prober& language,
           const Clues& failure);

  /// For the current unit. An edit that spans lines is left out.
  void replace(TokenRange range, std::string replacement, int cost, Edit::Kind kind = {});
  void replace(int at, std::string replacement, int cost, Edit::Kind kind = {}) {
    replace({at, at + 1}, std::move(replacement), cost, kind);
  }
  /// `other` stands for a # in the wrapper.
  void wrap(TokenRange range, const Wrapper& wrapper, std::string_view other = "");

  /// The variable that a name stands for at this place, or null.
  const Variable* variable_at(int at) const;
  const Variable* variable_named(std::string_view name, int at) const;
  /// Whether the variable at this place is assigned, stepped or read into.
  bool is_written(int at) const;
  /// Whether the current unit has `cin` or `cout`, so that << and >> are no shifts.
  bool uses_a_stream() const;
  /// The tokens that `wanted` takes, the nearest to a place first, and each text once.
  std::vector<int> nearest(int at, std::size_t most, const std::function<bool(int)>& wanted) const;
  /// The same for the variables that may be used at that place. Spaces separate the kinds.
  std::vector<int> nearest_variables(int at, std::string_view kinds, std::size_t most) const;
  /// What the program takes remainders by, as far as it may be used at that place.
  std::vector<std::string_view> moduli_at(int at) const;
  /// Whether a term may be a number, as far as its text tells.
  bool is_a_number(TokenRange term) const;

  const Tokens& tokens;
  const Outline& outline;
  const Prober& prober;
  const Clues& clues;
  int unit = -1;
  std::vector<Edit> edits;

 private:
  std::vector<std::string_view> moduli_;
  std::set<int> inside_a_type_;  ///< The places in `new Map<K, V>(`, where < is no comparison.
};

/// Another operator, number or name in place of one token.
void add_token_edits(EditList& list, int at);
/// Another text in a literal.
void add_text_edits(EditList& list, int at);
/// Terms and clauses dropped, swapped, grouped and wrapped.
void add_expression_edits(EditList& list, const Unit& unit);
/// Changes to a whole unit: its keyword, its indentation, or one slip that it makes several times.
/// The edits from `first_token_edit` on are those of its tokens.
void add_unit_edits(EditList& list, const Unit& unit, std::size_t first_token_edit);

}  // namespace upsolve::run
