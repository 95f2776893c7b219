// Repair is a hill climb from a refused attempt to a legal input. Each step edits the tape or the
// recipe near the failure and runs the validator again. An attempt that passes more checks, or
// misses the same one by less, is the start of the next step.
#pragma once

#include "reverse_validator/attempt/writer.hpp"

namespace upsolve::reverse_validator {

/// A bound on work that, unlike time, is the same on every machine.
struct Effort {
  int attempts = 0;
  std::int64_t values = 4'000'000;  ///< How many values the attempts may write in all.

  bool is_spent() const { return attempts <= 0 || values <= 0; }
};

/// What a repair may change.
enum class Repairs {
  values,  ///< Single values only, so that the rest of a given tape is kept.
  values_and_styles,
  styles,  ///< Styles only, to find a recipe that needs no repair and so works at any size.
};

/// Whether it found a legal input. The record then has it, and `recipe` the styles that made it.
bool make_legal(Tape tape, Recipe& recipe, const Goal& goal, Repairs repairs, Effort& effort,
                Random& random);

}  // namespace upsolve::reverse_validator
