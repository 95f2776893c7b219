#include "check/diagnose/evidence.hpp"

#include <mutex>

namespace upsolve::check {
namespace {

// Probes are counted, not timed, so that a seed gives the same diagnosis on a busy machine. Either
// count takes an ordinary program under two seconds.
constexpr int kMostProbes = 200;
constexpr int kMostProbesWithASlowStart = 24;
constexpr double kMostProbingSeconds = 6;
constexpr double kMostDrawingSeconds = 2;
constexpr double kSecondsForAProbe = 0.5;
constexpr int kVariedDrawn = 400;
constexpr std::size_t kMostValuesInAVariedCase = 150;

}  // namespace

Evidence::Evidence(CaseRunners& runners, std::vector<Tried> seen, model::Sides usual, OnRun on_run,
                   const Deadline& deadline)
    : runners_(runners),
      usual_(usual),
      on_run_(std::move(on_run)),
      deadline_(deadline.within(kMostProbingSeconds)) {
  for (Tried& tried : seen) add(std::move(tried));
}

bool Evidence::add(Tried tried) {
  // Running out of time or memory says nothing of a program's logic.
  if (tried.attempt.outcome.passed_a_limit()) return false;
  // Beside a wrong answer, an output that was not judged is no pass.
  const bool unjudged = tried.attempt.transcript ? !tried.attempt.judged && !failed(tried)
                                                 : !can_be_judged(problem(), tried.tested);
  if (!all_.empty() && all_.front().attempt.judged && unjudged) return false;
  if (!met_.insert(tried.tested.input.hash()).second) return false;
  if (failed(tried)) failures_.push_back(all_.size());
  all_.push_back(std::move(tried));
  return true;
}

const std::vector<Case>& Evidence::varied() {
  if (varied_) return *varied_;
  try {
    draw_varied(varied_.emplace());
  } catch (const Interrupted&) {
    // Those drawn so far will do.
  }
  random_.shuffle(*varied_);
  return *varied_;
}

void Evidence::draw_varied(std::vector<Case>& cases) {
  const Deadline deadline = deadline_.within(kMostDrawingSeconds);
  const auto stream = problem().inputs->stream(random_.next(), 1);
  model::Oracle& oracle = *problem().oracle;
  for (int round = 0; round < kVariedDrawn; ++round) {
    std::optional<model::Drawn> next = stream->next({.large = false, .generated = false}, deadline);
    if (!next) break;
    if (next->input.size().values > kMostValuesInAVariedCase) continue;
    Case& kept = cases.emplace_back(Case{std::move(*next)});
    if (oracle.is_free())
      kept.answer = oracle.answer(kept.input, model::Oracle::Effort::if_near, deadline);
  }
}

std::optional<Case> Evidence::near_a_failure() {
  if (!has_time()) return std::nullopt;
  try {
    const model::Input& start = all_[random_.pick(failures_)].tested.input;
    std::optional<model::Input> changed = problem().inputs->mutate(start, random_, deadline_);
    return changed ? std::optional(Case{{std::move(*changed)}}) : std::nullopt;
  } catch (const Interrupted&) {
    return std::nullopt;
  }
}

bool Evidence::has_time() const {
  const bool slow_start =
      run::starts_slowly(runners_.subject().program) || problem().checker->is_interactive();
  return probes_ < (slow_start ? kMostProbesWithASlowStart : kMostProbes) && !deadline_.passed();
}

bool Evidence::probe(std::vector<Case> cases) {
  std::erase_if(cases, [&](const Case& one) { return met_.contains(one.input.hash()); });
  std::vector<std::optional<Attempt>> attempts(cases.size());
  std::mutex counting;
  try {
    runners_.for_each(cases.size(), [&](CaseRunner& runner, std::size_t at) {
      Case& one = cases[at];
      if (!one.answer)
        one.answer = problem().oracle->answer(one.input, model::Oracle::Effort::if_near, deadline_);
      attempts[at] = runner.warm(one, kSecondsForAProbe, deadline_);
      const std::lock_guard lock(counting);
      on_run_();
    });
  } catch (const Interrupted&) {
    // The runs that have ended count.
  }
  bool has_added = false;
  for (std::size_t at = 0; at < cases.size(); ++at) {
    ++probes_;
    if (std::optional<Attempt>& attempt = attempts[at])
      has_added |= add({std::move(cases[at]), std::move(*attempt)});
  }
  return has_added;
}

}  // namespace upsolve::check
