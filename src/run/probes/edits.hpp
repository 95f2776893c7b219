#pragma once

#include <string>
#include <vector>

#include "run/probes/prober.hpp"

namespace upsolve::run {

/// The small edits that might be the fix of a one-line fault, each once. `answer` is a right
/// output, whose words the program may have misspelt.
std::vector<Edit> small_edits(const Tokens& tokens, const Outline& outline, const Prober& prober,
                              std::string_view answer);

/// What the makers of edits share. Only this folder uses it.
class EditList {
 public:
  EditList(const Tokens& source, const Outline& structure, const Prober& language,
           std::string_view right_output)
      : tokens(source), outline(structure), prober(language), answer(right_output) {}

  /// For the current unit. An edit that spans lines is left out.
  void replace(TokenRange range, std::string replacement, int cost, Edit::Kind kind = {});
  void replace(int at, std::string replacement, int cost, Edit::Kind kind = {}) {
    replace({at, at + 1}, std::move(replacement), cost, kind);
  }
  void wrap(TokenRange range, const Wrapper& wrapper);

  /// The variable that a name stands for at this place, or null.
  const Variable* variable_at(int at) const;

  const Tokens& tokens;
  const Outline& outline;
  const Prober& prober;
  std::string_view answer;
  int unit = -1;
  std::vector<Edit> edits;
};

/// Another operator, number, name or text in place of one token.
void add_token_edits(EditList& list, int at);
/// Terms and clauses dropped, swapped and wrapped.
void add_expression_edits(EditList& list, const Unit& unit);

}  // namespace upsolve::run
