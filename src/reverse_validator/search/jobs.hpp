// The ways to make an input. Each returns whether it did, and leaves the input in the record.
#pragma once

#include <functional>
#include <string>

#include "reverse_validator/search/repair.hpp"

namespace upsolve::reverse_validator {

bool draw(const Plan& plan, const Knowledge& knowledge, Effort& effort, Random& random);

/// Calls `on_input` with each legal input in the record. Returns whether those were all there are.
bool list_all(const Knowledge& knowledge, const std::function<void()>& on_input);

/// Changes a few values of a legal input's tape, or one of its counts.
bool mutate(Tape tape, const Knowledge& knowledge, Effort& effort, Random& random);

/// Lowers counts or values, or drops an item. The lower `turn` is, the bolder the edit. The result
/// is usually smaller, but a repair may have spoilt that.
bool simplify(Tape tape, int turn, const Knowledge& knowledge, Effort& effort, Random& random);

}  // namespace upsolve::reverse_validator
