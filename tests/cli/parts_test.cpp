// A problem with no format: any set of parts, from flags or from a folder.

#include "cli/shell_fixture.hpp"

namespace upsolve::cli {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

/// The problem is to add up a list. wrong.c leaves out the values above 6.
class Parts : public ShellTest {
 protected:
  Parts() {
    put_adder("right.c", "x");
    put_adder("wrong.c", "x > 6 ? 0 : x");
    put("g.c", R"(#include <stdio.h>
#include <stdlib.h>
int main(int argc, char** argv) {
  srand(atoi(argv[1]));
  int n = 2 + rand() % 5;
  printf("%d\n", n);
  while (n--) printf("%d%c", 1 + rand() % 9, n ? ' ' : '\n');
})");
    put("v.c", R"(#include <stdio.h>
int main(void) {
  int n, x;
  if (scanf("%d", &n) != 1 || n < 1) return 1;
  while (n--) if (scanf("%d", &x) != 1 || x < 1 || x > 9) return fputs("bad value", stderr), 1;
  return scanf("%d", &x) != EOF;
})");
    shell(
        "mkdir t; cd t; printf '2\\n1 2\\n' >1.in; echo 3 >1.out;"
        "printf '3\\n9 1 1\\n' >2.in; echo 11 >2.out; printf '4\\n1 1 1 1\\n' >3.in; echo 4 "
        ">3.out");
  }

  void put_adder(const std::string& name, const std::string& term) const {
    put(name,
        "#include <stdio.h>\nint main(void) { int n, x, sum = 0; scanf(\"%d\", &n);\n"
        "while (n--) { scanf(\"%d\", &x); sum += " +
            term + "; } printf(\"%d\\n\", sum); }\n");
  }
};

TEST_F(Parts, SamplesAloneGetALineEachAndAreNeverEdited) {
  const Result result = shell("upsolve check wrong.c --tests t");
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(
      result.output,
      ContainsRegex("t/1.in +passed[^\n]*\n +t/2.in +wrong answer[^\n]*\n +t/3.in +passed"));
  EXPECT_THAT(result.output, HasSubstr("Input\n  3\n  9 1 1\n"));
  const std::string advice = "To try more inputs, give the problem's statement";
  EXPECT_THAT(shell("upsolve check wrong.c --tests t --verbose").output,
              HasSubstr("Used: 3 tests. " + advice));
  EXPECT_THAT(shell("upsolve check right.c --tests t").output,
              testing::AllOf(HasSubstr("passed, on its 3 tests"), HasSubstr("Next: " + advice)));
}

TEST_F(Parts, AGeneratorIsNotBlamedWhenATestFailsFirst) {
  const Result result = shell("upsolve check wrong.c --tests t --generator g.c --runs 1 --jobs 1");
  EXPECT_THAT(result.output, HasSubstr("it fails the test t/2.in"));
  EXPECT_THAT(result.output, Not(HasSubstr("gave no input")));
}

TEST_F(Parts, StandingCompileFlagsAreNotMentionedInOtherLanguages) {
  put("config/upsolve/config.toml", "compile-flags = '-DLOCAL'\n");
  put("sum.py", "input(); print(sum(map(int, input().split())))\n");
  const std::string command = "XDG_CONFIG_HOME=$PWD/config upsolve check sum.py --tests t";
  EXPECT_THAT(shell(command).output, testing::AllOf(HasSubstr("passed"), Not(HasSubstr("flags"))));
  EXPECT_THAT(shell(command + " --compile-flags=-O0").output, HasSubstr("flags were not used"));
}

TEST_F(Parts, AProgramAloneIsCheckedWithWhatLiesBesideIt) {
  shell("mkdir p; cp wrong.c p; cp right.c p/brute.c; cp g.c p/gen.c");
  const Result result = shell("upsolve check p/wrong.c --verbose");
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.output, HasSubstr("the generator p/gen.c, the reference p/brute.c"));
  EXPECT_THAT(result.output, HasSubstr("Repeat: upsolve check p/wrong.c --seed 1\n"));
  expect_refusal("upsolve check wrong.c", "found no tests, generator or format in this folder");
}

TEST_F(Parts, OnlyALegacyPackagesOwnSubmissionsMayBeInPython2) {
  shell(
      "mkdir -p bin p/data/secret p/submissions/wrong_answer; cp t/1.in p/data/secret;"
      "cp t/1.out p/data/secret/1.ans; echo 'print 3' | tee p/submissions/wrong_answer/a.py >a.py;"
      "printf '#!/bin/sh\\nexit 127\\n' >bin/python2; chmod +x bin/python2");
  const std::string check = "PATH=$PWD/bin:$PATH upsolve check p --json ";
  EXPECT_THAT(shell(check + "p/submissions").output, HasSubstr("needs Python 2"));
  EXPECT_THAT(shell(check + "a.py").output, HasSubstr("compile-error"));
}

