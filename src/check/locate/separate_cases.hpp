#pragma once

#include <optional>

#include "check/locate/trials.hpp"

namespace upsolve::check {

/// The evidence, if failing inputs consist of cases that the program passes one at a time.
std::optional<model::Message> state_between_cases(const Trials& trials);

}  // namespace upsolve::check
