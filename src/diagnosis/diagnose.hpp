// The diagnosis says why a refuted program fails, and on which line. Its stages are:
//
// 1. Match the problem's listed mistakes, or else describe what the failures share (mistakes/).
// 2. Run the counterexample under the sanitizers.
// 3. Locate the fault with experiments and mutants (locate/).
//
// The verdict is settled before it starts, so a stage that throws only adds nothing to the report.
#pragma once

#include "check/check.hpp"

namespace upsolve::diagnosis {

/// The same options, for a check that diagnoses a failure and whose search is guided by branches.
check::Options with_diagnosis(check::Options options);

}  // namespace upsolve::diagnosis
