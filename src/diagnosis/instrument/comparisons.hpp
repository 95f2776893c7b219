// Builds that report what a program compares the numbers of its input with. In C and C++ the
// compiler calls a hook at every comparison, and in Python the syntax tree is rewritten to do so.
//
// Such a build takes the three arguments of an instrumented one, and then the numbers to watch. It
// reports on standard error, in lines such as "@compared SITE NUMBER OTHER".
#pragma once

#include <optional>

#include "check/search/branch_guide.hpp"
#include "run/runner.hpp"

namespace upsolve::diagnosis {

/// The program, such that every variant that is built from it reports comparisons too, which saves
/// a second compilation. None unless it is in C or C++.
std::optional<run::Program> with_comparison_hooks(const run::Program& program);

/// A copy that reports comparisons. None unless the program is in Python 3.
std::optional<run::Program> with_rewritten_comparisons(const run::Program& program,
                                                       const Deadline& deadline);

/// Runs a build of either kind. Throws Interrupted.
std::vector<check::Compared> comparisons_in_a_run(run::Runner& runner, const model::Input& input,
                                                  std::span<const std::int64_t> numbers,
                                                  const model::Limits& limits,
                                                  const Deadline& deadline);

}  // namespace upsolve::diagnosis