TEST_F(Parts, AnIcpcAnswerFileNeedNotBeARightOutput) {
  shell(
      "mkdir -p p/data/secret p/submissions/accepted p/input_validators p/output_validators;"
      "cp t/2.in p/data/secret; echo sum 11 >p/data/secret/2.ans; cp right.c "
      "p/submissions/accepted;"
      "sed 's/return scanf.*/return scanf(\"%d\", \\&x) == EOF ? 42 : 1;/' v.c "
      ">p/input_validators/v.c");
  put("p/output_validators/o.c", R"(#include <stdio.h>
int main(int argc, char** argv) {
  int sum, said;
  if (fscanf(fopen(argv[2], "r"), "sum %d", &sum) != 1) return 1;
  return scanf("%d", &said) == 1 && said == sum ? 42 : 43;
})");
  const Result wrong = shell("upsolve check p wrong.c --runs 5 --seed 1");
  EXPECT_EQ(wrong.status, 1) << wrong.errors;
  EXPECT_THAT(wrong.output, HasSubstr("Input\n  3\n  9 1 1\n"));
  const Result right = shell("upsolve check p right.c --runs 5 --seed 1 --json");
  EXPECT_THAT(right.output,
              ContainsRegex(R"("verdict":"inconclusive",.*"judged":1,.*"reason":"no-answers")"));
  EXPECT_THAT(right.output, HasSubstr("does not take the reference's output as the answer file"));
}

TEST_F(Parts, AProgramNamedAfterAJudgesIdGetsThatProblem) {
  shell("cp wrong.c 14719.c");
  EXPECT_THAT(shell("upsolve check 14719.c --json").output, HasSubstr(R"("problem":"rain")"));
}

TEST_F(Parts, WithoutAValidatorTheCounterexampleIsTheSmallestThatWasGenerated) {
  const Result result = shell("upsolve check wrong.c --generator g.c --reference right.c --json");
  EXPECT_THAT(result.output, ContainsRegex(R"("input":"2\\n[1-9] [1-9]\\n")"));
  EXPECT_THAT(result.output, HasSubstr(R"("origin":"generator")"));
}

TEST_F(Parts, AValidatorShrinksATestAndMakesNewInputs) {
  EXPECT_THAT(shell("upsolve check wrong.c --tests t --validator v.c --reference right.c").output,
              HasSubstr("Input\n  1\n  7\n"));
  EXPECT_THAT(
      shell("upsolve check right.c --tests t --validator v.c --reference right.c --runs 30").output,
      HasSubstr("passed, 30 inputs found no failure\n"));
}

TEST_F(Parts, ReferencesThatDisagreeAccuseNobody) {
  for (const std::string both : {"right.c --reference wrong.c", "wrong.c --reference right.c"}) {
    const Result result =
        shell("upsolve check right.c --generator g.c --runs 40 --reference " + both);
    EXPECT_EQ(result.status, 5) << both;
    EXPECT_THAT(result.output, HasSubstr("disagree on the input"));
  }
  put_adder("crash.c", "x > 6 ? 1 / (x - x) + *(volatile int*)0 : x");
  EXPECT_EQ(
      shell(
          "upsolve check crash.c --generator g.c --runs 40 --reference right.c --reference wrong.c")
          .status,
      5);
}

TEST_F(Parts, AReferenceMayBeACommandOrAReadyBinary) {
  shell("gcc right.c -o brute");
  for (const std::string reference : {"./brute", "brute", "'./brute --slowly'"}) {
    EXPECT_THAT(shell("upsolve check wrong.c --generator g.c --reference " + reference).output,
                HasSubstr("wrong answer"))
        << reference;
  }
}

TEST_F(Parts, AFoldersPartThatCannotBeUsedIsNamedAndTheRestRuns) {
  shell("cp -r t p; echo 'int main(' >p/validator.c; echo 'int main() { return 1; }' >p/gen.c");
  expect_refusal("upsolve check p right.c", "the generator p/gen.c ended with exit status 1");
  const Result result =
      shell("cp g.c p/gen_good.c; cp right.c p/brute.c; upsolve check p right.c --runs 9");
  EXPECT_EQ(result.status, 0);
  EXPECT_THAT(result.output, HasSubstr("the validator p/validator.c cannot be used"));
  EXPECT_THAT(result.output, HasSubstr("the generator p/gen.c ended with exit status 1"));
  expect_refusal("upsolve check right.c --tests t --validator p/validator.c", "does not build");
}

