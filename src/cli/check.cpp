#include "check/check.hpp"

#include <algorithm>
#include <memory>
#include <set>

#include "cli/arguments.hpp"
#include "cli/check_arguments.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/memory.hpp"
#include "cli/progress.hpp"
#include "cli/solutions.hpp"
#include "cli/verdict_line.hpp"
#include "run/command.hpp"
#include "support/errors.hpp"
#include "view/data/json.hpp"
#include "view/html/report.hpp"
#include "view/terminal/report.hpp"
#include "view/terminal/table.hpp"
#include "view/text/columns.hpp"

namespace upsolve::cli {
namespace {

Status status_of(model::Verdict verdict) {
  if (verdict == model::Verdict::passed) return Status::done;
  return verdict == model::Verdict::not_run ? Status::unavailable : Status::refuted;
}

Solutions solutions_in(const CheckArguments& arguments) {
  if (arguments.command) return {.found = {{*arguments.command}}};
  return find_solutions(arguments.solutions, arguments.language.has_value());
}

struct Checked {
  model::Report report;
  Status status = Status::done;
  view::FollowUp follow_up;
};

/// Checks the programs that the arguments name, and shows each as soon as it is done.
class Batch {
 public:
  Batch(const CheckArguments& arguments, Solutions solutions)
      : arguments_(arguments),
        problem_(resolve_problem(arguments.problem)),
        solutions_(std::move(solutions.found)),
        skipped_(std::move(solutions.skipped)),
        memory_(problem_, judge_flags()) {}

  Status run() {
    const PageFile page(arguments_.page, files_read());
    std::vector<model::Report> for_page;
    if (wants_table()) {
      std::vector<model::Report> rows;
      rows.reserve(solutions_.size());
      for (const Solution& solution : solutions_) rows.push_back(blank_report(solution));
      table_.emplace(rows, output_style());
      print(table_->heading());
    } else {
      for (const std::string& file : skipped_) tell("skipped " + view::one_line(file));
    }
    Status status = Status::done;
    for (std::size_t at = 0; at < solutions_.size(); ++at) {
      const Checked checked = check_or_excuse(at);
      show(checked);
      if (page.wanted()) for_page.push_back(with_verdict_line(checked.report));
      status = std::max(status, checked.status);
    }
    if (table_) print(table_->footing(skipped_));
    if (page.wanted()) {
      page.write(view::reports_html(for_page, [this](std::string_view) { return &problem_; }));
    }
    return status;
  }

 private:
  std::vector<std::string> files_read() const {
    std::vector<std::string> paths = paths_in(arguments_.problem);
    for (const model::GivenTest& test : problem_.tests) paths.push_back(test.name);
    for (const Solution& solution : solutions_) paths.push_back(solution.path);
    if (arguments_.command && arguments_.page.path) {
      for (std::string& word : run::split_command(*arguments_.command))
        paths.push_back(std::move(word));
    }
    return paths;
  }

  std::vector<std::string> judge_flags() const {
    ProblemArguments judging = arguments_.problem;
    judging.generator.reset();
    judging.narrowings.clear();
    std::vector<std::string> flags = flags_of(judging);
    flags.push_back(std::to_string(arguments_.time_factor.value_or(1)));
    return flags;
  }

  bool wants_table() const {
    if (arguments_.json || arguments_.command) return false;
    const bool came_from_folder = solutions_.front().path != arguments_.solutions.front();
    return solutions_.size() > 1 || came_from_folder;
  }

  model::Report blank_report(const Solution& solution) const {
    return {.problem = problem_.name,
            .solution = solution.path,
            .seed = arguments_.seed.value_or(kDefaultSeed),
            .sandbox = !arguments_.problem.no_sandbox};
  }

  /// One unusable file must not cost the rest of a class their reports.
  Checked check_or_excuse(std::size_t at) const {
    const Solution& solution = solutions_[at];
    try {
      if (!solution.fault.empty()) throw UserError(solution.fault);
      ProgressLine line(solution.path, at + 1, solutions_.size());
      return check_one(solution.path, line);
    } catch (const std::exception& error) {
      Checked excused{blank_report(solution), Status::unusable};
      excused.report.message = error.what();
      return excused;
    }
  }

  Checked check_one(const std::string& solution, ProgressLine& line) const {
    const run::Source source{solution, arguments_.language, arguments_.command};
    check::Options options = search_options(arguments_);
    options.on_progress = [&line](const check::Progress& progress) { line.show(progress); };
    const Memory::Solution known = Memory::identify(source);
    if (!arguments_.seed) options.earlier = memory_.earlier(known, arguments_.runs);

    Checked checked{check::check(problem_, source, options)};
    checked.status = status_of(checked.report.verdict);
    if (const auto& found = checked.report.counterexample) {
      view::FollowUp& next = checked.follow_up;
      next.remembered = checked.report.inputs <= std::ssize(options.earlier);
      next.command = command_to_repeat(arguments_, solution, !next.remembered);
      next.saved_input = memory_.remember(known, found->input);
    }
    return checked;
  }

  void show(const Checked& checked) {
    const model::Report& report = checked.report;
    // A table and a report give the cause themselves, but lines of JSON usually go to a file.
    const bool unseen = checked.status == Status::unusable ||
                        (checked.status == Status::unavailable && arguments_.json);
    if (unseen && report.message && told_.insert(*report.message).second) tell(*report.message);

    if (arguments_.json) {
      print(view::json_line(report));
    } else if (table_) {
      print(table_->row(with_verdict_line(report)));
    } else if (checked.status != Status::unusable) {
      print(view::terminal_report(with_verdict_line(report), checked.follow_up, output_style()));
    }
  }

  const CheckArguments& arguments_;
  model::Problem problem_;
  std::vector<Solution> solutions_;
  std::vector<std::string> skipped_;
  Memory memory_;
  std::optional<view::Table> table_;
  std::set<std::string> told_;
};

}  // namespace

Command check_command() {
  const auto arguments = std::make_shared<CheckArguments>();
  return {
      .name = "check",
      .summary = "Hunt for the smallest input on which each program fails",
      .examples = {"upsolve check lab Main.java", "upsolve check rain class --runs 500",
                   "upsolve check pairs.format fast.cpp --reference brute.py",
                   "upsolve check pipe --command './pipe --fast'"},
      .options = check_flags(*arguments),
      .run =
          [arguments] {
            require_consistent(*arguments);
            return Batch(*arguments, solutions_in(*arguments)).run();
          },
  };
}

}  // namespace upsolve::cli
