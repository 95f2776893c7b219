#pragma once

#include <cmath>
#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "check/problem.hpp"
#include "check/search/branch_guide.hpp"
#include "model/report.hpp"
#include "run/program.hpp"

namespace upsolve::check {

struct Options;
struct Refutation;
struct Subject;

/// Adds the diagnosis of a failure to a report.
using Diagnose = std::function<void(const Refutation&, model::Report&)>;

struct Progress {
  std::string_view
      stage;  ///< "building", "searching", "shrinking", "diagnosing", "sanitizing" or "locating".
  std::int64_t inputs = 0;
  std::int64_t runs = 0;
};

/// An input on which some program failed in an earlier check.
struct Earlier {
  std::string input;
  bool own = false;  ///< It was found for the program that is now checked.
  /// Since then that program has changed, and what judges it has not.
  bool program_alone_changed = false;
};

struct Options {
  std::uint64_t seed = 1;
  std::optional<double> budget = 10;  ///< Seconds of search; building is not counted.
  /// The search ends after this many inputs. Up to a hundred, it asks for that many judged ones.
  std::optional<std::int64_t> inputs;
  int jobs = 1;            ///< How many inputs run at once. The result is the same.
  double time_factor = 1;  ///< Scales the time limits.
  bool sandbox = true;
  std::vector<Earlier> earlier;  ///< Tried first. Those that are not legal are passed over.
  std::function<void(const Progress&)> on_progress = [](const Progress&) {};
  std::stop_token stop;
  /// Gets the report as soon as it has its counterexample, and before it has a diagnosis.
  std::function<void(const model::Report&)> on_refuted = [](const model::Report&) {};
  double seconds_to_locate = 0;  ///< For finding the faulty line, and the general mistakes.
  bool reveals_the_edit = false;
  /// Names the program and all that judges it. A diagnosis goes on from where the last one of that
  /// name stopped. If it is empty, each starts anew.
  std::string identity;
  /// diagnosis/ is built on this folder, so its with_diagnosis() hands in these two. Without them
  /// the search is not guided by branches, and a failure is not explained.
  MakeGuide make_guide = nullptr;
  /// It is called before a failure is shrunk, so that the diagnosis can start its builds.
  Diagnose (*prepare_diagnosis)(const Subject&, const Options&, const Deadline&) = nullptr;
  /// The budget is an amount of work, so the search may take three times as long to earn a pass.
  bool stretches_the_budget = false;

  double most_seconds_of_search() const {
    return budget.value_or(HUGE_VAL) * (stretches_the_budget ? 3 : 1.5);
  }
};

/// A report that names the problem and the program, and has no findings yet.
model::Report blank_report(const Problem& problem, const run::Source& source,
                           const Options& options);

/// Hunts for the smallest input on which the program fails. A program that cannot be built or run
/// gets a report too. Throws UserError where the problem is at fault, and Interrupted once
/// `options.stop` is requested.
model::Report check(const Problem& problem, const run::Source& source, const Options& options);

}  // namespace upsolve::check
