#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "model/input.hpp"
#include "support/deadline.hpp"

namespace upsolve::check {

struct Subject;

/// A run has compared a number of its input with another value.
struct Compared {
  std::int64_t site = 0;  ///< Tells one comparison in the programs' code from the others.
  std::int64_t number = 0;
  std::int64_t other = 0;
};

/// Tells which inputs take the solution or the reference along a branch that no earlier input took.
/// The search mutates those more often. diagnosis/ implements it with instrumented builds.
class BranchGuide {
 public:
  virtual ~BranchGuide() = default;
  /// Throws Interrupted.
  virtual bool reaches_a_new_branch(const model::Input& input, const Deadline& deadline) = 0;
  /// What the two programs compare these numbers of the input with. Throws Interrupted.
  virtual std::vector<Compared> comparisons(const model::Input& input,
                                            std::span<const std::int64_t> numbers,
                                            const Deadline& deadline) = 0;
};

using MakeGuide = std::unique_ptr<BranchGuide> (*)(const Subject&);

}  // namespace upsolve::check
