#pragma once

#include <optional>
#include <string>

#include "diagnosis/evidence/evidence.hpp"
#include "diagnosis/instrument/instrumenter.hpp"

namespace upsolve::diagnosis {

struct Slowness {
  std::string mistake;  ///< "slow-io" or "too-slow".
  model::Message grounds;
  int line = 0;     ///< Where the time goes, or 0.
  int percent = 0;  ///< The share of the time that it takes.
};

/// Why a program exceeds the time limit on its counterexample. None where no growth can be
/// measured, as for an endless loop. The instrumenter may be null.
std::optional<Slowness> explain_slowness(const Evidence& evidence,
                                         const Instrumenter* instrumenter);

}  // namespace upsolve::diagnosis
