#pragma once

#include <optional>

#include "check/evidence.hpp"

namespace upsolve::check {

/// What all the failing inputs share and all the passing ones lack, and how the wrong answers
/// relate to the right ones, where the evidence shows either. It knows only fields and answers.
std::optional<model::Diagnosis> describe(Evidence& evidence);

}  // namespace upsolve::check
