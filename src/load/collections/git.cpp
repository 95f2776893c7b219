#include "load/collections/git.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <vector>

#include "load/collections/collection_list.hpp"
#include "model/message.hpp"
#include "run/sandbox/descriptor.hpp"
#include "run/sandbox/process.hpp"
#include "support/text.hpp"

namespace upsolve::load {
namespace {

struct GitRun {
  bool succeeded = false;
  std::string output;
  std::string complaint;  ///< The first line of standard error that names a fault.
};

/// A git hook that runs upsolve has these set, and they would aim git at the hook's repository.
std::vector<char*> environment_for_git() {
  constexpr std::array<std::string_view, 5> kLeftOut = {
      "GIT_DIR=", "GIT_WORK_TREE=", "GIT_INDEX_FILE=", "GIT_OBJECT_DIRECTORY=", "GIT_COMMON_DIR="};
  std::vector<char*> kept;
  for (char** variable = environ; *variable != nullptr; ++variable) {
    const auto starts_it = [text = std::string_view(*variable)](std::string_view start) {
      return text.starts_with(start);
    };
    if (std::ranges::none_of(kLeftOut, starts_it)) kept.push_back(*variable);
  }
  kept.push_back(nullptr);
  return kept;
}

/// Unlike a run::Process, it keeps the terminal, where it may ask for a password. It ends when
/// upsolve does.
pid_t start_git(std::vector<std::string> words, int output, int errors) {
  const auto git = run::find_command("git");
  if (!git) throw Unavailable("cloning a collection needs git: apt-get install git");
  words.insert(words.begin(), "git");
  std::vector<char*> arguments;
  arguments.reserve(words.size() + 1);
  for (std::string& word : words) arguments.push_back(word.data());
  arguments.push_back(nullptr);
  const std::vector<char*> environment = environment_for_git();
  const pid_t parent = getpid();
  const pid_t child = run::checked(fork(), "start git");
  if (child != 0) return child;
  std::signal(SIGTERM, SIG_DFL);
  prctl(PR_SET_PDEATHSIG, SIGTERM);
  if (getppid() == parent && dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO) >= 0 &&
      dup2(output, STDOUT_FILENO) >= 0 && dup2(errors, STDERR_FILENO) >= 0)
    execve(git->c_str(), arguments.data(), environment.data());
  _exit(127);
}

GitRun run_git(std::vector<std::string> words, const OnGitProgress& on_progress = {}) {
  const run::Descriptor output = run::memory_file();
  run::Pipe errors = run::make_pipe();
  const pid_t child = start_git(std::move(words), output.get(), errors.writer.get());
  errors.writer = run::Descriptor();
  GitRun done;
  std::string line;
  std::array<char, 4096> block;
  const auto read_block = [&] {
    return TEMP_FAILURE_RETRY(read(errors.reader.get(), block.data(), block.size()));
  };
  for (ssize_t size = read_block(); size > 0; size = read_block()) {
    for (const char byte : std::string_view(block.data(), size)) {
      if (byte != '\r' && byte != '\n') {
        if (line.size() < block.size()) line += byte;
        continue;
      }
      if (line.empty()) continue;
      // In another language, the last line is the best guess.
      if (!done.complaint.starts_with("fatal:") && !done.complaint.starts_with("ssh:"))
        done.complaint = line;
      if (on_progress) on_progress(line);
      line.clear();
    }
  }
  int status = -1;
  TEMP_FAILURE_RETRY(waitpid(child, &status, 0));
  done.succeeded = status == 0;
  done.output = run::read_all(output);
  return done;
}

}  // namespace

bool looks_like_a_git_url(std::string_view word) {
  if (word.starts_with('-') || word.find("::") < word.find('/')) return false;
  const std::size_t colon = word.find(':');
  if (colon == word.npos || colon > word.find('/')) return false;
  return word.substr(colon).starts_with("://") || word.find_first_of("@.") < colon;
}

void clone_repository(const std::string& url, const std::filesystem::path& folder,
                      const OnGitProgress& on_progress) {
  // Tests must keep their line ends, whatever the user's settings say.
  const GitRun done = run_git({"clone", "--depth=1", "--progress", "--config=core.autocrlf=false",
                               "--", url, folder.string()},
                              on_progress);
  if (done.succeeded) return;
  throw model::ProblemError(model::message("clone-failed", Collection{"", url}.shown_source(),
                                           valid_utf8(done.complaint)));
}

CloneState state_of_clone(const std::string& url, const std::filesystem::path& folder) {
  const std::string git_folder = "--git-dir=" + (folder / ".git").string();
  const GitRun status = run_git({"-C", folder.string(), git_folder, "--no-optional-locks", "status",
                                 "--porcelain", "--untracked-files=normal"});
  if (!status.succeeded) return CloneState::stale;
  for (const std::string_view change : lines(status.output))
    if (!change.starts_with(" D")) return CloneState::edited;
  if (!status.output.empty()) return CloneState::stale;
  const GitRun here = run_git({git_folder, "rev-parse", "HEAD"});
  const GitRun there = run_git({"ls-remote", "--", url, "HEAD"});
  const bool same =
      here.succeeded && there.output.starts_with(here.output.substr(0, here.output.find('\n')));
  return same ? CloneState::current : CloneState::stale;
}

}  // namespace upsolve::load
