// An interactor that reads its answer file would reject right solutions on an input that has none.
// So the first dialogues on tests with answers are played to it again without the answer. If that
// changes what it says, only inputs with answers are judged. The same goes for the checker.
#include "judging/interactor.hpp"

#include <algorithm>

#include "judging/programs/junk_trial.hpp"
#include "run/build/variant.hpp"
#include "support/text.hpp"

namespace upsolve::judging {
namespace {

using model::message;

constexpr int kMostTriesWithoutAnswer = 5;
constexpr const char* kTestlibOutputFile = "output";

std::string file_written(const run::Outcome& outcome) {
  return outcome.files.empty() ? "" : outcome.files.front().bytes;
}

model::Ruling wrong_answer_since(model::Message objection) {
  return {.verdict = model::Verdict::wrong_answer, .objection = std::move(objection)};
}

model::Ruling abstention_on(const model::Input& input) {
  return {.doubts = {message("interactor-needs-answers", model::mention_input(input.text()))},
          .abstains = true};
}

/// With the line at which it died, where its runtime names one.
model::Message how_and_where_it_ended(const run::Program& program, const run::Outcome& ended) {
  const int line = run::crash_of(program, ended).line;
  const std::vector<std::string_view> source = lines(run::source_text(program));
  if (line <= 0 || line > std::ssize(source)) return run::how_it_ended(ended);
  std::string text = last_words(source[line - 1]);
  text.erase(0, text.find_first_not_of(" \t"));
  return message("ended-at-line", run::how_it_ended(ended), line, text);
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
  const auto& of_its_group = input.details().group.checker_arguments;
  std::ranges::copy(setup_.icpc && of_its_group ? *of_its_group : setup_.arguments,
                    std::back_inserter(extras.arguments));
  return extras;
}

Pairing Interactor::pair_with(run::Runner& solution, const model::Limits& limits,
                              const model::Input& input,
                              const std::optional<model::Answer>& answer) const {
  const model::Limits own{setup_.seconds + limits.seconds, setup_.program->megabytes(),
                          run::kMostOutputBytes};
  const auto run_solution = [&solution, limits](const run::Extras& joined, const Deadline& until) {
    return solution.run("", limits, until, joined);
  };
  const auto run_interactor = [this, own](const run::Extras& joined, const Deadline& until) {
    return setup_.program->run("", own.seconds, until, joined);
  };
  return {{{run_solution, run::extras_of(input)}, solution.program(), limits},
          {{run_interactor, extras_for(input, answer), setup_.icpc ? kIcpcAccepts : 0},
           setup_.program->program(),
           own}};
}

run::Dialogue Interactor::talk(run::Runner& solution, const model::Limits& limits,
                               const model::Input& input,
                               const std::optional<model::Answer>& answer,
                               const Deadline& deadline) const {
  const Pairing pairing = pair_with(solution, limits, input, answer);
  return run::converse(pairing.solution.party, pairing.interactor.party, deadline);
}

Interaction Interactor::conduct(run::Runner& solution, const model::Limits& limits,
                                const model::Input& input,
                                const std::optional<model::Answer>& answer,
                                const Deadline& deadline) {
  const Pairing pairing = pair_with(solution, limits, input, answer);
  const run::Dialogue dialogue =
      run::converse(pairing.solution.party, pairing.interactor.party, deadline);
  const run::Dialogue::Side& ours = dialogue.interactor;
  const run::Dialogue::Side& theirs = dialogue.solution;
  Interaction result{.outcome = theirs.outcome, .transcript = dialogue.transcript};

  // A solution that polls for a reply which never comes runs out of time, and is not seen to wait.
  const bool got_no_reply =
      ours.stopped && theirs.outcome.ending == run::Ending::out_of_time && !theirs.heard_a_reply;
  if ((dialogue.deadlocked || got_no_reply) && (answer || !interactor_needs_answers_)) {
    if (const auto unsent = unsent_words(pairing, dialogue, deadline)) {
      throw model::ProblemError(message("interactor-does-not-send", setup_.program->name(),
                                        model::mention_input(input.text()), *unsent));
    }
  }
  const bool solution_failed = !theirs.outcome.succeeded();
  if (solution_failed && (ours.stopped || ours.input_closed)) return result;
  const std::optional<model::Ruling> ruling =
      rule_on_dialogue(pairing, dialogue, input, answer, deadline);
  result.deadlocked = dialogue.deadlocked && ruling;

  const bool accepted = grade_in(ours.outcome).kind == Grade::Kind::accepted ||
                        (ruling && (ruling->partial || ruling->verdict == model::Verdict::passed));
  const bool may_have_known = !accepted && (theirs.heard_a_reply || theirs.input_closed);
  if (solution_failed && !may_have_known && (ruling || accepted)) return result;
  result.outcome.ending = run::Ending::exited;
  result.outcome.code = 0;
  result.ruling = ruling.value_or(abstention_on(input));
  result.judged = !result.ruling.abstains;
  return result;
}

std::optional<model::Ruling> Interactor::rule_on_dialogue(
    const Pairing& pairing, const run::Dialogue& dialogue, const model::Input& input,
    const std::optional<model::Answer>& answer, const Deadline& deadline) {
  if (!answer && interactor_needs_answers_) return std::nullopt;
  if (dialogue.deadlocked) return wrong_answer_since(message("deadlock"));
  if (answer && !words(answer->text).empty()) try_without_answer(dialogue, input, deadline);

  const run::Dialogue::Side& ours = dialogue.interactor;
  const Grade::Kind kind = grade_in(ours.outcome).kind;
  // A status of 0 is no death, but an ICPC interactor's mistake about its convention.
  const bool died = kind == Grade::Kind::failed && !ours.outcome.succeeded();
  const bool left_it_alone = ours.bytes_said == 0 && !dialogue.solution.outcome.succeeded();
  const bool never_listened =
      !ours.listened && (died || kind == Grade::Kind::rejected || left_it_alone);
  if (died || never_listened) {
    const model::Message ending = how_and_where_it_ended(pairing.interactor.program, ours.outcome);
    if (waited_for_more(pairing, dialogue, deadline)) {
      if (died) return wrong_answer_since(message("ended-in-mid-dialogue", ending));
    } else if (never_listened) {
      return blame(message("interactor-never-listened", setup_.program->name(), ending,
                           model::mention_input(input.text())),
                   answer);
    }
  }
  return rule(ours.outcome, dialogue.solution.outcome.output, input, answer, deadline);
}

model::Ruling Interactor::judge(const model::Input& input, const std::string& output,
                                const std::optional<model::Answer>& answer,
                                const Deadline& deadline) {
  if (!answer && interactor_needs_answers_) return abstention_on(input);
  const run::Outcome ended =
      setup_.program->run(output, setup_.seconds, deadline, extras_for(input, answer));
  return rule(ended, output, input, answer, deadline).value_or(abstention_on(input));
}

void Interactor::require_to_reject_junk(const model::Input& input,
                                        const std::optional<model::Answer>& answer,
                                        const Deadline& deadline) {
  bool hangs = false;  // Each such run is slow, and one shows that not all junk is accepted.
  try_on_junk(setup_.program->name(), setup_.icpc, input, answer, [&](const std::string& junk) {
    if (hangs) return Grade{Grade::Kind::failed};
    const run::Outcome ended =
        setup_.program->run(junk, setup_.seconds, deadline, extras_for(input, answer));
    hangs = ended.passed_a_limit();
    try {
      const std::optional<model::Ruling> ruling = rule(ended, junk, input, answer, deadline);
      if (!ruling || ruling->abstains) return Grade{Grade::Kind::failed};
      if (ruling->verdict != model::Verdict::passed) return Grade{Grade::Kind::rejected};
      return Grade{.protest = grade_in(ended).protest};
    } catch (const model::ProblemError&) {
      return Grade{Grade::Kind::failed};
    }
  });
}

Grade Interactor::grade_in(const run::Outcome& ended) const {
  return setup_.icpc ? icpc_grade(ended) : testlib_grade(setup_.program->program(), ended);
}

bool Interactor::reference_gets_no_more(const Grade& given, const model::Input& input,
                                        const std::optional<model::Answer>& answer,
                                        const Deadline& deadline) const {
  if (given.kind != Grade::Kind::scored) return false;
  const std::optional<run::Outcome> own = ending_with_the_reference(input, answer, deadline);
  return own && has_full_marks(given, grade_in(*own));
}

std::optional<run::Outcome> Interactor::ending_with_the_reference(
    const model::Input& input, const std::optional<model::Answer>& answer,
    const Deadline& deadline) const {
  if (!reference_) return std::nullopt;
  run::Runner runner(*reference_);
  const run::Dialogue own =
      talk(runner, {setup_.seconds, setup_.program->megabytes()}, input, answer, deadline);
  return own.solution.outcome.succeeded() ? std::optional(own.interactor.outcome) : std::nullopt;
}

std::nullopt_t Interactor::blame(model::Message fault,
                                 const std::optional<model::Answer>& answer) const {
  if (!answer && setup_.has_answers) return std::nullopt;
  throw model::ProblemError(std::move(fault));
}

std::optional<model::Ruling> Interactor::rule(const run::Outcome& ended, std::string_view said,
                                              const model::Input& input,
                                              const std::optional<model::Answer>& answer,
                                              const Deadline& deadline) {
  const Grade given = grade_in(ended);
  if (given.kind == Grade::Kind::failed) {
    return blame(message("interactor-failed", setup_.program->name(),
                         how_and_where_it_ended(setup_.program->program(), ended),
                         model::mention_input(input.text()), statuses_of(setup_.icpc),
                         mention_output(last_words(said))),
                 answer);
  }
  const model::Ruling refused =
      refusal(given, given.words.empty() ? message("interactor-rejects")
                                         : message("interactor-says", given.words));
  const std::string written = file_written(ended);
  // Where it leaves a report for the checker, the checker knows what those points are worth.
  const bool defers = given.kind == Grade::Kind::scored && refused.partial && setup_.checker &&
                      !words(written).empty();
  if (given.kind != Grade::Kind::accepted && !defers &&
      !reference_gets_no_more(given, input, answer, deadline)) {
    return refused;
  }
  return setup_.checker ? ask_checker(written, input, answer, deadline) : model::Ruling{};
}

std::optional<model::Ruling> Interactor::ask_checker(const std::string& written,
                                                     const model::Input& input,
                                                     std::optional<model::Answer> answer,
                                                     const Deadline& deadline) {
  model::Checker& checker = *setup_.checker;
  if (!answer && reference_) {
    const std::optional<run::Outcome> own = ending_with_the_reference(input, answer, deadline);
    const Grade::Kind kind = own ? grade_in(*own).kind : Grade::Kind::failed;
    if (kind != Grade::Kind::accepted && kind != Grade::Kind::scored) return std::nullopt;
    answer = {file_written(*own), model::Answer::From::reference};
  }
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
  model::Ruling ruling = checker.judge(input, written, answer, deadline);
  if (tries_without_answer_ <= kMostTriesWithoutAnswer &&
      (!without || without->verdict != ruling.verdict ||
       objection_words(*without) != objection_words(ruling))) {
    checker_needs_answers_ = true;
  }
  if (ruling.verdict == model::Verdict::passed) return ruling;
  ruling.verdict = model::Verdict::wrong_answer;
  if (!ruling.objection) ruling.objection = message("interactor-wrote", last_words(written));
  return ruling;
}

void Interactor::try_without_answer(const run::Dialogue& dialogue, const model::Input& input,
                                    const Deadline& deadline) {
  const run::Outcome& with = dialogue.interactor.outcome;
  const std::string& said = dialogue.solution.outcome.output;
  if (std::ssize(said) < dialogue.solution.bytes_said) return;
  if (++tries_without_answer_ > kMostTriesWithoutAnswer) return;
  const run::Outcome without =
      setup_.program->run(said, setup_.seconds, deadline, extras_for(input, std::nullopt));
  if (grade_in(without) != grade_in(with) || !without.output.starts_with(with.output)) {
    interactor_needs_answers_ = true;
  }
}

std::shared_ptr<model::Checker> interactor_checker(InteractorSetup setup) {
  return std::make_shared<Interactor>(std::move(setup));
}

}  // namespace upsolve::judging
