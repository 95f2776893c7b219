#pragma once

#include "check/cases/sanitized_build.hpp"
#include "check/search/search.hpp"

namespace upsolve::check {

/// What a check hands to the diagnosis once a program has failed.
struct Refutation {
  const Subject& subject;
  const Findings& findings;   ///< They have a failure.
  SanitizedBuild* sanitized;  ///< Null in a language without sanitizers.
  const Options& options;
  const Deadline& deadline;
};

}  // namespace upsolve::check
