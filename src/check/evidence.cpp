#include "check/evidence.hpp"

#include "check/series.hpp"
#include "format/generate/mutate.hpp"

namespace upsolve::check {
namespace {

// Probes are counted, not timed, so that a seed gives the same diagnosis on a busy machine. Either
// count takes an ordinary program under two seconds.
constexpr int kMostProbes = 200;
constexpr int kMostProbesWithASlowStart = 24;
constexpr double kMostProbingSeconds = 6;
constexpr double kSecondsForAProbe = 0.5;
constexpr int kVariedDrawn = 400;
constexpr std::size_t kMostValuesInAVariedCase = 150;

}  // namespace

Evidence::Evidence(const Subject& subject, Judge& judge, std::vector<Tried> seen, Sides usual,
                   OnRun on_run, const Deadline& deadline)
    : subject_(subject),
      judge_(judge),
      usual_(usual),
      on_run_(std::move(on_run)),
      deadline_(deadline.within(kMostProbingSeconds)) {
  for (Tried& tried : seen) add(std::move(tried));
}

bool Evidence::add(Tried tried) {
  // Running out of time or memory says nothing of a program's logic.
  if (passed_a_limit(tried.attempt.verdict)) return false;
  if (!all_.empty() && !tried.tested.answered && counterexample().attempt.outcome.succeeded() &&
      counterexample().tested.answered)
    return false;
  if (!met_.insert(tried.tested.input.hash()).second) return false;
  if (failed(tried)) failures_.push_back(all_.size());
  all_.push_back(std::move(tried));
  return true;
}

const std::vector<Case>& Evidence::varied() {
  if (!varied_) varied_ = draw_varied();
  return *varied_;
}

std::vector<Case> Evidence::draw_varied() {
  std::vector<Case> cases;
  const Deadline deadline = deadline_.within(kMostProbingSeconds / 3);
  try {
    if (problem().is_users()) {
      const std::int64_t least = std::min(problem().format.sizes.low, format::kLargestSize);
      for (int round = 0; round < kVariedDrawn / 4; ++round) {
        const format::Plan plan{.size = least + round % 7, .high = round % 8 == 0};
        if (std::optional<Case> next = drawn(problem(), random_, plan, deadline))
          cases.push_back(std::move(*next));
      }
      return cases;
    }
    Series series(problem(), random_.next());
    for (int round = 0; round < kVariedDrawn; ++round) {
      std::optional<Case> next = series.next(deadline, {.large = false, .generated = false});
      if (!next) break;
      if (next->input.value_count() <= kMostValuesInAVariedCase) cases.push_back(std::move(*next));
    }
    random_.shuffle(cases);
  } catch (const Interrupted&) {
    return cases;
  } catch (const format::FormatError&) {
    return cases;
  }
  return cases;
}

std::optional<Case> Evidence::near_a_failure() {
  if (!has_time()) return std::nullopt;
  const format::Input& start = all_[random_.pick(failures_)].tested.input;
  std::optional<format::Input> changed = format::mutate(problem().format, start, random_);
  try {
    return changed ? solved(problem(), std::move(*changed), deadline_) : std::nullopt;
  } catch (const Interrupted&) {
    return std::nullopt;
  }
}

bool Evidence::has_time() const {
  const int most = run::starts_slowly(subject_.program) ? kMostProbesWithASlowStart : kMostProbes;
  return probes_ < most && !deadline_.passed();
}

bool Evidence::probe(Case next) {
  if (met_.contains(next.input.hash())) return false;
  ++probes_;
  on_run_();
  try {
    consult(problem(), next, model::Reference::Effort::within_reach, deadline_);
    Attempt attempt = judge_.warm(next, kSecondsForAProbe, deadline_);
    return add({std::move(next), std::move(attempt)});
  } catch (const Interrupted&) {
    return false;
  }
}

}  // namespace upsolve::check
