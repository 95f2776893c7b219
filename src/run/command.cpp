#include "run/command.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "run/sandbox/layout.hpp"
#include "run/sandbox/process.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"
#include "support/translation.hpp"

namespace upsolve::run {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kLargestNamedFileBytes = 256 << 20;

bool sandbox_has_its_own(std::string_view word) {
  return is_system_path(word) ||
         std::ranges::any_of(std::array{"/bin/", "/dev/", "/proc/"},
                             [&](const char* folder) { return word.starts_with(folder); });
}

/// Returns the copy's path. Files stay side by side where their names allow, as imports expect.
std::string copy_named_file(Artifact& artifact, const fs::path& path) {
  std::string name = path.filename();
  if (std::ranges::count(artifact.files, name, &File::name) > 0) {
    name = fmt::format("{}.d/{}", artifact.files.size(), name);
  }
  artifact.files.push_back({name, read_file(path, kLargestNamedFileBytes)});
  return fmt::format("{}/{}", kProgramFolder, name);
}

}  // namespace

LocatedCommand locate_tool(const std::string& name, const Deadline& deadline) {
  if (!find_command(name)) {
    if (std::error_code ignored; fs::is_regular_file(name, ignored)) {
      throw UserError(tr("{0} is not on the PATH; for the file here, write ./{0}", name));
    }
    throw Unavailable(tr("{} is not on the PATH. Install it, or give its path", name));
  }
  // A known interpreter may be behind a shim, under a shorter or longer name: python, python3.12.
  const auto family = [](std::string_view tool) {
    return tool.substr(0, tool.find_first_of("0123456789"));
  };
  for (const Language& language : languages()) {
    if (family(language.run.front()) == family(name)) return locate(language, {name}, deadline);
  }
  // A link's own name may matter to its tool, as with busybox.
  for (const char* folder : {"/usr/local/bin/", "/usr/bin/", "/bin/"}) {
    std::error_code missing;
    if (fs::equivalent(folder + name, *find_command(name), missing)) return {{folder + name}};
  }
  return locate(command_language(), {name}, deadline);
}

std::string with_doubled_braces(std::string_view word) {
  std::string doubled;
  for (const char letter : word) doubled.append(letter == '{' || letter == '}' ? 2 : 1, letter);
  return doubled;
}

Command split_command(std::string_view line) {
  const auto among = [](char letter, std::string_view set) { return set.find(letter) != set.npos; };
  Command command;
  bool in_word = false;
  char quote = 0;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const char letter = line[at];
    if (quote == 0 && among(letter, " \t\r\n")) {
      in_word = false;
      continue;
    }
    if (quote == 0 && among(letter, "|&;<>")) {
      throw UserError(
          tr("the command is run without a shell, so '{}' has no meaning: drop it or quote it",
             letter));
    }
    if (!std::exchange(in_word, true)) command.emplace_back();
    const bool escapes = letter == '\\' && at + 1 < line.size() &&
                         (quote == 0 || (quote == '"' && among(line[at + 1], "\"\\$`")));
    if (escapes) {
      command.back() += line[++at];
    } else if (quote == 0 ? among(letter, "'\"") : letter == quote) {
      quote = quote == 0 ? letter : '\0';
    } else {
      command.back() += letter;
    }
  }
  if (quote != 0) throw UserError(tr("the command has a {} that is not closed", quote));
  return command;
}

Artifact command_artifact(std::string_view line, const Deadline& deadline) {
  const Command given = split_command(line);
  if (given.empty() || given.front().empty()) throw UserError(tr("the command is empty"));

  Artifact artifact{.language = &command_language()};
  std::error_code ignored;
  if (const std::string& tool = given.front(); tool.find('/') == tool.npos) {
    artifact.command = locate_tool(tool, deadline);
  } else if (sandbox_has_its_own(tool) && fs::is_regular_file(tool, ignored)) {
    artifact.command.words = {tool};
  } else {
    artifact.command.words = {copy_named_file(artifact, tool)};
  }
  for (const std::string& word : std::span(given).subspan(1)) {
    const bool copied = !sandbox_has_its_own(word) && fs::is_regular_file(word, ignored);
    // Otherwise a mistyped name would be judged as a program that crashes.
    if (!copied && fs::path(word).has_stem() && word.find_first_of(" (=") == word.npos &&
        language_of_extension(word) != nullptr && !fs::exists(word, ignored)) {
      throw UserError(tr("the command names {}, and there is no such file", word));
    }
    artifact.command.words.push_back(
        with_doubled_braces(copied ? copy_named_file(artifact, word) : word));
  }
  return artifact;
}

}  // namespace upsolve::run
