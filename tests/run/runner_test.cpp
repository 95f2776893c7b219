#include <gtest/gtest.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <future>
#include <thread>

#include "run/programs.hpp"
#include "run/sandbox/descriptor.hpp"

namespace upsolve::run {
namespace {

constexpr const char* kEcho = "for (int c; (c = getchar()) != EOF;) putchar(c);";

TEST(Runner, InputCanBeSeekedAndReopenedButNotChanged) {
  Runner runner(c_program(R"(
    char text[8] = "";
    printf("%ld ", lseek(0, 0, SEEK_END));
    read(open("/dev/stdin", O_RDONLY), text, 7);
    printf("%s %ld", text, write(0, "x", 1));)"));
  EXPECT_EQ(runner.run("abc", kGenerous).output, "3 abc -1");
}

TEST(Runner, InputIsAReadOnlyDescriptorThatCanBeMapped) {
  const Outcome outcome = Runner(c_program(R"(
    char* shared = mmap(0, 3, PROT_READ, MAP_SHARED, 0, 0);
    char* copy = mmap(0, 3, PROT_READ | PROT_WRITE, MAP_PRIVATE, 0, 0);
    *copy = 'x';
    printf("%s %s %d %d %d %d", shared, copy, (fcntl(0, F_GETFL) & O_ACCMODE) == O_RDONLY,
           mprotect(shared, 3, PROT_WRITE), fchmod(0, 0666), open("/dev/stdin", O_RDWR));)"))
                              .run("abc", kGenerous);
  EXPECT_EQ(outcome.output, "abc xbc 1 -1 -1 -1");
}

TEST(Runner, OutputLimitFollowsEachRun) {
  Runner runner(built("a.py", "import os\nos.write(1, bytes(int(input()) << 20))"));
  const model::Limits wide{.seconds = 10, .output_bytes = 256 << 20};
  EXPECT_EQ(runner.run_warm("17", kGenerous).ending, Ending::too_much_output);
  for (const Outcome& outcome : {runner.run_warm("20", wide), runner.run("20", wide)}) {
    EXPECT_TRUE(outcome.succeeded());
    EXPECT_EQ(outcome.output.size(), 20 << 20);
  }
  EXPECT_EQ(runner.run_warm("17", kGenerous).ending, Ending::too_much_output);
}

TEST(Runner, ExtraFilesMayPassTheSizeOfScratch) {
  Runner runner(c_program(R"(printf("%ld", lseek(open("big", O_RDONLY), 0, SEEK_END) >> 20);)"));
  const Outcome outcome =
      runner.run("", kGenerous, {}, {.files = {{"big", std::string(65 << 20, 'x')}}});
  EXPECT_TRUE(outcome.succeeded());
  EXPECT_EQ(outcome.output, "65");
}

TEST(Runner, DeadlineOrStopEndsARunAndTheNextOneWorks) {
  constexpr model::Limits kEndless{.seconds = 1000};
  Runner runner(built("a.py", "import time\ntime.sleep(int(input()))"));
  EXPECT_THROW(runner.run("0", kEndless, Deadline().within(0)), Interrupted);
  EXPECT_THROW(runner.run("1000", kEndless, Deadline().within(0.05)), Interrupted);
  for (int round = 0; round < 3; ++round) {
    std::stop_source stop;
    const std::jthread stopper([&] {
      std::this_thread::sleep_for(std::chrono::milliseconds(100));
      stop.request_stop();
    });
    EXPECT_THROW(runner.run_warm("1000", kEndless, Deadline(stop.get_token())), Interrupted);
  }
  EXPECT_TRUE(runner.run("0", kEndless).succeeded());
  EXPECT_TRUE(runner.run_warm("0", kEndless).warm);
}

TEST(Runner, ExceptionSurvivesAFloodOfDebugOutput) {
  const Program program =
      built("mine.py", "import sys\nprint('x' * 10**6, file=sys.stderr)\n[][0]");
  EXPECT_EQ(uncaught_error(program, Runner(program).run_warm("", kGenerous)),
            "IndexError: list index out of range");
}

TEST(Runner, ExtraFilesAreCopiesThatLastForOneRun) {
  Runner runner(c_program(R"(
    char text[8] = "none";
    read(open(argv[1], O_RDWR), text, 7);
    printf("%s %d", text, (int)write(open(argv[1], O_WRONLY), "x", 1));)"));
  const std::string name = "a {b}.txt";
  EXPECT_EQ(runner.run("", kGenerous, {}, {{name}, {{name, "seven"}}}).output, "seven 1");
  EXPECT_EQ(runner.run("", kGenerous, {}, {{name}}).output, "none -1");
  EXPECT_THROW(runner.run("", kGenerous, {}, {{name}, {{"../a", ""}}}), std::invalid_argument);
}

TEST(Runner, OutlivesTheThreadThatMadeIt) {
  std::unique_ptr<Runner> runner;
  std::thread([&] { runner = std::make_unique<Runner>(c_program(kEcho)); }).join();
  for (int run = 0; run < 20; ++run) EXPECT_EQ(runner->run("alive", kGenerous).output, "alive");
}

TEST(Runner, SeveralShareAProgramAtOnce) {
  const Program program = c_program(kEcho);
  std::vector<std::jthread> workers(4);
  for (int id = 0; std::jthread & worker : workers) {
    worker = std::jthread([&program, input = std::to_string(++id)] {
      for (int round = 0; round < 5; ++round) {
        EXPECT_EQ(Runner(program).run(input, kGenerous).output, input);
      }
    });
  }
}

/// Kills a process in the middle of a run, with no chance to clean up.
void expect_nothing_outlives_the_owner(const Program& program) {
  const TemporaryFolder temporary;
  // Whatever the owner leaves behind becomes a child of this process.
  ASSERT_EQ(prctl(PR_SET_CHILD_SUBREAPER, 1), 0);
  Pipe ready = make_pipe();
  const pid_t owner = checked(fork(), "fork");
  if (owner == 0) {
    try {
      setenv("TMPDIR", temporary.path().c_str(), 1);
      Runner runner(program);
      runner.run_warm("go", kGenerous);
      write_all(ready.writer, "ready");
      ready.writer = {};
      runner.run_warm("", {.seconds = 60, .megabytes = kGenerous.megabytes});
    } catch (const std::exception&) {
      _exit(1);
    }
    _exit(0);
  }
  ready.writer = {};
  EXPECT_EQ(read_all(ready.reader), "ready");
  std::this_thread::sleep_for(std::chrono::milliseconds(50));
  kill(owner, SIGKILL);

  auto all_gone = std::async(std::launch::async, [] {
    while (wait(nullptr) > 0) {
    }
  });
  EXPECT_EQ(all_gone.wait_for(std::chrono::seconds(20)), std::future_status::ready);
  prctl(PR_SET_CHILD_SUBREAPER, 0);
  EXPECT_TRUE(is_empty(temporary.path()));
}

TEST(Runner, NothingOutlivesAKilledOwner) {
  const TemporaryFolder folder;
  write_file(folder.path() / "fresh.c",
             "#include <stdio.h>\n#include <unistd.h>\nint main() { if (getchar() < 0) pause(); }");
  write_file(folder.path() / "warm.py", "import time\nif not open(0).read(): time.sleep(100)\n");
  for (const bool sandbox : {true, false}) {
    for (const char* name : {"fresh.c", "warm.py"}) {
      SCOPED_TRACE(testing::Message() << name << ", sandbox " << sandbox);
      expect_nothing_outlives_the_owner(build({folder.path() / name}, {.sandbox = sandbox}));
    }
  }
}

}  // namespace
}  // namespace upsolve::run
