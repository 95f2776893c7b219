#include <fmt/format.h>
#include <gtest/gtest.h>
#include <netinet/in.h>
#include <sys/socket.h>

#include <cstdlib>

#include "run/languages/language.hpp"
#include "run/mechanisms.hpp"
#include "run/programs.hpp"
#include "run/sandbox/descriptor.hpp"

namespace upsolve::run {
namespace {

/// Whether a C condition holds inside the sandbox.
bool holds(const std::string& condition, const Extras& extras = {}) {
  const Outcome outcome = Runner(c_program("puts((" + condition + R"() ? "yes" : "no");)"))
                              .run("", kGenerous, {}, extras);
  EXPECT_TRUE(outcome.succeeded()) << condition;
  EXPECT_NE(outcome.output, "") << condition;
  return outcome.output == "yes\n";
}

TEST(Isolation, NamespacesAreUsedWhereTheyCanBeMade) {
  EXPECT_EQ(holds("getppid() == 1"), has_namespaces());
}

TEST(Isolation, UsersFileCannotBeReadByTheProgramOrItsBuild) {
  const TemporaryFolder folder;
  const std::string path = folder.path() / "answer.h";
  write_file(path, "int answer = 42;\n");
  EXPECT_FALSE(holds("open(argv[1], O_RDONLY) >= 0", {.arguments = {path}}));
  EXPECT_TRUE(holds("open(argv[0], O_RDONLY) >= 0"));
  EXPECT_TRUE(refused<CompileError>("a.c", "#include \"" + path + '"',
                                    has_namespaces() ? "No such file" : "Permission denied"));
}

TEST(Isolation, OnlyScratchCanBeWritten) {
  const TemporaryFolder folder;
  Runner runner(c_program("return creat(argv[1], 0600) < 0;"));
  const auto can_write = [&](const std::string& path) {
    return runner.run("", kGenerous, {}, {.arguments = {path}}).succeeded();
  };
  EXPECT_TRUE(can_write("notes.txt"));
  EXPECT_TRUE(can_write("/dev/null"));
  EXPECT_FALSE(can_write(folder.path() / "notes.txt"));
  EXPECT_TRUE(is_empty(folder.path()));
  for (const char* path : {"../notes.txt", "/program/main", "/program/notes.txt"}) {
    EXPECT_FALSE(can_write(path)) << path;
  }
  // Only in namespaces is /dev the sandbox's own.
  EXPECT_FALSE(has_namespaces() && can_write("/dev/notes.txt"));
}

TEST(Isolation, ScratchIsBoundedAndEmptyAtTheNextRun) {
  Runner runner(c_program(R"(
    static char megabyte[1 << 20];
    int files = 0;
    for (char name[16]; files < atoi(argv[1]); ++files) {
      sprintf(name, "%d", files);
      int file = open(name, O_WRONLY | O_CREAT | O_EXCL, 0);
      if (write(file, megabyte, sizeof megabyte) != sizeof megabyte) break;
      close(file);
    }
    printf("%d", files);)"));
  EXPECT_EQ(runner.run("", kGenerous, {}, {.arguments = {"200"}}).ending, Ending::too_much_output);
  EXPECT_EQ(runner.run("", kGenerous, {}, {.arguments = {"60"}}).output, "60");
  EXPECT_EQ(runner.run("", kGenerous, {}, {.arguments = {"60"}}).output, "60");
}

TEST(Isolation, FilesWithoutANameCountAsScratch) {
  Runner runner(c_program(R"(
    static char block[8 << 20];
    for (int files = 0; files < atoi(argv[1]); ++files) {
      int file = open("gone", O_RDWR | O_CREAT, 0600);
      unlink("gone");
      if (write(file, block, sizeof block) != sizeof block) return 1;
      if (argc > 2) mmap(0, 1, PROT_READ, MAP_PRIVATE, file, 0), close(file);
    }
    if (atoi(argv[1]) > 8) pause();)"));
  for (const Command& arguments : {Command{"12"}, Command{"12", "mapped"}}) {
    const Outcome outcome = runner.run("", kGenerous, {}, {.arguments = arguments});
    EXPECT_TRUE(outcome.exited_with(1) || outcome.ending == Ending::too_much_output);
  }
  EXPECT_TRUE(runner.run("", kGenerous, {}, {.arguments = {"7"}}).succeeded());
}

TEST(Isolation, ProgramMayReadAboutItselfAndSignalItself) {
  EXPECT_TRUE(holds(R"(open("/proc/self/maps", O_RDONLY) >= 0 && kill(getpid(), 0) == 0 &&
                       open("/proc/self/status", O_RDONLY) >= 0 && raise(SIGCONT) == 0)"));
}

TEST(Isolation, ProgramHasNoCapabilities) {
  EXPECT_TRUE(holds(R"(creat("locked", 0) >= 0 && open("locked", O_RDONLY) < 0)"));
}

TEST(Isolation, ListenerOnThisMachineCannotBeReached) {
  const Descriptor listener(socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0));
  sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  socklen_t size = sizeof address;
  ASSERT_EQ(bind(listener.get(), reinterpret_cast<sockaddr*>(&address), size), 0);
  ASSERT_EQ(listen(listener.get(), 1), 0);
  ASSERT_EQ(getsockname(listener.get(), reinterpret_cast<sockaddr*>(&address), &size), 0);

  EXPECT_FALSE(
      holds(fmt::format("connect(socket(AF_INET, SOCK_STREAM, 0), &(struct sockaddr_in){{AF_INET, "
                        "{}, {{{}}}}}, {}) == 0",
                        address.sin_port, address.sin_addr.s_addr, size)));
  EXPECT_EQ(accept(listener.get(), nullptr, nullptr), -1);
}

TEST(Isolation, NoProcessCanBeStarted) {
  EXPECT_TRUE(holds(R"(fork() < 0 && vfork() < 0 && !popen("true", "r"))"));
}

TEST(Isolation, ParentCannotBeSignalledOrInspected) {
  EXPECT_TRUE(holds("kill(getppid(), SIGKILL) < 0 && errno == EPERM"));
  EXPECT_TRUE(holds("ptrace(PTRACE_SEIZE, getppid(), 0, 0) < 0"));
  EXPECT_TRUE(holds(R"(asprintf(argv, "/proc/%d/mem", getppid()) > 0 &&
                       open(*argv, O_RDONLY) < 0 && errno == EACCES)"));
  EXPECT_TRUE(holds("prlimit(getppid(), RLIMIT_NOFILE, &(struct rlimit){0, 0}, 0) < 0"));
}

TEST(Isolation, WarmRunIsConfinedLikeAFreshOne) {
  const TemporaryFolder folder;
  write_file(folder.path() / "answer", "42");
  Runner runner(built("a.py", R"(
import os, signal, socket
folder = input()
for name, attempt in dict(
    scratch=lambda: open("notes", "w"),
    read=lambda: open(folder + "/answer"),
    write=lambda: open(folder + "/notes", "w"),
    worker=lambda: open(os.path.dirname(__file__) + "/.worker/worker.py", "w"),
    socket=socket.socket,
    fork=os.fork,
    signal=lambda: os.kill(os.getppid(), signal.SIGKILL),
    report=lambda: os.write(4, bytes(2)),
).items():
    try: attempt(); print(name)
    except OSError: pass
)"));
  const Outcome outcome = runner.run_warm(folder.path().string(), kGenerous);
  EXPECT_TRUE(outcome.warm);
  EXPECT_EQ(outcome.output, "scratch\n");
}

TEST(Isolation, MemoryThatTheWatchCannotSeeIsRefused) {
  EXPECT_TRUE(holds(R"(memfd_create("hidden", 0) < 0 && shmget(IPC_PRIVATE, 4096, 0600) < 0 &&
                       mmap(0, 4096, PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0) == MAP_FAILED &&
                       mmap(0, 4096, PROT_WRITE, MAP_SHARED, open("/dev/zero", O_RDWR), 0) == MAP_FAILED)"));
}

TEST(Isolation, HoldsWithoutLandlock) {
  if (!has_namespaces()) GTEST_SKIP() << "nothing else can isolate here";
  const TemporaryFolder folder;
  write_file(folder.path() / "answer", "42");
  without_landlock([&] {
    EXPECT_FALSE(has_landlock());
    Runner runner(built("a.py", R"(
import mmap, os
folder = input()
for name, attempt in dict(
    scratch=lambda: open("notes", "x"),
    zeros=lambda: open("/dev/zero", "rb").read(1)[0],
    read=lambda: open(folder + "/answer"),
    write=lambda: open(folder + "/notes", "w"),
    root=lambda: open("/notes", "w"),
    device=lambda: open("/dev/notes", "w"),
    program=lambda: open(__file__, "a"),
    folder=lambda: os.mkdir("kept", 0),
    link=lambda: os.symlink("/", "link"),
    fifo=lambda: os.mkfifo("fifo"),
    shared=lambda: mmap.mmap(os.open("/dev/zero", os.O_RDWR), 4096),
    memory=lambda: open("/proc/1/mem", "rb"),
    descriptor=lambda: open("/proc/1/fd/2", "rb"),
    setting=lambda: open("/proc/1/oom_score_adj", "w"),
    input=lambda: os.open("/dev/stdin", os.O_RDWR),
).items():
    try: attempt(); print(name)
    except OSError: pass
)"));
    for (int round = 0; round < 2; ++round) {
      EXPECT_EQ(runner.run(folder.path().string(), kGenerous).output, "scratch\nzeros\n");
      EXPECT_EQ(runner.run_warm(folder.path().string(), kGenerous).output, "scratch\nzeros\n");
    }
  });
}

TEST(Isolation, NoDescriptorOrVariableIsInherited) {
  const Descriptor leaky(dup(STDERR_FILENO));
  setenv("UPSOLVE_TEST_VARIABLE", "1", 1);
  const Outcome outcome = run_c(R"(
    for (int number = 3; number < 128; ++number) if (fcntl(number, F_GETFD) >= 0) puts("descriptor");
    if (getenv("UPSOLVE_TEST_VARIABLE")) puts("variable");
    puts("done");)");
  unsetenv("UPSOLVE_TEST_VARIABLE");
  EXPECT_EQ(outcome.output, "done\n");
}

}  // namespace
}  // namespace upsolve::run
