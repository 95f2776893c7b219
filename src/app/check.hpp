#pragma once

// One whole check of some programs, for the command line or any other front end. It prints nothing
// and has no global state, so several can run at once.

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "check/check.hpp"
#include "load/problem_request.hpp"
#include "model/report.hpp"

namespace upsolve::app {

constexpr std::uint64_t kDefaultSeed = 1;
constexpr double kDefaultSecondsToLocate = 15;
constexpr std::int64_t kMostJobs = 256;

struct CheckRequest {
  load::ProblemRequest problem;
  std::vector<std::string> solutions;  ///< Programs, and folders to search for programs.
  std::optional<std::string> language;
  /// For a program that has a new path at each check: the name under which it is remembered.
  std::optional<std::string> known_as;
  std::optional<std::string> command;  ///< In place of the solutions.
  std::optional<std::uint64_t> seed;   ///< Naming one leaves out the remembered inputs.
  std::optional<double> budget;
  std::optional<std::int64_t> runs;
  std::optional<std::int64_t> jobs;  ///< By default, one for each core.
  std::optional<double> time_factor;
  std::optional<std::string> compile_flags;
  std::optional<double> diagnose;  ///< Seconds for locating a fault.
  bool reveal = false;
  std::optional<std::string> save;  ///< A folder in which to keep each counterexample as a test.
};

/// What a check is about to do.
struct Plan {
  std::string problem;                  ///< Its name, as the reports will have it.
  std::vector<std::string> programs;    ///< At least one. Each will get a result, in this order.
  std::vector<std::string> skipped;     ///< The other files in the folders, each as "PATH: why".
  std::vector<std::string> files_read;  ///< Which no output may replace.
};

struct Result {
  model::Report report;
  /// The verdict is not_run because of what the user gave, not because the machine lacks something.
  bool unusable = false;
  std::optional<std::filesystem::path> saved_input;  ///< Where the counterexample is remembered.
  std::optional<std::filesystem::path> saved_test;
};

/// Only `on_progress` may be called from another thread. The others may throw, to end the check.
struct Events {
  std::function<void(const Plan&)> on_plan = [](const Plan&) {};
  /// Gets the program's position in the plan.
  std::function<void(std::size_t)> on_start = [](std::size_t) {};
  std::function<void(const upsolve::check::Progress&)> on_progress = [](const auto&) {};
  /// Gets a report that has its counterexample, while the diagnosis is still to come.
  std::function<void(const model::Report&)> on_refuted = [](const model::Report&) {};
  std::function<void(const Result&)> on_result = [](const Result&) {};
};

/// A container or taskset may allow fewer cores than the machine has.
int usable_cores();

/// The request with its first word moved to the solutions, if that names a program and no problem.
/// A program that is named after a judge's id, as 14719.py is, then gets that problem.
CheckRequest with_problem_left_out(CheckRequest request);

/// Loads the problem, and checks each program in turn. A program that cannot be checked gets a
/// result too. Throws UserError and Unavailable for the request or the problem, and Interrupted
/// once `stop` is requested.
void check(const CheckRequest& given, const std::stop_token& stop, const Events& events);

}  // namespace upsolve::app
