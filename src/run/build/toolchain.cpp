#include "run/build/toolchain.hpp"

#include <unistd.h>

#include <chrono>

#include "run/build/cache.hpp"
#include "run/sandbox/layout.hpp"
#include "run/sandbox/process.hpp"
#include "run/text_search.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"

namespace upsolve::run {
namespace {

namespace fs = std::filesystem;

Installation installed_at(const fs::path& executable) {
  return {executable, executable.parent_path().parent_path()};
}

/// A version manager can switch versions without changing its shim, so the key expires.
CacheKey location_key(const fs::path& tool, const Command& question) {
  constexpr std::chrono::minutes kLifetime{10};
  CacheKey key;
  key.add_tool(tool);
  key.add(std::to_string(std::chrono::system_clock::now().time_since_epoch() / kLifetime));
  for (const std::string& word : question) key.add(word);
  for (char** setting = environ; *setting != nullptr; ++setting) {
    const std::string_view text = *setting;
    const std::string_view name = text.substr(0, text.find('='));
    if (name == "PATH" || name == "HOME" || name.ends_with("_VERSION") ||
        name.ends_with("_TOOLCHAIN"))
      key.add(text);
  }
  return key;
}

std::optional<Installation> installation_in(std::string_view answer, const std::string& name) {
  const auto paths = lines(answer);
  if (paths.empty()) return std::nullopt;
  std::error_code missing;
  const fs::path first = paths[0];
  const fs::path executable =
      fs::canonical(is_directory(first, missing) ? first / "bin" / name : first, missing);
  if (missing) return std::nullopt;
  Installation installation = installed_at(executable);
  if (paths.size() > 1) installation.prefix = fs::weakly_canonical(paths[1]);
  if (paths.size() > 2) installation.library_folders.assign(paths.begin() + 2, paths.end());
  return installation;
}

Installation ask_where(const Language& language, const std::string& name, const fs::path& tool,
                       const Deadline& deadline) {
  // The tool is called by name, since a shim goes by the name that it was called under. It runs in
  // the root folder, since a shim obeys files in its working folder, which may be a stranger's.
  Command question{"/usr/bin/env", "-C", "/", name};
  question.insert(question.end(), language.locate.begin(), language.locate.end());

  const Cache cache;
  const CacheKey key = location_key(tool, question);
  if (const auto kept = cache.load(key)) {
    if (const auto installation = installation_in(kept->at(0).bytes, name)) return *installation;
  }
  const std::string answer = output_of(std::move(question), deadline);
  const auto installation = installation_in(answer, name);
  if (!installation) {
    throw Unavailable(
        tr("{} does not work. Repair it, or take it off the PATH and run: "
           "sudo apt install {}",
           name, language.package));
  }
  cache.store(key, {{"answer", answer}});
  return *installation;
}

/// The whole prefix is never shown: for a tool in ~/bin, that is the user's home.
std::vector<fs::path> parts_to_show(const Installation& installation) {
  if (is_system_path(installation.executable.native())) return {};
  std::vector<fs::path> parts{installation.executable};
  for (const char* part : {"lib", "lib64", "libexec", "include", "conf"}) {
    parts.push_back(installation.prefix / part);
  }
  // A gcc that is named after its target, as conda's is, has its own C library, assembler and
  // linker.
  const std::string name = installation.executable.filename();
  if (const std::string target = name.substr(0, name.rfind('-')); mentions(target, "-linux-")) {
    parts.push_back(installation.prefix / target);
    for (const char* tool : {"-as", "-ld"})
      parts.push_back(installation.prefix / "bin" / (target + tool));
  }
  return parts;
}

}  // namespace

LocatedCommand locate(const Language& language, const Command& command, const Deadline& deadline) {
  LocatedCommand located{.words = command};
  const std::string& name = command.front();
  if (name.starts_with('/')) return located;

  const auto tool = find_command(name);
  if (!tool && !language.download.empty()) {
    throw Unavailable(
        tr("{} is not installed. Get it from {}, and put it on the PATH", name, language.download));
  }
  if (!tool) {
    throw Unavailable(tr("{} is not installed. Run: sudo apt install {}", name, language.package));
  }
  const Installation installation =
      language.locate.empty() ? installed_at(*tool) : ask_where(language, name, *tool, deadline);
  located.words.front() = installation.executable;
  located.toolchain = parts_to_show(installation);
  if (language.show_libraries != nullptr) language.show_libraries(installation, located);
  return located;
}

std::string version_of(const Language& language) {
  const std::string tool = locate(language, language.build, {}).words.front();
  const Cache cache;
  const CacheKey key = CacheKey().add_tool(tool).add("--version");
  if (const auto kept = cache.load(key)) return kept->at(0).bytes;
  const std::string answer = output_of({tool, "--version"});
  for (std::string_view word : words(answer)) {
    if (word.starts_with('v')) word.remove_prefix(1);
    std::string version(word.substr(0, word.find_first_not_of("0123456789.")));
    if (version.empty()) continue;
    cache.store(key, {{"answer", version}});
    return version;
  }
  return "";
}

}  // namespace upsolve::run
