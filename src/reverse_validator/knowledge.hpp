#pragma once

#include <string>
#include <vector>

#include "reverse_validator/attempt/record.hpp"
#include "reverse_validator/choose/recipe.hpp"

namespace upsolve::reverse_validator {

/// What the study found out about a validator. upsolve keeps it, and sends it with each request.
struct Knowledge {
  std::vector<Field> studied_fields;
  std::vector<std::vector<std::string>> examples;  ///< The words that each field has had.
  std::vector<Recipe> proven;  ///< Recipes that gave a fairly large legal input with no repair.
  /// The last line of an example and its values. It may be a closing line, such as "0 0".
  std::string last_line;
  std::vector<Choice> last_choices;
  std::size_t fewest_values = 0;  ///< The size of the smallest legal input met, or 0 if none was.
  std::vector<Narrowing> narrowings;  ///< These come with each request, so they are not packed.
};

void fields(auto& visit, MaybeConst<Knowledge> auto& it) {
  visit(it.studied_fields, it.examples, it.proven, it.last_line, it.last_choices, it.fewest_values);
}

}  // namespace upsolve::reverse_validator
