#include "judging/programs/dialogue_faults.hpp"

#include "judging/programs/grade.hpp"
#include "run/adapt/unbuffered.hpp"
#include "support/text.hpp"

namespace upsolve::judging {
namespace {

/// What one side says beyond its words in the dialogue once its output is unbuffered. None where
/// that cannot be tried, or where the dialogue then takes another course.
std::optional<std::string> more_when_unbuffered(Pairing pairing, const run::Dialogue& dialogue,
                                                bool of_interactor, const Deadline& deadline) {
  Pairing::Side& side = of_interactor ? pairing.interactor : pairing.solution;
  const std::optional<run::Program> copy = run::with_unbuffered_output(side.program, deadline);
  if (!copy) return std::nullopt;
  run::Runner runner(*copy);
  side.party.run = [&](const run::Extras& extras, const Deadline& until) {
    return runner.run("", side.limits, until, extras);
  };
  const run::Dialogue again =
      run::converse(pairing.solution.party, pairing.interactor.party, deadline);
  const std::string& before =
      (of_interactor ? dialogue.interactor : dialogue.solution).outcome.output;
  const std::string& now = (of_interactor ? again.interactor : again.solution).outcome.output;
  return now.starts_with(before) ? std::optional(now.substr(before.size())) : std::nullopt;
}

bool ends_in_mid_line(const run::Dialogue::Side& side) {
  const std::string& said = side.outcome.output;
  return !said.empty() && std::ssize(said) == side.bytes_said && said.back() != '\n';
}

std::string first_words(std::string_view text) {
  for (const std::string_view line : lines(text))
    if (!words(line).empty()) return last_words(line);
  return "";
}

}  // namespace

bool waited_for_more(const Pairing& pairing, const run::Dialogue& dialogue,
                     const Deadline& deadline) {
  if (!dialogue.interactor.input_closed) return false;
  // A side that fails does not close the other's input, and no run ends with this status.
  run::Party never_closes = pairing.solution.party;
  never_closes.good_status = -1;
  const run::Dialogue::Side again =
      run::converse(never_closes, pairing.interactor.party, deadline).interactor;
  // Where the kernel hides a wait for input, the wait counts as sleep.
  const bool slept = again.outcome.ending == run::Ending::out_of_time &&
                     dialogue.interactor.outcome.ending != run::Ending::out_of_time;
  return again.stopped || again.input_closed || slept;
}

std::optional<model::Message> unsent_words(const Pairing& pairing, const run::Dialogue& dialogue,
                                           const Deadline& deadline) {
  using model::message;
  const run::Dialogue::Side& interactor = dialogue.interactor;
  const std::string& held = dialogue.held_by_interactor;
  // C and C++ empty their buffers when they exit, which spares most interactors a slow build.
  const std::string& language = pairing.interactor.program.language;
  const bool held_nothing = (language == "c" || language == "cpp") && held.empty() &&
                            !interactor.stopped && interactor.outcome.ending == run::Ending::exited;
  const std::optional<std::string> more =
      held_nothing ? "" : more_when_unbuffered(pairing, dialogue, true, deadline);
  if (more && !more->empty()) return message("left-in-its-buffer", first_words(*more));

  // Many interactors say something at the end of their input, so it must have been their turn.
  const bool seems_held = !more && !words(held).empty() && !dialogue.solution.heard_a_reply;
  if (!dialogue.deadlocked || (!seems_held && !ends_in_mid_line(interactor))) return std::nullopt;
  if (ends_in_mid_line(dialogue.solution) ||
      !more_when_unbuffered(pairing, dialogue, false, deadline).value_or("").empty()) {
    return std::nullopt;
  }
  return seems_held ? message("sent-only-at-the-end", first_words(held))
                    : message("left-without-a-line-end", last_words(interactor.outcome.output));
}

}  // namespace upsolve::judging