TEST_F(Parts, OneInputIsRunAsItIsAndShownEvenIfItPasses) {
  put("one.txt", "3\n8 2 2\n");
  const std::string rest = " --input one.txt --reference right.c --validator v.c";
  EXPECT_THAT(shell("upsolve check wrong.c" + rest).output, HasSubstr("Input\n  3\n  8 2 2\n"));
  const Result passed = shell("upsolve check right.c" + rest);
  EXPECT_EQ(passed.status, 0);
  EXPECT_THAT(passed.output, ContainsRegex("Expected \\| Actual\n +12 +\\| 12"));
  put("one.txt", "1\n10\n");
  expect_refusal("upsolve check right.c" + rest, "bad value");
}

TEST_F(Parts, ASavedCounterexampleIsATestAndReplacesNothing) {
  shell("mkdir kept; echo 1 1 >kept/counterexample-1.in; echo 1 >kept/counterexample-1.ans");
  for (int time = 0; time < 2; ++time) shell("upsolve check wrong.c --tests t --save kept");
  EXPECT_EQ(shell("ls kept | wc -l; cat kept/*-1.in kept/*-2.in kept/*-2.ans").output,
            "4\n1 1\n3\n9 1 1\n11\n");
  EXPECT_EQ(shell("upsolve check wrong.c --tests kept").status, 1);
}

TEST_F(Parts, WatchChecksAgainWhenTheFileIsSaved) {
  const Result result = shell(R"(cp wrong.c a.c
    upsolve check a.c --tests t --watch >out 2>&1 & id=$!
    await() { for n in $(seq 1200); do grep -q "$1" out && return; sleep 0.1; done; }
    await waiting; cp right.c a.c; await 'a.c: passed'; kill $id; wait $id; cat out)");
  EXPECT_THAT(result.output, ContainsRegex("a.c: wrong answer.*a.c: passed")) << result.errors;
}

TEST_F(Parts, AnInputOfAnEarlierGeneratorIsNotHeldAgainstAProgram) {
  put("old.c", "#include <stdio.h>\nint main(void) { puts(\"1 70\"); }");
  put_adder("small.c", "x % 10");
  EXPECT_EQ(shell("upsolve check small.c --generator old.c --reference right.c").status, 1);
  shell("cp g.c old.c");
  EXPECT_EQ(shell("upsolve check small.c --generator old.c --reference right.c --runs 9").status,
            0);
}

TEST_F(Parts, ValidateGenAndShowTakePartsToo) {
  EXPECT_EQ(shell("upsolve gen --generator g.c | upsolve validate --validator v.c").output,
            "standard input: legal\n");
  EXPECT_EQ(shell("upsolve validate --validator v.c t/1.out").status, 1);
  expect_refusal("upsolve validate t t/1.in", "no format and no validator");
  expect_refusal("upsolve gen t", "nothing to make inputs with");
  EXPECT_THAT(shell("upsolve show t").output, HasSubstr("Parts: 3 tests."));
}

TEST_F(Parts, ASolutionUsesHeadersBesideItAndInIncludeFoldersButNoOtherStudents) {
  shell("mkdir -p lib class config/upsolve; echo '#define TERM x' >lib/term.h");
  put("class/a.c", "#include <term.h>\n#include \"../right.c\"\n");
  put("own.c",
      "#include <term.h>\n" + get("wrong.c").replace(get("wrong.c").find("x > 6"), 13, "TERM"));
  EXPECT_EQ(shell("upsolve check own.c --tests t -I lib").status, 0);
  put("config/upsolve/config.toml", "include = ['../../lib']\n");
  EXPECT_EQ(shell("XDG_CONFIG_HOME=$PWD/config upsolve check own.c --tests t").status, 0);
  put_adder("flag.c", "TERM");
  EXPECT_EQ(shell("upsolve check flag.c --tests t --compile-flags '-DTERM=x'").status, 0);

  shell("cp right.c class/b.c");
  put("class/a.c", "#include \"b.c\"\n");
  const std::string table = shell("upsolve check t class").output;
  EXPECT_THAT(table, ContainsRegex("class/b.c +passed"));
  EXPECT_THAT(table, Not(ContainsRegex("class/a.c +passed")));
}

}  // namespace
}  // namespace upsolve::cli
