// Turns a problem's limits into what a language's runtime and the supervisor each enforce, and
// what they report back into one Outcome.
#include "run/runner.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

#include "run/artifact.hpp"
#include "run/sandbox.hpp"

namespace upsolve::run {
namespace {

constexpr std::int64_t run_scratch_bytes = 64 << 20;

Command command_for(const Artifact& artifact, const model::Limits& limits, const Extras& extras) {
  // A runtime must notice an overflow before the kernel does, and Java takes 1 GB at most.
  const std::int64_t stack_kilobytes = std::min<std::int64_t>(limits.megabytes, 1024) * 1000;
  Command command = artifact.command.words;
  for (std::string& word : std::span(command).subspan(1)) {
    word = fmt::format(fmt::runtime(word), fmt::arg("megabytes", limits.megabytes),
                       fmt::arg("stack_kilobytes", stack_kilobytes));
  }
  command.insert(command.end(), extras.arguments.begin(), extras.arguments.end());
  return command;
}

Allowance allowance_for(const Language& language, const model::Limits& limits) {
  return {.seconds = limits.seconds,
          .resident_bytes = (limits.megabytes + language.runtime_megabytes) << 20,
          .stack_bytes = limits.megabytes << 20,
          .file_bytes = output_limit_bytes};
}

/// An allocation that is refused never becomes resident, so only the runtime can tell of it.
bool died_for_lack_of_memory(const Language& language, const Reply& reply) {
  const Outcome& outcome = reply.outcome;
  const bool crashed = outcome.ending == Ending::signalled ||
                       (outcome.ending == Ending::exited && outcome.code != 0);
  return crashed && std::ranges::any_of(language.out_of_memory, [&](std::string_view sign) {
           return reply.last_errors.find(sign) != std::string::npos;
         });
}

}  // namespace

struct Runner::State {
  explicit State(std::shared_ptr<const Artifact> built)
      : artifact(std::move(built)),
        sandbox({.toolchain = artifact->command.toolchain,
                 .files = artifact->files,
                 .scratch_bytes = run_scratch_bytes}) {}

  std::shared_ptr<const Artifact> artifact;
  Sandbox sandbox;
};

Runner::Runner(Program program) : state_(std::make_unique<State>(std::move(program.artifact))) {}

Runner::~Runner() = default;

Outcome Runner::run(std::string_view input, const model::Limits& limits, const Extras& extras) {
  for (const File& file : extras.files) {
    if (file.name.find('/') != std::string::npos) {
      throw std::invalid_argument("the name of an extra file holds a slash: " + file.name);
    }
  }
  const Language& language = *state_->artifact->language;
  Reply reply = state_->sandbox.execute({.command = command_for(*state_->artifact, limits, extras),
                                         .allowance = allowance_for(language, limits),
                                         .input = std::string(input),
                                         .files = extras.files});
  if (died_for_lack_of_memory(language, reply)) reply.outcome.ending = Ending::out_of_memory;
  return std::move(reply.outcome);
}

Outcome Runner::run_warm(std::string_view input, const model::Limits& limits) {
  return run(input, limits);
}

void Runner::distrust_warm() {}

void Runner::cancel() { state_->sandbox.cancel(); }

}  // namespace upsolve::run
