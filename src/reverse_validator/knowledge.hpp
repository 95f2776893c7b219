#pragma once

#include <string>
#include <vector>

#include "reverse_validator/attempt/record.hpp"
#include "reverse_validator/values/style.hpp"

namespace upsolve::reverse_validator {

/// What the study found out about a validator. upsolve keeps it, and sends it with each request.
struct Knowledge {
  std::vector<Field> studied_fields;
  std::vector<std::vector<std::string>> examples;  ///< Of words, by field.
  std::vector<Recipe> proven;  ///< Each gave a legal input of a fair size with no repair.
  std::string last_line;       ///< Of an example, where that may be a closing line such as "0 0".
  std::vector<Choice> last_choices;
  std::size_t fewest_values = 0;      ///< Of any legal input that was met.
  std::vector<Narrowing> narrowings;  ///< Of the request, and not packed.
};

void fields(auto& visit, MaybeConst<Knowledge> auto& it) {
  visit(it.studied_fields, it.examples, it.proven, it.last_line, it.last_choices, it.fewest_values);
}

}  // namespace upsolve::reverse_validator
