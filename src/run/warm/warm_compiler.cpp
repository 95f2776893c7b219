#include "run/warm/warm_compiler.hpp"

#include <fmt/format.h>

#include "run/build/artifact.hpp"
#include "run/warm/workers.hpp"

namespace upsolve::run {
namespace {

constexpr std::size_t kDigitsOfALength = 10;

std::string as_a_field(std::string_view bytes) {
  return fmt::format("{:0{}}{}", bytes.size(), kDigitsOfALength, bytes);
}

std::string take_a_field(std::string_view& text) {
  const std::size_t length = std::stoul(std::string(text.substr(0, kDigitsOfALength)));
  std::string field(text.substr(kDigitsOfALength, length));
  text.remove_prefix(kDigitsOfALength + field.size());
  return field;
}

Program compiling_program(Artifact artifact, const Deadline& deadline) {
  const CompilingProgram& own = *artifact.language->compiling_program;
  artifact.files = built_from_embedded(own.source, own.name, artifact.language->id,
                                       {.sandbox = artifact.sandbox, .deadline = deadline});
  Command& words = artifact.command.words;
  words.insert(words.begin() + 1, own.run_flags.begin(), own.run_flags.end());
  words.back() = own.entry;
  return {.artifact = std::make_shared<const Artifact>(std::move(artifact))};
}

}  // namespace

std::optional<Reply> WarmCompiler::execute(const Command& command, std::span<const File> files,
                                           const Deadline& deadline) {
  const Language& language = *artifact_->language;
  if (!language.compiling_program) return std::nullopt;
  std::string input;
  for (const File& file : files) input += as_a_field(file.name) + as_a_field(file.bytes);

  const std::unique_lock lock = lock_by(guard_, deadline);
  if (!runner_) runner_.emplace(compiling_program(*artifact_, deadline));
  const Outcome outcome = runner_->run_warm(
      input + as_a_field(""),
      {.seconds = language.build_limits.seconds, .megabytes = language.build_limits.megabytes},
      deadline, {command.begin() + 1, command.end()});
  if (!outcome.succeeded()) return std::nullopt;

  std::string_view rest = outcome.output;
  Reply reply{.files = {files.begin(), files.end()}};
  reply.outcome.code = std::stoi(take_a_field(rest));
  reply.outcome.errors = take_a_field(rest);
  while (!rest.empty()) reply.files.push_back({take_a_field(rest), take_a_field(rest)});
  return reply;
}

}  // namespace upsolve::run
