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

const Language* language_by_extension(const std::filesystem::path& path) {
  std::string extension = path.extension();
  // Only .C means something else than its lower case, and there C++ is the convention.
  if (extension == ".C") extension = ".cpp";
  for (char& letter : extension) letter = std::tolower(static_cast<unsigned char>(letter));
  for (const Language& language : languages()) {
    if (std::ranges::count(language.extensions, extension) > 0) return &language;
  }
  return nullptr;
}

const Language& language_for(const Source& source) {
  if (source.language) {
    const auto named = std::ranges::find(languages(), *source.language, &Language::id);
    if (named != languages().end()) return *named;
    throw UserError(fmt::format("there is no language '{}': choose one of {}", *source.language,
                                fmt::join(language_ids(), ", ")));
  }
  if (const Language* language = language_by_extension(source.path)) return *language;
  std::vector<std::string_view> known;
  for (const Language& language : languages()) {
    if (!language.extensions.empty()) known.push_back(language.extensions.front());
  }
  throw UserError(
      fmt::format("cannot tell the language of {}: end its name in one of {}, or give --language",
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

std::vector<std::string_view> language_ids() {
  std::vector<std::string_view> ids;
  for (const Language& language : languages()) ids.push_back(language.id);
  return ids;
}

bool looks_like_program(const std::filesystem::path& path) {
  return language_by_extension(path) != nullptr;
}

bool can_sanitize(const Program& program) {
  return program.language == "c" || program.language == "cpp";
}

std::string language_of(const Source& source) { return std::string(language_for(source).id); }

Program build(const Source& source, const BuildOptions& options) {
  const Language& language = language_for(source);
  const File copy{std::string(language.source_name), read_file(source.path, largest_source_bytes)};
  const LocatedCommand compiler = locate(language, language.build);
  Artifact artifact{.language = &language,
                    .command = locate(language, language.run),
                    .entry = language.id == "java" ? "Main" : copy.name,
                    .sandbox = options.sandbox};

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
