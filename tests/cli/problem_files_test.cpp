// The files that a problem is made of are neither replaced by an output nor shown to a solution.

#include "cli/shell_fixture.hpp"

namespace upsolve::cli {
namespace {

using testing::HasSubstr;

class ProblemFiles : public ShellTest {
 protected:
  /// A program that prints the number which a file holds, so it is right if it gets the answer.
  void put_thief(const std::string& path) const {
    put("thief.c",
        "#include <stdio.h>\nint main() { printf(\"%d\\n\",\n#include \"" + path + "\"\n); }\n");
  }

  void expect_hidden(const std::string& path, const std::string& arguments) const {
    put_thief(path);
    const Result result = shell("upsolve check " + arguments + " --runs 1");
    EXPECT_THAT(result.output + result.errors, HasSubstr(path + ", which")) << arguments;
    EXPECT_EQ(result.status, 3) << arguments;
  }

  void put_test(const std::string& stem, const std::string& answer = ".out") const {
    put(stem + ".in", "21\n");
    put(stem + answer, "42\n");
  }

  void put_own_problem() const {
    put_test("1");
    put_test("tests/001", ".ans");
    put("metadata.yaml", "title: Twice\n");
    put("description.md", "Double it.\n");
    put("n.format", "n: 1..50\nrequire program \"rule.py\"\n");
    put("rule.py", "input()\n");
    put("brute.py", "from factor import FACTOR\nprint(FACTOR * int(input()))\n");
    put("factor.py", "FACTOR = 2\n");
    put("rejected.py", "print(0)\n");
    put("mine.py", "from reading import read\nprint(2 * read())\n");
    put("lib/reading.py", "from inner import read\n");
    put("lib/inner.py", "def read(): return int(input())\n");
  }

  void expect_kept(const std::string& file, const std::string& line) const {
    const std::string before = get(file);
    expect_refusal(line + " --force", "this command");
    EXPECT_EQ(get(file), before) << line;
  }
};

TEST_F(ProblemFiles, APageReplacesNothingThatTheCheckReads) {
  put_own_problem();
  put("config/upsolve/config.toml", "include = '../../lib'\n");
  put("saved/counterexample-1.in", "1\n");
  put("saved/counterexample-1.ans", "2\n");
  const std::string check =
      "XDG_CONFIG_HOME=$PWD/config upsolve check mine.py --runs 1 --save saved --html ";
  for (const char* file : {"n.format", "metadata.yaml", "description.md", "rule.py", "factor.py",
                           "rejected.py", "1.out", "tests/001.ans", "lib/inner.py",
                           "config/upsolve/config.toml", "saved/counterexample-1.ans"})
    expect_kept(file, check + file);
  shell("ln -s factor.py soft; ln factor.py hard; ln -s . here");
  for (const char* link : {"soft", "hard", "here/factor.py"}) expect_kept(link, check + link);

  put("page.html", "old");
  EXPECT_EQ(shell(check + "page.html --force").status, 0);
  EXPECT_THAT(get("page.html"), HasSubstr("mine.py"));
}

TEST_F(ProblemFiles, APageReplacesNoHeaderNoFileOfACommandAndNoFileOfAPackage) {
  put_test("p/data/secret/1", ".ans");
  put("p/problem.yaml", "name: Twice\n");
  put("p/data/secret/testdata.yaml", "grading: default\n");
  put("p/submissions/accepted/two/main.py", "print(42)\n");
  put("lib/number.h", "42\n");
  put("answer.txt", "42\n");
  put_thief("number.h");
  const std::string check =
      "upsolve check p thief.c --compile-flags=-Ilib --reference 'cat answer.txt' --html ";
  for (const char* file : {"p/problem.yaml", "p/data/secret/testdata.yaml", "p/data/secret/1.ans",
                           "p/submissions/accepted/two/main.py", "lib/number.h", "answer.txt"})
    expect_kept(file, check + file);
}

TEST_F(ProblemFiles, ExportAndGenReplaceNothingThatTheyRead) {
  put_own_problem();
  shell("ln -s brute.py link");
  for (const std::string file :
       {"brute.py", "factor.py", "n.format", "metadata.yaml", "1.out", "link"})
    expect_kept(file, "upsolve export . --to domjudge --out " + file);
  expect_kept("tests/001.in", "upsolve export . --to oj --out tests");
  expect_kept("tests/001.in", "upsolve gen . --out tests");
  put("inputs/001.in", "old\n");
  EXPECT_EQ(shell("upsolve gen . --out inputs --force && upsolve validate . inputs/001.in").status,
            0);
}

TEST_F(ProblemFiles, ASolutionGetsItsOwnDataButNoTestUnderAnyName) {
  put_test("t/1");
  put("table.out", "42\n");
  put_thief("table.out");
  EXPECT_EQ(shell("upsolve check thief.c --tests t").status, 0);

  shell("ln -s t/1.out soft.h; ln t/1.out hard.h; ln -s t linked");
  for (const char* path : {"t/1.out", "t/1.in", "soft.h", "hard.h", "linked/1.out"})
    expect_hidden(path, "thief.c --tests t");
  expect_hidden("1.out", "thief.c --tests t -I t");
  expect_hidden("1.out", "thief.c --tests t --compile-flags=-It");
  expect_refusal("upsolve check --command 'cat t/1.out' --tests t", "is a test or an answer");
  put("t/a.in", "21\n");
  put("t/a.ans", "42\n");
  EXPECT_EQ(shell("gcc thief.c -It -o t/a.out && upsolve check --command t/a.out --tests t").status,
            0);
}

TEST_F(ProblemFiles, TestsAreHiddenHoweverTheyAreGiven) {
  put_test("p/data/secret/1", ".ans");
  expect_hidden("p/data/secret/1.ans", "p thief.c");
  put_test("saved/counterexample-1", ".ans");
  expect_hidden("saved/counterexample-1.ans", "p thief.c --save saved");
  put_test("one/a");
  expect_hidden("one/a.out", "p thief.c --input one/a.in");
  expect_hidden("p/data/secret/1.ans", "p thief.c --tests one");
  put(".cph/.thief.c_1.prob", R"({"tests": [{"input": "21", "output": "42"}]})");
  expect_hidden(".cph/.thief.c_1.prob", "thief.c");
  put_test("sample");
  expect_hidden("sample.out", "thief.c");
  expect_hidden("sample.out", ". thief.c --tests one");
}

TEST_F(ProblemFiles, AScriptImportsSharedModulesButNoAnswerAndNoHelper) {
  put_own_problem();
  put("shares.py", "from factor import FACTOR\nprint(FACTOR * int(input()))\n");
  EXPECT_EQ(shell("upsolve check shares.py --runs 2").status, 0);

  put("slow.py", "print(2 * int(input()))\n");
  shell("ln -s 1.out alias.py");
  for (const std::string module : {"brute", "rejected", "rule", "slow", "alias"}) {
    put("thief.py", "import " + module + '\n');
    const Result result = shell("upsolve check . thief.py --runs 1 --reference 'python3 slow.py'");
    EXPECT_THAT(result.output + result.errors, HasSubstr(module + ".py, which it may not read"));
  }
}

}  // namespace
}  // namespace upsolve::cli
