#include "check/assistant.hpp"

#include <fmt/format.h>

#include "support/errors.hpp"
#include "support/text.hpp"

namespace upsolve::check {
namespace {

constexpr std::int64_t kAssistantMegabytes = 1024;

run::Program build_assistant(const std::string& name, const std::filesystem::path& path,
                             run::BuildOptions options) {
  options.helper = true;
  try {
    return run::build({.path = path, .sees_neighbours = true}, options);
  } catch (const run::CompileError& error) {
    throw UserError(fmt::format("{} does not build:\n{}", name, error.what()));
  }
}

}  // namespace

Assistant::Assistant(std::string role, const std::filesystem::path& path,
                     const run::BuildOptions& options)
    : name_(std::move(role) + " " + path.string()),
      program_(build_assistant(name_, path, options)),
      runner_(program_) {}

run::Outcome Assistant::fresh(std::string_view input, double seconds, const Deadline& deadline,
                              const run::Extras& extras) {
  const std::lock_guard lock(mutex_);
  return runner_.run(input, {seconds, kAssistantMegabytes, kMostOutputBytes}, deadline, extras);
}

run::Outcome Assistant::warm(std::string_view input, double seconds, const Deadline& deadline) {
  const std::lock_guard lock(mutex_);
  return runner_.run_warm(input, {seconds, kAssistantMegabytes, kMostOutputBytes}, deadline);
}

void Assistant::distrust_warm() {
  const std::lock_guard lock(mutex_);
  runner_.distrust_warm();
}

std::string how_it_ended(const run::Outcome& outcome) {
  if (outcome.ending == run::Ending::out_of_time) return "ran out of time";
  if (outcome.ending == run::Ending::out_of_memory) return "ran out of memory";
  if (outcome.ending == run::Ending::too_much_output) return "printed too much";
  const auto said = lines(outcome.errors);
  return fmt::format(
      "ended with {} {}{}", outcome.ending == run::Ending::exited ? "exit status" : "signal",
      outcome.code,
      said.empty() ? "" : fmt::format(" ({})", valid_utf8(said.back().substr(0, 200))));
}

std::string describe_input(std::string_view input) {
  if (input.size() <= 60) return fmt::format("the input \"{}\"", fmt::join(lines(input), " / "));
  return fmt::format("an input of {} that starts \"{}\"",
                     counted(std::ssize(words(input)), "value"),
                     valid_utf8(lines(input).front().substr(0, 30)));
}

}  // namespace upsolve::check
