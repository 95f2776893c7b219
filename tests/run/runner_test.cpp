#include <gtest/gtest.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <future>
#include <thread>

#include "run/descriptor.hpp"
#include "run/programs.hpp"

namespace upsolve::run {
namespace {

constexpr const char* echo = "for (int c; (c = getchar()) != EOF;) putchar(c);";

TEST(Runner, InputCanBeSeekedAndReopenedButNotChanged) {
  Runner runner(c_program(R"(
    char text[8] = "";
    printf("%ld ", lseek(0, 0, SEEK_END));
    read(open("/dev/stdin", O_RDONLY), text, 7);
    printf("%s %ld", text, write(0, "x", 1));)"));
  EXPECT_EQ(runner.run("abc", roomy).output, "3 abc -1");
}

TEST(Runner, ExtraFilesAreReadOnlyAndLastForOneRun) {
  Runner runner(c_program(R"(
    char text[8] = "none";
    read(open(argv[1], O_RDONLY), text, 7);
    printf("%s %d", text, open(argv[1], O_WRONLY));)"));
  const std::string name = "a {b}.txt";
  EXPECT_EQ(runner.run("", roomy, {{name}, {{name, "seven"}}}).output, "seven -1");
  EXPECT_EQ(runner.run("", roomy, {{name}}).output, "none -1");
  EXPECT_THROW(runner.run("", roomy, {{name}, {{"../a", ""}}}), std::invalid_argument);
}

TEST(Runner, OutlivesTheThreadThatMadeIt) {
  std::unique_ptr<Runner> runner;
  std::thread([&] { runner = std::make_unique<Runner>(c_program(echo)); }).join();
  for (int run = 0; run < 20; ++run) EXPECT_EQ(runner->run("alive", roomy).output, "alive");
}

TEST(Runner, SeveralShareAProgramAtOnce) {
  const Program program = c_program(echo);
  std::vector<std::jthread> workers(4);
  for (int id = 0; std::jthread & worker : workers) {
    worker = std::jthread([&program, input = std::to_string(++id)] {
      for (int round = 0; round < 5; ++round) {
        EXPECT_EQ(Runner(program).run(input, roomy).output, input);
      }
    });
  }
}

TEST(Runner, NothingOutlivesAKilledOwner) {
  const Program program = c_program("pause();");
  // Whatever the owner leaves behind becomes a child of this process.
  ASSERT_EQ(prctl(PR_SET_CHILD_SUBREAPER, 1), 0);
  Pipe ready = make_pipe();
  const pid_t owner = checked(fork(), "fork");
  if (owner == 0) {
    try {
      Runner runner(program);
      write_all(ready.writer, "ready");
      ready.writer = {};
      runner.run("", {.seconds = 60});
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
}

}  // namespace
}  // namespace upsolve::run
