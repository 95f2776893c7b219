#include "load/collections/git.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <fstream>
#include <vector>

#include "load/collections/collection_list.hpp"
#include "model/message.hpp"
#include "run/sandbox/descriptor.hpp"
#include "run/sandbox/process.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"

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
  if (!git)
    throw Unavailable(std::string(tr("cloning a collection needs git: apt-get install git")));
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

/// The lines that git prints about a clone. Sets `failed` if it does not succeed.
std::vector<std::string> ask_git(const std::filesystem::path& folder,
                                 std::vector<std::string> words, bool& failed) {
  // Naming .git keeps git from taking a repository above a damaged clone for it.
  words.insert(words.begin(), {"-C", folder.string(), "--git-dir=.git", "--no-optional-locks", "-c",
                               "core.quotePath=false", "-c", "log.showSignature=false"});
  const GitRun done = run_git(std::move(words));
  failed |= !done.succeeded;
  const std::vector<std::string_view> all = lines(done.output);
  return {all.begin(), all.end()};
}

}  // namespace

bool looks_like_a_git_url(std::string_view word) {
  if (word.starts_with('-') || word.find("::") < word.find('/')) return false;
  const std::size_t colon = word.find(':');
  if (colon == word.npos || colon > word.find('/')) return false;
  return word.substr(colon).starts_with("://") || word.find_first_of("@.") < colon;
}

void clone_repository(const std::string& url, const std::filesystem::path& folder,
                      std::string_view wanted, const OnGitProgress& on_progress) {
  // Tests must keep their line ends, whatever the user's settings say.
  std::vector<std::string> clone = {"clone", "--depth=1", "--progress",
                                    "--config=core.autocrlf=false"};
  if (!wanted.empty()) clone.insert(clone.end(), {"--filter=blob:none", "--sparse"});
  clone.insert(clone.end(), {"--", url, folder.string()});
  GitRun done = run_git(std::move(clone), on_progress);
  if (done.succeeded && !wanted.empty()) {
    std::vector<std::string> choose = {"-C", folder.string(), "sparse-checkout", "set",
                                       "--no-cone"};
    for (const std::string_view pattern : words(wanted)) choose.emplace_back(pattern);
    done = run_git(std::move(choose), on_progress);
  }
  if (done.succeeded) return;
  throw model::ProblemError(model::message("clone-failed", Collection{"", url}.shown_source(),
                                           valid_utf8(done.complaint)));
}

bool is_up_to_date(const std::string& url, const std::filesystem::path& folder) {
  bool failed = false;
  const std::vector<std::string> here = ask_git(folder, {"rev-parse", "HEAD"}, failed);
  if (!ask_git(folder, {"ls-files", "--deleted"}, failed).empty() || failed) return false;
  return run_git({"ls-remote", "--", url, "HEAD"}).output.starts_with(here.at(0));
}

std::optional<std::vector<model::Message>> own_work_in(const std::filesystem::path& folder) {
  if (!run::find_command("git")) return std::nullopt;
  bool failed = false;
  const auto ask = [&](std::vector<std::string> words) {
    return ask_git(folder, std::move(words), failed);
  };
  std::vector<model::Message> work;
  const auto shown = [](const std::string& name) { return printable(valid_utf8(name)); };

  for (const std::string& line :
       ask({"status", "--porcelain", "--ignored", "--untracked-files=normal"})) {
    if (!line.starts_with(" D")) work.push_back(model::message("own-file", shown(line.substr(3))));
  }
  // git status does not look into a submodule's folder, or at a file that it was told to pass over.
  for (const std::string& line : ask({"ls-files", "-v", "--stage"})) {
    if (line.starts_with("H ") && !line.starts_with("H 160000")) continue;
    const std::string name = line.substr(line.find('\t') + 1);
    if (std::error_code missing; !is_empty(folder / name, missing) && !missing)
      work.push_back(model::message("own-file", shown(name)));
  }

  const std::vector<std::string> theirs =
      ask({"for-each-ref", "--format=%(refname:lstrip=3)", "refs/remotes"});
  for (const std::string& name :
       ask({"for-each-ref", "--format=%(refname:lstrip=2)", "refs/heads"})) {
    if (std::ranges::count(theirs, name) == 0)
      work.push_back(model::message("own-branch", shown(name)));
  }
  for (const std::string& name : ask({"stash", "list", "--format=%gd %s"}))
    work.push_back(model::message("own-stash", shown(name)));

  // The commit that was cloned is the shallow one. It is on no branch if the source's HEAD was not.
  std::vector<std::string> log = {"log",   "--format=%h %s", "--exclude=refs/stash",
                                  "--all", "--not",          "--remotes"};
  std::ifstream shallow(folder / ".git/shallow");
  for (std::string commit; shallow >> commit;) log.push_back(commit);
  for (const std::string& name : ask(log))
    work.push_back(model::message("own-commit", shown(name)));
  if (failed) return std::nullopt;
  return work;
}

}  // namespace upsolve::load
