#pragma once

#include <optional>

#include "diagnosis/evidence/evidence.hpp"

namespace upsolve::diagnosis {

/// Tests whether the program fails only because it keeps state from one case of an input to the
/// next. Returns the sentence that says so.
std::optional<model::Message> state_between_cases(const Evidence& evidence);

}  // namespace upsolve::diagnosis
