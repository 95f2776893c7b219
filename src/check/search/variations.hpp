#pragma once

#include <memory>

#include "check/cases/case_runner.hpp"
#include "check/search/branch_guide.hpp"

namespace upsolve::check {

/// The problem's own stream, with a share of variations on its small inputs: special values and
/// words in place of their own, values that a run has compared them with, and mutations of those
/// that reach a new branch. The source judges each. A guided stream depends on time, so a search
/// that must repeat exactly gives a null guide.
std::unique_ptr<model::InputStream> varied_stream(const Subject& subject, std::uint64_t seed,
                                                  int jobs, MakeGuide make_guide);

}  // namespace upsolve::check
