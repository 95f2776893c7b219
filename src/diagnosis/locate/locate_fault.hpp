// Finds the faulty line, and the mistakes that any problem can have. A mistake is named only when
// an experiment bears it out: an overflow, for example, when the program passes with wider
// integers.
//
// The line comes from the strongest grounds that there are. In order, those are a passing patch, a
// crash or a sanitizer's finding, a mutant that nearly passes, and a line that runs only in
// failures.
#pragma once

#include "diagnosis/evidence/evidence.hpp"
#include "diagnosis/instrument/instrumenter.hpp"
#include "run/sanitizer.hpp"

namespace upsolve::diagnosis {

struct Locating {
  Instrumenter* instrumenter = nullptr;  ///< Null for a program that cannot be instrumented.
  bool reveals_the_edit = false;
  std::optional<run::SanitizerFinding> undefined;  ///< What was found on the counterexample.
  bool is_undefined_in_passes = false;             ///< That also happens on inputs that pass.
};

/// Whether the counterexample exceeds a limit and is large, so that mutants cannot be run on it.
bool is_too_heavy_for_mutants(const Tried& failure);

/// Adds the lines to the diagnosis, and a mistake if it names none yet. It ends at the evidence's
/// deadline. Returns a warning if the user expects a line or an edit, and there is none.
std::optional<model::Message> locate_fault(Evidence& evidence, const Locating& locating,
                                           model::Diagnosis& diagnosis);

}  // namespace upsolve::diagnosis
