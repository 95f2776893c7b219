#include "app/verify.hpp"

#include <memory>

#include "app/check.hpp"
#include "cli/arguments.hpp"
#include "cli/console.hpp"
#include "cli/locale_choice.hpp"
#include "cli/progress.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"
#include "view/data/json.hpp"
#include "view/terminal/collections.hpp"
#include "view/text/columns.hpp"
#include "view/text/wording.hpp"

namespace upsolve::cli {
namespace {

constexpr std::int64_t kLargestCount = 1'000'000'000;

struct VerifyArguments {
  app::VerifyRequest request;
  bool json = false;
  bool list = false;
};

Status verify_status(const app::VerifyResult& result) {
  if (result.unavailable) return Status::unavailable;
  if (result.unknown) return Status::unusable;
  return result.verification.ok() ? Status::done : Status::refuted;
}

Status run_verify(const VerifyArguments& arguments) {
  const std::vector<std::string> problems = app::problems_to_verify(arguments.request);
  if (arguments.list) {
    for (const std::string& problem : problems) print(printable(problem) + '\n');
    return Status::done;
  }
  Status status = Status::done;
  std::size_t ok = 0;
  std::size_t checkable = 0;
  for (std::size_t at = 0; at < problems.size(); ++at) {
    std::optional<ProgressLine> line(std::in_place, "verify", at + 1, problems.size());
    const auto show = in_this_locale([&](const model::Message& step) {
      line->show(view::one_line(problems[at] + ", " + view::in_words(step)));
    });
    const app::VerifyResult result = [&] {
      const InLocale locale(locale_of_results(arguments.json));
      return app::verify(problems[at], arguments.request, {}, show);
    }();
    line.reset();
    const model::Verification& done = result.verification;
    if (result.unknown) tell(view::in_words(done.findings.front().text));
    if (arguments.json) {
      print(view::json_line(done));
    } else if (!result.unknown) {
      print(view::verification_text(done, output_style()));
    }
    status = combined(status, verify_status(result));
    ok += done.ok() ? 1 : 0;
    checkable += done.checkable ? 1 : 0;
  }
  if (!arguments.json && problems.size() > 1) {
    const model::Message summary =
        model::message("verified-in-all", problems.size(), ok, problems.size() - ok, checkable);
    print('\n' + view::in_words(summary) + '\n');
  }
  return status;
}

}  // namespace

Command verify_command() {
  const auto arguments = std::make_shared<VerifyArguments>();
  app::VerifyRequest& request = arguments->request;
  return {
      .name = "verify",
      .summary = "Check a problem's own tests and programs against each other",
      .examples = {"upsolve verify packages/trees",
                   "upsolve verify testcase-ac --sample 20 --seed 7 --json"},
      .options =
          {
              {"PROBLEM", "A problem, or the name of a collection", &request.problems},
              {"--sample N", "Take just N of the problems, picked by the seed",
               count_into(&request.sample, kLargestCount)},
              seed_option(&request.seed),
              {"--budget SECONDS",
               "Search each program for this long (default: 5, or 1,000 inputs)",
               seconds_into(&request.budget)},
              {"--runs N", "Try at most N inputs on each; alone, it lifts the time budget",
               count_into(&request.runs, kLargestCount)},
              {"--jobs N", "Run N inputs at once (default: one for each core)",
               count_into(&request.jobs, app::kMostJobs)},
              {"--json", "Print one line of JSON for each problem", &arguments->json},
              {"--list", "Only print the problems' ids, one a line", &arguments->list},
              {"-I DIR", "Look there for headers and modules too; may be repeated",
               Repeated{&request.include_folders}},
              {"--no-sandbox", "Let the programs do all that you can; only for code that you trust",
               &request.no_sandbox},
          },
      .run = [arguments] { return run_verify(*arguments); },
  };
}

}  // namespace upsolve::cli
