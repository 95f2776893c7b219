#include "diagnosis/instrument/branch_guide.hpp"

#include <stop_token>
#include <tuple>

#include "check/cases/case_runner.hpp"
#include "diagnosis/instrument/comparisons.hpp"
#include "diagnosis/instrument/instrumenter.hpp"
#include "run/helper_program.hpp"

namespace upsolve::diagnosis {
namespace {

constexpr double kSecondsForAGuidingRun = 0.05;

/// The builds of one program.
struct GuidingRunners {
  std::shared_ptr<run::Runner> branches;
  std::shared_ptr<run::Runner> comparisons;  ///< The same one in C and C++, and null in Java.
};

using Runners = std::vector<GuidingRunners>;

Runners instrumented_runners(const check::Subject& subject, const Deadline& deadline) {
  Runners runners;
  const auto add = [&](const run::Program& program) {
    const std::optional<run::Program> hooked = with_comparison_hooks(program);
    const auto instrumenter = Instrumenter::start(hooked.value_or(program), deadline);
    const auto built = instrumenter ? instrumenter->first_build() : std::nullopt;
    if (!built) return;
    GuidingRunners& made =
        runners.emplace_back(GuidingRunners{std::make_shared<run::Runner>(*built)});
    if (hooked) made.comparisons = made.branches;
    if (const auto rewritten = with_rewritten_comparisons(program, deadline))
      made.comparisons = std::make_shared<run::Runner>(*rewritten);
  };
  try {
    add(subject.program);
    if (const auto& references = subject.problem.references; !references.empty())
      add(references.front().program->program());
  } catch (const std::exception&) {
    // The search can do without a guide, so a failed build is no error.
  }
  return runners;
}

class InstrumentedGuide : public check::BranchGuide {
 public:
  explicit InstrumentedGuide(const check::Subject& subject)
      : limits_{1, subject.limits.megabytes},
        builds_(std::async(std::launch::async, instrumented_runners, std::cref(subject),
                           Deadline(stop_.get_token()))) {}
  ~InstrumentedGuide() override { stop_.request_stop(); }

  bool reaches_a_new_branch(const model::Input& input, const Deadline& deadline) override {
    if (builds_.valid() && builds_.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
      runners_ = builds_.get();
    const std::size_t known = branches_.size();
    const auto arguments = probe_arguments(0, Probe::branches, kSecondsForAGuidingRun);
    for (std::size_t which = 0; which < runners_.size(); ++which) {
      const run::Outcome outcome =
          runners_[which].branches->run_warm(input.text(), limits_, deadline, arguments);
      for (const auto& [before, line] : probe_reports(outcome))
        branches_.emplace(which, before, line);
    }
    return branches_.size() > known;
  }

  std::vector<check::Compared> comparisons(const model::Input& input,
                                           std::span<const std::int64_t> numbers,
                                           const Deadline& deadline) override {
    std::vector<check::Compared> found;
    for (std::int64_t which = 0; which < std::ssize(runners_); ++which) {
      run::Runner* const runner = runners_[which].comparisons.get();
      if (runner == nullptr) continue;
      for (check::Compared one : comparisons_in_a_run(*runner, input, numbers, limits_, deadline)) {
        one.site = one.site * std::ssize(runners_) + which;
        found.push_back(one);
      }
    }
    return found;
  }

 private:
  model::Limits limits_;
  std::stop_source stop_;
  std::future<Runners> builds_;
  Runners runners_;
  std::set<std::tuple<std::size_t, int, int>> branches_;  ///< A runner, and two lines in a row.
};

}  // namespace

std::unique_ptr<check::BranchGuide> instrumented_guide(const check::Subject& subject) {
  return std::make_unique<InstrumentedGuide>(subject);
}

}  // namespace upsolve::diagnosis
