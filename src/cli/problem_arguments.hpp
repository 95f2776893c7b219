#pragma once

// The flags that add or change a part of a problem.

#include <vector>

#include "cli/command.hpp"
#include "load/problem_request.hpp"

namespace upsolve::cli {

/// The flags that bear on which inputs are legal.
std::vector<Option> input_options(load::ProblemRequest& arguments);
/// Those, and the flags for answers and limits.
std::vector<Option> problem_options(load::ProblemRequest& arguments);

}  // namespace upsolve::cli
