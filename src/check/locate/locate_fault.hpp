#pragma once

#include "check/diagnose/sanitized_build.hpp"
#include "check/locate/probes.hpp"
#include "check/locate/trials.hpp"

namespace upsolve::check {

struct Locating {
  Probes& probes;
  bool reveals_the_edit = false;
  std::optional<run::SanitizerFinding> undefined;  ///< On the counterexample.
  bool is_undefined_in_passes = false;             ///< The same happens on inputs that it passes.
};

/// Adds the lines where the fault is, and the mistake if it is one that every problem shares and
/// the diagnosis names none yet. It ends at the trials' deadline. Returns why something that the
/// user expects is missing.
std::optional<model::Message> locate_fault(Trials& trials, const Locating& locating,
                                           model::Diagnosis& diagnosis);

}  // namespace upsolve::check
