#pragma once

#include <optional>
#include <vector>

#include "check/cases/case_runner.hpp"
#include "check/check.hpp"
#include "check/verdict/decide.hpp"

namespace upsolve::check {

/// The most text of runs that a search keeps for the diagnosis, of each kind.
constexpr std::size_t kMostKeptBytes = 4'000'000;

/// What a search saw, besides what it wrote in the report.
struct Findings {
  SearchRecord record;
  std::optional<Tried> failure;  ///< Shrunk. It may be no worse than extra output.
  /// Shrunk, and only without a failure: an output that is not the answer, but may not be wrong.
  std::optional<Tried> doubtful;
  std::optional<Tried> slow_run;  ///< Over the time limit, but within the margin.
  model::Sides usual;             ///< Where the answer stood in every output before the failure.
  std::vector<Tried> sample;      ///< Some of the cases that passed, of every kind.
  std::vector<Tried> extremes;    ///< Those that passed with the highest of each measurement.
  /// The shrinker's runs, as far as they are worth their memory. Empty unless the failure repeats.
  std::vector<Tried> shrinking;
  Diagnose diagnose;  ///< Empty without a failure, and where the options ask for no diagnosis.
};

/// Tries inputs until one fails or the options say stop, and shrinks the failure. Fills in the
/// report's counts and warnings. `judge` makes the runs after the search. Throws ProblemError for a
/// part that fails its trial.
Findings search(CaseRunner& runner, const Options& options, const Deadline& deadline,
                model::Report& report);

/// Counts a run in the report, and shows the progress.
OnRun run_counter(const Options& options, model::Report& report, std::string_view stage);

}  // namespace upsolve::check
