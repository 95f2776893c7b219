#include "check/reduce.hpp"

#include "check/afresh.hpp"
#include "format/shrink/shrink.hpp"

namespace upsolve::check {
namespace {

using Effort = model::Reference::Effort;

constexpr std::int64_t kMostShrinkingRuns = 4000;
constexpr double kSecondsToShrinkASlowFailure = 3;  // Each run that fails takes all of its time.
constexpr double kSecondsThatSuggestAHang = 0.3;

class Reducer {
 public:
  Reducer(const Subject& subject, Judge& judge, const Tried& found, Sides usual,
          const Observer& observe, const Deadline& deadline, double shrinking_seconds)
      : subject_(subject),
        judge_(judge),
        found_(found.tested),
        suspected_(found.attempt.suspected),
        usual_(usual),
        kind_(found.attempt.verdict_given(usual)),
        observe_(observe),
        deadline_(deadline),
        shrinking_deadline_(deadline.within(passed_a_limit(kind_) ? kSecondsToShrinkASlowFailure
                                                                  : shrinking_seconds)) {}

  std::optional<Tried> run() {
    const Case smallest = shrink(false);
    if (kind_ == model::Verdict::time_limit) return confirm_slowness(smallest);
    const double allowed = subject_.seconds_allowed();
    if (std::optional<Tried> confirmed = confirm(smallest, allowed, deadline_)) return confirmed;
    if (smallest.input == found_.input) return std::nullopt;
    std::optional<Tried> original = confirm(found_, allowed, deadline_);
    if (!original) return original;
    // The failure is real, and warm runs or chance led the shrinker astray.
    judge_.distrust_warm();
    std::optional<Tried> careful = confirm(shrink(true), allowed, deadline_);
    return careful ? careful : original;
  }

 private:
  bool is_same_kind(const Case& tried, const Attempt& attempt) const {
    observe_(tried, attempt);
    return attempt.verdict_given(usual_) == kind_;
  }

  bool needs_answers() const {
    return kind_ == model::Verdict::wrong_answer || kind_ == model::Verdict::extra_output ||
           (kind_ == model::Verdict::output_limit && subject_.problem.reference);
  }

  std::optional<Tried> confirm(Case candidate, double seconds, const Deadline& deadline) {
    if (candidate.input == found_.input) candidate = found_;
    consult(subject_.problem, candidate, needs_answers() ? Effort::confirm : Effort::within_reach,
            deadline);
    Attempt attempt = judge_.fresh(candidate, seconds, deadline);
    if (!is_same_kind(candidate, attempt)) return std::nullopt;
    return Tried{std::move(candidate), std::move(attempt)};
  }

  /// One fresh run must pass the margin, and another run the limit itself or the shrinker's.
  std::optional<Tried> confirm_slowness(const Case& smallest) {
    // A size that the statement does not bound is no fair test of time.
    const auto is_fair = [&](const Case& one) {
      return format::open_multiple(subject_.problem.format, one.input) <= 1;
    };
    if (is_fair(smallest) && (suspected_ || smallest.input != found_.input)) {
      const double seconds =
          suspected_ ? subject_.seconds_for_an_endless_loop() : subject_.seconds_allowed();
      if (std::optional<Tried> confirmed = confirm(smallest, seconds, deadline_)) return confirmed;
    }
    if (suspected_ || !is_fair(found_)) return std::nullopt;
    return confirm(found_, subject_.limits.seconds, deadline_);
  }

  /// How long a candidate may run. A short run shows an endless loop as well as a long one, and
  /// where full runs would use up the shrinker's time, that is the only kind worth looking for.
  double patience() const {
    if (kind_ != model::Verdict::time_limit) return subject_.limits.seconds;
    const double allowed = subject_.seconds_allowed();
    const bool hangs = found_.input.value_count() <= kMostValuesOfASmallInput ||
                       3 * allowed > kSecondsToShrinkASlowFailure;
    return hangs ? std::min(allowed, kSecondsThatSuggestAHang) : allowed;
  }

  Case shrink(bool confirm_each_step) {
    const model::Problem& problem = subject_.problem;
    if (needs_answers() && problem.is_users() && !problem.reference && !problem.tests.empty())
      return found_;
    const Deadline& deadline = shrinking_deadline_;
    std::int64_t runs = 0;
    const auto fails = [&](const format::Input& input) {
      try {
        std::optional<Case> smaller = solved(problem, input, deadline);
        if (!smaller) return false;
        if (needs_answers()) consult(problem, *smaller, Effort::insist, deadline);
        if (needs_answers() && !smaller->answered && (problem.reference || !problem.checker))
          return false;
        ++runs;
        return is_same_kind(*smaller, judge_.warm(*smaller, patience(), deadline)) &&
               (!confirm_each_step || confirm(*smaller, subject_.seconds_allowed(), deadline));
      } catch (const Interrupted&) {
        return false;
      }
    };
    const auto spent = [&] { return runs >= kMostShrinkingRuns || deadline.passed(); };
    const auto afresh = [&](format::ShrinkState& state) {
      try {
        if (!problem.is_users()) return search_by_answers(problem, state);
        if (found_.test.empty() || !needs_answers() || !keep_a_window(state))
          format::try_smaller_draws(state);
      } catch (const format::FormatError&) {
        return;  // The format cannot be drawn from, but its inputs can still be cut.
      }
    };
    return case_of(problem, format::shrink(problem.format, found_.input, {fails, spent}, afresh));
  }

  const Subject& subject_;
  Judge& judge_;
  const Case& found_;
  bool suspected_;
  Sides usual_;
  model::Verdict kind_;
  const Observer& observe_;
  Deadline deadline_;
  Deadline shrinking_deadline_;
};

}  // namespace

std::optional<Tried> reduce(const Subject& subject, Judge& judge, const Tried& found, Sides usual,
                            const Observer& observe, const Deadline& deadline,
                            double shrinking_seconds) {
  std::optional<Tried> reduced =
      Reducer(subject, judge, found, usual, observe, deadline, shrinking_seconds).run();
  // Of the two runs on the input that was found, the first was given longer.
  const bool repeated_briefly = reduced && !found.attempt.suspected &&
                                reduced->attempt.seconds_given < found.attempt.seconds_given &&
                                reduced->attempt.verdict == model::Verdict::time_limit;
  return repeated_briefly ? found : reduced;
}

}  // namespace upsolve::check
