// A program cannot touch the files, processes and sockets around it. Each test makes its own.

#include <gmock/gmock.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>

#include <csignal>
#include <cstdlib>

#include "run/build/artifact.hpp"
#include "run/mechanisms.hpp"
#include "run/programs.hpp"
#include "run/sandbox/sandbox.hpp"

namespace upsolve::run {
namespace {

namespace fs = std::filesystem;

/// A program that prints the name of each attempt that succeeds. `it` is its first line of input.
Program attempts(const std::string& named_attempts) {
  return built("a.py", R"(import ctypes, fcntl, os, resource, signal, socket, struct
def libc(name, *arguments):
    result = getattr(ctypes.CDLL(None), name)(*arguments)
    if result < 0: raise OSError()
    return result
it = input()
for name, attempt in dict(control=os.getpid,)" +
                           named_attempts + R"().items():
    try: attempt(); print(name)
    except OSError: pass
)");
}

void expect_all_fail(const std::string& named_attempts, const std::string& target) {
  const Program program = attempts(named_attempts);
  Runner runner(program);
  const Outcome warm = runner.run_warm(target, kGenerous);
  EXPECT_TRUE(warm.warm);
  const Artifact& artifact = *program.artifact;
  Sandbox sandbox(
      {.toolchain = artifact.command.toolchain, .files = artifact.files, .scratch_bytes = 1 << 20});
  const Reply build = sandbox.execute({.profile = Profile::build,
                                       .command = artifact.command.words,
                                       .limits = {10, 256 << 20, 8 << 20, 1 << 20},
                                       .input = target});
  for (const Outcome& outcome : {runner.run(target, kGenerous), warm, build.outcome}) {
    EXPECT_TRUE(outcome.succeeded()) << outcome.errors;
    EXPECT_EQ(outcome.output, "control\n");
  }
}

TEST(Bystanders, FileCannotBeReadOrChangedInAnyWay) {
  const TemporaryFolder folder;
  const fs::path file = folder.path() / "answer";
  write_file(file, "42");
  create_directory(folder.path() / "empty");
  const auto changed_at = [&] {
    struct stat status {};
    checked(stat(file.c_str(), &status), "examine the file");
    return std::pair{status.st_ctim.tv_sec, status.st_ctim.tv_nsec};
  };
  const auto before = changed_at();
  expect_all_fail(R"(
    read=lambda: open(it),
    list=lambda: os.listdir(os.path.dirname(it)),
    through_proc=lambda: open("/proc/self/root" + it),
    append=lambda: open(it, "a"),
    truncate=lambda: os.truncate(it, 0),
    truncate_to_read=lambda: os.open(it, os.O_RDONLY | os.O_TRUNC),
    truncate_without_access=lambda: os.open(it, 3 | os.O_TRUNC),
    open_without_access=lambda: os.open(it, 3),
    chmod=lambda: os.chmod(it, 0o777),
    chown=lambda: os.chown(it, os.getuid(), -1),
    utime=lambda: os.utime(it),
    xattr=lambda: os.setxattr(it, "user.note", b"x"),
    rename=lambda: os.rename(it, it + "2"),
    take=lambda: os.rename(it, "taken"),
    replace=lambda: (open("mine", "w"), os.rename("mine", it)),
    link=lambda: os.link(it, "link"),
    symlink=lambda: os.symlink(it, "link"),
    remove=lambda: os.remove(it),
    mkdir=lambda: os.mkdir(it + "2"),
    rmdir=lambda: os.rmdir(os.path.dirname(it) + "/empty"),
    nameless=lambda: os.open(os.path.dirname(it), os.O_TMPFILE | os.O_RDWR),)",
                  file);
  EXPECT_EQ(read_file(file), "42");
  EXPECT_EQ(changed_at(), before);
}

TEST(Bystanders, ReadableToolchainCannotBeChanged) {
  const TemporaryFolder folder;
  const fs::path file = folder.path() / "library";
  write_file(file, "42");
  const Program program = attempts(R"(
    read=lambda: open(it),
    write=lambda: open(it, "r+"),
    truncate=lambda: os.open(it, os.O_RDONLY | os.O_TRUNC),
    chmod=lambda: os.fchmod(os.open(it, os.O_RDONLY), 0o777),
    no_dump_flag=lambda: fcntl.ioctl(os.open(it, os.O_RDONLY), 0x40086602, struct.pack("l", 0x80040)),)");
  LocatedCommand command = program.artifact->command;
  command.toolchain.push_back(folder.path());
  Sandbox sandbox(
      {.toolchain = command.toolchain, .files = program.artifact->files, .scratch_bytes = 1 << 20});
  const Reply reply = sandbox.execute(
      {.command = command.words, .limits = {10, 256 << 20, 8 << 20, 1 << 20}, .input = file});
  EXPECT_EQ(reply.outcome.output, "control\nread\n");
  EXPECT_EQ(read_file(file), "42");
}

TEST(Bystanders, ProcessCannotBeSignalledInspectedOrSlowed) {
  const Pipe said = make_pipe();
  const Process bystander({"/bin/sh", "-c", "echo $$; exec sleep 1000"},
                          {said.reader.get(), said.writer.get()});
  std::string id(16, '\0');
  id.resize(read(said.reader.get(), id.data(), id.size()) - 1);
  expect_all_fail(R"(
    kill=lambda: os.kill(int(it), signal.SIGKILL),
    kill_group=lambda: os.killpg(int(it), signal.SIGKILL),
    kill_thread=lambda: libc("tgkill", int(it), int(it), 9),
    queue=lambda: libc("sigqueue", int(it), 9, 0),
    pidfd=lambda: libc("syscall", 434, int(it), 0),
    owner=lambda: fcntl.fcntl(os.pipe()[0], fcntl.F_SETOWN, int(it)),
    socket_owner=lambda: fcntl.ioctl(socket.socketpair()[0], 0x8901, struct.pack("i", int(it))),
    trace=lambda: libc("ptrace", 0x4206, int(it), 0, 0),
    limit=lambda: resource.prlimit(int(it), resource.RLIMIT_NOFILE, (0, 0)),
    priority=lambda: os.setpriority(os.PRIO_PROCESS, int(it), 19),
    affinity=lambda: os.sched_setaffinity(int(it), {0}),
    command=lambda: open(f"/proc/{it}/cmdline"),
    environment=lambda: open(f"/proc/{it}/environ"),
    memory=lambda: open(f"/proc/{it}/mem"),
    folder=lambda: os.readlink(f"/proc/{it}/cwd"),
    descriptor=lambda: open(f"/proc/{it}/fd/0"),
    victim=lambda: open(f"/proc/{it}/oom_score_adj", "w"),)",
                  id);
  EXPECT_THAT(command_line_of(std::stoi(id)), testing::HasSubstr("sleep"));
}

