#include "app/check.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cerrno>
#include <memory>
#include <set>

#include "app/built_in.hpp"
#include "cli/arguments.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/file_watcher.hpp"
#include "cli/locale_choice.hpp"
#include "cli/output_file.hpp"
#include "cli/progress.hpp"
#include "run/command.hpp"
#include "support/translation.hpp"
#include "view/data/json.hpp"
#include "view/html/report.hpp"
#include "view/terminal/report.hpp"
#include "view/terminal/table.hpp"
#include "view/text/columns.hpp"
#include "view/text/sentences.hpp"
#include "view/text/wording.hpp"

namespace upsolve::cli {
namespace {

constexpr std::int64_t kMostRuns = 1'000'000'000;

struct CheckArguments {
  app::CheckRequest request;
  bool json = false;
  bool verbose = false;
  bool watch = false;
  OutputArguments page;
};

std::vector<Option> check_flags(CheckArguments& arguments) {
  app::CheckRequest& request = arguments.request;
  return joined(
      {
          problem_option_or_parts(&request.problem.name),
          {"SOLUTION", "A program, or a folder to search for programs", &request.solutions},
          {"--language ID", fmt::format("One of {}", fmt::join(run::language_ids(), ", ")),
           &request.language, "", fmt::to_string(fmt::join(run::language_ids(), " "))},
          {"--command CMD", "Run this command line in place of a SOLUTION", &request.command},
          seed_option(&request.seed),
          {"--budget SECONDS",
           "Search each program for this long (default: 10, and up to 30 to earn a pass)",
           seconds_into(&request.budget)},
          {"--runs N", "Try N inputs, and pass if N are judged; alone, it lifts the time budget",
           count_into(&request.runs, kMostRuns)},
          {"--diagnose SECONDS",
           "Look for the faulty line for this long; 0 for not at all (default: 15)",
           seconds_or_zero_into(&request.diagnose), "UPSOLVE_DIAGNOSE"},
          {"--reveal", "Show the edit that fixes the program, and not only its line",
           &request.reveal},
          {"--jobs N", "Run N inputs at once (default: one for each core)",
           count_into(&request.jobs, app::kMostJobs)},
          {"--time-factor F", "Multiply the time limits by F", factor_into(&request.time_factor)},
          {"--compile-flags FLAGS", "Add these to the compiler's flags for each SOLUTION",
           &request.compile_flags},
          {"--input FILE", "Run just this input, and show both outputs", &request.problem.input},
          {"--save DIR", "Keep each counterexample there as a test", &request.save},
          {"--watch", "Check again whenever a SOLUTION is saved", &arguments.watch},
          {"--verbose", "Also show the parts used, what was drawn, the format and how to repeat it",
           &arguments.verbose},
          {"--json", "Print one line of JSON for each program", &arguments.json},
          html_option(arguments.page),
          force_option(arguments.page),
      },
      problem_options(request.problem));
}

/// The command that checks one of the programs again, with every flag that bears on the result.
/// Without its seed, it reads the remembered inputs.
std::vector<std::string> command_to_repeat(const app::CheckRequest& request,
                                           const std::string& solution, bool with_seed) {
  std::vector<std::string> command = {program_invocation_name, "check"};
  if (!request.problem.name.empty()) command.push_back(request.problem.name);
  const auto add = [&](const char* flag, const auto& value) {
    if (value) command.insert(command.end(), {flag, fmt::format("{}", *value)});
  };
  if (!request.command) command.push_back(solution.starts_with('-') ? "./" + solution : solution);
  add("--command", request.command);
  add("--language", request.language);
  if (with_seed) add("--seed", std::optional(request.seed.value_or(app::kDefaultSeed)));
  add("--budget", request.budget);
  add("--runs", request.runs);
  add("--time-factor", request.time_factor);
  if (request.compile_flags) command.push_back("--compile-flags=" + *request.compile_flags);
  for (std::string& flag : flags_of(request.problem)) command.push_back(std::move(flag));
  return command;
}

Status status_of(const app::Result& result) {
  const model::Verdict verdict = result.report.verdict;
  if (result.unusable) return Status::unusable;
  if (verdict == model::Verdict::passed) return Status::done;
  if (verdict == model::Verdict::inconclusive) return Status::inconclusive;
  return verdict == model::Verdict::not_run ? Status::unavailable : Status::refuted;
}

/// Runs a check, and shows each program as soon as it is done.
class CheckPrinter {
 public:
  explicit CheckPrinter(const CheckArguments& arguments)
      : arguments_(arguments), request_(arguments.request) {}

  Status run(const std::stop_token& stop = {}) {
    const auto start = [this](std::size_t at) {
      line_.emplace(plan_.programs[at], at + 1, plan_.programs.size());
    };
    const app::Events listener{
        .on_plan = in_this_locale([this](const app::Plan& plan) { begin(plan); }),
        .on_start = in_this_locale(start),
        .on_progress =
            in_this_locale([this](const check::Progress& progress) { line_->show(progress); }),
        .on_refuted = [this](const model::Report& report) { show_early(report); },
        .on_result = in_this_locale([this](const app::Result& result) { show(result); })};
    {
      const InLocale locale(locale_of_results(arguments_.json));
      app::check(request_, stop, listener);
    }
    if (table_) print(table_->footing(plan_.skipped));
    if (page_->wanted())
      page_->write(view::reports_html(
          for_page_, {app::explain_counterexample, app::hint_for_mistake}, backgrounds_));
    return status_;
  }

