#pragma once

#include "check/problem.hpp"
#include "load/problem_files.hpp"
#include "load/problem_request.hpp"
#include "problems/built_in.hpp"
#include "support/deadline.hpp"
#include "support/errors.hpp"
#include "support/translation.hpp"

namespace upsolve::load {

/// The request's name is no problem's. Whoever shows this can list the problems that there are.
class UnknownProblem : public UserError {
 public:
  explicit UnknownProblem(const std::string& name)
      : UserError(tr("there is no problem \"{}\"", name)), name_(name) {}

  const std::string& name() const { return name_; }

 private:
  std::string name_;
};

/// Each purpose builds only what it needs. The oracle and the checker are null but for checking,
/// and for describing so is the input source.
enum class Purpose { describing, validating, generating, checking };

/// A built-in problem, a format, a folder or a package, with the parts that flags give. Throws
/// UnknownProblem or another UserError, Unavailable and Interrupted. It fills in `files`, if given.
check::Problem load_problem(const ProblemRequest& request, const Deadline& deadline = {},
                            Purpose purpose = Purpose::checking, ProblemFiles* files = nullptr);

/// For what only a built-in problem allows, such as being "solved". Throws UserError for any other.
const problems::BuiltIn& built_in(const std::string& name, std::string_view what_is_done);

}  // namespace upsolve::load
