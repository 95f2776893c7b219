#include <algorithm>

#include "app/verifying/verifier.hpp"
#include "inputs/unedited/unedited_source.hpp"
#include "judging/oracles.hpp"
#include "support/text.hpp"

namespace upsolve::app {
namespace {

using model::message;
using model::Verdict;

constexpr std::int64_t kInputsForALoneBruteForce = 10;

struct BuiltReference {
  const load::ProgramPart* part;
  load::HelperBuilds::Helper program;

  /// It is meant to manage small inputs alone.
  bool is_a_brute_force() const {
    return in_lower_case(part->source.path.stem()).starts_with("brute");
  }
};

/// None, with a finding or a note, where the search gave no verdict on the program's runs.
std::optional<model::Report> searched(const Verifier& verifier, const check::Problem& problem,
                                      const load::ProgramPart& part,
                                      std::optional<std::int64_t> most_inputs = {}) {
  upsolve::check::Options options = verifier.options;
  if (most_inputs) options.inputs = most_inputs;
  options.on_progress = [&](const upsolve::check::Progress& progress) {
    verifier.on_step(message("checking", part.source.path.filename().string(), progress.inputs));
  };
  try {
    model::Report report = upsolve::check::check(problem, part.source, options);
    if (report.verdict == Verdict::compile_error) {
      verifier.find("does-not-build", message("helper-does-not-build", part.name, *report.message));
    } else if (report.verdict == Verdict::not_run) {
      verifier.note(message("helper-passed-over", part.name, *report.message));
    } else {
      return report;
    }
  } catch (const UserError& error) {
    const model::Message cause = model::cause_of(error);
    if (cause.id.starts_with("generator-")) {
      verifier.find_once("generator-fails", cause);
    } else if (cause.id.starts_with("reference-")) {
      verifier.find_once("reference-fails", cause);
    } else {
      verifier.find("no-verdict", message("no-verdict", part.name, cause));
    }
  }
  return std::nullopt;
}

model::Message how_it_failed(const model::Counterexample& found) {
  return found.ending.value_or(
      model::mention_difference(found.actual, found.expected.value_or("")));
}

class ReferenceChecks {
 public:
  ReferenceChecks(const Verifier& verifier, const check::Problem& problem)
      : verifier_(verifier), on_answered_tests_(problem), on_other_inputs_(problem) {
    on_answered_tests_.tests.clear();
    on_other_inputs_.tests.clear();
    for (const model::Test& test : problem.tests)
      (test.input.details().answer ? on_answered_tests_ : on_other_inputs_).tests.push_back(test);
    on_answered_tests_.inputs = inputs::unedited_source();
    on_answered_tests_.generated_tests.clear();
    on_answered_tests_.oracle = judging::answer_file_oracle(nullptr);
    on_answered_tests_.references.clear();
    on_answered_tests_.has_only_tests = true;
    on_other_inputs_.samples.clear();
    on_answered_tests_.listing = model::Listing::each_test;
    on_other_inputs_.listing = model::Listing::nothing;
  }

  void against_the_answers(const BuiltReference& reference) const {
    if (on_answered_tests_.tests.empty()) return;
    const std::optional<model::Report> report = run(on_answered_tests_, reference);
    if (!report || !report->counterexample || report->verdict == Verdict::inconclusive) return;
    std::vector<model::Message> wrong;
    for (const model::TestResult& test : report->tests) {
      if (test.verdict &&
          (model::rejects_the_output(*test.verdict) || test.verdict == Verdict::runtime_error))
        wrong.push_back(model::verbatim(test.name));
    }
    const model::Counterexample& found = *report->counterexample;
    if (wrong.empty()) return record(reference, *report, reference);
    verifier_.find("reference-fails-test",
                   message("reference-fails-tests", reference.program->name(), wrong,
                           how_it_failed(found), model::mention_input(found.input)),
                   found.input);
  }

