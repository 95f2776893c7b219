#pragma once

#include <optional>

#include "diagnosis/mistakes/probe_supply.hpp"

namespace upsolve::diagnosis {

/// What all the failing inputs share and all the passing ones lack, and how the wrong answers
/// relate to the right ones, where the evidence shows either.
std::optional<model::Diagnosis> describe_failures(Evidence& evidence, ProbeSupply& supply);

}  // namespace upsolve::diagnosis
