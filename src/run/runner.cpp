// Turns a problem's limits into what a language's runtime and the supervisor each enforce, and
// what they report back into one Outcome.
#include "run/runner.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <climits>
#include <stdexcept>

#include "run/build/artifact.hpp"
#include "run/build/missing_library.hpp"
#include "run/functions/driver.hpp"
#include "run/sandbox/sandbox.hpp"
#include "run/text_search.hpp"
#include "run/warm/workers.hpp"

namespace upsolve::run {
namespace {

constexpr std::int64_t kRunScratchBytes = 64 << 20;
/// Starting a worker costs more than a fresh run, so one that keeps failing is given up.
constexpr int kMostWorkersLost = 3;
constexpr int kMostWorkersDistrusted = 2;

Command command_for(const Artifact& artifact, const model::Limits& limits, const Extras& extras) {
  // A runtime must notice an overflow before the kernel does, and some accept 1 GB at most.
  const std::int64_t stack_kilobytes = std::min<std::int64_t>(limits.megabytes, 1024) * 1000;
  Command command = artifact.command.words;
  for (std::string& word : std::span(command).subspan(1)) {
    word = fmt::format(fmt::runtime(word), fmt::arg("megabytes", limits.megabytes),
                       fmt::arg("stack_kilobytes", stack_kilobytes));
  }
  command.insert(command.end(), extras.arguments.begin(), extras.arguments.end());
  return command;
}

ResourceLimits resource_limits(const Artifact& artifact, const model::Limits& limits) {
  // Sanitizers pad every frame and block, and read debugging information to name a line.
  const std::int64_t megabytes = limits.megabytes * (artifact.sanitized ? 3 : 1);
  const std::int64_t runtime_megabytes =
      artifact.sanitized ? 256 : artifact.language->runtime_megabytes;
  return {.seconds = limits.seconds,
          .resident_bytes = (megabytes + runtime_megabytes) << 20,
          .stack_bytes = megabytes << 20,
          .file_bytes = limits.output_bytes};
}

/// An allocation that is refused never becomes resident, so only the runtime can tell of it.
bool died_for_lack_of_memory(const Language& language, const Outcome& outcome) {
  std::string_view tail = outcome.errors;
  tail.remove_prefix(tail.size() - std::min<std::size_t>(tail.size(), 16 << 10));
  const auto says = [&](std::string_view text) { return mentions(tail, text); };
  // Some runtimes exit with 0 when only a side thread has died.
  const bool thread_died = outcome.succeeded() && says("in thread ");
  return (outcome.crashed() || thread_died) && std::ranges::any_of(language.out_of_memory, says);
}

Outcome outcome_of(const Program& program, Outcome outcome) {
  const Artifact& artifact = *program.artifact;
  if (died_for_lack_of_memory(*artifact.language, outcome)) outcome.ending = Ending::out_of_memory;
  if (program.function) {
    outcome.of_a_function = true;
    outcome.argument_fault = argument_fault(*program.function, outcome);
    outcome.errors = without_driver_frames(outcome.errors);
  }
  outcome.errors = errors_for_user(artifact, outcome);
  const Language& language = *artifact.language;
  if (const auto error = uncaught_error(program, outcome);
      error && language.missing_in_run != nullptr) {
    refuse_missing_library(language.missing_in_run(language, *error), artifact.source,
                           artifact.given);
  }
  return outcome;
}

/// A checker's files may be larger than the usual scratch. Sizes double, so that restarts are few.
std::int64_t scratch_bytes_for(const Extras& extras) {
  std::uint64_t bytes = 0;
  for (const File& file : extras.files) bytes += file.bytes.size();
  return std::max(kRunScratchBytes, extras.scratch_bytes) +
         (bytes > kRunScratchBytes / 4 ? std::bit_ceil(bytes) : 0);
}

void add_working_files(const WorkingFiles& working, std::string_view& input, Extras& extras) {
  extras.files.insert(extras.files.end(), working.own.begin(), working.own.end());
  if (!working.output.empty()) extras.wanted_files.push_back(working.output);
  if (working.input.empty()) return;
  extras.files.push_back({working.input, std::string(input)});
  if (!working.allows_streams) input = "";
}

void take_output_file(const WorkingFiles& working, Outcome& outcome) {
  const auto written = std::ranges::find(outcome.files, working.output, &File::name);
  if (written != outcome.files.end()) {
    outcome.output = std::move(written->bytes);
  } else if (!working.output.empty() && !working.allows_streams) {
    outcome.output.clear();
  }
}

}  // namespace

Extras extras_of(const model::Input& input) {
  Extras extras{input.details().arguments};
  for (const auto& [name, bytes] : input.details().files) extras.files.push_back({name, bytes});
  return extras;
}

struct Runner::State {
  bool trusts_workers() const {
    return workers_lost < kMostWorkersLost && workers_distrusted < kMostWorkersDistrusted;
  }

