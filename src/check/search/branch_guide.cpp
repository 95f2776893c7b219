#include "check/search/branch_guide.hpp"

#include "run/helper_program.hpp"
#include "run/probes/probed_source.hpp"

namespace upsolve::check {
namespace {

constexpr double kSecondsForAProbedRun = 0.05;

std::vector<run::Program> probed_copies(const Subject& subject, const Deadline& deadline) {
  std::vector<run::Program> copies;
  const auto add = [&](const run::Program& program) {
    std::vector<run::Edit> none;
    const auto source = run::ProbedSource::of(program);
    if (auto copy = source ? source->with_probes(none, deadline) : std::nullopt)
      copies.push_back(std::move(*copy));
  };
  try {
    add(subject.program);
    if (const auto& references = subject.problem.references; !references.empty())
      add(references.front().program->program());
  } catch (const std::exception&) {
    // The search only goes on unguided.
  }
  return copies;
}

}  // namespace

BranchGuide::BranchGuide(const Subject& subject)
    : limits_{1, subject.limits.megabytes},
      copies_(std::async(std::launch::async, probed_copies, std::cref(subject),
                         Deadline(stop_.get_token()))) {}

bool BranchGuide::reaches_a_new_branch(const model::Input& input, const Deadline& deadline) {
  if (copies_.valid() && copies_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
    for (run::Program& copy : copies_.get())
      runners_.push_back(std::make_unique<run::Runner>(std::move(copy)));
  }
  const std::size_t known = branches_.size();
  const auto arguments = run::probe_arguments(0, run::Probe::branches, kSecondsForAProbedRun);
  for (std::size_t which = 0; which < runners_.size(); ++which) {
    const run::Outcome outcome =
        runners_[which]->run_warm(input.text(), limits_, deadline, arguments);
    for (const auto& [before, line] : run::probe_reports(outcome))
      branches_.emplace(which, before, line);
  }
  return branches_.size() > known;
}

}  // namespace upsolve::check
