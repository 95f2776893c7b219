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
#include "run/workers.hpp"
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

/// The files of the first copy that builds, which `copy` then is.
std::vector<File> compile_with_remedies(WorkingCopy& copy, WorkingCopy unrepaired,
                                        const BuildOptions& options,
                                        const std::filesystem::path& path) {
  const std::string user_name = path.filename();
  Compiler compiler(options, user_name);
  Compiled compiled = compiler.compile(unrepaired);
  // What a compiler accepts needs no repair, whatever it looked like to the lexer.
  if (compiled.succeeded) {
    copy = std::move(unrepaired);
  } else if (copy.source.bytes != unrepaired.source.bytes || copy.flags != unrepaired.flags ||
             copy.language != unrepaired.language) {
    compiled = compiler.compile(copy);
  }
  // The first copy is the nearest to what the user wrote, so its error is the one to show.
  const std::string message = first_message(compiled.errors, copy.source.name, user_name);
  const std::string first_errors = compiled.errors;
  while (!compiled.succeeded) {
    if (!remedy(copy, compiled.errors)) {
      refuse_missing_library(*copy.language, path, compiled.errors);
      // The import of a whole package may have been dropped, though it was needed.
      if (mentions(first_errors, ".*;") && mentions(compiled.errors, "cannot find symbol")) {
        refuse_missing_library(*copy.language, path, first_errors);
      }
      throw CompileError(message.empty() ? user_name + ": the compiler failed without a message"
                                         : message);
    }
    compiled = compiler.compile(copy);
  }
  if (copy.language->id == "java" && copy.main_class.empty()) {
    throw CompileError(user_name +
                       ": no class has a method public static void main(String[] args)");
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

Program build(const Source& source, const BuildOptions& options) {
  options.deadline.enforce();
  if (source.command) {
    Artifact artifact = command_artifact(*source.command);
    artifact.sandbox = options.sandbox;
    return program_of(std::move(artifact), {});
  }
  const Language& named = language_for(source);
  const std::string bytes = read_file(source.path, kLargestSourceBytes);
  WorkingCopy copy = adapt(named, bytes, {.local_files = !options.given_files});
  std::vector<File> files = compile_with_remedies(
      copy, adapt(named, bytes, {.local_files = !options.given_files, .repairs = false}), options,
      source.path);

  const Language& language = *copy.language;
  const bool is_binary = language.run.front().starts_with('/');
  const std::string script = copy.main_class.empty() ? copy.source.name : copy.main_class;
  Artifact artifact{.language = &language,
                    .command = locate(language, language.run),
                    .files = std::move(files),
                    .entry = is_binary ? "main" : script,
                    .source = source.path,
                    .copy_name = copy.source.name,
                    .sandbox = options.sandbox,
                    .sanitized = options.sanitize && !language.sanitize.empty()};
  constexpr std::string_view kPlaceholder = "{entry}";
  for (std::string& word : artifact.command.words) {
    const auto at = word.find(kPlaceholder);
    if (at != word.npos) word.replace(at, kPlaceholder.size(), artifact.entry);
  }
  return program_of(std::move(artifact), std::move(copy.adaptations));
}

bool starts_slowly(const Program& program) {
  const Artifact& artifact = *program.artifact;
  return !has_worker(artifact) && !artifact.command.words.front().starts_with("/program/");
}

bool can_sanitize(std::string_view language) {
  const Language* known = language_of_id(language);
  return known != nullptr && !known->sanitize.empty();
}

}  // namespace upsolve::run
