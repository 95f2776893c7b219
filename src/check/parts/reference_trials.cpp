#include "check/parts/reference_trials.hpp"

#include <algorithm>

#include "check/cases/case_runner.hpp"
#include "run/helper_program.hpp"
#include "support/text.hpp"

namespace upsolve::check {
namespace {

using model::message;

constexpr double kSecondsForASample = 2;
constexpr int kInputsOnWhichToPrint = 100;
constexpr int kInputsToCompareKindsOn = 30;
constexpr std::size_t kMostAgreedInputsSanitized = 30;
constexpr double kSecondsToSanitizeAgreedInputs = 2;
constexpr std::int64_t kMegabytesOfAReference = 1024;

bool is_blank(std::string_view text) { return std::ranges::all_of(text, is_space); }

bool differ_in_kind(const Case& tested, const Attempt& attempt) {
  const auto has_digits = [](std::string_view text) {
    return text.find_first_of("0123456789") != text.npos;
  };
  const std::string& output = attempt.outcome.output;
  return attempt.verdict == model::Verdict::wrong_answer && !is_blank(output) &&
         has_digits(output) != has_digits(tested.answer->text);
}

bool is_the_same_finding(const run::SanitizerFinding& one, const run::SanitizerFinding& other) {
  return one.line == other.line && one.cause == other.cause;
}

/// The inputs on which the reference's answer is borne out, by a file or by the program.
std::vector<Case> agreed_inputs(const Problem& problem,
                                std::span<const std::vector<Tried>* const> runs) {
  std::vector<Case> agreed;
  agreed.reserve(problem.samples.size());
  for (const model::Test& sample : problem.samples) agreed.push_back({{sample.input}});
  for (const std::vector<Tried>* some : runs) {
    for (const auto& [tested, attempt] : *some) {
      if (attempt.judged && attempt.verdict == model::Verdict::passed &&
          agreed.size() < kMostAgreedInputsSanitized)
        agreed.push_back({{tested.input}});
    }
  }
  return agreed;
}

}  // namespace

ReferenceTrials::ReferenceTrials(const Problem& problem, const Deadline& deadline)
    : problem_(problem),
      stop_with_the_check_(deadline.stop_token(), [this] { stop_.request_stop(); }),
      deadline_(deadline.cancelled_by(stop_.get_token())),
      on_the_tests_(std::async(std::launch::async, [this] {
        for (const Reference& reference : problem_.references) run_on_the_tests(reference);
      })) {}

void ReferenceTrials::run_on_the_tests(const Reference& reference) const {
  run::HelperProgram& program = *reference.program;
  for (const model::Test& test : problem_.samples) {
    const model::Answer& answer = *test.input.details().answer;
    const auto fault_in = [&](const run::Outcome& outcome) -> std::optional<model::Message> {
      // A brute force need not manage a large test, and may have arrays for small ones alone.
      if (!outcome.succeeded()) {
        if (outcome.passed_a_limit() || reference.is_accepted ||
            test.input.size().values > kMostValuesOfASmallInput)
          return std::nullopt;
        return message("reference-crashes-on-a-test", program.name(), run::how_it_ended(outcome),
                       test.name);
      }
      if (problem_.lacks_its_checker &&
          !no_checker_could_allow(problem_, outcome.output, answer.text))
        return std::nullopt;
      const model::Ruling ruling =
          problem_.checker->judge(test.input, outcome.output, answer, deadline_);
      if (ruling.verdict == model::Verdict::passed) return std::nullopt;
      return message(
          "reference-misses-a-test", program.name(), test.name,
          ruling.objection.value_or(model::mention_difference(outcome.output, answer.text)));
    };
    const run::Outcome warm =
        program.solve(test.input, kSecondsForASample, deadline_, /*warm=*/true);
    if (warm.passed_a_limit()) return;
    if (!fault_in(warm)) continue;
    if (auto fault = fault_in(program.solve(test.input, kSecondsForASample, deadline_)))
      throw model::ProblemError(std::move(*fault));
  }
}

void ReferenceTrials::note_answer(const Case& tested) {
  if (!tested.answer || tested.answer->from != model::Answer::From::reference) return;
  has_printed_ = has_printed_ || !is_blank(tested.answer->text);
  if (!has_printed_) ++blank_answers_;
}

void ReferenceTrials::stop_if_failed() const {
  if (on_the_tests_.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
    on_the_tests_.get();
}

void ReferenceTrials::require_to_give_answers() {
  on_the_tests_.get();
  if (problem_.references.empty() || !problem_.samples.empty() || blank_answers_ == 0) return;
  if (has_printed_ || prints_on_other_inputs()) return;
  throw model::ProblemError(message("reference-prints-nothing",
                                    problem_.references.front().program->name(), blank_answers_));
}

/// An empty output is the right answer to some inputs, such as "list the odd numbers".
bool ReferenceTrials::prints_on_other_inputs() {
  if (blank_answers_ >= kInputsOnWhichToPrint) return false;
  blank_answers_ = 0;
  const auto ask = [&](const model::Input& input) {
    note_answer(
        {{input}, problem_.oracle->answer(input, model::Oracle::Effort::if_near, deadline_)});
  };
  for (const model::Test& test : problem_.tests) ask(test.input);
  const auto stream = problem_.inputs->stream(1, 1);
  for (int count = 0; count < kInputsOnWhichToPrint && !has_printed_; ++count) {
    const std::optional<model::Drawn> drawn = stream->next({.large = false}, deadline_);
    if (!drawn) break;
    ask(drawn->input);
  }
  // One input, which the user has picked, shows nothing.
  return has_printed_ || problem_.listing == model::Listing::the_run;
}

bool ReferenceTrials::rests_on_its_name() const {
  return problem_.description.collection && !problem_.references.empty() &&
         problem_.references.front().is_accepted && problem_.samples.empty() &&
         problem_.oracle->agreement().agreed == 0;
}

void ReferenceTrials::require_answers_of_the_same_kind(CaseRunner& runner,
                                                       const Tried& failure) const {
  if (!differ_in_kind(failure.tested, failure.attempt)) return;
  const auto stream = problem_.inputs->stream(1, 1);
  for (int count = 0; count < kInputsToCompareKindsOn; ++count) {
    const std::optional<model::Drawn> drawn =
        stream->next({.large = false, .out_of_order = true}, deadline_);
    if (!drawn) break;
    const Case tested{
        *drawn, problem_.oracle->answer(drawn->input, model::Oracle::Effort::if_near, deadline_)};
    if (tested.answer &&
        !differ_in_kind(tested, runner.warm(tested, runner.subject().limits.seconds, deadline_)))
      return;
  }
  throw model::ProblemError(message(
      "reference-is-of-another-kind", problem_.references.front().program->name(),
      model::mention_input(failure.tested.input.text()),
      model::mention_difference(failure.attempt.outcome.output, failure.tested.answer->text)));
}

void ReferenceTrials::prepare_to_sanitize() {
  const std::vector<Reference>& references = problem_.references;
  // Two solutions that the judge has accepted do not go astray in the same way.
  if (!sanitized_.empty() || references.empty() ||
      (references.front().is_accepted && problem_.oracle->agreement().agreed > 0))
    return;
  if (!std::ranges::all_of(references, [](const auto& one) { return bool{one.build_sanitized}; }))
    return;
  for (const Reference& reference : references)
    sanitized_.emplace_back(problem_, reference.build_sanitized, stop_.get_token());
}

bool ReferenceTrials::is_clean_on(const model::Input& input,
                                  std::span<const std::vector<Tried>* const> others) {
  prepare_to_sanitize();
  if (sanitized_.empty()) return true;
  if (const auto known = is_clean_.find(input.hash()); known != is_clean_.end())
    return known->second;
  std::optional<model::Message> first;
  for (SanitizedBuild& build : sanitized_) {
    const auto finding = build.finding_on({{input}}, kMegabytesOfAReference);
    const double end = build.seconds_spent() + kSecondsToSanitizeAgreedInputs;
    const auto has_it_too = [&](const Case& agreed) {
      if (build.seconds_spent() > end) return false;
      const auto there = build.finding_on(agreed, kMegabytesOfAReference);
      return there && is_the_same_finding(*there, *finding);
    };
    // The sanitizers' larger frames can overflow a stack that is otherwise enough.
    if (!finding || finding->cause == run::SanitizerFinding::Cause::too_deep ||
        std::ranges::any_of(agreed_inputs(problem_, others), has_it_too))
      return is_clean_[input.hash()] = true;
    if (first) continue;
    first = message("reference-is-undefined", problem_.references.front().program->name(),
                    model::mention_input(input.text()), finding->text);
  }
  if (!finding_) finding_ = std::move(first);
  return is_clean_[input.hash()] = false;
}

}  // namespace upsolve::check
