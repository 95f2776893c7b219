#include "check/search/settler.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "check/parts/layout_trial.hpp"
#include "check/shrink/shrink_failure.hpp"
#include "support/translation.hpp"

namespace upsolve::check {
namespace {

std::size_t bytes_of(const Case& tested, const Attempt& attempt) {
  return tested.input.size().values + attempt.outcome.output.size() + attempt.outcome.errors.size();
}

bool rests_on_the_reference(const Case& tested, const Attempt& attempt) {
  return attempt.judged && tested.answer && tested.answer->from == model::Answer::From::reference;
}

}  // namespace

bool Settler::is_clean(const model::Input& input) {
  return references_.is_clean_on(
      input, std::array{&std::as_const(findings_.shrinking), &std::as_const(findings_.sample)});
}

std::optional<Tried> Settler::settle(const Tried& found) {
  if (!problem_.oracle->vouches_for(found.tested.input, deadline_)) return std::nullopt;
  const bool needs_the_reference = rests_on_the_reference(found.tested, found.attempt);
  if (needs_the_reference) references_.prepare_to_sanitize();
  // If the reference cannot read the samples either, they may be those of another problem.
  if (found.attempt.judged || !found.tested.test.empty()) references_.require_to_give_answers();
  // Once the sanitizers have caught the reference on some input, shrink no failure until the
  // reference is seen to run cleanly on it.
  if (needs_the_reference && references_.finding() && !is_clean(found.tested.input))
    return std::nullopt;

  if (!findings_.diagnose && options_.prepare_diagnosis != nullptr)
    findings_.diagnose = options_.prepare_diagnosis(runner_.subject(), options_, deadline_);
  std::optional<Tried> failure = shrunk(found);
  if (!failure) failure = unrepeated(found);
  if (!failure) {
    findings_.shrinking.clear();
    return std::nullopt;
  }
  // The program is not to blame for spare spaces or blank lines that a generator has printed.
  require_a_fair_layout(runner_, *failure, Deadline(options_.stop));
  // A file that only its name makes the reference may solve another problem.
  if (rests_on_the_reference(failure->tested, failure->attempt) &&
      references_.rests_on_its_name()) {
    references_.require_answers_of_the_same_kind(runner_, *failure);
    report_.warnings.push_back(model::message("reference-is-untried"));
  }
  failure->tested.origin = found.tested.origin;
  // A report that lists no tests must still say which test has failed.
  if (!found.tested.test.empty() && !found.tested.input.text().empty() &&
      problem_.listing == model::Listing::nothing &&
      !is_doubtful(problem_, found.tested, found.attempt))
    report_.warnings.push_back(failed_test(found.tested, *failure));
  return failure;
}

std::optional<Tried> Settler::shrunk(const Tried& found) {
  const OnRun on_run = run_counter(options_, report_, translatable("shrinking"));
  std::size_t kept = 0;
  const auto observe = [&](const Case& tested, const Attempt& attempt) {
    on_run();
    kept += bytes_of(tested, attempt);
    if (kept < kMostKeptBytes) findings_.shrinking.push_back({tested, attempt});
  };
  const auto is_sound = [&](const Case& tested) {
    return !rests_on_the_reference(tested, found.attempt) || is_clean(tested.input);
  };
  const double seconds = std::clamp(3 * options_.budget.value_or(10), 10.0, 30.0);
  std::optional<Tried> failure;
  try {
    failure =
        shrink_failure(runner_, found, {findings_.usual, seconds, deadline_, observe, is_sound});
  } catch (const std::exception&) {
    // A fresh process has shown the failure, whatever then went wrong with smaller inputs. A run
    // that was only cut short as a suspected endless loop has shown nothing.
    if (found.attempt.suspected || deadline_.cancelled()) throw;
    if (is_legal(problem_, found.tested, Deadline(options_.stop)) && is_sound(found.tested))
      failure = found;
  }
  if (failure) findings_.shrinking.push_back(found);
  return failure;
}

/// What is left of a failure that no second run has confirmed.
std::optional<Tried> Settler::unrepeated(const Tried& found) {
  if (found.attempt.suspected || !is_legal(problem_, found.tested, deadline_)) return std::nullopt;
  if (rests_on_the_reference(found.tested, found.attempt) && !is_clean(found.tested.input)) {
    // The user cannot mend a judge's reference, and its other answers are still of use.
    if (problem_.references.front().is_accepted) return std::nullopt;
    // The input may break an `assume`, so the reference is not blamed for going wrong on it.
    if (rests_on_an_assume(problem_, found.tested)) return std::nullopt;
    throw model::ProblemError(model::message("reference-cannot-convict", *references_.finding()));
  }
  // One slow run may be the machine's fault, but one wrong answer is the program's.
  if (found.attempt.verdict == model::Verdict::time_limit) {
    observations_.note_time(found);
    return std::nullopt;
  }
  require_the_same_answer(found.tested);
  findings_.shrinking.clear();
  report_.warnings.push_back(model::message("failure-did-not-repeat"));
  return found;
}

void Settler::require_the_same_answer(const Case& tested) const {
  if (!tested.answer || !problem_.checker->needs_an_answer()) return;
  const auto again =
      problem_.oracle->answer(tested.input, model::Oracle::Effort::confirm, deadline_);
  if (again && again->text == tested.answer->text) return;
  throw model::ProblemError(
      model::message("reference-answers-differ", model::mention_input(tested.input.text())));
}

model::Message Settler::failed_test(const Case& given, const Tried& failure) const {
  if (failure.tested.input != given.input) return model::message("fails-test-shrunk", given.test);
  const bool lacked_answers =
      !problem_.parts && failure.attempt.judged && !problem_.oracle->answers_new_inputs();
  return lacked_answers ? model::message("fails-test-unshrunk", given.test)
                        : model::message("fails-test", given.test);
}

}  // namespace upsolve::check
