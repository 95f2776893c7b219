// Building a program: adapt a copy of the source, compile it, and where the compiler's complaint
// has a known remedy, try again with that. Interpreted languages are built too, which tells a
// syntax error from a failing run.
#include "run/program.hpp"

#include <fmt/format.h>

#include "run/adapt/adapt.hpp"
#include "run/build/artifact.hpp"
#include "run/build/compiler.hpp"
#include "run/build/compiler_message.hpp"
#include "run/build/missing_library.hpp"
#include "run/command.hpp"
#include "run/text_search.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"

namespace upsolve::run {
namespace {

constexpr std::size_t kLargestSourceBytes = 4 << 20;

const Language& language_for(const Source& source) {
  if (source.command) return command_language();
  if (source.language) {
    if (const Language* language = language_of_id(*source.language)) return *language;
    throw UserError(fmt::format("there is no language '{}': choose one of {}", *source.language,
                                fmt::join(language_ids(), ", ")));
  }
  if (const Language* language = language_of_extension(source.path)) return *language;
  std::vector<std::string_view> known;
  for (const Language& language : languages()) {
    if (!language.extensions.empty()) known.push_back(language.extensions.front());
  }
  throw UserError(
      fmt::format("cannot tell the language of {}: end its name in one of {}, or give --language",
                  source.path.string(), fmt::join(known, ", ")));
}

[[noreturn]] void refuse_build(const Language& language, const std::filesystem::path& path,
                               std::string_view first_errors, std::string_view last_errors,
                               const std::string& message) {
  if (language.missing_in_build != nullptr) {
    refuse_missing_library(language.missing_in_build(last_errors), path);
    if (language.remedy_hid_a_library != nullptr &&
        language.remedy_hid_a_library(first_errors, last_errors)) {
      refuse_missing_library(language.missing_in_build(first_errors), path);
    }
  }
  throw CompileError(message.empty()
                         ? path.filename().string() + ": the compiler failed without a message"
                         : message);
}

/// Returns the files of the first attempt that builds, and leaves that attempt in `copy`.
std::vector<File> compile_with_remedies(WorkingCopy& copy, WorkingCopy unrepaired,
                                        const Headers& headers, const BuildOptions& options,
                                        const std::filesystem::path& path) {
  Compiler compiler(options, headers);
  Compiled compiled = compiler.compile(unrepaired);
  // What a compiler accepts needs no repair, whatever it looked like to the lexer.
  if (compiled.succeeded) {
    copy = std::move(unrepaired);
  } else if (copy.source.bytes != unrepaired.source.bytes || copy.flags != unrepaired.flags ||
             copy.language != unrepaired.language) {
    compiled = compiler.compile(copy);
  }
  // This attempt is the nearest to what the user wrote, so its error is the one to show.
  const std::string first_errors = without_folders(compiled.errors, headers.folders);
  const std::string message =
      first_message(*copy.language, first_errors, copy.source.name, path.filename().string());
  while (!compiled.succeeded) {
    if (!remedy(copy, compiled.errors))
      refuse_build(*copy.language, path, first_errors, compiled.errors, message);
    compiled = compiler.compile(copy);
  }
  if (copy.entry.empty() && !copy.language->without_entry.empty()) {
    throw CompileError(
        fmt::format("{}: {}", path.filename().string(), copy.language->without_entry));
  }
  return std::move(compiled.files);
}

Program program_of(Artifact artifact, std::vector<model::Adaptation> adaptations) {
  return {.language = std::string(artifact.language->id),
          .adaptations = std::move(adaptations),
          .artifact = std::make_shared<const Artifact>(std::move(artifact))};
}

}  // namespace

std::vector<std::string_view> language_ids() {
  std::vector<std::string_view> ids;
  for (const Language& language : languages()) ids.push_back(language.id);
  return ids;
}

bool looks_like_program(const std::filesystem::path& path) {
  return language_of_extension(path) != nullptr;
}

std::string language_of(const Source& source) { return std::string(language_for(source).id); }

model::Allowance allowance_of(std::string_view language) {
  const Language* known = language_of_id(language);
  model::Allowance allowance = known == nullptr ? model::Allowance() : known->allowance;
  allowance.language = language;
  if (known != nullptr) allowance.title = known->title;
  return allowance;
}

std::vector<model::Allowance> listed_allowances() {
  std::vector<model::Allowance> listed;
  for (const Language& language : languages()) {
    if (!language.title.empty()) listed.push_back(allowance_of(language.id));
  }
  return listed;
}

Program build(const Source& source, const BuildOptions& options) {
  options.deadline.enforce();
  if (source.command) {
    Artifact artifact = command_artifact(*source.command, options.deadline);
    artifact.sandbox = options.sandbox;
    return program_of(std::move(artifact), {});
  }
  const Language& named = language_for(source);
  const File file{source.path, read_file(source.path, kLargestSourceBytes)};
  WorkingCopy copy = adapt(named, file, {.local_files = !options.given_files});
  options.deadline.enforce();
  WorkingCopy unrepaired =
      adapt(named, file, {.local_files = !options.given_files, .repairs = false});
  const Headers headers = collect_headers(named, source, copy.source.bytes, options.deadline);
  std::vector<File> files =
      compile_with_remedies(copy, std::move(unrepaired), headers, options, source.path);

  const Language& language = *copy.language;
  Artifact artifact{.language = &language,
                    .command = locate(language, language.run, options.deadline),
                    .files = std::move(files),
                    .source = source.path,
                    .copy_name = copy.source.name,
                    .header_folders = headers.folders,
                    .sandbox = options.sandbox,
                    .sanitized = options.sanitize && language.sanitizers};
  for (std::string& word : artifact.command.words) {
    word = replaced(word, "{entry}", copy.entry.empty() ? copy.source.name : copy.entry);
  }
  return program_of(std::move(artifact), std::move(copy.adaptations));
}

bool starts_slowly(const Program& program) {
  const Artifact& artifact = *program.artifact;
  return !artifact.language->worker && !artifact.command.words.front().starts_with("/program/");
}

bool can_sanitize(std::string_view language) {
  const Language* known = language_of_id(language);
  return known != nullptr && known->sanitizers;
}

}  // namespace upsolve::run
