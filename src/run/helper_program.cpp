#include "run/helper_program.hpp"

#include "run/functions/driver.hpp"
#include "support/text.hpp"

namespace upsolve::run {
namespace {

Program build_helper(const model::Message& name, const Source& source, BuildOptions options) {
  options.helper = true;
  try {
    return build(source, options);
  } catch (const CompileError& error) {
    throw model::ProblemError(model::message("helper-does-not-build", name, error.what()));
  }
}

}  // namespace

HelperProgram::HelperProgram(model::Message name, const Source& source, BuildOptions options)
    : name_(std::move(name)),
      program_(build_helper(name_, source, std::move(options))),
      megabytes_(source.helper_megabytes) {}

HelperProgram::Loan HelperProgram::borrow_runner() {
  std::unique_lock lock(mutex_);
  std::unique_ptr<Runner> runner;
  if (!idle_.empty()) {
    runner = std::move(idle_.back());
    idle_.pop_back();
  }
  lock.unlock();
  if (!runner) runner = std::make_unique<Runner>(program_);
  return {runner.release(), [this](Runner* returned) {
            const std::lock_guard returning(mutex_);
            idle_.emplace_back(returned);
          }};
}

Outcome HelperProgram::run(std::string_view input, double seconds, const Deadline& deadline,
                           const Extras& extras) {
  return borrow_runner()->run(input, {seconds, megabytes_, kMostOutputBytes}, deadline, extras);
}

Outcome HelperProgram::run_warm(std::string_view input, double seconds, const Deadline& deadline,
                                bool recheck, const std::vector<std::string>& arguments) {
  const Loan runner = borrow_runner();
  const model::Limits limits{seconds, megabytes_, kMostOutputBytes};
  Outcome outcome = runner->run_warm(input, limits, deadline, arguments);
  if (!recheck || !outcome.warm || !outcome.crashed()) return outcome;
  outcome = runner->run(input, limits, deadline, {arguments});
  if (outcome.succeeded()) runner->distrust_warm();
  return outcome;
}

Outcome HelperProgram::solve(const model::Input& input, double seconds, const Deadline& deadline,
                             bool warm, bool recheck) {
  Outcome outcome =
      warm && input.details().files.empty()
          ? run_warm(input.text(), seconds, deadline, recheck, input.details().arguments)
          : run(input.text(), seconds, deadline, extras_of(input));
  require_arguments(program_, input.text(), outcome);
  return outcome;
}

model::Message how_it_ended(const Outcome& outcome) {
  using model::message;
  if (outcome.ending == Ending::out_of_time) return message("ran-out-of-time");
  if (outcome.ending == Ending::out_of_memory) return message("ran-out-of-memory");
  if (outcome.ending == Ending::too_much_output) return message("printed-too-much");
  model::Message ended = outcome.ending == Ending::exited
                             ? message("ended-with-status", outcome.code)
                             : message("ended-with-signal", outcome.code);
  const auto said = lines(outcome.errors);
  if (said.empty()) return ended;
  return message("ended-saying", ended, valid_utf8(said.back().substr(0, 200)));
}

}  // namespace upsolve::run
