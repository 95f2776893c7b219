#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstdio>
#include <utility>

#include "run/build/toolchain.hpp"
#include "run/programs.hpp"

namespace upsolve::run {
namespace {

using testing::HasSubstr;

/// What a fresh and a warm run print, or why the program is not run, or that it is blamed.
std::string outcome_of_text(const std::string& name, std::string_view text) {
  const TemporaryFolder folder;
  write_file(folder.path() / name, text);
  try {
    Runner runner(build({folder.path() / name}));
    const Outcome fresh = runner.run("7\n", kGenerous);
    if (!fresh.succeeded()) return "blamed";
    EXPECT_EQ(runner.run_warm("7\n", kGenerous).output, fresh.output) << text;
    return fresh.output;
  } catch (const Unavailable& error) {
    return error.what();
  } catch (const CompileError&) {
    return "blamed";
  }
}

std::pair<int, int> numbers_of(const std::string& version) {
  std::pair numbers{0, 0};
  EXPECT_GE(std::sscanf(version.c_str(), "%d.%d", &numbers.first, &numbers.second), 1) << version;
  return numbers;
}

/// The program prints 7 where the tool has this version, and elsewhere is not run.
void expect_needs(const std::string& name, const std::string& version, std::string_view text) {
  const std::string outcome = outcome_of_text(name, text);
  if (numbers_of(version_of(*language_of_extension(name))) >= numbers_of(version)) {
    EXPECT_EQ(outcome, "7\n") << text;
  } else {
    EXPECT_THAT(outcome, HasSubstr(' ' + version + " or later")) << text;
  }
}

void expect_blamed(const std::string& name, std::string_view text) {
  EXPECT_EQ(outcome_of_text(name, text), "blamed") << text;
}

TEST(NewerPython, SyntaxIsNeverBlamed) {
  expect_needs("a.py", "3.12", R"(print(f"{"7 8".split(" ")[0]}"))");
  expect_needs("a.py", "3.12", R"(print(f"{'\n'.join('7')}"))");
  expect_needs("a.py", "3.12", "print(f'{3 +\n 4}')");
  expect_needs("a.py", "3.12", "type Row = list[int]\nprint(7)");
  expect_needs("a.py", "3.12", "def same[T](x: T): return x\nprint(same(7))");
  expect_needs("a.py", "3.14", "print(t'{7}'.values[0])");
  expect_needs("a.py", "3.10", "match 1:\n  case 1: print(7)");
}

TEST(NewerPython, LibraryNamesAreNeverBlamed) {
  expect_needs("a.py", "3.12", "import math\nprint(math.sumprod([7], [1]))");
  expect_needs("a.py", "3.12", "from itertools import *\nprint(*next(batched([7], 1)))");
  expect_needs("a.py", "3.14", "from heapq import heappop_max\nprint(heappop_max([7]))");
  expect_needs("a.py", "3.14", "print(*map(int, '7', strict=True))");
  expect_needs("a.py", "3.12", "print(7 * (1).is_integer())");
}

TEST(NewerPython, MistakesStayTheProgramsFault) {
  for (const char* text :
       {"import itertools\nitertools.batchd", "import math\nmath.batched", "batched([7], 1)",
        "map(int, '7', key=1)", R"(print(f"{7", f"{8}"))", "print(f'{7}')\nif 1 print(7)",
        "x = = 1\ntype Row = int", "'7'.bit_count()"})
    expect_blamed("a.py", text);
}

std::string in_java_main(const std::string& statements) {
  return "import java.util.*;\npublic class Main {\n record P(int x) {}\n"
         " public static void main(String[] a) {\n" +
         statements + "\n}}";
}

TEST(NewerJava, NamesAndSyntaxAreNeverBlamed) {
  for (const auto& [version, statements] : std::vector<std::pair<std::string, std::string>>{
           {"21", "var v = new ArrayList<>(List.of(7)); System.out.println(v.getLast());"},
           {"18", "System.out.println(Math.ceilDiv(13, 2));"},
           {"21", "Object o = new P(7); if (o instanceof P(int x)) System.out.println(x);"},
           {"22", "for (int _ : new int[1]) System.out.println(7);"},
           {"25", "IO.println(7);"}})
    expect_needs("Main.java", version, in_java_main(statements));
}

TEST(NewerJava, MainOfJava25RunsWhereTheJdkHasIt) {
  expect_needs("Main.java", "25",
               "class Main { int n = 7; void main() { System.out.println(n); } }");
  expect_needs("a.java", "25",
               "public class Box { int n; }\nvoid main() { IO.println(IO.readln()); }");
}

TEST(NewerJava, MistakesStayTheProgramsFault) {
  expect_blamed("Main.java", in_java_main("List.of(7).getLats();"));
  expect_blamed("Main.java", in_java_main("new HashSet<Integer>().getLast();"));
  expect_blamed("Main.java", "class Main { int n; } public static void main(String[] a) {} }");
}

std::string in_cpp_main(const std::string& header, const std::string& statements) {
  return "#include <cstdio>\n#include <" + header + ">\nusing namespace std;\nint main() {\n" +
         statements + "\n}";
}

TEST(NewerCpp, NamesAndSyntaxAreNeverBlamed) {
  expect_needs("a.cpp", "13", in_cpp_main("ranges", R"(for (auto [i, c] : views::enumerate("7\n"))
                                          if (c) putchar(c);)"));
  expect_needs("a.cpp", "14", in_cpp_main("print", R"(println("{}", 7);)"));
  expect_needs("a.cpp", "14", in_cpp_main("cstdio", R"([](this auto) { puts("7"); }();)"));
  expect_needs("a.cpp", "15", in_cpp_main("vector", R"(vector<char> v; v.append_range("7");
                                                       puts(v.data());)"));
}

TEST(NewerCpp, MistakesStayTheProgramsFault) {
  expect_blamed("a.cpp", in_cpp_main("bits/stdc++.h", "views::enumerat(1);"));
  expect_blamed("a.cpp", in_cpp_main("bits/stdc++.h", "print(7);"));
  expect_blamed("a.cpp", "struct A {};\nint main() { A().append_range(1); }");
}

TEST(NewerCpp, ImportOfTheStandardLibraryBuilds) {
  EXPECT_EQ(outcome_of_text("a.cpp", "import std;\nint main() { std::cout << \"7\\n\"; }"), "7\n");
}

TEST(NewerNode, NamesAreNeverBlamedButMistakesAre) {
  expect_needs("a.js", "22", "console.log(String(...new Set([7]).union(new Set())))");
  expect_needs("a.js", "21", "console.log(Object.groupBy(['7'], x => 0)[0][0])");
  expect_blamed("a.js", "[7].toSortd()");
  expect_blamed("a.js", "({}).union(1, 2)");
}

TEST(OtherStandards, OldAndNewCAreBuiltAsC) {
  for (
      const char* text :
      {"twice(n) { return 2 * n; }\nmain() { int class = twice(3) + 1; printf(\"%d\\n\", class); }",
       "#include <stdlib.h>\nint by(int* a, int* b) { return *a - *b; }\n"
       "int main() { int v[] = {9, 7}; qsort(v, 2, 4, by); char* p = v[0]; printf(\"%d\\n\", p); }",
       "typedef int bool;\nint f();\nint main() { bool true = f(7); }\n"
       "int f(int n) { printf(\"%d\\n\", n); return; }",
       "#include <stdlib.h>\nint main() { bool* p = malloc(1); *p = true; printf(\"%d\\n\", 6 + "
       "*p); }"}) {
    const Program program = built("a.c", text);
    EXPECT_EQ(program.language, "c") << text;
    EXPECT_EQ(Runner(program).run("", kGenerous).output, "7\n") << text;
  }
}

TEST(OtherStandards, CharIsSignedByOurOwnFlag) {
  for (const char* id : {"c", "cpp"})
    EXPECT_THAT(language_of_id(id)->build, testing::Contains("-fsigned-char"));
  EXPECT_EQ(run_c("return (char)200 < 0;").code, 1);
}

TEST(OtherStandards, RustIsRetriedInOtherEditions) {
  const Program old = built("a.rs", "fn main() { let async = 7; println!(\"{}\", async); }");
  EXPECT_EQ(std::get<std::string>(old.adaptations.at(0).text.values.at(0)), "2015");
  expect_needs("a.rs", "1.88",
               "fn main() { if let Some(n) = Some(7) && n > 0 { println!(\"{}\", n); } }");
  expect_blamed("a.rs", "fn main() { let n = m; }");
}

std::string with_compile_step(const std::string& step, const std::string& rest) {
  return "import os, sys\nif sys.argv[-1] == 'ONLINE_JUDGE':\n  " + step + '\n' + rest;
}

TEST(CompileStep, ItsModulesAndDataAreKept) {
  EXPECT_EQ(
      outcome_of_text("a.py", with_compile_step("open('early.py', 'w').write('N = 7'); exit()",
                                                "import early\nprint(early.N)")),
      "7\n");
  // This one goes on after its step, and finds no input.
  EXPECT_EQ(outcome_of_text("a.py", with_compile_step("open('table', 'w').write('7')",
                                                      "input()\nprint(open('table').read())")),
            "7\n");
}

TEST(CompileStep, WhatItCannotDoHereIsNamed) {
  for (const auto& [step, reason] : std::vector<std::pair<std::string, std::string>>{
           {"import absent_compiler", "needs the module absent_compiler"},
           {"os.system('absent-compiler')", "compile step, which needs a tool"},
           {"1 // 0", "compile step, which fails here: ZeroDivisionError"},
           {"os.system('cp /bin/true a.out')", "makes the program a.out"}})
    EXPECT_THAT(outcome_of_text("a.py", with_compile_step(step, "import early")),
                HasSubstr(reason));
}

}  // namespace
}  // namespace upsolve::run