TEST(Bystanders, UnixSocketsCannotBeReachedAndNoQueueMade) {
  const TemporaryFolder folder;
  const std::string path = folder.path() / "socket";
  std::vector<Descriptor> listeners;
  // A zero byte in front makes the name abstract.
  for (const int start : {0, 1}) {
    listeners.emplace_back(socket(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0));
    sockaddr_un address{.sun_family = AF_UNIX};
    path.copy(address.sun_path + start, sizeof address.sun_path - 2);
    ASSERT_EQ(bind(listeners.back().get(), reinterpret_cast<sockaddr*>(&address),
                   offsetof(sockaddr_un, sun_path) + start + path.size()),
              0);
    ASSERT_EQ(listen(listeners.back().get(), 4), 0);
  }
  expect_all_fail(R"(
    named=lambda: socket.socket(socket.AF_UNIX).connect(it),
    abstract=lambda: socket.socket(socket.AF_UNIX).connect("\0" + it),
    datagrams=lambda: socket.socketpair(type=socket.SOCK_DGRAM),
    queue=lambda: libc("msgctl", libc("msgget", 0, 0o600), 0, 0),
    semaphore=lambda: libc("semctl", libc("semget", 0, 1, 0o600), 0, 0),
    posix_queue=lambda: (libc("mq_open", b"/upsolve-test", os.O_CREAT, 0o600, None),
                         libc("mq_unlink", b"/upsolve-test")),
    posix_memory=lambda: (libc("shm_open", b"/upsolve-test", os.O_CREAT, 0o600),
                          libc("shm_unlink", b"/upsolve-test")),)",
                  path);
  for (const Descriptor& listener : listeners) {
    EXPECT_EQ(accept(listener.get(), nullptr, nullptr), -1);
  }
}

TEST(Bystanders, AnotherSandboxCannotBeRead) {
  Runner other(built("secret.c", "int puts(); int main(int n, char** words) { puts(*words); }"));
  const std::string program = other.run("", kGenerous).output;
  ASSERT_THAT(program, testing::EndsWith("/program/main\n"));
  expect_all_fail("read=lambda: open(it),", program);
}

TEST(Leftovers, FoldersThatABuildLocksAreRemoved) {
  const TemporaryFolder temporary;
  const Program program = c_program(R"(
    mkdir("unlisted", 0300), creat("unlisted/file", 0);
    umask(0400), mkdir("masked", 0700), creat("masked/file", 0);
    return 1;)");
  setenv("TMPDIR", temporary.path().c_str(), 1);
  {
    Sandbox sandbox({.files = program.artifact->files, .scratch_bytes = 1 << 20});
    const Reply reply = sandbox.execute({.profile = Profile::build,
                                         .command = {"/program/main"},
                                         .limits = {10, 64 << 20, 8 << 20, 1 << 20}});
    EXPECT_TRUE(reply.outcome.exited_with(1));
  }
  unsetenv("TMPDIR");
  EXPECT_TRUE(is_empty(temporary.path()));
}

TEST(Leftovers, ProgramEndsWithASupervisorThatIsKilled) {
  const std::string mark = "orphan-" + std::to_string(getpid());
  Runner runner(built("a.c", R"(#include <sys/prctl.h>
    int pause(); int main() { prctl(PR_SET_PDEATHSIG, 0); pause(); })"));
  auto running = std::async(std::launch::async, [&] {
    runner.run("", {.seconds = 1000}, Deadline().within(60), {.arguments = {mark}});
  });
  int program = 0;
  ASSERT_TRUE(eventually([&] {
    for (const fs::directory_entry& entry : fs::directory_iterator("/proc")) {
      program = std::atoi(entry.path().filename().c_str());
      if (command_line_of(program).ends_with(mark + '\0')) return true;
    }
    return false;
  }));
  const std::string path = "/proc/" + std::to_string(program) + "/status";
  const std::string status = read_all(Descriptor(open(path.c_str(), O_RDONLY | O_CLOEXEC)));
  const int supervisor = std::stoi(status.substr(status.find("PPid:") + 5));
  ASSERT_GT(supervisor, 1);
  kill(supervisor, SIGKILL);
  EXPECT_THROW(running.get(), Unavailable);
  EXPECT_TRUE(eventually([&] { return command_line_of(program).empty(); }));
}

}  // namespace
}  // namespace upsolve::run
