// The validator run backwards: each read makes its value and writes it down.
//
// A value comes from the tape if that has one for the field, brought within the bounds of this
// read, and is otherwise drawn in the field's style. The tape is followed line by line, so after a
// count is lowered, the surplus values and lines are skipped and the rest stays in step.
#pragma once

#include <vector>

#include "reverse_validator/attempt/tape.hpp"
#include "reverse_validator/choose/recipe.hpp"
#include "reverse_validator/knowledge.hpp"

namespace upsolve::reverse_validator {

/// What stays the same through the attempts at one input.
struct Goal {
  const Knowledge& knowledge;
  std::int64_t size = 0;
  std::size_t most_values = kMostChoices;
  bool ignores_checks = false;  ///< The study sets it, to see what is read after a failed check.
  Corner bound = Corner::none;  ///< If set, each number that the tape lacks is at this bound.
};

/// Whether the validator accepts the result. The record has the text.
bool write_text(const Tape& tape, const Recipe& recipe, const Goal& goal);

}  // namespace upsolve::reverse_validator
