#pragma once

// The flags that add or change a part of a problem.

#include <vector>

#include "cli/command.hpp"
#include "load/load_problem.hpp"

namespace upsolve::cli {

/// The flags that bear on which inputs are legal.
std::vector<Option> input_options(load::ProblemRequest& arguments);
/// Those, and the flags for answers and limits.
std::vector<Option> problem_options(load::ProblemRequest& arguments);

/// With the include folders of the user's configuration.
check::Problem load_for(load::Purpose purpose, load::ProblemRequest request);

/// For a command that calls inputs legal: names each `assume` on standard error.
void tell_of_unchecked_guarantees(const check::Problem& problem);

}  // namespace upsolve::cli
