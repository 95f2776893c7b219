#include <gtest/gtest.h>

#include <csignal>

#include "run/programs.hpp"

namespace upsolve::run {
namespace {

constexpr model::Limits kLittleTime{.seconds = 0.1, .megabytes = 256};
constexpr model::Limits kLittleMemory{.seconds = 10, .megabytes = 32};

TEST(Ending, ExitKeepsTheStatusAndBothStreams) {
  const Outcome outcome = run_c(R"(puts("out"); fputs("err", stderr); return 127;)");
  EXPECT_EQ(outcome.ending, Ending::exited);
  EXPECT_EQ(outcome.code, 127);
  EXPECT_TRUE(outcome.crashed());
  EXPECT_EQ(outcome.output, "out\n");
  EXPECT_EQ(outcome.errors, "err");
}

TEST(Ending, CrashNamesItsSignal) {
  Runner runner(c_program("if (argc > 1) abort(); *(volatile int*)8 = 0;"));
  const Outcome fault = runner.run("", kGenerous);
  EXPECT_EQ(fault.ending, Ending::signalled);
  EXPECT_EQ(fault.code, SIGSEGV);
  EXPECT_EQ(runner.run("", kGenerous, {}, {.arguments = {"abort"}}).code, SIGABRT);
}

TEST(Ending, EndlessLoopRunsOutOfTimeAndTheRunnerGoesOn) {
  Runner runner(c_program("if (getchar() == 'y') for (;;);"));
  const Outcome outcome = runner.run("y", kLittleTime);
  EXPECT_EQ(outcome.ending, Ending::out_of_time);
  EXPECT_TRUE(outcome.passed_a_limit());
  EXPECT_FALSE(outcome.crashed());
  EXPECT_GT(outcome.cpu_seconds, kLittleTime.seconds);
  EXPECT_TRUE(runner.run("n", kGenerous).succeeded());
}

TEST(Ending, SleepingOrStoppedProgramRunsOutOfTime) {
  for (const char* statements : {"close(1); close(2); pause();", "raise(SIGSTOP);"}) {
    const Outcome outcome = run_c(statements, kLittleTime);
    EXPECT_EQ(outcome.ending, Ending::out_of_time) << statements;
    EXPECT_LT(outcome.cpu_seconds, kLittleTime.seconds) << statements;
  }
}

TEST(Ending, WaitingForAWorkingThreadIsNotSleeping) {
  // If the wait were added to the sleep, the run would be ended before it had used its CPU time.
  const Outcome outcome = run_c(R"(
    void* work(void* unused) { for (;;); }
    usleep(100000);
    pthread_t thread;
    pthread_create(&thread, 0, work, 0);
    pthread_join(thread, 0);)",
                                {.seconds = 1});
  EXPECT_EQ(outcome.ending, Ending::out_of_time);
  EXPECT_GT(outcome.cpu_seconds, 1);
}

TEST(Ending, OnlyMemoryThatIsTouchedCounts) {
  Runner runner(c_program(R"(
    static volatile char memory[1 << 30];
    for (long i = 0; i < atol(argv[1]) << 20; i += 4096) memory[i] = 1;)"));
  const Outcome within = runner.run("", kLittleMemory, {}, {.arguments = {"20"}});
  EXPECT_TRUE(within.succeeded());
  EXPECT_GE(within.peak_bytes, 19 << 20);
  EXPECT_EQ(runner.run("", kLittleMemory, {}, {.arguments = {"34"}}).ending, Ending::out_of_memory);
}

TEST(Ending, MemoryIsWatchedAfterTheFirstThreadHasEnded) {
  const Outcome outcome = run_c(R"(
    void* hog(void* first) {
      static volatile char memory[64 << 20];
      pthread_join((pthread_t)first, 0);
      for (long i = 0; i < sizeof memory; i += 4096) memory[i] = 1;
      sleep(60);
      write(1, "unseen", 6);
    }
    pthread_t thread;
    pthread_create(&thread, 0, hog, (void*)pthread_self());
    pthread_exit(0);)",
                                {.seconds = 120, .megabytes = kLittleMemory.megabytes});
  EXPECT_EQ(outcome.ending, Ending::out_of_memory);
  EXPECT_EQ(outcome.output, "");
}

TEST(Ending, ThousandsOfThreadsRunOutOfMemory) {
  const Outcome outcome = run_c(R"(
    pthread_t thread;
    for (int i = 0; i < 2000; ++i) pthread_create(&thread, 0, (void* (*)(void*))pause, 0);
    pause();)");
  EXPECT_EQ(outcome.ending, Ending::out_of_memory);
}

TEST(Ending, LargeInputAndEarlierOutputDoNotCountAsMemory) {
  Runner runner(c_program("if (argc > 1) for (;;) puts(argv[1]);"));
  EXPECT_EQ(runner.run("", kGenerous, {}, {.arguments = {std::string(1000, 'x')}}).ending,
            Ending::too_much_output);
  const Outcome outcome = runner.run(std::string(32 << 20, ' '), kGenerous);
  EXPECT_TRUE(outcome.succeeded());
  EXPECT_GT(outcome.peak_bytes, 0);
  EXPECT_LT(outcome.peak_bytes, 8 << 20);
}

TEST(Ending, OutputMayMeetItsLimitButNotPassIt) {
  Runner runner(c_program(R"(
    signal(SIGXFSZ, SIG_IGN);
    for (long left = atol(argv[1]); left != 0; --left) putchar_unlocked('x');)"));
  const auto printing = [&](std::int64_t bytes) {
    return runner.run("", kGenerous, {}, {.arguments = {std::to_string(bytes)}});
  };
  const Outcome full = printing(kGenerous.output_bytes);
  EXPECT_TRUE(full.succeeded());
  EXPECT_EQ(std::ssize(full.output), kGenerous.output_bytes);
  EXPECT_EQ(printing(kGenerous.output_bytes + 1).ending, Ending::too_much_output);
  EXPECT_EQ(printing(-1).ending, Ending::too_much_output);
}

TEST(Ending, FloodOfStandardErrorKeepsBothEnds) {
  const Outcome outcome = run_c(R"(
    fputs("first", stderr);
    for (int i = 0; i < 5000; ++i) fprintf(stderr, "%4000d", i);
    fputs("last", stderr);)");
  EXPECT_TRUE(outcome.succeeded());
  EXPECT_TRUE(outcome.errors.starts_with("first"));
  EXPECT_TRUE(outcome.errors.ends_with("4999last"));
  EXPECT_NE(outcome.errors.find("\n[part of standard error is left out here]\n"),
            std::string::npos);
  EXPECT_LE(outcome.errors.size(), 64 << 10);
}

}  // namespace
}  // namespace upsolve::run
