// Turns a problem's limits into what a language's runtime and the supervisor each enforce, and
// what they report back into one Outcome.
#include "run/runner.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <mutex>
#include <stdexcept>

#include "run/artifact.hpp"
#include "run/sandbox.hpp"
#include "run/workers.hpp"

namespace upsolve::run {
namespace {

constexpr std::int64_t run_scratch_bytes = 64 << 20;
/// Starting a worker costs more than a fresh run, so one that keeps failing is given up.
constexpr int most_workers_lost = 3;
constexpr int most_workers_distrusted = 2;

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

Allowance allowance_for(const Artifact& artifact, const model::Limits& limits) {
  // Sanitizers pad every frame and block, and read debugging information to name a line.
  const std::int64_t megabytes = limits.megabytes * (artifact.sanitized ? 3 : 1);
  const std::int64_t runtime_megabytes =
      artifact.sanitized ? 256 : artifact.language->runtime_megabytes;
  return {.seconds = limits.seconds,
          .resident_bytes = (megabytes + runtime_megabytes) << 20,
          .stack_bytes = megabytes << 20,
          .file_bytes = output_limit_bytes};
}

/// An allocation that is refused never becomes resident, so only the runtime can tell of it.
bool died_for_lack_of_memory(const Language& language, const Reply& reply) {
  const Outcome& outcome = reply.outcome;
  const bool crashed = outcome.ending == Ending::signalled ||
                       (outcome.ending == Ending::exited && outcome.code != 0);
  const auto says = [&](std::string_view text) {
    return reply.last_errors.find(text) != std::string::npos;
  };
  // Java and Python exit with 0 when only a side thread has died.
  const bool thread_died = outcome.succeeded() && says("in thread ");
  return (crashed || thread_died) && std::ranges::any_of(language.out_of_memory, says);
}

Outcome outcome_of(const Language& language, Reply reply) {
  if (died_for_lack_of_memory(language, reply)) reply.outcome.ending = Ending::out_of_memory;
  return std::move(reply.outcome);
}

Layout layout_for(const Artifact& artifact, std::span<const File> files) {
  return {.toolchain = artifact.command.toolchain,
          .files = files,
          .scratch_bytes = run_scratch_bytes,
          .isolated = artifact.sandbox};
}

}  // namespace

struct Runner::State {
  explicit State(std::shared_ptr<const Artifact> built)
      : artifact(std::move(built)), fresh(layout_for(*artifact, artifact->files)) {}

  bool can_run_warm() const {
    return has_worker(*artifact) && workers_lost < most_workers_lost &&
           workers_distrusted < most_workers_distrusted;
  }

  Sandbox& warm_sandbox() {
    if (!warm) {
      std::vector<File> files = worker_files(*artifact);
      files.insert(files.end(), artifact->files.begin(), artifact->files.end());
      const std::scoped_lock lock(cancelling);
      warm.emplace(layout_for(*artifact, files));
      if (cancelled) warm->cancel();
    }
    return *warm;
  }

  void stop_worker() {
    const std::scoped_lock lock(cancelling);
    warm.reset();
  }

  std::shared_ptr<const Artifact> artifact;
  Sandbox fresh;
  std::optional<Sandbox> warm;  ///< Apart, so that no worker can touch a fresh run.
  int workers_lost = 0;
  int workers_distrusted = 0;
  std::mutex cancelling;  ///< Guards `cancelled`, and the making and ending of `warm`.
  bool cancelled = false;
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
  return outcome_of(
      language, state_->fresh.execute({.command = command_for(*state_->artifact, limits, extras),
                                       .allowance = allowance_for(*state_->artifact, limits),
                                       .input = std::string(input),
                                       .files = extras.files}));
}

Outcome Runner::run_warm(std::string_view input, const model::Limits& limits) {
  if (!state_->can_run_warm()) return run(input, limits);
  const Artifact& artifact = *state_->artifact;
  try {
    Reply reply = state_->warm_sandbox().execute(
        {.profile = worker_profile(artifact),
         .warm = true,
         .command = worker_command(artifact, command_for(artifact, limits, {})),
         .allowance = allowance_for(artifact, limits),
         .input = std::string(input)});
    if (reply.worker_lost) ++state_->workers_lost;
    return outcome_of(*artifact.language, std::move(reply));
  } catch (const std::runtime_error&) {
    // Such as a Python without ctypes. If fresh runs cannot work either, they will say why.
    state_->workers_lost = most_workers_lost;
    state_->stop_worker();
    return run(input, limits);
  }
}

void Runner::distrust_warm() {
  ++state_->workers_distrusted;
  state_->stop_worker();
}

void Runner::cancel() {
  state_->fresh.cancel();
  const std::scoped_lock lock(state_->cancelling);
  state_->cancelled = true;
  if (state_->warm) state_->warm->cancel();
}

}  // namespace upsolve::run
