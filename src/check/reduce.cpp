#include "check/reduce.hpp"

#include <cmath>

#include "check/afresh.hpp"
#include "format/shrink.hpp"
#include "support/stopwatch.hpp"

namespace upsolve::check {
namespace {

using Effort = model::Reference::Effort;

struct Allowance {
  std::int64_t runs;
  double seconds;
};

constexpr Allowance kForQuickFailures{4000, 30};
constexpr Allowance kForSlowFailures{200, 4};  // Each run that fails takes all of its time.
constexpr std::size_t kMostValuesOfAHang = 200;
constexpr double kSecondsThatSuggestAHang = 0.3;

class Reducer {
 public:
  Reducer(const Subject& subject, Judge& judge, const Tried& found, Sides usual,
          const Observer& observe)
      : subject_(subject),
        judge_(judge),
        found_(found.tested),
        usual_(usual),
        kind_(found.attempt.verdict_given(usual)),
        observe_(observe) {}

  std::optional<Tried> run() {
    const Case smallest = shrink(false);
    if (std::optional<Tried> confirmed = confirm(smallest)) return confirmed;
    if (smallest.input == found_.input) return std::nullopt;
    std::optional<Tried> original = confirm(found_);
    if (!original || kind_ == model::Verdict::time_limit) return original;
    // The failure is real, and warm runs or chance led the shrinker astray.
    judge_.distrust_warm();
    std::optional<Tried> careful = confirm(shrink(true));
    return careful ? careful : original;
  }

 private:
  bool is_same_kind(const Case& tried, const Attempt& attempt) const {
    observe_(tried, attempt);
    return attempt.verdict_given(usual_) == kind_;
  }

  bool needs_answers() const {
    return kind_ == model::Verdict::wrong_answer || kind_ == model::Verdict::extra_output;
  }

  std::optional<Tried> confirm(Case candidate) {
    if (candidate.input == found_.input) candidate = found_;
    if (kind_ == model::Verdict::time_limit &&
        format::open_multiple(subject_.problem.format, candidate.input) > 1) {
      return std::nullopt;
    }
    consult(subject_.problem, candidate, needs_answers() ? Effort::confirm : Effort::within_reach);
    Attempt attempt = judge_.fresh(candidate);
    if (!is_same_kind(candidate, attempt)) return std::nullopt;
    return Tried{std::move(candidate), std::move(attempt)};
  }

  /// How long a candidate may run. A small input that runs out of time is most likely an endless
  /// loop, which a short run shows as well as a long one. Where one full run is far past the
  /// allowance, that is the only kind worth looking for.
  double patience() const {
    if (kind_ != model::Verdict::time_limit) return subject_.limits.seconds;
    const bool hangs = found_.input.value_count() <= kMostValuesOfAHang ||
                       subject_.seconds_allowed() > 2 * kForSlowFailures.seconds;
    return std::min(subject_.seconds_allowed(), hangs ? kSecondsThatSuggestAHang : HUGE_VAL);
  }

  Case shrink(bool confirm_each_step) {
    const model::Problem& problem = subject_.problem;
    if (needs_answers() && problem.is_users() && !problem.reference && !problem.tests.empty())
      return found_;
    const bool slow = kind_ >= model::Verdict::time_limit;
    const Allowance allowance = slow ? kForSlowFailures : kForQuickFailures;
    const Stopwatch watch;
    std::int64_t runs = 0;
    const auto fails = [&](const format::Input& input) {
      std::optional<Case> smaller = solved(problem, input);
      if (!smaller) return false;
      if (needs_answers()) consult(problem, *smaller, Effort::insist);
      if (needs_answers() && !smaller->answered && (problem.reference || !problem.checker))
        return false;
      ++runs;
      return is_same_kind(*smaller, judge_.warm(*smaller, patience())) &&
             (!confirm_each_step || confirm(*smaller));
    };
    const auto spent = [&] {
      return runs >= allowance.runs || watch.seconds() > allowance.seconds;
    };
    const auto afresh = [&](format::Shrinking& state) {
      if (!problem.is_users()) return search_by_answers(problem, state);
      if (found_.test.empty() || !needs_answers() || !keep_a_window(state))
        format::search_afresh(state);
    };
    return solved(problem, format::shrink(problem.format, found_.input, {fails, spent}, afresh))
        .value_or(found_);
  }

  const Subject& subject_;
  Judge& judge_;
  const Case& found_;
  Sides usual_;
  model::Verdict kind_;
  const Observer& observe_;
};

}  // namespace

std::optional<Tried> reduce(const Subject& subject, Judge& judge, const Tried& found, Sides usual,
                            const Observer& observe) {
  return Reducer(subject, judge, found, usual, observe).run();
}

}  // namespace upsolve::check
