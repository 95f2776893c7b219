// The checker and the oracle.

#include <algorithm>

#include "judging/checkers.hpp"
#include "judging/interactor.hpp"
#include "load/assembly.hpp"

namespace upsolve::load {
namespace {

using model::message;

constexpr std::size_t kMostReferencesOfAFolder = 3;
constexpr std::size_t kMostSamples = 10;
constexpr std::size_t kMostBytesOfASample = 100'000;

/// Nothing else can give a verdict in its place, so one that cannot be used is an error.
Helper judging_program(Assembly& made, Role role, const ProgramPart& part) {
  Helper built = made.builds->get(role, part, made.deadline);
  made.used.names.push_back(built->name());
  return built;
}

check::Reference reference_of(const Assembly& made, const ProgramPart& part, Helper program,
                              bool is_accepted) {
  check::Reference reference{.program = std::move(program), .is_accepted = is_accepted};
  if (!run::can_sanitize(reference.program->program().language)) return reference;
  reference.build_sanitized = [source = part.source,
                               sandbox = !made.request.no_sandbox](const Deadline& by) {
    return run::build(source,
                      {.sandbox = sandbox, .sanitize = true, .helper = true, .deadline = by});
  };
  return reference;
}

bool has_an_answer(const model::Test& test) { return test.input.details().answer.has_value(); }

std::vector<model::Test> samples_among_the_tests(const Assembly& made) {
  std::vector<model::Test> samples;
  for (const model::Test& test : made.problem.tests) {
    if (has_an_answer(test) && test.input.text().size() <= kMostBytesOfASample)
      samples.push_back(test);
  }
  std::ranges::stable_sort(samples, {}, [](const auto& one) { return one.input.text().size(); });
  if (samples.size() > kMostSamples) samples.erase(samples.begin() + kMostSamples, samples.end());
  return samples;
}

/// The first reference that builds answers, and the next ones are its second opinions.
std::shared_ptr<model::Oracle> references(Assembly& made) {
  if (made.parts.references.empty()) return nullptr;
  const bool trusted = made.parts.has_fast_references() &&
                       !made.parts.asked_for.contains(made.parts.references.front().name);
  std::optional<model::JudgeLimits> limits;
  if (trusted) limits = made.problem.description.limits;
  const bool assumes = !made.problem.assumptions.sentences.empty();
  std::shared_ptr<model::Oracle> first;
  model::Message first_name;
  std::vector<judging::SecondOpinion> others;
  for (const ProgramPart& part : made.parts.references) {
    const bool asked_for = made.parts.asked_for.contains(part.name);
    const bool has_a_cap = !asked_for && !made.parts.has_accepted_solutions;
    if (has_a_cap && others.size() + 1 == kMostReferencesOfAFolder) break;
    Helper built;
    if (!first || !trusted) {
      built = made.helper(Role::reference, part);
      if (!built) continue;
      made.problem.references.push_back(reference_of(made, part, built, trusted));
    }
    if (!first) {
      first = judging::reference_oracle(built, limits, assumes);
      first_name = built->name();
      continue;
    }
    others.push_back({name_of(Role::reference, part),
                      [builds = made.builds, part, limits, assumes](const Deadline& deadline) {
                        const Helper program = builds->get_or_warn(Role::reference, part, deadline);
                        return program ? judging::reference_oracle(program, limits, assumes)
                                       : nullptr;
                      }});
  }
  if (!first || (others.empty() && !trusted)) return first;
  return judging::agreeing_references(
      {first_name, first, std::move(others), made.problem.checker, trusted});
}

/// A package's checker compares what the interactor writes with an answer, which has to come from
/// a file or from a dialogue with the reference.
void add_reference_of_dialogues(Assembly& made, judging::Interactor& interactor) {
  const Helper reference = made.parts.references.empty()
                               ? nullptr
                               : made.helper(Role::reference, made.parts.references.front());
  if (reference) return interactor.set_reference(reference->program());
  if (!made.parts.is_package || !made.parts.checker) return;
  if (std::ranges::any_of(made.problem.tests, has_an_answer) || made.parts.tests.empty()) return;
  throw model::ProblemError(message("dialogues-lack-answers", made.parts.tests.front().name));
}

void add_accepted_times(Assembly& made) {
  if (!made.parts.rules.derived_time) return;
  check::AcceptedTimes times{.tests = made.all_tests, .is_partial = made.parts.tests_asked_for};
  for (const std::optional<ProgramPart>& part : made.parts.timed_solutions) {
    times.solutions.emplace_back([builds = made.builds, part](const Deadline& deadline) {
      return part ? builds->get_or_warn(Role::reference, *part, deadline) : nullptr;
    });
  }
  made.problem.accepted_times = std::make_shared<check::AcceptedTimes>(std::move(times));
}

}  // namespace

void add_checker(Assembly& made) {
  const model::JudgeRules& rules = made.parts.rules;
  if (const std::optional<ProgramPart>& part = made.parts.checker) {
    made.problem.checker =
        judging::program_checker({.program = judging_program(made, Role::checker, *part),
                                  .icpc = part->convention == Convention::icpc,
                                  .arguments = part->arguments,
                                  .wants_trimmed_text = part->convention == Convention::testcase_ac,
                                  .seconds = rules.checker_seconds});
  } else {
    std::optional<std::string> heading;
    if (made.built_in && made.built_in->verdict_lines)
      heading = made.built_in->verdict_lines->legal;
    made.problem.checker = judging::comparing_checker(rules.comparison, heading);
  }
  made.problem.lacks_its_checker =
      made.parts.allows_many_answers && !made.parts.checker && !made.parts.interactor;
  if (const std::optional<ProgramPart>& part = made.parts.interactor) {
    const bool icpc = part->convention == Convention::icpc;
    made.problem.checker = judging::interactor_checker(
        {judging_program(made, Role::interactor, *part), icpc, part->arguments,
         made.parts.checker && !icpc ? made.problem.checker : nullptr,
         std::ranges::any_of(made.problem.tests, has_an_answer) ||
             std::ranges::any_of(made.all_tests, has_an_answer),
         rules.checker_seconds});
  }
}

void add_oracle(Assembly& made) {
  if (made.built_in != nullptr) {
    // Its own answers are exact, and a file's may not be.
    made.problem.oracle =
        judging::solver_oracle([built_in = made.built_in](const model::Input& input) {
          return built_in->methods.front().answer(input.structure<format::Input>());
        });
    return;
  }
  std::shared_ptr<model::Oracle> reference;
  if (judging::Interactor* interactor = judging::as_interactor(*made.problem.checker)) {
    add_reference_of_dialogues(made, *interactor);
  } else {
    reference = references(made);
  }
  made.used.has_answers = reference || made.parts.interactor;
  // A collection's files are not the user's to complete.
  if (!made.unanswered.empty() && !(reference && made.parts.listed)) {
    made.builds->warn(reference ? message("tests-answered-by-the-reference", made.unanswered)
                                : message("tests-lack-answers", made.unanswered));
  }
  if (reference) made.problem.samples = samples_among_the_tests(made);
  made.problem.oracle = judging::answer_file_oracle(reference);
  add_accepted_times(made);
}

}  // namespace upsolve::load
