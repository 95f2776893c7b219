#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "run/adapt/adapt.hpp"
#include "run/programs.hpp"
#include "run/sandbox/process.hpp"

namespace upsolve::run {
namespace {

/// One program a language, since builds are slow. Its argument says what to do.
struct Sample {
  std::string language;
  std::string file;
  std::string text;
  std::string broken;  ///< Has a syntax error on line 2.
};

const Sample samples[] = {
    {"c", "my sum.c", R"(
#include <assert.h>
#include <math.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
int depth(int n) { volatile int frame[8] = {1}; return n ? depth(n - 1) + frame[0] : 0; }
void* greet(void* unused) { puts("thread"); return 0; }
char* volatile kept;
int main(int argc, char** argv) {
  pthread_t thread;
  if (argc == 1) for (int c; (c = getchar()) != EOF;) putchar(c);
  else if (*argv[1] == 'c') assert(argc == 0);
  else if (*argv[1] == 'q') return fputs("Error: no\n", stderr), 1;
  else if (*argv[1] == 'd') printf("%.0f\n", sqrt(pow(depth(500000), ONLINE_JUDGE + BOJ)));
  else if (*argv[1] == 't') pthread_create(&thread, 0, greet, 0), pthread_join(thread, 0);
  else for (;;) memset(kept = malloc(1 << 20), 1, 1 << 20);
})",
     "int main() {\n  int x = ;\n  int y = ;\n}\n"},
    {"cpp", "-dash.cpp", R"(
#include <cstdio>
#include <stdexcept>
#include <thread>
int depth(int n) { volatile int frame[8] = {ONLINE_JUDGE * BOJ}; return n ? depth(n - 1) + frame[0] : 0; }
char* volatile kept;
int main(int argc, char** argv) {
  if (argc == 1) for (int c; (c = getchar()) != EOF;) putchar(c);
  else if (*argv[1] == 'c') throw std::range_error("boom");
  else if (*argv[1] == 'q') return fputs("Error: no\n", stderr), 1;
  else if (*argv[1] == 'd') printf("%d\n", depth(500000));
  else if (*argv[1] == 't') std::thread([] { puts("thread"); }).join();
  else kept = new char[1LL << 60];
})",
     "int main() {\n  int x = ;\n  int y = ;\n}\n"},
    {"java", "풀이.java", R"(
import java.nio.file.*;
public class Main {
  static int depth(int n) { return n == 0 ? 0 : depth(n - 1) + 1; }
  static class Greeter extends Thread { public void run() { System.out.println("thread"); } }
  public static void main(String[] args) throws Exception {
    if (args.length == 0) System.out.print(Files.readString(Path.of("/dev/stdin")));
    else if (args[0].equals("crash")) throw new IllegalStateException("boom");
    else if (args[0].equals("quit")) { new Error("no").printStackTrace(); System.exit(1); }
    else if (args[0].equals("deep")) System.out.println(depth(500000) * Integer.getInteger("BOJ"));
    else if (args[0].equals("thread")) new Greeter().start();
    else System.out.println(new long[100000000].length);
  }
})",
     "class Main {\n  int x = ;\n  int y = ;\n}\n"},
    {"python", "a.PY", R"(
import os, sys, threading
def depth(n): return depth(n - 1) + 1 if n else 0
sys.setrecursionlimit(10**6)
if len(sys.argv) == 1: print(open(0).read(), end="")
elif sys.argv[1] == "crash": raise ValueError("boom")
elif sys.argv[1] == "quit": sys.exit("Error: no")
elif sys.argv[1] == "deep": print(depth(500000) * int(os.environ["ONLINE_JUDGE"]))
elif sys.argv[1] == "thread": threading.Thread(target=print, args=["thread"]).start()
else: [0] * 10**17
)",
     "pass\nx = = 1\ny = = 1\n"},
    {"javascript", "a.js", R"(
const depth = n => n ? depth(n - 1) + 1 : 0;
const task = process.argv[2];
if (!task) { process.stdout.write(require("fs").readFileSync("/dev/stdin")); process.exit(0); }
else if (task == "crash") throw new RangeError("boom");
else if (task == "quit") { console.error(new Error("no")); process.exit(1); }
else if (task == "deep") console.log(depth(500000) * process.env.BOJ);
else if (task == "thread") new (require("worker_threads").Worker)(`console.log('thread')`, {eval: true});
else for (const kept = [];;) kept.push(new Array(100000).fill(0.5));
)",
     "let w;\nlet x = ;\nlet y = ;\n"},
    {"rust", "a b.rs", R"(
fn depth(n: u32) -> u32 { if n == 0 { 0 } else { depth(n - 1) + 1 } }
fn main() {
    match std::env::args().nth(1).as_deref() {
        None => { std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap(); }
        Some("crash") => panic!("boom"),
        Some("quit") => { eprintln!("Error: no"); std::process::exit(1) }
        Some("deep") if cfg!(ONLINE_JUDGE) && cfg!(BOJ) => println!("{}", depth(500000)),
        Some("thread") => std::thread::spawn(|| println!("thread")).join().unwrap(),
        Some(task) => println!("{:?}", vec![1u8; task.len() << 58].as_ptr()),
    }
})",
     "fn main() {\n  let x = ;\n  let y = ;\n}\n"},
    {"go", "a_test.go", R"(package main
import ("fmt"; "io"; "os")
func depth(n int) int { if n == 0 { return 0 }; return depth(n - 1) + 1 }
func main() {
  if len(os.Args) == 1 { io.Copy(os.Stdout, os.Stdin); return }
  switch os.Args[1] {
  case "crash": panic("boom")
  case "quit": fmt.Fprintln(os.Stderr, "panic: no"); os.Exit(1)
  case "deep": fmt.Println(depth(500000))
  case "thread": done := make(chan string); go func() { done <- "thread" }(); fmt.Println(<-done)
  default: for kept := []byte{1}; ; { kept = append(kept, kept...) }
  }
})",
     "package main\nvar x = ;\nvar y = ;\n"},
    {"csharp", "a.cs", R"(
using System;
class Solution {
  static int Depth(int n) => n == 0 ? 0 : Depth(n - 1) + 1;
  static int Main(string[] args) {
    if (args.Length == 0) Console.Write(Console.In.ReadToEnd());
    else if (args[0] == "crash") throw new InvalidOperationException("boom");
    else if (args[0] == "quit") { Console.Error.WriteLine(new Exception("no")); return 1; }
#if ONLINE_JUDGE && BOJ
    else if (args[0] == "deep") Console.WriteLine(Depth(500000) * System.Numerics.BigInteger.One);
#endif
    else if (args[0] == "thread") new System.Threading.Thread(() => Console.WriteLine("thread")).Start();
    else for (var kept = "x"; ; ) kept += kept;
    return 0;
  }
})",
     "class A { static void Main() {\n  int x = ;\n  int y = ;\n} }\n"},
};