  void start(std::optional<Sandbox>& sandbox, std::span<const File> files,
             std::int64_t scratch_bytes, const Deadline& deadline) {
    sandbox.emplace(Layout{.toolchain = program.artifact->command.toolchain,
                           .files = files,
                           .scratch_bytes = scratch_bytes,
                           .isolated = program.artifact->sandbox},
                    deadline);
  }

  Reply execute(std::optional<Sandbox>& sandbox, Request request, const Deadline& deadline,
                Streams* streams = nullptr) {
    if (program.artifact->starts_processes) request.profile = Profile::forking_worker;
    std::ranges::copy(program.artifact->language->environment,
                      std::back_inserter(request.environment));
    std::ranges::copy(program.artifact->command.environment,
                      std::back_inserter(request.environment));
    try {
      return sandbox->execute(std::move(request), deadline, streams);
    } catch (const Interrupted&) {
      sandbox.reset();
      throw;
    }
  }

  Program program;
  std::optional<Sandbox> fresh;
  std::optional<Sandbox> warm;       ///< A second sandbox, so that no worker can touch a fresh run.
  std::optional<bool> suits_worker;  ///< Found out at the first warm run.
  int workers_lost = 0;
  int workers_distrusted = 0;
};

Runner::Runner(Program program) : state_(std::make_unique<State>()) {
  state_->program = std::move(program);
}

Runner::~Runner() = default;

const Program& Runner::program() const { return state_->program; }

Outcome Runner::run(std::string_view input, const model::Limits& limits, const Deadline& deadline,
                    Extras extras) {
  const WorkingFiles* working = state_->program.working_files.get();
  if (working != nullptr) add_working_files(*working, input, extras);
  for (const File& file : extras.files) {
    if (file.name.find('/') != std::string::npos) {
      throw std::invalid_argument("the name of an extra file holds a slash: " + file.name);
    }
  }
  deadline.enforce();
  const Artifact& artifact = *state_->program.artifact;
  const std::int64_t scratch_bytes = scratch_bytes_for(extras);
  if (!state_->fresh || state_->fresh->scratch_bytes() < scratch_bytes) {
    state_->start(state_->fresh, artifact.files, scratch_bytes, deadline);
  }
  Reply reply = state_->execute(state_->fresh,
                                {.command = command_for(artifact, limits, extras),
                                 .environment = extras.environment,
                                 .limits = resource_limits(artifact, limits),
                                 .input = std::string(input),
                                 .files = std::move(extras.files),
                                 .wanted_files = extras.wanted_files},
                                deadline, extras.streams);
  if (working != nullptr) take_output_file(*working, reply.outcome);
  return outcome_of(state_->program, std::move(reply.outcome));
}

Outcome Runner::run_warm(std::string_view input, const model::Limits& limits,
                         const Deadline& deadline, const std::vector<std::string>& arguments) {
  const Artifact& artifact = *state_->program.artifact;
  const std::optional<WarmWorker>& worker = artifact.language->worker;
  std::string packed;
  for (const std::string& argument : arguments) packed.append(argument).push_back('\0');
  if (!state_->suits_worker)
    state_->suits_worker = worker && !state_->program.working_files && suits(*worker, artifact);
  if (!*state_->suits_worker || !state_->trusts_workers() || packed.size() >= PIPE_BUF)
    return run(input, limits, deadline, {arguments});
  deadline.enforce();
  try {
    if (!state_->warm) {
      std::vector<File> files = worker_files(*worker, artifact, deadline);
      files.insert(files.end(), artifact.files.begin(), artifact.files.end());
      state_->start(state_->warm, files, kRunScratchBytes, deadline);
    }
    Request request = worker_request(*worker, command_for(artifact, limits, {}), arguments.size());
    request.limits = resource_limits(artifact, limits);
    request.input = input;
    request.warm_arguments = std::move(packed);
    Reply reply = state_->execute(state_->warm, std::move(request), deadline);
    if (reply.worker_lost) ++state_->workers_lost;
    return outcome_of(state_->program, std::move(reply.outcome));
  } catch (const std::runtime_error&) {
    // The worker cannot start here. If fresh runs cannot either, they will say why.
    state_->workers_lost = kMostWorkersLost;
    state_->warm.reset();
    return run(input, limits, deadline, {arguments});
  }
}

void Runner::forget_lost_workers() { state_->workers_lost = 0; }

void Runner::distrust_warm() {
  ++state_->workers_distrusted;
  state_->warm.reset();
}

}  // namespace upsolve::run
