#pragma once

#include <optional>
#include <vector>

#include "check/check.hpp"
#include "check/judge/judge.hpp"

namespace upsolve::check {

/// What a search saw, besides what it wrote in the report.
struct Findings {
  std::optional<Tried> failure;  ///< Shrunk. It may be no worse than extra output.
  model::Sides usual;            ///< Where the answer stood in every output before it.
  std::vector<Tried> sample;     ///< Some of the cases that passed, of every kind.
  /// The shrinker's runs, as far as they are worth their memory. Empty unless the failure repeats.
  std::vector<Tried> shrinking;
};

/// Tries inputs until one fails or the options say stop, and shrinks the failure. Fills in the
/// report's verdict, counterexample, counts and warnings. `judge` makes the runs after the search.
Findings search(Judge& judge, const Options& options, const Deadline& deadline,
                model::Report& report);

/// Counts a run in the report, and shows the progress.
OnRun run_counter(const Options& options, model::Report& report, std::string_view stage);

}  // namespace upsolve::check
