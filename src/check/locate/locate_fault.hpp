#pragma once

#include "check/locate/probes.hpp"
#include "check/locate/trials.hpp"
#include "run/sanitizer.hpp"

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

/// The program's text, for Diagnosis::source. Empty where it is too long for a report.
std::string source_to_show(const run::Program& program);

}  // namespace upsolve::check
