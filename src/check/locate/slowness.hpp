#pragma once

#include <optional>
#include <string>

#include "check/locate/trials.hpp"
#include "run/probes/probed_source.hpp"

namespace upsolve::check {

struct Slowness {
  std::string mistake;  ///< "slow-io" or "too-slow".
  model::Message evidence;
  int line = 0;  ///< Where the time goes, or 0.
  int percent = 0;
};

/// Why a program passes the time limit on its counterexample. None where no growth can be measured,
/// as for an endless loop. `source` may be null.
std::optional<Slowness> explain_slowness(const Trials& trials, run::ProbedSource* source);

}  // namespace upsolve::check
