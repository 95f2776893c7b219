// A program that reads or writes outside an array may give every right answer here, and fail on the
// judge, where something else lies next to that array. So the inputs that it has passed are run
// again under the sanitizers.
#pragma once

#include <optional>

#include "check/cases/sanitized_build.hpp"
#include "check/search/search.hpp"

namespace upsolve::check {

struct StrayAccess {
  Tried tried;  ///< A legal input, shrunk, and the plain build's run on it.
  run::SanitizerFinding finding;
};

struct SanitizedPasses {
  std::optional<StrayAccess> stray;
  /// On other undefined behaviour, such as an overflow, which has changed no output.
  std::optional<model::Message> warning;
  /// On such behaviour that was seen only where no answer could tell whether it changed the output.
  std::optional<model::Message> unjudged;
};

/// Throws Interrupted.
SanitizedPasses sanitize_passes(SanitizedBuild& sanitized, CaseRunner& runner,
                                const Findings& findings, const OnRun& on_run,
                                const Deadline& deadline);

}  // namespace upsolve::check
