// AtCoder calls a Python program once with the argument ONLINE_JUDGE before it runs any test, and
// keeps the files that this call leaves. Users of Numba and Cython compile their modules then.
#pragma once

#include "run/build/artifact.hpp"

namespace upsolve::run {

/// Makes that call, in a build's sandbox, if the program looks for the argument. Throws Unavailable
/// where the step fails or its result cannot be used here.
void run_compile_step(WorkingCopy& copy, Artifact& artifact);

}  // namespace upsolve::run
