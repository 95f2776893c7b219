// Python is often submitted as PyPy, which is many times faster and lets recursion go deeper. So a
// program that fails in one of those ways under CPython is tried under PyPy before it is blamed.
#pragma once

#include <optional>

#include "check/search/search.hpp"

namespace upsolve::check {

struct PypyTrial {
  model::Message remark;
  std::optional<run::Source> source;  ///< The program as PyPy runs it, if PyPy helps.
};

/// Runs the input on which CPython failed. None where PyPy would make no difference, or the user
/// has chosen the language. Throws Interrupted.
std::optional<PypyTrial> try_pypy(const Subject& subject, const run::Source& source,
                                  const run::BuildOptions& building, const Findings& findings);

}  // namespace upsolve::check
