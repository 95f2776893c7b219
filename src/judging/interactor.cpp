// An interactor that reads its answer file would reject right solutions on an input that has none.
// So the first dialogues on tests with answers are played to it again without the answer. If that
// changes what it says, only inputs with answers are judged. The same goes for the checker.
#include "judging/interactor.hpp"

#include "support/text.hpp"

namespace upsolve::judging {
namespace {

using model::message;

constexpr double kInteractorSeconds = 10;  // Besides the solution's own limit.
constexpr int kMostTriesWithoutAnswer = 5;
constexpr int kIcpcInteractorAccepts = 42;
constexpr int kIcpcInteractorRejects = 43;
constexpr const char* kIcpcMessageFile = "judgemessage.txt";
constexpr const char* kTestlibOutputFile = "output";

/// What an interactor's ending means.
struct Decision {
  enum class Kind { accepts, rejects, fails };

  Kind kind = Kind::fails;
  std::string words;

  bool operator==(const Decision&) const = default;
};

std::string file_written(const run::Outcome& outcome) {
  return outcome.files.empty() ? "" : outcome.files.front().bytes;
}

std::string last_line_of(std::string_view text) {
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return valid_utf8(text.substr(text.rfind('\n') + 1).substr(0, 200));
}

Decision icpc_decision(const run::Outcome& ended) {
  if (ended.exited_with(kIcpcInteractorAccepts)) return {Decision::Kind::accepts};
  if (!ended.exited_with(kIcpcInteractorRejects)) return {};
  const std::string words = last_line_of(file_written(ended));
  return {Decision::Kind::rejects, words.empty() ? last_line_of(ended.errors) : words};
}

Decision testlib_decision(const run::Program& program, const run::Outcome& ended) {
  constexpr int kPointsStatus = 7;
  if (ended.ending != run::Ending::exited) return {};
  const std::string words = last_line_of(ended.errors);
  // The exit status for a partial score can be anything, 0 too.
  if (words.starts_with("partially correct")) return {Decision::Kind::rejects, words};
  if (ended.succeeded()) return {Decision::Kind::accepts};
  // Full marks are not known, so only no points at all is a sure failure.
  if (ended.code == kPointsStatus && words.starts_with("points ")) {
    const bool scored = std::strtod(words.c_str() + words.find(' '), nullptr) > 0;
    return {scored ? Decision::Kind::accepts : Decision::Kind::rejects, words};
  }
  // An uncaught exception exits with 1 too. Only a failed assertion is meant as a rejection.
  const std::optional<std::string> crash = run::uncaught_error(program, ended);
  if (crash && crash->find("AssertionError") == std::string::npos) return {};
  const bool rejects = ended.code <= 2 || words.starts_with("wrong output format") ||
                       words.starts_with("unexpected eof");
  return {rejects ? Decision::Kind::rejects : Decision::Kind::fails, words};
}

Decision decision_of(const InteractorSetup& setup, const run::Outcome& ended) {
  return setup.icpc ? icpc_decision(ended) : testlib_decision(setup.program->program(), ended);
}

model::Ruling wrong_answer_since(model::Message objection) {
  return {.verdict = model::Verdict::wrong_answer, .objection = std::move(objection)};
}

model::Message describe_deadlock(const run::Dialogue& dialogue) {
  const std::string held = last_line_of(dialogue.held_by_interactor);
  // Many interactors say something at the end of their input, so it must have been their turn.
  const bool suspect = !held.empty() && !dialogue.solution.heard_a_reply;
  return suspect ? message("deadlock-with-held-words", held) : message("deadlock");
}

std::string objection_words(const model::Ruling& ruling) {
  if (!ruling.objection || ruling.objection->values.empty()) return "";
  const model::Value::variant& first = ruling.objection->values.front();
  return std::holds_alternative<std::string>(first) ? std::get<std::string>(first) : "";
}

}  // namespace

run::Extras Interactor::extras_for(const model::Input& input,
                                   const std::optional<model::Answer>& answer) const {
  run::Extras extras{.files = {{"input", input.text()}, {"answer", answer ? answer->text : ""}},
                     .wanted_files = {setup_.icpc ? kIcpcMessageFile : kTestlibOutputFile}};
  if (setup_.icpc) {
    extras.arguments = {"input", "answer", "./"};
  } else {
    extras.arguments = {"input", kTestlibOutputFile, "answer"};
  }
  extras.arguments.insert(extras.arguments.end(), setup_.arguments.begin(), setup_.arguments.end());
  return extras;
}

run::Dialogue Interactor::talk(run::Runner& solution, const model::Limits& limits,
                               const model::Input& input,
                               const std::optional<model::Answer>& answer, const Deadline& deadline,
                               const run::Extras& extras) const {
  const auto run_solution = [&](const run::Extras& joined, const Deadline& until) {
    return solution.run("", limits, until, joined);
  };
  const auto run_interactor = [&](const run::Extras& joined, const Deadline& until) {
    return setup_.program->run("", kInteractorSeconds + limits.seconds, until, joined);
  };
  return run::converse(
      {run_solution, extras},
      {run_interactor, extras_for(input, answer), setup_.icpc ? kIcpcInteractorAccepts : 0},
      deadline);
}

Interaction Interactor::conduct(run::Runner& solution, const model::Limits& limits,
                                const model::Input& input,
                                const std::optional<model::Answer>& answer,
                                const Deadline& deadline) {
  run::Dialogue dialogue = talk(solution, limits, input, answer, deadline);
  const run::Dialogue::Side& ours = dialogue.interactor;
  const run::Dialogue::Side& theirs = dialogue.solution;
  Interaction result{.outcome = theirs.outcome, .transcript = std::move(dialogue.transcript)};

  const bool solution_failed = !theirs.outcome.succeeded();
  if (solution_failed && (ours.stopped || ours.input_closed)) return result;
  std::optional<model::Ruling> ruling;
  if (!dialogue.deadlocked) {
    if (answer && !words(answer->text).empty()) try_without_answer(dialogue, input, deadline);
    ruling = rule(ours.outcome, input, answer, deadline);
  } else if (answer || !interactor_needs_answers_) {
    ruling = wrong_answer_since(describe_deadlock(dialogue));
    result.deadlocked = true;
  }

  const bool accepted = decision_of(setup_, ours.outcome).kind == Decision::Kind::accepts;
  const bool may_have_known = !accepted && (theirs.heard_a_reply || theirs.input_closed);
  if (solution_failed && !may_have_known && (ruling || accepted)) return result;
  result.outcome.ending = run::Ending::exited;
  result.outcome.code = 0;
  result.judged = ruling.has_value();
  result.ruling = ruling.value_or(model::Ruling{
      .doubts = {message("interactor-needs-answers", model::mention_input(input.text()))}});
  return result;
}

model::Ruling Interactor::judge(const model::Input& input, const std::string& output,
                                const std::optional<model::Answer>& answer,
                                const Deadline& deadline) {
  const run::Outcome ended =
      setup_.program->run(output, kInteractorSeconds, deadline, extras_for(input, answer));
  return rule(ended, input, answer, deadline).value_or(model::Ruling{});
}

std::optional<model::Ruling> Interactor::rule(const run::Outcome& ended, const model::Input& input,
                                              const std::optional<model::Answer>& answer,
                                              const Deadline& deadline) {
  if (!answer && interactor_needs_answers_) return std::nullopt;
  const Decision decision = decision_of(setup_, ended);
  if (decision.kind == Decision::Kind::accepts) {
    if (!setup_.checker) return model::Ruling{};
    return ask_checker(file_written(ended), input, answer, deadline);
  }
  if (decision.kind == Decision::Kind::rejects) {
    return wrong_answer_since(decision.words.empty() ? message("interactor-rejects")
                                                     : message("interactor-says", decision.words));
  }
  if (!answer && setup_.has_answers) return std::nullopt;
  throw model::ProblemError(
      message("interactor-failed", setup_.program->name(), run::how_it_ended(ended),
              model::mention_input(input.text()),
              setup_.icpc ? message("icpc-statuses") : message("testlib-statuses")));
}

std::optional<model::Ruling> Interactor::ask_checker(const std::string& written,
                                                     const model::Input& input,
                                                     const std::optional<model::Answer>& answer,
                                                     const Deadline& deadline) {
  model::Checker& checker = *setup_.checker;
  if (!answer && (checker.needs_an_answer() || checker_needs_answers_)) {
    // Where nothing is written, or no input has an answer, the interactor's word is all there is.
    const bool complete = !setup_.has_answers || words(written).empty();
    return complete ? std::optional(model::Ruling{}) : std::nullopt;
  }
  std::optional<model::Ruling> without;
  if (!answer || (!checker.needs_an_answer() && tries_without_answer_ <= kMostTriesWithoutAnswer)) {
    try {
      without = checker.judge(input, written, std::nullopt, deadline);
    } catch (const model::ProblemError&) {
      if (!answer && !setup_.has_answers) throw;
    }
    if (!answer) return without;
  }
  const model::Ruling ruling = checker.judge(input, written, answer, deadline);
  if (tries_without_answer_ <= kMostTriesWithoutAnswer &&
      (!without || without->verdict != ruling.verdict ||
       objection_words(*without) != objection_words(ruling))) {
    checker_needs_answers_ = true;
  }
  if (ruling.verdict == model::Verdict::passed) return ruling;
  return wrong_answer_since(
      ruling.objection.value_or(message("interactor-wrote", last_line_of(written))));
}

void Interactor::try_without_answer(const run::Dialogue& dialogue, const model::Input& input,
                                    const Deadline& deadline) {
  const run::Outcome& with = dialogue.interactor.outcome;
  const std::string& said = dialogue.solution.outcome.output;
  if (std::ssize(said) < dialogue.solution.bytes_said) return;
  if (++tries_without_answer_ > kMostTriesWithoutAnswer) return;
  const run::Outcome without =
      setup_.program->run(said, kInteractorSeconds, deadline, extras_for(input, std::nullopt));
  if (decision_of(setup_, without) != decision_of(setup_, with) ||
      !without.output.starts_with(with.output)) {
    interactor_needs_answers_ = true;
  }
}

std::shared_ptr<model::Checker> interactor_checker(InteractorSetup setup) {
  return std::make_shared<Interactor>(std::move(setup));
}

}  // namespace upsolve::judging
