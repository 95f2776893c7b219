// Finds the faulty line, and the mistakes that any problem can have. A mistake is named only when
// an experiment bears it out: an overflow, for example, when the program passes with wider
// integers.
//
// The line comes from the strongest grounds that there are. In order, those are a patch of one edit
// or two, a crash or a sanitizer's finding, a lead from partial fixes, and a line that runs only in
// failures. Without any, the report gets the nearest input on which the program is right.
#pragma once

#include "diagnosis/evidence/evidence.hpp"
#include "diagnosis/instrument/instrumenter.hpp"
#include "run/sanitizer.hpp"

namespace upsolve::diagnosis {

struct Locating {
  Instrumenter* instrumenter = nullptr;  ///< Null for a program that cannot be instrumented.
  bool reveals_the_edit = false;
  std::optional<run::SanitizerFinding> undefined;  ///< What was found on the counterexample.
  bool is_undefined_only_in_failures = false;  ///< Some inputs pass, and it is not found on them.
  std::string identity;                        ///< As in check::Options.
  /// The other outputs that differ from their answers may be right. An edit that gives every answer
  /// still mends the counterexample, but one that gives only some is no lead.
  bool knows_only_one_failure = false;
};

/// Whether the counterexample exceeds a limit and is large, so that mutants cannot be run on it.
bool is_too_heavy_for_mutants(const Tried& failure);

/// Adds the lines to the diagnosis, and a mistake if it names none yet. It ends at the evidence's
/// deadline. Returns a warning if the user expects a line or an edit, and there is none.
std::optional<model::Message> locate_fault(Evidence& evidence, const Locating& locating,
                                           model::Diagnosis& diagnosis);

}  // namespace upsolve::diagnosis
