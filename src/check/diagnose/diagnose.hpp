#pragma once

#include "check/cases/sanitized_build.hpp"
#include "check/search/search.hpp"

namespace upsolve::check {

/// Adds to a report why the program fails, and where. The verdict is settled by now, so a stage
/// that goes wrong only adds nothing. `sanitized` is null in a language without sanitizers.
void diagnose(const Subject& subject, const Findings& findings, SanitizedBuild* sanitized,
              const Options& options, const Deadline& deadline, model::Report& report);

}  // namespace upsolve::check
