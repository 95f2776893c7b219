#pragma once

#include <string>

#include "load/problem_request.hpp"

namespace upsolve::load {

/// The problem that a program is named after, as 1753.py is. Empty where its own folder is to be
/// the problem. Throws UserError for an ambiguous id, and for an unknown one with no folder to
/// fall back on.
std::string problem_in_name_of(const std::string& program, const ProblemRequest& request);

}  // namespace upsolve::load