void PrintTo(const Sample& sample, std::ostream* out) { *out << sample.language; }

class EachLanguage : public testing::TestWithParam<Sample> {};

TEST_P(EachLanguage, EchoesRecursesDeeplyStartsThreadsAndRunsOutOfMemory) {
  const Program program = built(GetParam().file, GetParam().text);
  EXPECT_EQ(program.language, GetParam().language);
  Runner runner(program);
  const auto output = [&](std::string_view input, const Extras& extras) {
    const Outcome outcome = runner.run(input, kGenerous, {}, extras);
    EXPECT_TRUE(outcome.succeeded()) << outcome.code << ' ' << outcome.errors;
    return outcome.output;
  };

  EXPECT_EQ(output("1 2\n한글\n", {}), "1 2\n한글\n");
  const std::string long_input(1 << 20, 'x');
  EXPECT_TRUE(output(long_input, {}) == long_input);
  EXPECT_EQ(output("", {.arguments = {"deep"}}), "500000\n");
  EXPECT_EQ(output("", {.arguments = {"thread"}}), "thread\n");
  const Outcome hog =
      runner.run("", {.seconds = 10, .megabytes = 64}, {}, {.arguments = {"memory"}});
  EXPECT_EQ(hog.ending, Ending::out_of_memory) << hog.errors;
}

TEST_P(EachLanguage, CrashIsToldFromAChosenStatusAndNamesTheUsersFile) {
  const Program program = built(GetParam().file, GetParam().text);
  Runner runner(program);
  const Outcome crash = runner.run("", kGenerous, {}, {.arguments = {"crash"}});
  EXPECT_THAT(uncaught_error(program, crash).value_or(crash.errors + "(none)"),
              testing::EndsWith(program.language == "c" ? "`argc == 0' failed." : ": boom"));
  if (program.language != "cpp") {
    EXPECT_THAT(crash.errors, testing::HasSubstr(GetParam().file));
  }
  EXPECT_THAT(crash.errors, testing::Not(testing::HasSubstr("/program")));

  const Outcome quit = runner.run("", kGenerous, {}, {.arguments = {"quit"}});
  EXPECT_EQ(quit.code, 1);
  EXPECT_EQ(uncaught_error(program, quit), std::nullopt);
}

