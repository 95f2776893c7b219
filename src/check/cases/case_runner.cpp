#include "check/cases/case_runner.hpp"

#include <cstring>
#include <map>

#include "judging/compare.hpp"
#include "judging/interactor.hpp"
#include "run/build/variant.hpp"
#include "run/functions/driver.hpp"
#include "run/helper_program.hpp"
#include "support/text.hpp"

namespace upsolve::check {

using model::Verdict;
using run::Ending;

namespace {

constexpr std::size_t kMostShownBytes = 64 << 10;
constexpr double kSecondsToSuspectALoop = 1.5;

std::optional<model::Message> describe_ending(const Subject& subject, const Attempt& attempt) {
  using model::message;
  const run::Outcome& outcome = attempt.outcome;
  const double limit = subject.limits.seconds;
  switch (outcome.ending) {
    case Ending::exited:
      return outcome.code == 0 ? attempt.objection : message("exit-status", outcome.code);
    case Ending::signalled: return message("signal", outcome.code, strsignal(outcome.code));
    case Ending::out_of_time:
      return outcome.cpu_seconds < limit ? message("still-waiting", attempt.seconds_given, limit)
                                         : message("still-running", attempt.seconds_given, limit);
    case Ending::out_of_memory:
      return message("needed-more-memory", std::to_string(subject.limits.megabytes));
    default: return message("output-would-not-end");
  }
}

/// Passed, for a run that ended normally.
Verdict verdict_on_ending(const run::Outcome& outcome) {
  switch (outcome.ending) {
    case Ending::out_of_time: return Verdict::time_limit;
    case Ending::out_of_memory: return Verdict::memory_limit;
    case Ending::too_much_output: return Verdict::output_limit;
    default: return outcome.crashed() ? Verdict::runtime_error : Verdict::passed;
  }
}

Attempt attempt_of(judging::Interaction interaction, double seconds) {
  if (!interaction.outcome.succeeded())
    interaction.ruling.verdict = verdict_on_ending(interaction.outcome);
  Attempt attempt{std::move(interaction.ruling), std::move(interaction.outcome), seconds};
  attempt.judged = interaction.judged;
  attempt.transcript = std::move(interaction.transcript);
  attempt.deadlocked = interaction.deadlocked;
  return attempt;
}

bool is_just(std::string_view text, std::string_view word) {
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text.size() == word.size() && in_lower_case(std::string(text)) == word;
}

bool is_a_tests_answer(const Problem& problem, std::string_view word) {
  return std::ranges::any_of(problem.tests, [&](const model::Test& test) {
    const std::optional<model::Answer>& answer = test.input.details().answer;
    return answer && is_just(answer->text, word);
  });
}

/// Whether one output says that there is no solution, and the other gives one. No checker allows
/// both. A lone -1 may also be a solution, so against one other number it takes a sample to tell.
bool denies_a_solution(const Problem& problem, std::string_view denial, std::string_view other) {
  constexpr std::string_view kDenials = "-1 no impossible";
  return std::ranges::any_of(words(kDenials), [&](std::string_view word) {
    if (!is_just(denial, word)) return false;
    const std::vector<std::string_view> given = words(other);
    if (given.empty() || given.front().starts_with('-')) return false;
    const std::string first = in_lower_case(std::string(given.front()));
    return !is_listed(first, kDenials) && (given.size() > 1 || is_listed(first, "yes possible") ||
                                           is_a_tests_answer(problem, word));
  });
}

/// The lines that are just Yes or No, as those letters. With many cases, each has one such line.
std::string answers_of_yes_or_no(std::string_view output) {
  std::string answers;
  for (const std::string_view line : lines(output)) {
    if (is_just(line, "yes")) answers += 'y';
    if (is_just(line, "no")) answers += 'n';
  }
  return answers;
}

/// "In any order" seldom says whether the lists inside the answer have a free order too.
bool differs_only_in_inner_order(const Problem& problem, const Case& tried,
                                 const Attempt& attempt) {
  if (attempt.verdict != Verdict::wrong_answer || !tried.answer) return false;
  const std::optional<model::Comparison> comparison = problem.checker->comparison();
  return comparison && comparison->any_order == model::Comparison::AnyOrder::outer &&
         judging::near_miss(tried.answer->text, attempt.outcome.output, *comparison) ==
             model::NearMiss::order;
}

}  // namespace

bool no_checker_could_allow(const Problem& problem, std::string_view output,
                            std::string_view answer) {
  const std::string given = answers_of_yes_or_no(output);
  const std::string right = answers_of_yes_or_no(answer);
  return (given.size() == right.size() && given != right) ||
         denies_a_solution(problem, output, answer) || denies_a_solution(problem, answer, output);
}

bool can_be_judged(const Problem& problem, const Case& tried) {
  if (problem.checker->is_interactive()) return true;
  // Run the checker without an expected answer only if there is no reference and no test.
  return tried.answer || (!problem.checker->needs_an_answer() &&
                          !problem.oracle->answers_new_inputs() && problem.tests.empty());
}

bool is_doubtful(const Problem& problem, const Case& tried, const Attempt& attempt) {
  if (attempt.partial || differs_only_in_inner_order(problem, tried, attempt)) return true;
  if (!problem.lacks_its_checker || !model::rejects_the_output(attempt.verdict)) return false;
  if (!tried.answer || attempt.verdict == Verdict::extra_output) return true;
  return !no_checker_could_allow(problem, attempt.outcome.output, tried.answer->text);
}

bool rests_on_an_assume(const Problem& problem, const Case& tried) {
  return !problem.assumptions.sentences.empty() && tried.test.empty() &&
         std::ranges::none_of(problem.tests, [&](const model::Test& test) {
           return test.input.text() == tried.input.text();
         });
}

bool is_like_the_samples(const Problem& problem, const Case& tried, const Deadline& deadline) {
  // An answer of -1 often comes from an input that breaks "it is guaranteed that one exists".
  if (tried.answer && is_just(tried.answer->text, "-1") && !problem.tests.empty() &&
      !is_a_tests_answer(problem, "-1"))
    return false;
  const auto& narrower = problem.assumptions.like_the_samples;
  return !narrower || narrower->propose(tried.input.text(), deadline);
}

bool is_legal(const Problem& problem, const Case& tried, const Deadline& deadline) {
  return !tried.test.empty() || problem.inputs->confirms(tried.input, deadline);
}

model::Limits CaseRunner::limits_for(const Case& tried, double seconds) const {
  model::Limits limits{seconds, subject_.limits.megabytes};
  if (tried.answer) {
    limits.output_bytes = std::max(limits.output_bytes, 2 * std::ssize(tried.answer->text));
  } else if (!subject_.problem.oracle->answers_new_inputs()) {
    limits.output_bytes = run::kMostOutputBytes;
  }
  if (const auto& stated = subject_.problem.description.rules.output_megabytes) {
    limits.output_bytes =
        std::min(*stated << 20, std::max(limits.output_bytes, run::kMostOutputBytes));
  }
  return limits;
}

/// A new input could be a test of any group that admits it, so each of those must accept. Groups
/// that the validators cannot tell apart may differ in something else, so one of them is enough.
Attempt CaseRunner::by_its_groups(const Case& tried, const Deadline& deadline,
                                  const std::function<Attempt(const Case&)>& attempt_on) const {
  const Problem& problem = subject_.problem;
  const auto under_its_rules = [&](const Case& one) {
    Attempt attempt = attempt_on(one);
    attempt.group = one.input.details().group;
    return attempt;
  };
  if (!tried.test.empty() || !problem.groups_admitting) return under_its_rules(tried);
  const auto severity = [](const Attempt& attempt) {
    return attempt.verdict == Verdict::passed ? 0 : attempt.partial ? 1 : 2;
  };
  std::map<decltype(model::TestGroup::validator_arguments), Attempt> mildest;
  for (const model::TestGroup& group : problem.groups_admitting(tried.input, deadline)) {
    const auto alike = mildest.find(group.validator_arguments);
    if (alike != mildest.end() && severity(alike->second) == 0) continue;
    Case member = tried;
    member.input = tried.input.with({.group = group});
    Attempt attempt = under_its_rules(member);
    if (!attempt.outcome.succeeded()) return attempt;
    if (alike == mildest.end() || severity(attempt) < severity(alike->second))
      mildest[group.validator_arguments] = std::move(attempt);
  }
  if (mildest.empty()) return under_its_rules(tried);
  const auto severity_of = [&](const auto& entry) { return severity(entry.second); };
  return std::ranges::max_element(mildest, {}, severity_of)->second;
}

Attempt CaseRunner::fresh(const Case& tried, double seconds, const Deadline& deadline) {
  const model::Limits limits = limits_for(tried, seconds);
  if (judging::Interactor* interactor = judging::as_interactor(*subject_.problem.checker)) {
    return by_its_groups(tried, deadline, [&](const Case& one) {
      model::TestDetails details = one.input.details();
      details.arguments.insert(details.arguments.begin(), arguments.begin(), arguments.end());
      const model::Input input = one.input.with(std::move(details));
      return attempt_of(interactor->conduct(runner_, limits, input, one.answer, deadline), seconds);
    });
  }
  return judged(tried,
                runner_.run(tried.input.text(), limits, deadline, run::extras_of(tried.input)),
                seconds, deadline);
}

bool CaseRunner::needs_a_fresh_run(const Case& tried) const {
  const model::TestDetails& details = tried.input.details();
  return subject_.problem.checker->is_interactive() || !details.files.empty() ||
         !details.arguments.empty();
}

run::Outcome CaseRunner::unjudged(std::string_view inputs, double seconds,
                                  const Deadline& deadline) {
  return runner_.run_warm(inputs, {seconds, subject_.limits.megabytes}, deadline, arguments);
}

Attempt CaseRunner::warm(const Case& tried, double seconds, const Deadline& deadline) {
  if (needs_a_fresh_run(tried)) return fresh(tried, seconds, deadline);
  return judged(
      tried, runner_.run_warm(tried.input.text(), limits_for(tried, seconds), deadline, arguments),
      seconds, deadline);
}

Attempt CaseRunner::attempt(const Case& tried, const Deadline& deadline) {
  const double allowed = subject_.seconds_allowed();
  const bool wary = subject_.suspects_endless_loops && allowed > 2 * kSecondsToSuspectALoop &&
                    tried.input.size().values <= kMostValuesOfASmallInput;
  if (tried.timed && !wary) return fresh(tried, allowed, deadline);
  const double seconds = wary ? kSecondsToSuspectALoop : subject_.limits.seconds;
  Attempt first = tried.timed ? fresh(tried, seconds, deadline) : warm(tried, seconds, deadline);
  const bool cut_short = first.verdict == Verdict::time_limit;
  first.suspected = wary && cut_short;
  if (first.suspected || (!cut_short && !(first.outcome.warm && first.failed()))) return first;
  Attempt second = fresh(tried, allowed, deadline);
  if (!cut_short && !second.failed()) distrust_warm();
  ++second.runs;
  return second;
}

Attempt CaseRunner::judged(const Case& tried, run::Outcome outcome, double seconds,
                           const Deadline& deadline) const {
  const Problem& problem = subject_.problem;
  run::require_arguments(runner_.program(), tried.input.text(), outcome);
  if (outcome.succeeded() && can_be_judged(problem, tried)) {
    Attempt attempt = by_its_groups(tried, deadline, [&](const Case& one) {
      return Attempt{problem.checker->judge(one.input, outcome.output, one.answer, deadline)};
    });
    attempt.outcome = std::move(outcome);
    attempt.seconds_given = seconds;
    attempt.judged = !attempt.abstains;
    return attempt;
  }
  model::Ruling ruling;
  if (outcome.ending == Ending::too_much_output && !tried.answer &&
      problem.oracle->answers_new_inputs()) {
    // The answer that the reference could not give may be just as long.
    ruling.doubts = {model::message("long-output-unjudged", subject_.limits.output_bytes >> 20,
                                    model::mention_input(tried.input.text()))};
  } else {
    ruling.verdict = verdict_on_ending(outcome);
  }
  return {std::move(ruling), std::move(outcome), seconds};
}

model::Counterexample counterexample(const Subject& subject, const Tried& failure,
                                     Verdict verdict) {
  const run::Outcome& outcome = failure.attempt.outcome;
  model::Counterexample found;
  found.input = failure.tested.input.text();
  found.transcript = failure.attempt.transcript;
  if (const auto& answer = failure.tested.answer; answer && !found.transcript) {
    found.expected = valid_utf8(answer->text);
    found.from_reference = answer->from == model::Answer::From::reference;
  }
  found.actual = valid_utf8(std::string_view(outcome.output).substr(0, kMostShownBytes));
  found.errors = valid_utf8(std::string_view(outcome.errors).substr(0, kMostShownBytes));
  found.truncated = std::max(outcome.output.size(), outcome.errors.size()) > kMostShownBytes;
  found.ending = describe_ending(subject, failure.attempt);
  const model::SourceFacts& facts = subject.problem.inputs->facts();
  if (facts.is_users_format) found.format = facts.rules;
  if (rests_on_an_assume(subject.problem, failure.tested))
    found.assumed = subject.problem.assumptions.sentences;
  found.origin = failure.tested.origin;
  found.figure = subject.problem.inputs->figure_of(failure.tested.input, {});
  found.is_known_legal = facts.has_validated_the_tests;
  subject.problem.checker->mark(failure.attempt.group, verdict, outcome.output, found);
  return found;
}

std::string source_to_show(const run::Program& program) {
  const std::string_view text = run::source_text(program);
  return text.size() <= kMostShownBytes ? valid_utf8(text) : "";
}

}  // namespace upsolve::check
