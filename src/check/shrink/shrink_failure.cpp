// The input source proposes smaller inputs, and this file says which of them fail in the same way.
// Candidates run warm, which is quick but may mislead, so the result counts only if it also fails
// in a fresh process. If it does not, shrinking starts again and confirms every step.

#include "check/shrink/shrink_failure.hpp"

namespace upsolve::check {
namespace {

using Effort = model::Oracle::Effort;

constexpr std::int64_t kMostShrinkingRuns = 4000;
constexpr double kSecondsToShrinkASlowFailure = 3;  // Each run that fails takes all of its time.
constexpr double kSecondsThatSuggestAHang = 0.3;

class FailureShrinker {
 public:
  FailureShrinker(CaseRunner& runner, const Tried& found, const ShrinkOptions& options)
      : runner_(runner),
        subject_(runner.subject()),
        problem_(subject_.problem),
        found_(found),
        options_(options),
        verdict_(found.attempt.verdict_given(options.usual)),
        shrink_by_(
            options.deadline.within(model::passed_a_limit(verdict_) || found.attempt.deadlocked
                                        ? kSecondsToShrinkASlowFailure
                                        : options.seconds)),
        stays_like_the_samples_(rests_on_an_assume(problem_, found.tested) &&
                                is_like_the_samples(problem_, found.tested, options.deadline)) {}

  std::optional<Tried> run() {
    const model::Input& first = found_.tested.input;
    const model::Input smallest = shrink(false);
    if (verdict_ == model::Verdict::time_limit) return confirm_slowness(smallest);
    if (std::optional<Tried> confirmed = confirm(smallest)) return confirmed;
    if (smallest == first) return std::nullopt;
    std::optional<Tried> original = confirm(first);
    if (!original) return original;
    // The failure is real, and warm runs or chance led the shrinker astray.
    runner_.distrust_warm();
    std::optional<Tried> careful = confirm(shrink(true));
    return careful ? careful : original;
  }

 private:
  bool fails_alike(const Case& tried, const Attempt& attempt) const {
    options_.observe(tried, attempt);
    return attempt.verdict_given(options_.usual) == verdict_ &&
           attempt.partial == found_.attempt.partial &&
           attempt.deadlocked == found_.attempt.deadlocked &&
           is_doubtful(problem_, tried, attempt) ==
               is_doubtful(problem_, found_.tested, found_.attempt) &&
           (!stays_like_the_samples_ || is_like_the_samples(problem_, tried, options_.deadline));
  }

  bool needs_answers() const {
    if (problem_.checker->is_interactive()) return false;
    return found_.attempt.judged ||
           (verdict_ == model::Verdict::output_limit && problem_.oracle->answers_new_inputs());
  }

  std::optional<Tried> confirm(const model::Input& input) {
    return confirm(input, subject_.seconds_allowed(), options_.deadline);
  }

  std::optional<Tried> confirm(const model::Input& input, double seconds,
                               const Deadline& deadline) {
    const bool is_the_first = input == found_.tested.input;
    if (!is_the_first && !problem_.oracle->vouches_for(input, deadline)) return std::nullopt;
    if (!(is_the_first ? is_legal(problem_, found_.tested, deadline)
                       : problem_.inputs->confirms(input, deadline))) {
      return std::nullopt;
    }
    Case candidate = is_the_first ? found_.tested : Case{{input}};
    if (needs_answers() || !candidate.answer) {
      candidate.answer = problem_.oracle->answer(
          candidate.input, needs_answers() ? Effort::confirm : Effort::if_near, deadline);
    }
    Attempt attempt = runner_.fresh(candidate, seconds, deadline);
    if (!fails_alike(candidate, attempt) || !options_.has_a_sound_answer(candidate))
      return std::nullopt;
    return Tried{std::move(candidate), std::move(attempt)};
  }

  /// The smallest input counts if a fresh run of it takes too long. Otherwise the input that was
  /// found counts, if it was more than a suspicion and a second fresh run of it passes the time
  /// limit.
  std::optional<Tried> confirm_slowness(const model::Input& smallest) {
    const model::Input& first = found_.tested.input;
    const bool suspected = found_.attempt.suspected;
    if (problem_.inputs->is_fair_for_time(smallest) && (suspected || smallest != first)) {
      const double seconds =
          suspected ? subject_.seconds_for_an_endless_loop() : subject_.seconds_allowed();
      if (auto confirmed = confirm(smallest, seconds, options_.deadline)) return confirmed;
    }
    const bool repeats = !suspected && problem_.inputs->is_fair_for_time(first) &&
                         confirm(first, subject_.limits.seconds, options_.deadline);
    return repeats ? std::optional(found_) : std::nullopt;
  }

  /// How long a candidate may run. A short run shows an endless loop as well as a long one, and
  /// where full runs would use up the shrinker's time, that is the only kind worth looking for.
  double patience() const {
    if (verdict_ != model::Verdict::time_limit) return subject_.limits.seconds;
    const double allowed = subject_.seconds_allowed();
    const bool hangs = found_.tested.input.size().values <= kMostValuesOfASmallInput ||
                       3 * allowed > kSecondsToShrinkASlowFailure;
    return hangs ? std::min(allowed, kSecondsThatSuggestAHang) : allowed;
  }

  model::Input shrink(bool confirm_each_step) {
    const model::Input& first = found_.tested.input;
    if (needs_answers() && !problem_.oracle->answers_new_inputs() && !problem_.tests.empty())
      return first;
    // A given test keeps every guarantee, and a smaller input may not.
    if (!problem_.assumptions.sentences.empty() && !rests_on_an_assume(problem_, found_.tested))
      return first;
    std::int64_t runs = 0;
    const auto fails = [&](const model::Input& input) {
      try {
        Case smaller{{input}};
        // The diagnosis reads these runs too, so an answer that costs nothing is always taken.
        if (needs_answers() || problem_.oracle->is_free() || problem_.checker->is_interactive())
          smaller.answer = problem_.oracle->answer(input, Effort::insist, shrink_by_);
        if (needs_answers() && !can_be_judged(problem_, smaller)) return false;
        ++runs;
        return fails_alike(smaller, runner_.warm(smaller, patience(), shrink_by_)) &&
               (!confirm_each_step || confirm(input, subject_.seconds_allowed(), shrink_by_));
      } catch (const Interrupted&) {
        return false;
      } catch (const model::ProblemError&) {
        return false;  // A checker that breaks on another output leaves this failure as it is.
      }
    };
    const auto spent = [&] { return runs >= kMostShrinkingRuns || shrink_by_.passed(); };
    const bool may_lack_answers = needs_answers() && !found_.tested.test.empty();
    return problem_.inputs->shrink(first, {fails, spent, shrink_by_, may_lack_answers});
  }

  CaseRunner& runner_;
  const Subject& subject_;
  const Problem& problem_;
  const Tried& found_;
  const ShrinkOptions& options_;
  model::Verdict verdict_;
  Deadline shrink_by_;
  bool stays_like_the_samples_;
};

}  // namespace

std::optional<Tried> shrink_failure(CaseRunner& runner, const Tried& found,
                                    const ShrinkOptions& options) {
  return FailureShrinker(runner, found, options).run();
}

}  // namespace upsolve::check
