// The kinds of Oracle.
#pragma once

#include <functional>
#include <memory>

#include "model/checker.hpp"
#include "model/limits.hpp"
#include "model/oracle.hpp"
#include "run/helper_program.hpp"

namespace upsolve::judging {

/// A solver in this process, which is exact and answers every input.
std::shared_ptr<model::Oracle> solver_oracle(std::function<std::string(const model::Input&)> solve);

/// A user's program, which is often a brute force. It is asked about growing sizes, and where it
/// gets slow or fails, later inputs above that size get no answer. One that a judge has accepted
/// comes with that judge's limits. It is asked about every size, and vouches for no input on which
/// it crashes: the statement probably forbids that. Where inputs may break a guarantee, no
/// reference vouches for one on which it crashes, and none is called broken for failing on them.
std::shared_ptr<model::Oracle> reference_oracle(
    std::shared_ptr<run::HelperProgram> program,
    const std::optional<model::JudgeLimits>& accepted_under = {},
    bool inputs_may_be_illegal = false);

struct SecondOpinion {
  model::Message name;
  /// Builds it. Null if it cannot be used.
  std::function<std::shared_ptr<model::Oracle>(const Deadline&)> load;
};

struct References {
  model::Message first_name;
  std::shared_ptr<model::Oracle> first;
  std::vector<SecondOpinion> others;
  std::shared_ptr<model::Checker> checker;  ///< Tells whether two answers agree.
  /// A judge has accepted them. The others are then asked only about failures, until one disagrees.
  bool trusted = false;
};

/// An input on which two references disagree gets no answer, and is never a counterexample.
std::shared_ptr<model::Oracle> agreeing_references(References references);

/// The answers that came with the tests, and for other inputs those of `otherwise`, if any.
std::shared_ptr<model::Oracle> answer_file_oracle(std::shared_ptr<model::Oracle> otherwise);

}  // namespace upsolve::judging
