// Building a program. A compiler obeys its input (an #include can name any file, and a macro can
// grow without end), so it gets a copy of the source in a sandbox of its own, under limits.
// Interpreted languages are built too, which tells a syntax error from a failing run.
#include "run/program.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "run/artifact.hpp"
#include "run/compiler_message.hpp"
#include "run/sandbox.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"

namespace upsolve::run {
namespace {

constexpr std::size_t largest_source_bytes = 4 << 20;
constexpr std::int64_t build_scratch_bytes = 512 << 20;
constexpr Allowance build_allowance{
    .seconds = 20, .resident_bytes = 1 << 30, .stack_bytes = 64 << 20, .file_bytes = 128 << 20};

const Language& language_by_extension(const Source& source) {
  std::string extension = source.path.extension();
  // Only .C means something else than its lower case, and there C++ is the convention.
  if (extension == ".C") extension = ".cpp";
  for (char& letter : extension) letter = std::tolower(static_cast<unsigned char>(letter));

  std::vector<std::string_view> known;
  for (const Language& language : languages()) {
    if (std::ranges::count(language.extensions, extension) > 0) return language;
    known.push_back(language.extensions.front());
  }
  throw UserError(fmt::format("cannot tell the language of {}: its name must end in one of {}",
                              source.path.string(), fmt::join(known, ", ")));
}

std::string why_it_failed(const Outcome& outcome, const Language& language, const Source& source) {
  const std::string name = source.path.filename();
  if (outcome.ending == Ending::out_of_time) {
    return fmt::format("{}: the build took more than {} s", name, build_allowance.seconds);
  }
  if (outcome.ending == Ending::out_of_memory) {
    return fmt::format("{}: the build needed more than {} MB of memory", name,
                       build_allowance.resident_bytes >> 20);
  }
  const std::string message = first_message(outcome.errors, language.source_name, name);
  return message.empty() ? fmt::format("{}: the compiler failed without a message", name) : message;
}

}  // namespace

std::string language_of(const Source& source) {
  return std::string(language_by_extension(source).id);
}

Program build(const Source& source) {
  const Language& language = language_by_extension(source);
  const File copy{std::string(language.source_name), read_file(source.path, largest_source_bytes)};
  const LocatedCommand compiler = locate(language, language.build);
  Artifact artifact{.language = &language, .command = locate(language, language.run)};

  Sandbox sandbox({.toolchain = compiler.toolchain, .scratch_bytes = build_scratch_bytes});
  Reply reply = sandbox.execute({.profile = Profile::build,
                                 .command = compiler.words,
                                 .allowance = build_allowance,
                                 .files = {copy}});
  if (!reply.outcome.succeeded()) {
    throw CompileError(why_it_failed(reply.outcome, language, source));
  }
  if (const auto& [file, when_missing] = language.entry;
      !file.empty() && std::ranges::count(reply.files, file, &File::name) == 0) {
    throw CompileError(fmt::format("{}: {}", source.path.filename().string(), when_missing));
  }

  artifact.files = std::move(reply.files);
  return {.language = std::string(language.id),
          .artifact = std::make_shared<const Artifact>(std::move(artifact))};
}

}  // namespace upsolve::run
