#include "run/build/ready_program.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "run/build/compiler.hpp"
#include "run/build/compiler_message.hpp"
#include "run/build/neighbours.hpp"
#include "run/build/sources.hpp"
#include "run/command.hpp"
#include "run/sandbox/process.hpp"
#include "run/text_search.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"

namespace upsolve::run {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kLargestBinaryBytes = 256 << 20;

bool is_elf(const File& file) { return file.bytes.starts_with("\177ELF"); }

/// The command that runs a binary or a script, which is in `folder` of the sandbox. A script's
/// interpreter is looked for here, or its absence would count as a crash.
LocatedCommand command_to_run(File& file, const std::string& folder, const Deadline& deadline) {
  const std::string path = folder + '/' + file.name;
  if (is_elf(file)) return {{path}};
  // A shell takes a carriage return for part of a word.
  file.bytes = replaced(std::string(without_byte_order_mark(file.bytes)), "\r\n", "\n");
  Command shebang = shebang_in(file.bytes);
  if (shebang.empty()) shebang = {"sh"};
  LocatedCommand command = locate_tool(fs::path(shebang.front()).filename(), deadline);
  for (const std::string& word : std::span(shebang).subspan(1))
    command.words.push_back(with_doubled_braces(word));
  command.words.push_back(path);
  return command;
}

Artifact folder_artifact(const Source& source, const BuildOptions& options) {
  const std::string name = printable(source.path.string());
  Neighbours neighbours(command_language(), source);
  std::vector<File> files;
  for (const fs::path& file : neighbours.files_under(source.path))
    files.push_back({file, neighbours.read(source.path / file)});

  if (const auto script = std::ranges::find(files, "build", &File::name); script != files.end()) {
    LocatedCommand command = command_to_run(*script, "/scratch", options.deadline);
    Compiled compiled = Compiler(options).run_script(command_language(), std::move(command),
                                                     std::move(files), name, Caching::on_success);
    if (!compiled.succeeded) {
      throw CompileError(
          fmt::format("{}: its build script failed\n{}", name,
                      first_message(command_language(), compiled.errors, "/scratch", name)));
    }
    files = std::move(compiled.files);
  }
  const auto script = std::ranges::find(files, "run", &File::name);
  if (script == files.end()) throw CompileError(name + ": its build left no file named run");
  Artifact artifact{.command = command_to_run(*script, "/program", options.deadline)};
  artifact.starts_processes = !is_elf(*script);
  artifact.files = std::move(files);
  return artifact;
}

Artifact file_artifact(const fs::path& path, const Deadline& deadline) {
  Artifact artifact{.files = {{"main", read_file(path, kLargestBinaryBytes)}}};
  File& file = artifact.files.front();
  if (path.extension() != ".ctd") {
    artifact.command = command_to_run(file, "/program", deadline);
    artifact.starts_processes = !is_elf(file);
    return artifact;
  }
  if (!find_command("checktestdata")) {
    throw Unavailable(tr("{} needs checktestdata, which is not on the PATH. Install it",
                         printable(path.filename().string())));
  }
  file.name = "main.ctd";
  artifact.command = locate_tool("checktestdata", deadline);
  artifact.command.words.emplace_back("/program/main.ctd");
  return artifact;
}

}  // namespace

Artifact ready_artifact(const Source& source, const BuildOptions& options) {
  Artifact artifact = is_directory(source.path) ? folder_artifact(source, options)
                                                : file_artifact(source.path, options.deadline);
  artifact.language = &command_language();
  artifact.source = source.path;
  return artifact;
}

}  // namespace upsolve::run