TEST_P(EachLanguage, CompileErrorIsTheFirstMessageUnderTheUsersFileName) {
  try {
    built(GetParam().file, GetParam().broken);
    FAIL() << "it was built";
  } catch (const CompileError& error) {
    const std::string message = error.what();
    const auto says = [&](const std::string& part) { return message.find(part) != message.npos; };
    const std::string& file = GetParam().file;
    EXPECT_TRUE(says(file + ":2") || says(file + "\", line 2") || says(file + "(2,")) << message;
    if (GetParam().language == "go" || GetParam().language == "csharp") {
      // These compilers quote no source. The path is as it was given, which is in full.
      EXPECT_TRUE(message.starts_with('/') && message.find(file) < message.find(' ') && !says("\n"))
          << message;
    } else {
      EXPECT_TRUE(says("x = ")) << message;
    }
    EXPECT_FALSE(says("y = ") || says("/scratch") || says("node:internal")) << message;
  }
}

INSTANTIATE_TEST_SUITE_P(Languages, EachLanguage, testing::ValuesIn(samples),
                         [](const auto& sample) { return sample.param.language; });

TEST(Go, ProgramForALaterVersionIsNeverBlamed) {
  try {
    const Program program = built("a.go", "package main\nfunc main() { println(max(1, 2)) }");
    EXPECT_EQ(Runner(program).run("", kGenerous).errors, "2\n");
  } catch (const Unavailable& error) {
    EXPECT_THAT(error.what(), testing::HasSubstr("a.go uses max, which needs Go 1.21"));
  }
}

TEST(Go, ForeignPackageIsMissingAndALibraryIsNoProgram) {
  EXPECT_TRUE(refused<Unavailable>("a.go", "package main\nimport _ \"example.org/kit\"",
                                   "the package example.org/kit"));
  EXPECT_TRUE(refused<CompileError>("a.go", "package kit", "package main"));
}

TEST(CSharp, ProgramForALaterVersionIsNeverBlamed) {
  EXPECT_TRUE(refused<Unavailable>("a.cs", "Console.WriteLine(1);", "top-level statements"));
  EXPECT_TRUE(refused<Unavailable>(
      "a.cs", "class A { static void Main() { new PriorityQueue<int, int>(); } }",
      "PriorityQueue"));
  for (const char* statement : {"Console.WriteLine();", "new List<int>();", "new int[1].Sum();"}) {
    EXPECT_TRUE(refused<Unavailable>(
        "a.cs",
        std::string("using System.Text; class A { static void Main() { ") + statement + "} }",
        "implicit usings"));
  }
}

TEST(Kotlin, ClassThatHasMainIsFound) {
  for (const auto& [text, entry] :
       {std::pair{"class A { fun f() {} }\nfun main() {}", "MainKt"},
        {"package week.`1`\nimport a.b\nfun main(args: Array<String>) {}", "week.1.MainKt"},
        {"@file:JvmName(\"Start\")\nfun main() {}", "Start"},
        {"class A { companion object { @JvmStatic fun main(a: Array<String>) {} } }", "A"},
        {"// fun main() {}", ""}}) {
    EXPECT_EQ(adapt(*language_of_id("kotlin"), {"a.kt", text}).entry, entry) << text;
  }
}

TEST(Kotlin, RunsFreshAndWarmAndItsCrashNamesTheUsersFile) {
  if (!find_command("kotlinc")) GTEST_SKIP() << "kotlinc is not on the PATH";
  const Program program = built("a.kt", R"(package week1
var runs = 0
fun main() {
  val (a, b) = readLine()!!.split(" ").map { it.toInt() }
  println(a / b + ++runs)
  kotlin.system.exitProcess(0)
})");
  Runner runner(program);
  for (const Outcome& outcome : {runner.run("6 2\n", kGenerous), runner.run_warm("9 3", kGenerous),
                                 runner.run_warm("3 1\nunread\n", kGenerous)}) {
    EXPECT_EQ(outcome.output + outcome.errors, "4\n");
  }
  const Outcome crash = runner.run_warm("1 0\n", kGenerous);
  EXPECT_TRUE(crash.warm);
  EXPECT_EQ(uncaught_error(program, crash), "java.lang.ArithmeticException: / by zero");
  EXPECT_THAT(crash.errors, testing::HasSubstr("(a.kt:5)"));
}

}  // namespace
}  // namespace upsolve::run
