#pragma once

#include <optional>
#include <string>

#include "check/locate/probes.hpp"
#include "check/locate/trials.hpp"

namespace upsolve::check {

struct Slowness {
  std::string mistake;  ///< "slow-io" or "too-slow".
  model::Message evidence;
  int line = 0;  ///< Where the time goes, or 0.
  int percent = 0;
};

/// Why a program passes the time limit on its counterexample. None where no growth can be measured,
/// as for an endless loop.
std::optional<Slowness> explain_slowness(const Trials& trials, const Probes& probes);

}  // namespace upsolve::check