 private:
  void begin(const app::Plan& plan) {
    plan_ = plan;
    std::vector<std::string> inputs = plan.files_read;
    if (request_.command && arguments_.page.path) {
      for (std::string& word : run::split_command(*request_.command))
        inputs.push_back(std::move(word));
    }
    page_.emplace(arguments_.page, inputs);
    if (wants_table()) return;
    for (const std::string& file : plan.skipped) tell(tr("skipped {}", view::one_line(file)));
  }

  /// The heading waits for the first report, which tells whether the problem was guessed.
  void begin_table(const model::Report& first) {
    std::vector<model::Report> rows;
    rows.reserve(plan_.programs.size());
    for (const std::string& path : plan_.programs)
      rows.push_back({.problem = plan_.problem, .solution = path, .guess = first.guess});
    table_.emplace(rows, output_style());
    print(table_->heading());
  }

  bool wants_table() const {
    if (arguments_.json || request_.command) return false;
    const bool came_from_folder = plan_.programs.front() != request_.solutions.front();
    return plan_.programs.size() > 1 || came_from_folder;
  }

  void show_early(const model::Report& report) {
    if (arguments_.json || wants_table()) return;
    line_.reset();
    print(view::terminal_verdict(report, style_));
    std::fflush(stdout);
    shown_verdict_ = report.verdict;
    line_.emplace(report.solution, 1, 1);
  }

  void show(const app::Result& result) {
    line_.reset();
    const model::Report& report = result.report;
    if (wants_table() && !table_) begin_table(report);
    const Status status = status_of(result);
    status_ = combined(status_, status);
    const auto& found = report.counterexample;
    const bool remembered = found && found->origin == model::Origin::remembered;
    const view::FollowUp follow_up{command_to_repeat(request_, report.solution, !remembered),
                                   result.saved_input};
    if (page_->wanted()) {
      for_page_.push_back(report);
      backgrounds_.push_back({.follow_up = follow_up});
    }

    // A table and a report give the cause themselves, but lines of JSON usually go to a file.
    if (result.unusable || (status == Status::unavailable && arguments_.json)) {
      const auto [cause, is_new] = told_.insert(view::Sentences(report).message);
      if (is_new) tell(*cause);
    }
    if (result.saved_test)
      tell(tr("saved the test {}", view::one_line(result.saved_test->string())));
    if (arguments_.json) {
      print(view::json_line(report));
    } else if (table_) {
      print(table_->row(report));
    } else if (!result.unusable) {
      const bool goes_on = std::exchange(shown_verdict_, std::nullopt) == report.verdict;
      print(goes_on ? view::terminal_remarks(report, follow_up, style_)
                    : view::terminal_report(report, follow_up, style_));
    }
  }

  const CheckArguments& arguments_;
  const app::CheckRequest& request_;
  view::Style style_{output_style().colour, arguments_.verbose};
  app::Plan plan_;
  std::optional<OutputFile> page_;
  std::optional<view::Table> table_;
  std::optional<ProgressLine> line_;
  std::vector<model::Report> for_page_;
  std::vector<view::Background> backgrounds_;
  std::set<std::string> told_;
  Status status_ = Status::done;
  std::optional<model::Verdict> shown_verdict_;
};

/// Checks until it is interrupted. A check that is under way when a file is saved starts again.
[[noreturn]] void check_on_every_save(CheckArguments arguments) {
  const app::CheckRequest& request = arguments.request;
  const std::vector<std::string> paths =
      request.command ? run::split_command(*request.command) : request.solutions;
  for (bool first = true;; first = false) {
    FileWatcher watcher(paths);
    try {
      CheckPrinter(arguments).run(watcher.changed());
      arguments.page.force = arguments.page.path.has_value();  // The page is now our own.
    } catch (const Interrupted&) {
      // A newer version waits.
    } catch (const UserError& error) {
      if (first) throw;
      tell(view::in_words(model::cause_of(error)));
    }
    if (!watcher.changed().stop_requested())
      tell(tr("waiting for the next save; Ctrl-C ends this"));
    watcher.wait();
    if (!arguments.json) print("\n");
  }
}

Status run_check(CheckArguments arguments) {
  arguments.request = app::with_problem_left_out(std::move(arguments.request));
  if (arguments.watch) check_on_every_save(std::move(arguments));
  return CheckPrinter(arguments).run();
}

}  // namespace

Command check_command() {
  const auto arguments = std::make_shared<CheckArguments>();
  return {
      .name = "check",
      .summary = "Hunt for the smallest input on which each program fails",
      .examples = {"upsolve check b.cpp",
                   "upsolve check b.cpp --generator gen.py --reference brute.py",
                   "upsolve check packages/trees students", "upsolve check lab Main.java",
                   "upsolve check rain class --runs 500",
                   "upsolve check pairs.format fast.cpp --reference brute.py",
                   "upsolve check pipe --command './pipe --fast'"},
      .closing =
          "Exit status:\n"
          "  0  every program passed\n"
          "  1  a program failed, has undefined behaviour or did not compile\n"
          "  2  wrong usage, or a part of the problem is at fault\n"
          "  3  this machine lacks a compiler or the sandbox\n"
          "  5  a check was inconclusive, and none of 1 to 3 applies",
      .options = check_flags(*arguments),
      .run = [arguments] { return run_check(*arguments); },
  };
}

}  // namespace upsolve::cli
