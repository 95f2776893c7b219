#include "diagnosis/evidence/evidence.hpp"

#include <algorithm>

namespace upsolve::diagnosis {
namespace {

constexpr double kSecondsAlwaysQuick = 0.04;

check::CostClass class_of(const model::Input& input) {
  return check::CostClass::of(input.size().values, input.size().largest_magnitude, false);
}

}  // namespace

Evidence::Evidence(const check::Subject& subject, const check::Findings& findings, int jobs)
    : runners_(subject, subject.program, jobs),
      usual_(findings.usual),
      all_{*findings.failure},
      quick_{&all_.front()},
      met_{{counterexample().tested.input.hash(), &counterexample()}},
      quick_inputs_{counterexample().tested.input.hash()} {
  note_time(counterexample().tested.input, counterexample().attempt.outcome.cpu_seconds);
  for (const std::vector<Tried>* runs : {&findings.sample, &findings.shrinking}) {
    for (const Tried& tried : *runs)
      add(tried, note_time(tried.tested.input, tried.attempt.outcome.cpu_seconds));
  }
}

void Evidence::start_stage(check::OnRun on_run, Deadline deadline) {
  on_run_ = std::move(on_run);
  deadline_ = std::move(deadline);
  const auto is_clean = [](const Tried& tried) {
    return tried.attempt.judged && tried.attempt.verdict == model::Verdict::passed;
  };
  always_prompts_ =
      usual_ != model::Sides{} && failed(counterexample()) && std::ranges::none_of(all_, is_clean);
  std::ranges::stable_sort(quick_.begin() + 1, quick_.end(), {},
                           [](const Tried* tried) { return tried->tested.input.text().size(); });
}

bool Evidence::passes(const Attempt& attempt) const {
  return attempt.verdict == model::Verdict::passed || (always_prompts_ && !attempt.failed(usual_));
}

Evidence::Runs Evidence::quick_runs(bool passed) const {
  Runs runs = quick_;
  std::erase_if(runs, [&](const Tried* tried) { return passes(tried->attempt) != passed; });
  return runs;
}

double Evidence::seconds_of_a_quick_run() const {
  const run::Outcome& outcome = counterexample().attempt.outcome;
  return kSecondsAlwaysQuick + (outcome.passed_a_limit() ? 0 : 3 * outcome.cpu_seconds);
}

bool Evidence::note_time(const model::Input& input, double seconds) {
  double& average = seconds_by_class_.emplace(class_of(input), seconds).first->second;
  average = 0.7 * average + 0.3 * seconds;
  return seconds <= seconds_of_a_quick_run();
}

bool Evidence::looks_slow(const model::Input& input) const {
  const auto average = seconds_by_class_.find(class_of(input));
  return average != seconds_by_class_.end() && average->second > seconds_of_a_quick_run();
}

void Evidence::count_a_run() const {
  const std::lock_guard lock(counting_);
  on_run_();
}

Attempt Evidence::counted(const std::function<Attempt()>& make) const {
  Attempt attempt;
  try {
    attempt = make();
  } catch (const std::runtime_error&) {
    attempt.verdict = model::Verdict::wrong_answer;
  }
  count_a_run();
  return attempt;
}

Attempt Evidence::run(CaseRunner& runner, const Case& tested, double seconds) const {
  return counted([&] { return runner.warm(tested, seconds, deadline_); });
}

Attempt Evidence::judge(const CaseRunner& runner, const Case& tested, run::Outcome outcome) const {
  return counted([&] { return runner.judged(tested, std::move(outcome), 0, deadline_); });
}

bool Evidence::add(Tried tried, bool is_quick) {
  if (tried.attempt.outcome.passed_a_limit()) return false;
  // If the failure is a wrong answer, an output that nothing judged must not count as a pass.
  const bool is_judged = tried.attempt.transcript ? tried.attempt.judged || failed(tried)
                                                  : can_be_judged(problem(), tried.tested);
  if (counterexample().attempt.judged && !is_judged) return false;
  const auto [entry, is_new] = met_.try_emplace(tried.tested.input.hash());
  auto& [hash, kept] = *entry;
  if (is_new) kept = &all_.emplace_back(std::move(tried));
  if (is_quick && is_judged && kept->tested.input.size().values <= kMostValuesOfAQuickRun &&
      quick_inputs_.insert(hash).second)
    quick_.push_back(kept);
  return is_new;
}

bool Evidence::probe(std::vector<Case> cases, double seconds) {
  std::vector<std::optional<Attempt>> attempts(cases.size());
  try {
    runners_.for_each(cases.size(), [&](CaseRunner& runner, std::size_t at) {
      Case& one = cases[at];
      if (!one.answer)
        one.answer = problem().oracle->answer(one.input, model::Oracle::Effort::if_near, deadline_);
      try {
        attempts[at] = runner.warm(one, seconds, deadline_);
      } catch (const std::runtime_error&) {
        // A run that could not be judged, because the checker broke, is no evidence.
      }
      count_a_run();
    });
  } catch (const Interrupted&) {
    // The runs that ended before the deadline still count.
  }
  bool has_added = false;
  for (std::size_t at = 0; at < cases.size(); ++at) {
    if (!attempts[at]) continue;
    const bool is_quick = note_time(cases[at].input, attempts[at]->outcome.cpu_seconds);
    has_added |= add({std::move(cases[at]), std::move(*attempts[at])}, is_quick);
  }
  return has_added;
}

Evidence::Runs varied_sample(Evidence::Runs runs, std::size_t count) {
  if (runs.size() > 2) {
    // The newest run has often refuted another mutant, so it is tried early.
    std::swap(runs[1], runs.back());
    Random random(1);
    for (std::size_t at = 2; at < runs.size(); ++at)
      std::swap(runs[at], runs[at + random.below(runs.size() - at)]);
  }
  std::map<std::string_view, int> counts;
  std::map<const Tried*, int> earlier_alike;
  for (const Tried* tried : runs) {
    const std::optional<model::Answer>& answer = tried->tested.answer;
    earlier_alike[tried] = counts[answer ? std::string_view(answer->text) : ""]++;
  }
  std::ranges::stable_sort(runs, {}, [&](const Tried* tried) { return earlier_alike[tried]; });
  runs.resize(std::min(runs.size(), count));
  return runs;
}

}  // namespace upsolve::diagnosis
