#pragma once

#include <memory>

#include "check/cases/case_runner.hpp"

namespace upsolve::check {

/// A guided stream depends on time, so a search that must repeat exactly has none.
enum class Guided { no, yes };

/// The problem's own stream, with a share of variations on its small inputs: special values and
/// words in place of their own, and mutations of those that reach a new branch. The source judges
/// each.
std::unique_ptr<model::InputStream> varied_stream(const Subject& subject, std::uint64_t seed,
                                                  int jobs, Guided guided);

}  // namespace upsolve::check
