// A warm run is right when it does what a fresh run of the same program does.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "run/programs.hpp"
#include "support/errors.hpp"

namespace upsolve::run {
namespace {

// One program a language, since builds are slow. The first letter of its input says what to do.
constexpr const char* kPythonHabits = R"(
import atexit, collections, io, os, sys, threading
def depth(n): return depth(n - 1) + 1 if n else 0
habit = os.read(0, 1).decode()
collections.runs = getattr(collections, "runs", 0) + 1
print(__name__, collections.runs, len(sys.argv), os.path.basename(__file__), os.listdir())
if habit == "a": print(input(), sys.stdin.readline())
if habit == "b": print(open(0).read()); sys.stdin.close()
if habit == "c": print(open("/dev/stdin").read()); exit()
if habit == "d": sys.exit(3)
if habit == "e": sys.exit("gave up")
if habit == "f": 1 // 0
if habit == "g": threading.Timer(0.01, print, ["late"]).start(); atexit.register(print, "last")
if habit == "h": sys.stdout.flush(); del depth; out = open(1, "w", closefd=False); out.write("unflushed")
if habit == "i": sys.stdout.flush(); sys.stdout = io.TextIOWrapper(sys.stdout.buffer); print("wrapped")
if habit == "j": open("notes", "w").close(); sys.stdout.close()
if habit == "k": sys.setrecursionlimit(10**6); print(depth(100000))
if habit == "l": os.fork()
if habit == "m": os.abort()
if habit == "n": os._exit(0)
if habit == "L":
    while True: pass
if habit == "S": threading.Event().wait()
if habit == "M":
    kept = []
    while True: kept.append(b"x" * (1 << 20))
if habit == "O":
    while True: print("x" * 100000)
if habit == "D":
    for name in range(1000): open(str(name), "wb").write(bytes(1 << 20))
)";

constexpr const char* kJavaHabits = R"(
import java.io.*;
import java.util.*;
public class Main {
  static class Counter { static int runs; static long wide = 1L << 40; }
  static int depth(int n) { return n == 0 ? 0 : depth(n - 1) + 1; }
  public static void main(String[] args) throws Exception {
    int habit = System.in.read();
    System.out.println(++Counter.runs + " " + args.length + " " + new File(".").list().length);
    if (habit == 'a') try (Scanner in = new Scanner(System.in)) { System.out.println(in.next()); }
    if (habit == 'b') try (PrintWriter out = new PrintWriter(System.out)) { out.print("closed 한글"); }
    if (habit == 'c') new PrintWriter(System.out).print("never flushed");
    if (habit == 'd') try { System.exit(3); } catch (Throwable any) { System.out.print("caught"); }
    if (habit == 'e') System.exit(0);
    if (habit == 'f') System.out.println(args[1]);
    if (habit == 'g') new Thread(null, () -> System.out.println(depth(100000)), "", 1 << 26).start();
    if (habit == 'h') new FileOutputStream(FileDescriptor.out).write('!');
    if (habit == 'i') new Thread(() -> System.exit(4)).start();
    if (habit == 'j') new FileOutputStream("notes").close();
    if (habit == 'k') System.out.println(depth(100000));
    if (habit == 'x') new FileOutputStream(FileDescriptor.out).close();
    if (habit == 'y') new Timer(true);
    if (habit == 'z') Runtime.getRuntime().halt(5);
    if (habit == 'L') while (habit > 0) {}
    if (habit == 'S') Thread.sleep(100000);
    if (habit == 'M') new Thread(() -> System.out.println(new long[1 << 28].length)).start();
    if (habit == 'O') for (byte[] block = new byte[1 << 16];;) System.out.write(block);
    if (habit == 'D') for (int i = 0; i < 1000; i++) {
      try (OutputStream file = new FileOutputStream("" + i)) { file.write(new byte[1 << 20]); }
    }
  }
})";

