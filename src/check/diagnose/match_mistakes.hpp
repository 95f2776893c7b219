#pragma once

#include <optional>

#include "check/diagnose/evidence.hpp"

namespace upsolve::check {

/// The one listed mistake whose model predicts the program on all the evidence, which it extends
/// with the inputs that could prove it wrong. None if no mistake fits, or if two do.
std::optional<model::Diagnosis> match_mistakes(Evidence& evidence);

}  // namespace upsolve::check
