// Building a program: adapt a copy of the source, compile it, and where the compiler's complaint
// has a known remedy, try again with that. Interpreted languages are built too, which tells a
// syntax error from a failing run.
#include "run/program.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "run/adapt/adapt.hpp"
#include "run/adapt/code.hpp"
#include "run/build/artifact.hpp"
#include "run/build/compiler.hpp"
#include "run/build/compiler_message.hpp"
#include "run/build/missing_library.hpp"
#include "run/build/modules.hpp"
#include "run/build/ready_program.hpp"
#include "run/build/sources.hpp"
#include "run/command.hpp"
#include "run/functions/driver.hpp"
#include "run/text_search.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"

namespace upsolve::run {
namespace {

/// `errors` has those of each attempt.
[[noreturn]] void refuse_build(const WorkingCopy& copy, const Source& source,
                               const Headers& headers, const std::vector<std::string>& errors,
                               const std::string& message) {
  const Language& language = *copy.language;
  const std::filesystem::path& path = copy.user_path;
  // A retry under an older standard may stop at something else, so every attempt is read.
  for (const std::string& attempt : errors) {
    if (language.too_new != nullptr) refuse_too_new(language.too_new(copy, attempt), path);
    if (language.missing_optional != nullptr)
      refuse_missing_library(language.missing_optional(copy, headers.files, attempt), path, source);
  }
  if (language.missing_in_build != nullptr) {
    refuse_missing_library(language.missing_in_build(errors.back()), path, source);
    if (language.remedy_hid_a_library != nullptr &&
        language.remedy_hid_a_library(errors.front(), errors.back())) {
      refuse_missing_library(language.missing_in_build(errors.front()), path, source);
    }
  }
  throw CompileError(message);
}

[[noreturn]] void refuse_function(const WorkingCopy& copy, std::string_view why) {
  throw Unavailable(printable(fmt::format("{} {}", copy.user_path.filename().string(), why)));
}

/// A brace that is never closed shows only in the call that follows the source. Without that call,
/// the compiler names the source's own fault, or else there is none.
std::string errors_without_the_call(Compiler& compiler, WorkingCopy copy) {
  copy.after.clear();
  Compiled compiled = compiler.compile(copy);
  if (compiled.succeeded) {
    refuse_function(copy,
                    tr("has a function that upsolve cannot call. It must be public, and take and "
                       "return only numbers, strings, lists, ListNode and TreeNode"));
  }
  return std::move(compiled.errors);
}

/// Returns the files of the first attempt that builds, and leaves that attempt in `copy`.
std::vector<File> compile_with_remedies(WorkingCopy& copy, WorkingCopy unrepaired,
                                        const Source& source, const Headers& headers,
                                        const Command& flags, const BuildOptions& options) {
  const std::filesystem::path path = copy.user_path;
  Compiler compiler(options, headers, flags);
  Compiled compiled = compiler.compile(unrepaired);
  // What a compiler accepts needs no repair, whatever it looked like to the lexer.
  if (compiled.succeeded) {
    copy = std::move(unrepaired);
  } else if (copy.source.bytes != unrepaired.source.bytes || copy.flags != unrepaired.flags ||
             copy.language != unrepaired.language) {
    compiled = compiler.compile(copy);
  }
  if (!compiled.succeeded && names_a_driver(compiled.errors))
    compiled.errors = errors_without_the_call(compiler, copy);
  // This attempt is the nearest to what the user wrote, so its error is the one to show.
  const std::string message =
      compiled.succeeded
          ? ""
          : placed_message(copy, source, without_folders(compiled.errors, headers.folders));
  const WorkingCopy written = copy;
  for (std::vector<std::string> errors; !compiled.succeeded;) {
    errors.push_back(compiled.errors);
    if (!remedy(copy, compiled.errors)) refuse_build(written, source, headers, errors, message);
    compiled = compiler.compile(copy);
  }
  if (copy.entry.empty() && !copy.language->without_entry.empty()) {
    throw CompileError(fmt::format("{}: {}", start_of_file(path), copy.language->without_entry));
  }
  return std::move(compiled.files);
}

Program program_of(const Source& source, Artifact artifact,
                   std::vector<model::Adaptation> adaptations) {
  const WorkingFiles& files = source.working_files;
  return {.language = std::string(artifact.language->id),
          .adaptations = std::move(adaptations),
          .artifact = std::make_shared<const Artifact>(std::move(artifact)),
          .working_files = files.any() ? std::make_shared<const WorkingFiles>(files) : nullptr};
}

/// The sandbox shows none of the user's folders, so -I among the flags must mean an include folder.
Source with_include_flags_read(Source source) {
  const Command flags = std::exchange(source.compile_flags, {});
  for (std::size_t at = 0; at < flags.size(); ++at) {
    if (!flags[at].starts_with("-I")) {
      source.compile_flags.push_back(flags[at]);
    } else if (flags[at].size() > 2) {
      source.include_folders.emplace_back(flags[at].substr(2));
    } else if (++at < flags.size()) {
      source.include_folders.emplace_back(flags[at]);
    }
  }
  return source;
}

/// Changes the name until none of the files has it.
void avoid_names_of(const std::vector<File>& files, std::string& name) {
  while (std::ranges::count(files, name, &File::name) > 0) name.insert(name.rfind('/') + 1, "my_");
}

/// For a language that has neither headers nor modules.
void add_other_sources(WorkingCopy& copy, const std::vector<File>& others) {
  copy.extra_files.insert(copy.extra_files.end(), others.begin(), others.end());
  avoid_names_of(others, copy.source.name);
  if (!copy.language->takes_sources) return;
  for (const File& other : others) copy.flags.push_back("./" + other.name);
}

void add_modules(Artifact& artifact, Modules modules) {
  if (modules.files.empty()) return;
  File& script = *std::ranges::find(artifact.files, artifact.copy_name, &File::name);
  script.name.insert(0, modules.script_folder);
  avoid_names_of(modules.files, script.name);
  artifact.copy_name = script.name;
  for (const std::string root : {"/program", "file:///program"}) {
    artifact.copy_folders.push_back(root);
    if (modules.script_folder.empty()) continue;
    artifact.copy_folders.push_back(root + '/' + modules.script_folder);
    artifact.copy_folders.back().pop_back();
  }
  std::ranges::move(modules.files, std::back_inserter(artifact.files));
}

void record_headers(Artifact& artifact, const Headers& headers) {
  for (const std::string& folder : headers.folders) {
    artifact.copy_folders.push_back(folder);
    artifact.copy_folders.push_back("/scratch/" + folder);
  }
  for (const File& file : headers.files) {
    const std::string name = without_folders(file.name, headers.folders);
    // What no searched folder holds is reached through "../".
    artifact.header_names.push_back(name == file.name ? "../" + name.substr(name.find('/') + 1)
                                                      : name);
  }
}

/// A sanitized program is not static, and a compiler outside /usr has shared libraries of its own.
void show_compilers_libraries(Artifact& artifact, const Deadline& deadline) {
  std::vector<std::string> folders;
  for (const auto& part :
       locate(*artifact.language, artifact.language->build, deadline).toolchain) {
    if (!part.filename().string().starts_with("lib") &&
        !mentions(part.filename().string(), "-linux-"))
      continue;
    artifact.command.toolchain.push_back(part);
    folders.push_back(part);
  }
  if (!folders.empty())
    artifact.command.environment.push_back(
        fmt::format("LD_LIBRARY_PATH={}", fmt::join(folders, ":")));
}

Program build_sources(const Language& named, const Sources& sources, const Source& source,
                      const BuildOptions& options) {
  const File file{sources.main, read_file(sources.main, kLargestSourceBytes)};
  const std::optional<Function> function =
      sources.others.empty() || source.function
          ? find_function(adapt(named, file, {.local_files = false}), source.function)
          : std::nullopt;
  const bool local_files = !options.given_files && !source.working_files.any() && !function;
  WorkingCopy copy = adapt(named, file, {.local_files = local_files});
  options.deadline.enforce();
  WorkingCopy unrepaired = adapt(named, file, {.local_files = local_files, .repairs = false});
  if (function) {
    if (!function->refusal.empty()) refuse_function(copy, function->refusal);
    // A .c file may have turned out to be C++.
    if (unrepaired.language != copy.language) unrepaired = copy;
    for (WorkingCopy* attempt : {&copy, &unrepaired})
      copy.language->functions.add_driver(*attempt, *function, options);
  }

  Neighbours neighbours(named, source);
  const std::string text = copy.source.bytes;
  Headers headers = collect_headers(named, neighbours, text, sources.others, options.deadline);
  add_stand_ins(named, source.stand_ins, headers);
  Modules modules = collect_modules(named, neighbours, text, sources.others, options.deadline);
  if (named.headers.includes_in == nullptr && named.modules.imports_in == nullptr) {
    std::vector<File> others;
    for (const std::filesystem::path& name : sources.others) {
      const File other{name, neighbours.read(source.path / name)};
      others.push_back({name, adapt(named, other, {.local_files = false}).source.bytes});
    }
    add_other_sources(copy, others);
    add_other_sources(unrepaired, others);
  }
  const Command flags = named.takes_flags ? source.compile_flags : Command();
  std::vector<File> files =
      compile_with_remedies(copy, std::move(unrepaired), source, headers, flags, options);
  if (!named.takes_flags && !source.compile_flags.empty() && source.notes_unused_flags)
    copy.note(model::message("flags-unused"));

  const Language& language = *copy.language;
  Artifact artifact{.language = &language,
                    .command = locate(language, language.run, options.deadline),
                    .files = std::move(files),
                    .source = sources.main,
                    .given = source,
                    .copy_name = copy.source.name,
                    .starts_processes = source.starts_processes,
                    .sandbox = options.sandbox,
                    .sanitized = options.sanitize && language.sanitizers};
  artifact.inputs = std::make_shared<const BuildInputs>(copy, headers, flags, options);
  record_headers(artifact, headers);
  add_modules(artifact, std::move(modules));
  for (std::string& word : artifact.command.words) {
    word = replaced(word, "{entry}", copy.entry.empty() ? artifact.copy_name : copy.entry);
  }
  if (artifact.sanitized) show_compilers_libraries(artifact, options.deadline);
  if (language.finish != nullptr) language.finish(copy, artifact);
  if (function) {
    std::ranges::copy(driver_environment(*function, artifact.copy_name),
                      std::back_inserter(artifact.command.environment));
  }
  Program program = program_of(source, std::move(artifact), std::move(copy.adaptations));
  if (function) program.function = function->signature;
  return program;
}

/// Such a program compiles as Python 3, and would then be blamed for a crash.
bool uses_python2_names(const std::string& text) {
  const WorkingCopy copy{.language = language_of_id("python"), .source = {"", text}};
  const Code code(copy);
  return std::ranges::any_of(
      words("raw_input xrange unicode long cmp maxint iteritems"), [&](auto word) {
        const std::string name(word);
        const bool is_used = code.has(name + " (") || code.has("sys . " + name);
        return is_used && !code.has(name + " =") && !code.has("def " + name);
      });
}

/// Python 2 and 3 share their extension, so the shebang and the compilers have to tell.
Program build_python(const Sources& sources, const Source& source, const BuildOptions& options) {
  const auto build_as = [&](std::string_view id) {
    return build_sources(*language_of_id(id), sources, source, options);
  };
  const std::string text = read_file(sources.main, kLargestSourceBytes);
  const Command shebang = shebang_in(text);
  const std::string tool = shebang.empty() ? "" : std::filesystem::path(shebang[0]).filename();
  const bool names_python2 = tool.starts_with("python2") || tool.starts_with("pypy2");
  const bool needs_pypy = std::ranges::any_of(lines(text), [](std::string_view line) {
    return (line.starts_with("import ") || line.starts_with("from ")) &&
           (mentions(line, " pypyjit") || mentions(line, " __pypy__"));
  });
  if (needs_pypy && !names_python2) return build_as("pypy");
  if (!names_python2 && (!source.may_be_python2 || mentions(tool, "3"))) return build_as("python");

  std::optional<Program> as_python3;
  try {
    as_python3 = build_as("python");
  } catch (const CompileError&) {
    as_python3.reset();
  }
  const bool needs_python2 = !as_python3 || uses_python2_names(text);
  if (!needs_python2 && !names_python2 && tool != "python" && tool != "pypy") return *as_python3;
  try {
    return build_as("python2");
  } catch (const CompileError&) {
    if (!as_python3) throw;
  } catch (const Unavailable&) {
    if (needs_python2) {
      throw Unavailable(tr("{} needs Python 2, and no python2 on the PATH works. Install it",
                           printable(sources.main.filename().string())));
    }
  }
  as_python3->adaptations.push_back({"python-2-as-3", model::message("python-2-as-3")});
  return *as_python3;
}

}  // namespace

Program build(const Source& source, const BuildOptions& options) {
  options.deadline.enforce();
  const Sources sources = source.command ? Sources() : sources_of(source);
  if (sources.language == nullptr) {
    Artifact artifact = source.command ? command_artifact(*source.command, options.deadline)
                                       : ready_artifact(source, options);
    artifact.sandbox = options.sandbox;
    return program_of(source, std::move(artifact), {});
  }
  const Source read = with_include_flags_read(source);
  if (sources.language->id == "python" && !source.language)
    return build_python(sources, read, options);
  return build_sources(*sources.language, sources, read, options);
}

std::vector<std::filesystem::path> dependencies_of(const Source& source) {
  std::vector<std::filesystem::path> files;
  std::optional<Neighbours> neighbours;
  try {
    if (source.command) {
      for (const std::string& word : split_command(*source.command))
        if (std::error_code missing; std::filesystem::is_regular_file(word, missing))
          files.emplace_back(word);
      return files;
    }
    if (is_directory(source.path)) {
      for (const std::filesystem::path& name :
           Neighbours(command_language(), source).files_under(source.path))
        files.push_back(source.path / name);
    }
    const Sources sources = sources_of(source);
    // Reading a named pipe would take its text from the build.
    if (sources.language == nullptr || !is_regular_file(sources.main)) return files;
    const Language& language = *sources.language;
    neighbours.emplace(language, with_include_flags_read(source));
    const File main{sources.main, read_file(sources.main, kLargestSourceBytes)};
    const std::string text =
        adapt(language, main, {.local_files = false, .repairs = false}).source.bytes;
    collect_headers(language, *neighbours, text, sources.others, {});
    collect_modules(language, *neighbours, text, sources.others, {});
  } catch (const std::runtime_error&) {
    if (!neighbours) return files;
  }
  files.insert(files.end(), neighbours->files_read().begin(), neighbours->files_read().end());
  return files;
}

}  // namespace upsolve::run
