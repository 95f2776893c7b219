#pragma once

#include "load/problem_request.hpp"
#include "model/problem.hpp"
#include "support/deadline.hpp"
#include "support/errors.hpp"

namespace upsolve::load {

/// The request's name is no problem's. Whoever shows this can list the problems that there are.
class UnknownProblem : public UserError {
 public:
  using UserError::UserError;
};

/// A built-in problem, or a user's format. It builds the programs that the request names. Throws
/// UnknownProblem or another UserError, Unavailable and Interrupted.
model::Problem load_problem(const ProblemRequest& request, const Deadline& deadline = {});

}  // namespace upsolve::load
