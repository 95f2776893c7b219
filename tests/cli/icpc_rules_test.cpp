#include "cli/package_fixture.hpp"

namespace upsolve::cli {
namespace {

using testing::HasSubstr;

class IcpcRules : public PackageCheck {
 protected:
  void put_group(const std::string& name, const std::string& settings) const {
    put("p/data/" + name + "/test_group.yaml", settings + "\n");
  }

  /// The input is a number up to the group's bound, and the answer is its half.
  void put_halving() const {
    put_manifest();
    put("p/input_validators/v.py",
        "import re, sys\ntext = sys.stdin.read()\n"
        "exit(42 if re.fullmatch('[1-9][0-9]?\\n', text) and int(text) <= int(sys.argv[1]) else "
        "43)\n");
    put("p/submissions/accepted/half.py", "print(int(input()) / 2)\n");
  }

  /// A C program that uses some CPU time, and then prints 1.
  static std::string spinning(const std::string& seconds) {
    return "#include <stdio.h>\n#include <time.h>\nint main(void) { while (clock() < " + seconds +
           " * CLOCKS_PER_SEC) {} puts(\"1\"); }\n";
  }
};

TEST_F(IcpcRules, TestsWithOneInputKeepTheirOwnGroups) {
  put_manifest();
  put_test("secret/a/1", "7\n", "3.5\n");
  put_group("secret/a", "output_validator_args: [float_tolerance, 1e-9]");
  put_test("secret/b/1", "7\n", "3.5\n");
  put_group("secret/b", "output_validator_args: [float_tolerance, 0.5]");
  EXPECT_EQ(outcome_of("print(3.4)"), "1 wrong-answer");
  EXPECT_EQ(outcome_of("print(3.4)", "--input p/data/secret/a/1.in"), "1 wrong-answer");
  EXPECT_EQ(outcome_of("print(3.4)", "--input p/data/secret/b/1.in"), "0 passed");
  put("a.py", "print('3.50')\n");
  EXPECT_THAT(shell("upsolve check p a.py").output, HasSubstr("passed, on its 2 tests"));
}

TEST_F(IcpcRules, AnInteractorGetsEachTestsOwnAnswerAndArguments) {
  put_manifest("type: interactive\n");
  put("p/output_validator/v.py",
      "import sys\nprint(sys.argv[4], flush=True)\n"
      "exit(42 if input() == open(sys.argv[2]).read().strip() else 43)\n");
  for (const std::string word : {"east", "west"}) {
    put_test("secret/" + word + "/1", "0\n", word + "\n");
    put_group("secret/" + word, "output_validator_args: [" + word + "]");
  }
  EXPECT_EQ(outcome_of("print(input())"), "0 passed");
  EXPECT_EQ(outcome_of("input(); print('west')"), "1 wrong-answer");
}

TEST_F(IcpcRules, ANewInputIsLegalIfAnyGroupAdmitsIt) {
  put_halving();
  put_test("secret/all/1", "8\n", "4.0\n");
  put_group("secret/all", "input_validator_args: [20]");
  put_test("secret/tiny/1", "1\n", "0.5\n");
  put_group("secret/tiny", "input_validator_args: [1]");
  EXPECT_EQ(outcome_of("n = int(input()); print(n / 2 if n in (1, 8) else -1)"), "1 wrong-answer");
  EXPECT_EQ(shell("echo 20 | upsolve validate p").status, 0);
  EXPECT_EQ(shell("echo 21 | upsolve validate p").status, 1);
}

TEST_F(IcpcRules, ANewInputIsJudgedByTheGroupsThatAdmitIt) {
  put_halving();
  put_test("secret/all/1", "18\n", "9\n");
  put_group("secret/all",
            "input_validator_args: [20]\noutput_validator_args: [float_tolerance, 0.2]");
  put_test("secret/low/1", "4\n", "2\n");
  put_group("secret/low", "input_validator_args: [5]\noutput_validator_args: [float_tolerance, 0]");
  const std::string start = "n = int(input()); print(n / 2 + 0.1 * ";
  EXPECT_EQ(outcome_of(start + "(n != 4))"), "1 wrong-answer");
  EXPECT_EQ(outcome_of(start + "(n > 5))"), "0 passed");
}

TEST_F(IcpcRules, TheTwoTolerancesAreApart) {
  put_manifest();
  put_test("secret/1", "1\n", "5000 0.001\n");
  put_group("secret", "output_validator_args: [float_absolute_tolerance, 0.01]");
  EXPECT_EQ(outcome_of("print(5000.01, 0)"), "0 passed");
  EXPECT_EQ(outcome_of("print(5001, 0.001)"), "1 wrong-answer");
  put_group("secret", "output_validator_args: [float_relative_tolerance, 0.01]");
  EXPECT_EQ(outcome_of("print(5050, 0.001)"), "0 passed");
  EXPECT_EQ(outcome_of("print(5000, 0)"), "1 wrong-answer");
  put_group("secret",
            "output_validator_args: [float_absolute_tolerance, 2, float_relative_tolerance, 1e-7]");
  EXPECT_EQ(outcome_of("print(5002, 1)"), "0 passed");
  EXPECT_EQ(outcome_of("print(5003, 1)"), "1 wrong-answer");
  shell("upsolve check p a.py --diagnose 0 --json > r.jsonl; upsolve report r.jsonl --html r.html");
  EXPECT_THAT(get("r.html"), HasSubstr("absolute error of 2, or a relative error of 1e-07"));
}

TEST_F(IcpcRules, TheValidatorGetsTheAnswersBytesAndItsMemory) {
  put_manifest("  validation_memory: 3000\n");
  put_test("secret/1", "1\n", "x\u00A0y\n");
  put("p/output_validator/v.py3",
      "import resource, sys\nassert resource.getrlimit(resource.RLIMIT_STACK)[0] > 2048 << 20\n"
      "exit(42 if sys.stdin.read() == open(sys.argv[2]).read() else 43)\n");
  EXPECT_EQ(outcome_of("print('x\\xa0y')"), "0 passed");
  EXPECT_EQ(outcome_of("print('x y')"), "1 wrong-answer");
}

TEST_F(IcpcRules, ATestBringsItsFilesAndArguments) {
  put_manifest();
  for (const std::string number : {"1", "2"}) {
    put_test("secret/" + number, "", ("file" + number).append(" word").append(number).append("\n"));
    put("p/data/secret/" + number + ".files/data.txt", "file" + number);
    put("p/data/secret/" + number + ".yaml", "args: [word" + number + "]\n");
  }
  EXPECT_EQ(outcome_of("import sys; print(open('data.txt').read(), sys.argv[1])"), "0 passed");
  EXPECT_EQ(outcome_of("print('file1 word1')"), "1 wrong-answer");
}

TEST_F(IcpcRules, AnInputValidatorFindsItsOwnData) {
  put_manifest();
  put_test("secret/1", "red\n", "1\n");
  put("p/input_validators/v/colours", "red green\n");
  put("p/input_validators/v/v.py",
      "exit(42 if input() in open('colours').read().split() else 43)\n");
  EXPECT_EQ(shell("echo green | upsolve validate p").status, 0);
  EXPECT_EQ(shell("echo blue | upsolve validate p").status, 1);
}

TEST_F(IcpcRules, StatedLimitsOfOutputAndSourceHold) {
  put_manifest("  output: 20\n  code: 1\n");
  put_test("secret/1", "1\n", "1\n");
  EXPECT_EQ(outcome_of("print(1, ' ' * (18 << 20))"), "0 passed");
  EXPECT_EQ(outcome_of("print(1, ' ' * (21 << 20))"), "1 output-limit");
  EXPECT_EQ(outcome_of("print(1) #" + std::string(1024, '-')), "1 compile-error");
}

TEST_F(IcpcRules, OpensEveryFormThatTheSpecificationAllows) {
  put("p/problem.yaml", "problem_format_version: draft\nkeywords: [easy]\nverified: someone\n");
  put_test("secret/1", "1\n", "1\n");
  put_test("secret/1 old", "1\n", "2\n");
  put_test("secret/-drafts/1", "1\n", "3\n");
  EXPECT_EQ(outcome_of("print(1)"), "0 passed");
  shell("python3 -m zipfile -c p.kpp p");
  EXPECT_EQ(outcome("p.kpp a.py"), "0 passed");
  put("p/problem.yaml", "validation: custom\n");
  put("p/data/testdata.yaml", "output_validator_flags: {name: v, flags: '1'}\n");
  put("p/output_validators/v.py", "import sys\nexit(42 if input() == sys.argv[4] else 43)\n");
  EXPECT_EQ(outcome_of("print(1)"), "0 passed");
}

TEST_F(IcpcRules, ARuleThatIsNotHonouredIsRefusedByItsName) {
  struct Row {
    const char* file;
    const char* text;
    const char* name;
  };
  for (const Row& row : std::vector<Row>{
           {"problem.yaml", "constants: {eps: 0.1}\nvalidator_flags: float_tolerance {{eps}}",
            "constants"},
           {"problem.yaml", "type: submit-answer", "submit-answer"},
           {"problem.yaml", "validation: default score", "score"},
           {"problem.yaml", "validator: float_tolerance 1e-4", "validator"},
           {"problem.yaml", "languages: cpp", "languages"},
           {"problem.yaml", "limits: {stack: 8}", "stack"},
           {"include/python3/driver.py", "", "include/"},
           {"static_validator/v.py", "", "static_validator/"},
           {"data/secret/testdata.yaml", "grading: custom", "grading: custom"},
           {"data/secret/testdata.yaml", "grader_flags: max", "grader_flags: max"},
           {"data/secret/1.files/deep/a.txt", "", "deep/"},
           {"domjudge-problem.ini", "special_run = talk", "special_run"},
           {"domjudge-problem.ini", "special_compare='float'", "special_compare"}}) {
    std::filesystem::remove_all(home() / "p");
    put_test("secret/1", "1 1\n", "1\n");
    put(std::string("p/") + row.file, row.text);
    expect_refusal("upsolve check p right.py", std::string("cannot judge by ") + row.name);
    EXPECT_EQ(shell("upsolve show p").status, 0) << row.name;
  }
}

TEST_F(IcpcRules, ScoringIsRefusedOnlyWhereTheValidatorScores) {
  put_manifest("type: scoring\n");
  put_test("secret/a/1", "1\n", "1\n");
  put_group("secret/a", "max_score: 100\nscore_aggregation: min");
  put("p/output_validator/v.py", "exit(42 if input() == '1' else 43)\n");
  EXPECT_EQ(outcome_of("print(1)"), "0 passed");
  put("p/output_validator/v.py",
      "import sys\nprint(0, file=open(sys.argv[3] + 'score.txt', 'w'))\nexit(42)\n");
  expect_refusal("upsolve check p a.py", "cannot judge by score");
}

TEST_F(IcpcRules, AMissingTimeLimitFollowsFromTheAcceptedSubmissions) {
  put_test("secret/1", "1\n", "1\n");
  put("p/submissions/accepted/a.c", spinning("0.15"));
  put("slow.c", spinning("1.2"));
  put("p/problem.yaml", "limits: {time_multiplier: 20}\n");
  EXPECT_EQ(outcome("p slow.c --diagnose 0"), "0 passed");
  put("p/problem.yaml", "limits: {time_multiplier: 1.5}\n");
  EXPECT_EQ(outcome("p slow.c --diagnose 0"), "5 near-the-limit");
}

TEST_F(IcpcRules, NoProgramIsTooSlowForALimitThatCannotBeKnown) {
  put("p/problem.yaml", "limits: {time_resolution: 0.1}\n");
  put_test("secret/1", "1\n", "1\n");
  put("endless.c", spinning("99"));
  expect_refusal("upsolve check p endless.c --diagnose 0", "give --time-limit");
  put("p/submissions/accepted/a.c", spinning("0"));
  EXPECT_EQ(outcome("p endless.c --diagnose 0"), "1 time-limit");
}

}  // namespace
}  // namespace upsolve::cli
