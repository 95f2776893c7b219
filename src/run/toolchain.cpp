#include "run/toolchain.hpp"

#include <fmt/core.h>

#include <map>
#include <mutex>

#include "run/process.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

namespace upsolve::run {
namespace {

namespace fs = std::filesystem;

struct Installation {
  fs::path executable;
  fs::path prefix;
};

Installation installed_at(const fs::path& executable) {
  return {executable, executable.parent_path().parent_path()};
}

Installation ask_where(const Language& language, const fs::path& tool) {
  static std::mutex guard;
  static std::map<fs::path, Installation> known;
  const std::scoped_lock lock(guard);
  if (known.contains(tool)) return known.at(tool);

  Command question = language.locate;
  question.insert(question.begin(), tool);
  const std::string answer = output_of(std::move(question));
  const auto paths = lines(answer);
  if (paths.empty() || !fs::exists(paths[0])) {
    throw Unavailable(
        fmt::format("{} does not work. Repair it, or take it off the PATH and run: "
                    "sudo apt install {}",
                    tool.string(), language.package));
  }
  Installation installation = installed_at(fs::canonical(paths[0]));
  if (paths.size() > 1) installation.prefix = fs::weakly_canonical(paths[1]);
  return known[tool] = installation;
}

/// Never the whole prefix: for a tool in ~/bin, that is the user's home.
std::vector<fs::path> parts_to_show(const Installation& installation) {
  if (installation.executable.string().starts_with("/usr/")) return {};
  std::vector<fs::path> parts{installation.executable};
  for (const char* part : {"lib", "lib64", "libexec", "include", "conf"}) {
    parts.push_back(installation.prefix / part);
  }
  return parts;
}

}  // namespace

LocatedCommand locate(const Language& language, const Command& command) {
  LocatedCommand located{.words = command};
  const std::string& name = command.front();
  if (name.starts_with('/')) return located;

  const auto tool = find_command(name);
  if (!tool) {
    throw Unavailable(
        fmt::format("{} is not installed. Run: sudo apt install {}", name, language.package));
  }
  const Installation installation =
      language.locate.empty() ? installed_at(*tool) : ask_where(language, *tool);
  located.words.front() = installation.executable;
  located.toolchain = parts_to_show(installation);
  return located;
}

}  // namespace upsolve::run
