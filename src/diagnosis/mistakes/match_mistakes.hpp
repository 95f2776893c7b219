#pragma once

#include <optional>

#include "diagnosis/mistakes/probe_supply.hpp"

namespace upsolve::diagnosis {

/// The one listed mistake whose model predicts the program on all the evidence, which it extends
/// with the inputs that could prove it wrong. None if no mistake fits, or if two do.
std::optional<model::Diagnosis> match_mistakes(const Evidence& evidence, ProbeSupply& supply);

}  // namespace upsolve::diagnosis
