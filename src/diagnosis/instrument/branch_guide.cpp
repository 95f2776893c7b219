#include "diagnosis/instrument/branch_guide.hpp"

#include <stop_token>
#include <tuple>

#include "check/cases/case_runner.hpp"
#include "diagnosis/instrument/instrumenter.hpp"
#include "run/helper_program.hpp"

namespace upsolve::diagnosis {
namespace {

constexpr double kSecondsForAGuidingRun = 0.05;

using Runners = std::vector<std::unique_ptr<run::Runner>>;

Runners instrumented_runners(const check::Subject& subject, const Deadline& deadline) {
  Runners runners;
  const auto add = [&](const run::Program& program) {
    const auto instrumenter = Instrumenter::start(program, deadline);
    if (const auto built = instrumenter ? instrumenter->first_build() : std::nullopt)
      runners.push_back(std::make_unique<run::Runner>(*built));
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
          runners_[which]->run_warm(input.text(), limits_, deadline, arguments);
      for (const auto& [before, line] : probe_reports(outcome))
        branches_.emplace(which, before, line);
    }
    return branches_.size() > known;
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