  /// Against itself, a reference can still crash, be slow or vary its answer.
  void against(const BuiltReference& reference, const BuiltReference& judge) const {
    check::Problem problem = on_other_inputs_;
    std::optional<model::JudgeLimits> trusted;
    if (verifier_.parts.has_fast_references()) trusted = problem.description.limits;
    problem.oracle =
        judging::reference_oracle(judge.program, trusted, !problem.assumptions.sentences.empty());
    problem.references = {{judge.program}};
    const bool has_a_stream = verifier_.result.drawn > 0 || !verifier_.parts.generators.empty();
    std::optional<model::Report> report;
    if (!(problem.tests.empty() && problem.generated_tests.empty())) {
      report = run(problem, reference);
      if (report) record(reference, *report, judge);
      // A large test comes first, and its time must not hide a wrong answer on a small input.
      if (!report || !model::passed_a_limit(report->verdict) ||
          report->counterexample->origin != model::Origin::test)
        return;
      problem.tests.clear();
      problem.generated_tests.clear();
    }
    if (!has_a_stream) return;
    const bool was_slow = report.has_value();
    report = run(problem, reference);
    if (report && !(was_slow && model::passed_a_limit(report->verdict)))
      record(reference, *report, judge);
  }

  void against_the_interactor(const BuiltReference& reference, const check::Problem& whole) const {
    if (const auto report = run(whole, reference)) record(reference, *report, reference);
  }

 private:
  std::optional<model::Report> run(const check::Problem& problem,
                                   const BuiltReference& reference) const {
    std::optional<model::Report> report = searched(
        verifier_, problem, *reference.part,
        reference.is_a_brute_force() ? std::optional(kInputsForALoneBruteForce) : std::nullopt);
    if (report) verifier_.result.judged += report->judged.value_or(0);
    return report;
  }

  void record(const BuiltReference& reference, const model::Report& report,
              const BuiltReference& judge) const {
    for (const model::Message& warning : report.warnings) {
      // A brute force is only ever the judge, so this is all that shows its crashes.
      if (warning.id == "reference-crashed" && judge.is_a_brute_force() && &judge != &reference)
        verifier_.find("reference-fails", warning);
      if (warning.id == "generator-is-constant" || warning.id == "generator-does-not-repeat")
        verifier_.find_once("generator-fails", warning);
      if (warning.id == "undefined-behaviour-in-a-pass")
        verifier_.note(message("said-of", reference.program->name(), warning));
    }
    if (report.verdict == Verdict::inconclusive) {
      // A search here is short and need earn no pass, so only what it found is worth a note.
      if (report.counterexample || report.reason == model::Reason::near_the_limit)
        verifier_.note(message("no-verdict", reference.program->name(), *report.message));
      return;
    }
    if (!report.counterexample) return;
    const model::Counterexample& found = *report.counterexample;
    const model::Message& name = reference.program->name();
    const model::Message input = model::mention_input(found.input);
    if (model::rejects_the_output(report.verdict) && &judge != &reference) {
      return verifier_.find(
          "references-disagree",
          message("references-differ", name, judge.program->name(), input, how_it_failed(found)),
          found.input);
    }
    model::Message text = message("reference-fails", name, input, how_it_failed(found));
    if (!model::passed_a_limit(report.verdict)) {
      verifier_.find("reference-fails", std::move(text), found.input);
    } else if (verifier_.parts.is_package && verifier_.parts.seconds) {
      verifier_.find("reference-passes-a-limit", std::move(text), found.input);
    } else if (!reference.is_a_brute_force()) {
      verifier_.note(std::move(text));
    }
  }

  const Verifier& verifier_;
  check::Problem on_answered_tests_;
  check::Problem on_other_inputs_;
};

}  // namespace

void verify_references(const Verifier& verifier, const check::Problem& problem) {
  std::vector<BuiltReference> references;
  for (const load::ProgramPart& part : verifier.parts.references) {
    if (auto program = verifier.built(load::Role::reference, part))
      references.push_back({&part, std::move(program)});
  }
  const ReferenceChecks checks(verifier, problem);
  for (const BuiltReference& reference : references) {
    if (problem.checker->is_interactive()) {
      checks.against_the_interactor(reference, problem);
      continue;
    }
    checks.against_the_answers(reference);
    // As the judge, a brute force is asked only about the sizes that it manages.
    if (reference.is_a_brute_force()) {
      checks.against(references.front(), reference);
    } else {
      checks.against(reference, references.front());
    }
  }
}

void verify_wrong_programs(const Verifier& verifier, const check::Problem& problem) {
  for (const load::ProgramPart& part : verifier.parts.rejected) {
    const std::optional<model::Report> report = searched(verifier, problem, part);
    // A program that is known to be too slow has been caught if it is near the limit.
    if (report && !report->counterexample && report->reason != model::Reason::near_the_limit)
      verifier.find("wrong-program-passes",
                    message("wrong-program-passes", part.name, report->inputs));
  }
}

}  // namespace upsolve::app
