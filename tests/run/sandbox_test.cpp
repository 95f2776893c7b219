#include "run/sandbox/sandbox.hpp"

#include <gtest/gtest.h>

#include <cstdlib>

#include "run/build/artifact.hpp"
#include "run/mechanisms.hpp"
#include "run/programs.hpp"
#include "support/errors.hpp"

namespace upsolve::run {
namespace {

/// The limits and the watch are the same with isolation and without.
class Supervised : public testing::TestWithParam<bool> {
 protected:
  Outcome execute(Profile profile, const std::string& task, double seconds = 10) {
    return sandbox_
        .execute({.profile = profile,
                  .command = {"/program/main", task},
                  .limits = {.seconds = seconds,
                             .resident_bytes = 64 << 20,
                             .stack_bytes = 8 << 20,
                             .file_bytes = 1 << 20}})
        .outcome;
  }

  const Program program_ = c_program(R"(
    static volatile char memory[128 << 20];
    char name[16];
    int started[2];
    switch (*argv[1]) {
      case 'l': for (;;);
      case 's': pause();
      case 'm': for (long i = 0; i < sizeof memory; i += 4096) memory[i] = 1; break;
      case 'o': for (;;) puts("flood");
      case 'e': for (int i = 0; i < 5000; ++i) sprintf(name, "%d", i), close(creat(name, 0600)); break;
      case 'c':
        pipe(started);
        if (fork() > 0) return read(started[0], name, 1) != 1;
        for (long link = 0, end = time(0) + 60; time(0) < end; ++link) {
          setsid();
          if (link == 5) write(started[1], "x", 1);
          usleep(10000);
          if (fork() > 0) return 0;
        }
        puts("got away");
        break;
      case 'w': if (fork() == 0) for (;;); pause();
      case 'f': return fork() < 0 ? 0 : 1;
      case 'n': return access("0", F_OK) < 0 ? 0 : 1;
    })");
  Sandbox sandbox_{
      {.files = program_.artifact->files, .scratch_bytes = 4 << 20, .isolated = GetParam()}};
};

TEST_P(Supervised, EachLimitEndsTheRunAndLeavesNothing) {
  EXPECT_EQ(execute(Profile::program, "loop", 0.05).ending, Ending::out_of_time);
  EXPECT_EQ(execute(Profile::program, "sleep", 0.05).ending, Ending::out_of_time);
  EXPECT_EQ(execute(Profile::program, "memory").ending, Ending::out_of_memory);
  EXPECT_EQ(execute(Profile::program, "output").ending, Ending::too_much_output);
  EXPECT_EQ(execute(Profile::program, "empty files").ending, Ending::too_much_output);
  EXPECT_TRUE(execute(Profile::program, "nothing is left").succeeded());
  EXPECT_TRUE(execute(Profile::program, "fork is refused").succeeded());
}

TEST_P(Supervised, ProcessesOfABuildAreMeasuredAndEndWithIt) {
  const Outcome worker = execute(Profile::build, "work in a child", 0.05);
  EXPECT_EQ(worker.ending, Ending::out_of_time);
  EXPECT_GT(worker.cpu_seconds, 0.05);
  // The first process ends once the chain is under way. The chain would go on for a minute.
  const Outcome chain = execute(Profile::build, "chain of forks");
  EXPECT_TRUE(chain.succeeded());
  EXPECT_EQ(chain.output, "");
}

INSTANTIATE_TEST_SUITE_P(Isolated, Supervised, testing::Bool(), testing::PrintToStringParamName());

TEST(Mechanism, BubblewrapThatFailsIsTriedOnceAndOneThatIsAbsentIsNotNeeded) {
  const Program program = c_program("return open(argv[1], O_RDONLY) < 0 ? 7 : 0;");
  const TemporaryFolder folder;
  const std::string tries = folder.path() / "tries";
  write_file(tries, "");
  const std::string path = std::getenv("PATH");
  setenv("PATH", folder.path().c_str(), 1);
  const auto status = [&] { return Runner(program).run("", kGenerous, {}, {{tries}}).code; };
  EXPECT_EQ(status(), 7);

  write_file(folder.path() / "bwrap", "#!/bin/sh\necho once >>" + tries + "; exit 1\n");
  permissions(folder.path() / "bwrap", std::filesystem::perms::owner_all);
  EXPECT_EQ(status(), 7);
  EXPECT_EQ(status(), 7);
  EXPECT_EQ(read_file(tries), "once\n");
  setenv("PATH", path.c_str(), 1);
}

TEST(StandIn, PathsOfAnyStandInBecomeTheSandboxs) {
  const StandIn root;
  EXPECT_EQ(root.with_sandbox_paths("at file://" + root.real_word("/program/a.js") + ":1"),
            "at file:///program/a.js:1");
  EXPECT_EQ(root.with_sandbox_paths("in main /old/upsolve-Ab12Cd/scratch/main.c:7"),
            "in main /scratch/main.c:7");
  EXPECT_EQ(root.with_sandbox_paths("/opt/upsolve-master/lib /upsolve-"),
            "/opt/upsolve-master/lib /upsolve-");
}

TEST(NoSandbox, IsOfferedWithoutBubblewrapOrLandlockAndThenBuildsAndRuns) {
  const TemporaryFolder folder;
  create_symlink(find_command("gcc").value(), folder.path() / "gcc");
  write_file(folder.path() / "a.c", "int main() { return 7; }");
  const std::string path = std::getenv("PATH");
  setenv("PATH", folder.path().c_str(), 1);

  try {
    without_landlock([] { const Sandbox sandbox({.scratch_bytes = 1 << 20}); });
    ADD_FAILURE() << "it started";
  } catch (const Unavailable& error) {
    EXPECT_NE(std::string(error.what()).find("--no-sandbox"), std::string::npos);
  }
  EXPECT_NO_THROW(EXPECT_EQ(
      Runner(build({folder.path() / "a.c"}, {.sandbox = false})).run("", kGenerous).code, 7));
  setenv("PATH", path.c_str(), 1);
}

}  // namespace
}  // namespace upsolve::run
