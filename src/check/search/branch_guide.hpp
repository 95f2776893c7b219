#pragma once

#include <memory>

#include "model/input.hpp"
#include "support/deadline.hpp"

namespace upsolve::check {

struct Subject;

/// Tells which inputs take the solution or the reference along a branch that no earlier input took.
/// The search mutates those more often. diagnosis/ implements it with instrumented builds.
class BranchGuide {
 public:
  virtual ~BranchGuide() = default;
  /// Throws Interrupted.
  virtual bool reaches_a_new_branch(const model::Input& input, const Deadline& deadline) = 0;
};

using MakeGuide = std::unique_ptr<BranchGuide> (*)(const Subject&);

}  // namespace upsolve::check