constexpr const char* kNodeHabits = R"(
const fs = require("fs"), readline = require("node:readline");
const depth = n => n ? depth(n - 1) + 1 : 0;
const first = Buffer.alloc(1);
fs.readSync(0, first);
const habit = first.toString();
runs = (global.runs || 0) + 1;
Array.prototype.runs = ([].runs || 0) + 1;
process.env.RUNS += "!";
console.log(runs, [].runs, process.env.RUNS, process.argv.length, require.main === module, fs.readdirSync("."));
const lines = () => readline.createInterface({input: process.stdin, output: process.stdout});
if (habit == "a") console.log(fs.readFileSync(0, "utf8").split("\n"), new Map([[1n, {}]]));
if (habit == "b") process.stdout.write(fs.readFileSync(fs.openSync("/dev/stdin")));
if (habit == "c") lines().on("line", console.log).on("close", () => process.exit());
if (habit == "d") lines().on("line", line => { console.error(line); process.exit(3); });
if (habit == "e") process.stdin.on("data", data => console.log(data + "")).on("end", () => process.exitCode = 4);
if (habit == "f") (async () => { for await (const data of process.stdin) console.log(data + ""); })();
if (habit == "g") try { setInterval(console.log, 1); process.exit(); } catch (any) { fs.writeSync(1, "caught"); }
if (habit == "h") { setTimeout(console.log, 5, "late"); process.on("exit", console.log); }
if (habit == "i") { process.on("uncaughtException", error => console.log(error.name)); null.x; }
if (habit == "j") { fs.writeFileSync("notes", ""); console.log = null; }
if (habit == "k") console.log(depth(100000));
if (habit == "l") import("os").then(os => console.log(os.EOL));
if (habit == "x") fs.changed = console.log(fs.changed);
if (habit == "y") fs.closeSync(0);
if (habit == "T") lines().on("line", () => null.x);
if (habit == "R") Promise.reject(new RangeError("late"));
if (habit == "L") for (;;);
if (habit == "S") setTimeout(() => {}, 100000);
if (habit == "M") for (const kept = [];;) kept.push(Buffer.alloc(1 << 20, 1));
if (habit == "O") for (const block = Buffer.alloc(1 << 16);;) fs.writeSync(1, block);
if (habit == "D") for (let i = 0; i < 1000; i++) fs.writeFileSync("" + i, Buffer.alloc(1 << 20));
)";

// Its globals have the names of the calls that a fork server makes.
constexpr const char* kCHabits = R"(
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
extern char** environ;
int read, write, fork, close, wait4, runs, constructed;
__attribute__((constructor(101))) void construct() { printf("%d\n", constructed += getchar()); }
int depth(int n) { volatile char frame[1000] = {1}; return n ? depth(n - 1) + frame[0] : 0; }
void* speak(void* text) { puts(text); return 0; }
void say_last() { puts("last"); }
void handle(int signal) { puts("handled"); }
int main(int count, char** arguments) {
  int habit = constructed, settings = 0, error = errno;
  while (environ[settings]) ++settings;
  printf("%d %d %d %d %d\n", ++runs, error, settings, open("notes", O_RDONLY), open("/dev/null", O_RDONLY));
  for (int at = 1; at < count; ++at) printf("[%s]", arguments[at]);
  char line[99];
  pthread_t thread;
  struct timespec time;
  clockid_t clock;
  if (habit == 'a') puts(fgets(line, 99, stdin));
  if (habit == 'b') puts(fgets(line, 99, fopen("/dev/stdin", "r")));
  if (habit == 'c') atexit(say_last);
  if (habit == 'd') return 3;
  if (habit == 'e') fflush(stdout), *(volatile int*)0 = 1;
  if (habit == 'f') printf("%d\n", depth(100000));
  if (habit == 'g') pthread_create(&thread, 0, speak, "thread"), pthread_join(thread, 0);
  if (habit == 'h') signal(SIGUSR1, handle), raise(SIGUSR1);
  if (habit == 'i') pthread_getcpuclockid(pthread_self(), &clock), printf("%d\n", clock_gettime(clock, &time));
  if (habit == 'j') fopen("notes", "w"), fclose(stdout);
  if (habit == 'k') fputs("debugging", stderr);
  if (habit == 'l') printf("%d\n", system("true"));
  if (habit == 'm') abort();
  if (habit == 'L') for (;;);
  if (habit == 'S') for (;;) sleep(9);
  if (habit == 'M') for (;;) printf("%p", memset(malloc(1 << 20), 1, 1 << 20));
  if (habit == 'O') for (;;) printf("%100000d", 0);
  if (habit == 'D') for (int name = 0; name < 100; ++name) sprintf(line, "%d", name), fprintf(fopen(line, "w"), "%1000000d", 0);
}
)";

