#include "load/packages.hpp"

namespace upsolve::load {
namespace {

class JudgesPackage : public PackageTest {};

TEST(Allowances, GoAndRustGetTheMemoryThatBaekjoonGives) {
  const model::JudgeLimits tight{.base = {.seconds = 1, .megabytes = 4}};
  EXPECT_EQ(tight.for_language(run::allowance_of("go")).megabytes, 516);
  EXPECT_EQ(tight.for_language(run::allowance_of("rust")).megabytes, 20);
}

TEST_F(JudgesPackage, CphNamesTheFilesOfInputAndOutput) {
  put(".cph/.a.c_01.prob", R"({"input": {"type": "file", "fileName": "cow.in"},
    "output": {"type": "stdout"}, "tests": []})");
  const model::JudgeRules rules = read_parts("p", "p/a.c").rules;
  EXPECT_EQ(rules.input_file, "cow.in");
  EXPECT_EQ(rules.output_file, "");
}

TEST_F(JudgesPackage, ALegacyPackageBringsItsFlagsForEachGroup) {
  put("problem.yaml", "name: Sum\nvalidator_flags: float_tolerance 1e-6\nlimits:\n  memory: 64\n");
  put("data/sample/testdata.yaml", "output_validator_flags: case_sensitive\n");
  put("data/secret/testdata.yaml", "input_validator_flags: n=5 m=6\n");
  put_all({"data/sample/1.in", "data/sample/1.ans", "data/secret/g/2.in", "data/invalid_input/3.in",
           "input_validators/v.py", "input_validators/v.py.bak", "input_validators/w.viva",
           "output_validators/unused.c", "submissions/accepted/a.py", "submissions/accepted/b.cc",
           "submissions/accepted/c.hs", "submissions/wrong_answer/w.c"});
  const Parts parts = read_parts("p");
  ASSERT_THAT(names(parts.tests), ElementsAre("p/data/sample/1.in", "p/data/secret/g/2.in"));
  EXPECT_TRUE(parts.rules.comparison.ignore_case);
  EXPECT_FALSE(parts.tests[0].group.comparison->ignore_case);
  EXPECT_EQ(parts.tests[0].group.comparison->tolerance, 1e-6);
  EXPECT_EQ(parts.tests[1].group.comparison, parts.rules.comparison);
  EXPECT_FALSE(parts.checker || parts.seconds);
  EXPECT_EQ(parts.megabytes, 64);
  ASSERT_EQ(parts.validators.size(), 1U);
  EXPECT_THAT(parts.validators[0].arguments, ElementsAre("n=5", "m=6"));
  EXPECT_EQ(parts.validators[0].convention, Convention::icpc);
  EXPECT_TRUE(parts.lacks_a_validator);
  EXPECT_THAT(warnings(parts), ElementsAre("part-cannot-run"));
  EXPECT_THAT(names(parts.references),
              ElementsAre("p/submissions/accepted/b.cc", "p/submissions/accepted/a.py"));
  EXPECT_EQ(parts.rejected.size(), 1U);
}

TEST_F(JudgesPackage, ANewPackageBringsItsOutputValidatorAndArguments) {
  const std::string start =
      "problem_format_version: 2025-09\nname: {de: Summe, en: Sum}\nlimits: {time_limit: 1.5}\n";
  put("problem.yaml", start);
  put("data/sample/1.yaml", "output_validator_args: [two words]\n");
  put("data/secret/test_group.yaml",
      "output_validator_args: [x]\ninput_validator_args: {v: [--n, 5]}\n");
  put_all({"data/sample/1.in", "data/secret/2.in", "output_validator/check.py",
           "input_validators/v.py"});
  const Parts parts = read_parts("p");
  EXPECT_EQ(parts.title, "Sum");
  EXPECT_EQ(parts.seconds, 1.5);
  EXPECT_THAT(parts.checker->arguments, ElementsAre("x"));
  EXPECT_THAT(*parts.tests.at(0).group.checker_arguments, ElementsAre("two words"));
  EXPECT_THAT(parts.validators.at(0).arguments, ElementsAre("--n", "5"));
  put("problem.yaml", start + "type: [pass-fail, interactive]\n");
  EXPECT_EQ(read_parts("p").interactor->convention, Convention::icpc);
  put("problem.yaml", start + "type: multi-pass\n");
  EXPECT_THAT(warnings(read_parts("p")), ElementsAre("rule-is-unsupported"));
}

TEST_F(JudgesPackage, AProgramMayBeAFolderAScriptOrAGrammar) {
  put("input_validators/c.sh", "#!/bin/sh\nexit 42\n");
  put_all({"data/secret/1.in", "input_validators/a/check.cpp", "input_validators/a/check.h",
           "input_validators/b.ctd", "submissions/accepted/a.py", "submissions/accepted/b/main.c"});
  const Parts parts = read_parts("p");
  ASSERT_THAT(
      names(parts.validators),
      ElementsAre("p/input_validators/a", "p/input_validators/b.ctd", "p/input_validators/c.sh"));
  EXPECT_EQ(parts.validators[0].convention, Convention::icpc);
  EXPECT_EQ(parts.validators[1].convention, Convention::testlib);
  EXPECT_THAT(names(parts.references),
              ElementsAre("p/submissions/accepted/b", "p/submissions/accepted/a.py"));
  EXPECT_THAT(warnings(parts), IsEmpty());
}

TEST_F(JudgesPackage, OpensWithoutAManifestAndReadsDomjudgesTimeLimit) {
  put_all({"data/secret/1.in", "submissions/accepted/a.c"});
  EXPECT_EQ(read_parts("p").references.size(), 1U);
  put("domjudge-problem.ini", "name = \"A; B\"\r\ntimelimit='2.5'\r\n");
  EXPECT_EQ(read_parts("p").title, "A; B");
  EXPECT_EQ(read_parts("p").seconds, 2.5);
  put(".timelimit", "3\n");
  EXPECT_EQ(read_parts("p").seconds, 3);
}

TEST_F(JudgesPackage, NoComparisonStandsInForAMissingOutputValidator) {
  put("problem.yaml", "validation: custom\n");
  EXPECT_THAT(refusal(), HasSubstr("p/output_validators, which is missing"));
}

TEST_F(JudgesPackage, APolygonPackageGeneratesTheTestsThatItLacks) {
  put("problem.xml", R"(<problem short-name="sum"><judging><testset name="tests">
    <time-limit>500</time-limit><memory-limit>268435456</memory-limit>
    <input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
    <tests><test method="manual"/><test cmd="gen -n 5"/><test cmd="gen 6"/><test cmd="lost 1"/></tests>
    </testset></judging>
    <files><executables><executable><source path="files/gen.cpp"/></executable></executables></files>
    <assets><checker name="std::yesno.cpp"><source path="files/check.cpp"/></checker>
    <validators><validator><source path="files/v.cpp"/></validator></validators><solutions>
    <solution tag="accepted"><source path="a.c"/></solution>
    <solution tag="main"><source path="m.c"/></solution>
    <solution tag="time-limit-exceeded-or-accepted"><source path="t.c"/></solution>
    <solution tag="wrong-answer"><source path="w.c"/></solution></solutions></assets></problem>)");
  put_all({"tests/01", "tests/01.a", "tests/03", "files/gen.cpp", "files/v.cpp", "a.c", "m.c",
           "t.c", "w.c"});
  const Parts parts = read_parts("p");
  EXPECT_EQ(parts.seconds, 0.5);
  EXPECT_EQ(parts.megabytes, 256);
  ASSERT_THAT(names(parts.tests), ElementsAre("p/tests/01", "p/tests/02", "p/tests/03"));
  EXPECT_TRUE(parts.tests[0].answer_file);
  EXPECT_THAT(parts.tests[1].generator->arguments, ElementsAre("-n", "5"));
  EXPECT_FALSE(parts.tests[2].generator || parts.checker);
  EXPECT_TRUE(parts.rules.comparison.ignore_case);
  EXPECT_THAT(names(parts.references), ElementsAre("p/m.c", "p/a.c"));
  EXPECT_THAT(names(parts.rejected), ElementsAre("p/w.c"));
  EXPECT_THAT(warnings(parts), ElementsAre("tests-are-missing"));
}

TEST_F(JudgesPackage, ALibraryCheckerFolderGetsItsHeaderElsewhere) {
  put("info.toml", R"(timelimit = 2.0
    tests = [{name = "example.in", number = 1}, {name = "random.cpp", number = 2}]
    solutions = [{name = "wa.cpp", expect = "WA"}, {name = "slow.cpp", allow_tle = true}]
    params = {A = 1_000, B = 2.0, C = "ab"})");
  put_all({"gen/example_00.in", "gen/random.cpp", "verifier.cpp", "checker.cpp", "sol/correct.cpp",
           "sol/wa.cpp", "sol/slow.cpp", "../common/testlib.h"});
  const Parts parts = read_parts("p");
  ASSERT_THAT(names(parts.tests),
              ElementsAre("p/gen/example_00.in", "p/gen/random.cpp 0", "p/gen/random.cpp 1"));
  const ProgramPart& generator = *parts.tests[2].generator;
  EXPECT_THAT(generator.arguments, ElementsAre("1"));
  EXPECT_EQ(generator.source.include_folders.at(0).filename(), "common");
  EXPECT_EQ(read_file(generator.source.path.parent_path() / "../params.h"),
            "#define A (long long)1000\n#define B 2.0\n#define C \"ab\"\n");
  EXPECT_FALSE(std::filesystem::exists("p/params.h"));
  EXPECT_THAT(names(parts.rejected), ElementsAre("p/sol/wa.cpp"));
}

}  // namespace
}  // namespace upsolve::load