struct Habits {
  std::string language;
  std::string file;
  const char* text;
  std::string harmless;  ///< The habits that leave the worker alive.

  Program program(bool sandbox = true) const {
    const TemporaryFolder folder;
    write_file(folder.path() / file, text);
    return build({folder.path() / file, language}, {.sandbox = sandbox});
  }
};

const Habits python{"python", "a.py", kPythonHabits, "abcdefghijklmna"};
const Habits pypy{"pypy", "a.py", kPythonHabits, python.harmless};
const Habits java{"java", "Main.java", kJavaHabits, "abcdefghijka"};
const Habits native{"c", "a.c", kCHabits, "abcdefghijklma"};
const Habits node{"javascript", "a.js", kNodeHabits, "abcdefghijkla"};

void PrintTo(const Habits& habits, std::ostream* out) { *out << habits.language; }

void expect_warm_as_fresh(Runner& runner, char habit) {
  SCOPED_TRACE(habit);
  const std::string input = habit + std::string("one\ntwo\nthree\n");
  const Outcome fresh = runner.run(input, kGenerous);
  const Outcome warm = runner.run_warm(input, kGenerous);
  // Only the habits m and n end before the output is flushed.
  if (habit != 'm' && habit != 'n') {
    EXPECT_NE(fresh.output, "") << fresh.errors;
  }
  EXPECT_FALSE(fresh.warm);
  EXPECT_TRUE(warm.warm);
  EXPECT_EQ(warm.ending, fresh.ending);
  EXPECT_EQ(warm.code, fresh.code) << warm.errors;
  EXPECT_EQ(warm.output, fresh.output);
  EXPECT_EQ(warm.errors, fresh.errors);
}

class Warm : public testing::TestWithParam<Habits> {};

TEST_P(Warm, RunDoesWhatAFreshOneDoes) {
  Runner runner(GetParam().program());
  for (const char habit : GetParam().harmless) expect_warm_as_fresh(runner, habit);
}

TEST_P(Warm, RunMeetsEveryLimitAndTheNextOneWorks) {
  const Program program = GetParam().program();
  for (const auto& [habit, ending] : {std::pair{"L", Ending::out_of_time},
                                      {"S", Ending::out_of_time},
                                      {"M", Ending::out_of_memory},
                                      {"O", Ending::too_much_output},
                                      {"D", Ending::too_much_output}}) {
    Runner runner(program);
    const model::Limits limits{.seconds = ending == Ending::out_of_time ? 0.1 : 10,
                               .megabytes = 160};
    EXPECT_EQ(runner.run_warm(habit, limits).ending, ending) << habit;
    EXPECT_EQ(runner.run(habit, limits).ending, ending) << habit;
    const Outcome next = runner.run_warm("-", kGenerous);
    EXPECT_TRUE(next.warm && next.succeeded()) << habit << next.errors;
  }
}

TEST_P(Warm, WorksWithoutASandbox) {
  Runner runner(GetParam().program(false));
  for (const char habit : {'a', 'j', 'd'}) expect_warm_as_fresh(runner, habit);
}

INSTANTIATE_TEST_SUITE_P(Languages, Warm, testing::Values(python, pypy, java, node, native),
                         [](const auto& habits) { return habits.param.language; });

TEST(WarmC, EachRunGetsItsOwnArguments) {
  Runner runner(native.program());
  for (const std::vector<std::string>& arguments : std::vector<std::vector<std::string>>{
           {"a longer one", ""}, {"1", "2"}, {}, {std::string(4094, 'x')}, {"3"}}) {
    const Outcome warm = runner.run_warm("-", kGenerous, {}, arguments);
    EXPECT_TRUE(warm.warm);
    EXPECT_EQ(warm.output, runner.run("-", kGenerous, {}, {arguments}).output);
  }
}

TEST(WarmC, RunCannotReachItsServer) {
  Runner runner(built("a.c", R"(#define _GNU_SOURCE
    #include <fcntl.h>
    #include <signal.h>
    #include <stdio.h>
    #include <sys/resource.h>
    #include <sys/syscall.h>
    #include <unistd.h>
    #define TRY(call) if ((call) >= 0) puts(#call)
    int of_server(const char* name, int mode) {
      char path[99];
      sprintf(path, "/proc/%d/%s", getppid(), name);
      return open(path, mode);
    }
    int main() {
      TRY(write(4, "\0", 2));
      TRY(kill(getpid(), 0));
      TRY(fork());
      TRY(kill(getppid(), 0));
      TRY(kill(-getpgrp(), 0));
      TRY(kill(0, 0));
      TRY(syscall(SYS_tgkill, getppid(), getppid(), 0));
      TRY(prlimit(getppid(), RLIMIT_NOFILE, &(struct rlimit){0, 0}, 0));
      TRY(of_server("mem", O_RDONLY));
      TRY(of_server("fd/4", O_WRONLY));
    })"));
  for (int run = 0; run < 2; ++run) {
    const Outcome outcome = runner.run_warm("", kGenerous);
    EXPECT_TRUE(outcome.warm);
    EXPECT_EQ(outcome.output, "kill(getpid(), 0)\n");
  }
}

TEST(WarmC, ProgramInItsServersPlaceGetsOneForkAndIsGivenUp) {
  Runner runner(built("a.c", R"(
    #include <stdio.h>
    #include <unistd.h>
    void serve() {
      if (fork() == 0) pause();
      for (char command; write(4, "\0", 2) > 0 && read(3, &command, 1) > 0; usleep(60000)) {
        for (int tries = 0, child; tries < 3; ++tries) {
          if ((child = fork()) == 0) pause();
          if (child > 0) write(1, "forked", 6);
        }
      }
    }
    __attribute__((section(".preinit_array"))) void (*first)() = serve;
    int main() {})"));
  int warm_runs = 0;
  for (Outcome outcome; warm_runs < 9 && (outcome = runner.run_warm("", kGenerous)).warm;) {
    EXPECT_EQ(outcome.output, "forked");
    ++warm_runs;
  }
  EXPECT_THAT(warm_runs, testing::AnyOf(1, 2));
}

TEST(WarmPython2, RunDoesWhatAFreshOneDoes) {
  const Habits old{"python2", "a.py", R"(
import os, sys
habit = os.read(0, 1)
print __name__, 7 / 2, raw_input(), sys.argv[1:]
if habit == "b": sys.exit(42)
if habit == "c": sys.exit("gave up")
if habit == "d": assert False
)"};
  std::optional<Runner> runner;
  try {
    runner.emplace(old.program());
  } catch (const Unavailable&) {
    GTEST_SKIP() << "no python2 on the PATH works";
  }
  for (const char habit : {'a', 'b', 'c', 'd', 'a'}) expect_warm_as_fresh(*runner, habit);
  EXPECT_EQ(runner->run_warm("-x\n", kGenerous, {}, {"n=5"}).output, "__main__ 3 x ['n=5']\n");
}

TEST(WarmJava, WhatALoaderCannotUndoRestartsTheWorkerUntilRunsAreFresh) {
  Runner runner(java.program());
  for (const char habit : {'x', 'a', 'y', 'a', 'z'}) expect_warm_as_fresh(runner, habit);
  EXPECT_FALSE(runner.run_warm("-", kGenerous).warm);
}

TEST(WarmNode, ChangeToWhatRunsShareRestartsTheWorker) {
  Runner runner(node.program());
  for (const char habit : {'x', 'y', 'x'}) expect_warm_as_fresh(runner, habit);
  EXPECT_FALSE(runner.run_warm("-", kGenerous).warm);
}

TEST(WarmNode, UncaughtErrorEndsOnlyTheRun) {
  const Program program = node.program();
  Runner runner(program);
  for (const char* input : {"Tone\n", "R", "Tone\n", "R"}) {
    const Outcome warm = runner.run_warm(input, kGenerous);
    EXPECT_TRUE(warm.warm && warm.exited_with(1));
    EXPECT_EQ(uncaught_error(program, warm),
              uncaught_error(program, runner.run(input, kGenerous)).value());
  }
}

TEST(WarmNode, ForgottenFilesDoNotUseUpTheDescriptors) {
  Runner runner(built("a.js", "for (let i = 0; i < 50; i++) require('fs').openSync('/dev/stdin')"));
  for (int run = 0; run < 4; ++run) EXPECT_EQ(runner.run_warm("", kGenerous).errors, "");
}

TEST(WarmNode, ModuleRunsAsAFreshOneDoes) {
  Runner runner(built("a.mjs", R"(import {createInterface} from "readline";
import {stdin} from "node:process";
console.log(globalThis.runs = (globalThis.runs ?? 0) + 1, typeof require);
for await (const line of createInterface({input: stdin})) {
  console.log(line);
  if (line == "bone") process.exit(3);
})"));
  for (const char habit : {'a', 'b', 'a'}) expect_warm_as_fresh(runner, habit);
}

TEST(WarmPython, RecursionGoesAsDeepAsInAFreshRun) {
  Runner runner(built("deep.py", R"(
def deepest(n):
    try: return deepest(n + 1)
    except RecursionError: return n
print(deepest(0)))"));
  const int fresh = std::stoi(runner.run("", kGenerous).output);
  const int warm = std::stoi(runner.run_warm("", kGenerous).output);
  EXPECT_GT(fresh, 100);
  EXPECT_GE(warm, fresh);
  EXPECT_LE(warm, fresh + 1);
}

TEST(WarmPython, WhatIsWrittenAtExitIsKept) {
  const std::string finalizer = "class A:\n  def __del__(self): print('end')\n";
  for (const std::string& text :
       {finalizer + "a = A()", finalizer + "import math\nmath.kept = A()",
        std::string("import weakref\ndef f(): pass\nweakref.finalize(f, print, 'end')"),
        std::string("def f():\n  try: yield\n  finally: print('end')\ng = f()\nnext(g)")}) {
    Runner runner(built("a.py", text));
    EXPECT_EQ(runner.run("", kGenerous).output, "end\n") << text;
    const Outcome warm = runner.run_warm("", kGenerous);
    EXPECT_TRUE(warm.warm);
    EXPECT_EQ(warm.output, "end\n") << text;
  }
}

void expect_each_run_to_print(const Program& program, std::string_view output) {
  Runner runner(program);
  for (int run = 0; run < 2; ++run) EXPECT_EQ(runner.run_warm("", kGenerous).output, output);
}

TEST(WarmJava, HooksRunAndSettingsDoNotLast) {
  for (const std::string body :
       {R"(Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.print("null")));)",
        R"(System.out.print(System.setProperty("key", "kept"));)",
        R"(System.out.print(Locale.getDefault() == Locale.KOREA ? "kept" : "null");
           Locale.setDefault(Locale.KOREA);)"}) {
    SCOPED_TRACE(body);
    expect_each_run_to_print(built("Main.java",
                                   "import java.util.*;\npublic class Main { public static void "
                                   "main(String[] words) {" +
                                       body + "} }"),
                             "null");
  }
}

TEST(WarmNode, HandlersRunAndSettingsDoNotLast) {
  for (
      const std::string text :
      {R"(let n = 0; process.on("beforeExit", () => ++n < 2 ? setTimeout(() => {}) : console.log(n));)",
       R"(process.on("exit", () => console.log(2));)",
       R"(console.log(require("util").inspect.defaultOptions.depth++);)"}) {
    SCOPED_TRACE(text);
    expect_each_run_to_print(built("a.js", text), "2\n");
  }
}

TEST(WarmRunner, DistrustThatRecursMakesRunsFresh) {
  Runner runner(python.program());
  runner.distrust_warm();
  EXPECT_TRUE(runner.run_warm("-", kGenerous).warm);
  runner.distrust_warm();
  EXPECT_FALSE(runner.run_warm("-", kGenerous).warm);
}

}  // namespace
}  // namespace upsolve::run
