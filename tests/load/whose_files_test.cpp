// Which files of a shared folder belong to a program.

#include "load/packages.hpp"

namespace upsolve::load {
namespace {

using Mode = model::Comparison::Mode;

class WhoseFiles : public PackageTest {
 protected:
  /// The names of all that a program gets in a folder of just these files, sorted.
  static std::string taken(const std::string& program, std::initializer_list<const char*> files) {
    std::filesystem::remove_all("p");
    put_all(files);
    put(program);
    const Parts parts = read_parts("p", "p/" + program);
    std::set<std::string> all;
    const auto add = [&](const std::filesystem::path& path) { all.insert(path.filename()); };
    for (const TestPart& test : parts.tests) {
      add(test.name);
      if (test.answer_file) add(*test.answer_file);
    }
    for (const auto* programs : {&parts.generators, &parts.references, &parts.validators})
      for (const ProgramPart& part : *programs) add(part.name);
    for (const auto& judge : {parts.checker, parts.interactor})
      if (judge) add(judge->name);
    if (parts.format) add(*parts.format);
    std::string text;
    for (const std::string& name : all) text += (text.empty() ? "" : " ") + name;
    return text;
  }
};

TEST_F(WhoseFiles, ANameMatchesInAnyCaseAndEitherOrder) {
  EXPECT_EQ(taken("A.py", {"b.py", "a.in", "A1.in", "a1.out", "B2.in", "a.format", "B.format",
                           "gen_a.py", "b_gen.py", "a_brute.py", "bruteB.py", "checker_a.py",
                           "b_checker.py", "A_validator.py", "validator_b.py", "a-interactor.py",
                           "interactor_b.py", "big_b.in", "big_b.out"}),
            "A1.in A_validator.py a-interactor.py a.format a.in a1.out a_brute.py checker_a.py "
            "gen_a.py");
  EXPECT_EQ(taken("TwoSum.py", {"twosum.in", "two_sum_gen.py", "paths.py", "paths.in",
                                "brute_paths.py", "checker_old.py"}),
            "two_sum_gen.py twosum.in");
}

TEST_F(WhoseFiles, AnotherProgramsFilesAreNeverUsed) {
  EXPECT_EQ(taken("a.py", {"b.py", "b.in", "b.format", "brute_b.py", "genb.py"}), "");
  EXPECT_THAT(warnings(read_parts("p", "p/a.py")), ElementsAre("part-is-anothers"));
  EXPECT_EQ(taken("c1.py", {"c2.py", "c1.in", "c2.in", "c2_1.in"}), "c1.in");
  EXPECT_EQ(taken("1.py", {"2.py", "1.in", "2.in"}), "1.in");
  EXPECT_EQ(taken("tree_paths.py", {"tree.py", "tree.in"}), "");
}

TEST_F(WhoseFiles, TheNextProblemsFilesAreLeftOutEvenWithoutItsProgram) {
  EXPECT_EQ(taken("a.py", {"a.in", "b.in", "brute_b.py", "gen_b.py"}), "a.in");
  EXPECT_EQ(taken("k.py", {"k.in", "l.in", "l.out"}), "k.in");
  EXPECT_EQ(taken("abc200_a.py", {"abc200_b.in", "abc200_b.out"}), "");
  EXPECT_EQ(taken("1520_A.py", {"1520A.in", "1520_B.in", "1520_B.out"}), "1520A.in");
  EXPECT_EQ(taken("1000.py", {"1001.in", "1001.out", "1.in"}), "1.in");
}

TEST_F(WhoseFiles, AProgramsOwnPartReplacesTheFoldersPart) {
  EXPECT_EQ(taken("a.py", {"gen.py", "gen_a.py", "brute.py", "a_brute.py", "checker.py"}),
            "a_brute.py checker.py gen_a.py");
}

TEST_F(WhoseFiles, InAContestATestNamedAfterNobodyMayBeAnothers) {
  EXPECT_EQ(taken("a.py", {"a.in", "counterexample-1.in"}), "a.in counterexample-1.in");
  EXPECT_EQ(taken("a.py", {"a.in", "b.py", "b.in", "counterexample-1.in"}), "a.in");
  EXPECT_THAT(warnings(read_parts("p", "p/a.py")), ElementsAre("tests-have-no-owner"));
}

TEST_F(WhoseFiles, AnotherAttemptSharesTheFilesOfTheFirst) {
  for (const char* program : {"a_slow.py", "a2.cpp", "A_Watermelon.py"})
    EXPECT_EQ(taken(program, {"a.py", "a.in", "b.py", "b.in"}), "a.in") << program;
  EXPECT_EQ(taken("sum_v2.py", {"sum.py", "sum.in"}), "sum.in");
}

TEST_F(WhoseFiles, NamesOfNoProgramServeEveryProgram) {
  for (const char* program : {"a.py", "main.py", "s.py"}) {
    EXPECT_EQ(taken(program, {"main.cpp", "1.py", "correct_kim_main.c", "generator_random.cpp",
                              "additional_1.in", "1.in"}),
              "1.in additional_1.in correct_kim_main.c generator_random.cpp");
  }
  EXPECT_EQ(taken("s.py", {"a.in", "a.out", "b.in", "b.out"}), "a.in a.out b.in b.out");
}

TEST_F(WhoseFiles, AFolderNamedForAProgramFromElsewhereIsOneProblem) {
  put_all({"a.in", "a.out", "b.in", "b.out"});
  EXPECT_THAT(names(read_parts("p", "a.py").tests), ElementsAre("p/a.in", "p/b.in"));
  put_all({"a.c", "b.c"});
  EXPECT_THAT(names(read_parts("p", "a.py").tests), ElementsAre("p/a.in"));
}

TEST_F(WhoseFiles, TakesTheTestNamesOfEditorsAndTools) {
  EXPECT_EQ(taken("main.py", {"Input.txt", "Output.txt", "in_1.txt", "out_1.txt", "in_2.txt"}),
            "Input.txt Output.txt in_1.txt out_1.txt");
  EXPECT_EQ(taken("a.py", {"b.py", "a_input0.txt", "a_output0.txt", "b_input0.txt", "b_output0.txt",
                           "input.txt", "output.txt"}),
            "a_input0.txt a_output0.txt");
  EXPECT_EQ(taken("s.py", {"input.txt", "output.txt", "expected.txt"}), "expected.txt input.txt");
  put("expected.txt", "");
  EXPECT_THAT(read_parts("p", "p/s.py").tests, IsEmpty());
}

TEST_F(WhoseFiles, ACompilersOutputIsNoAnswer) {
  put("a.in");
  put("a.out", "\177ELF\2\1\1");
  EXPECT_FALSE(read_parts("p", "p/a.c").tests.at(0).answer_file);
  EXPECT_FALSE(tests_in("p").at(0).answer_file);
}

TEST_F(WhoseFiles, AnInputWithoutAnAnswerNeedsATestsName) {
  EXPECT_EQ(taken("s.py", {"requirements.in", "MANIFEST.in", "config.h.in", "scratch.in", "max.in",
                           "2.in", "s.in"}),
            "2.in max.in s.in");
  EXPECT_THAT(names(read_parts("p", "p/s.py").stray_inputs), ElementsAre("p/scratch.in"));
}

TEST_F(WhoseFiles, AMisplacedRuleIsHonouredAndAnUnknownOneRefused) {
  put("metadata.yaml", "tolerance: 1e-4\nignore_case: true\nauthors: [kim]\n");
  EXPECT_EQ(read_parts("p").rules.comparison.tolerance, 1e-4);
  EXPECT_TRUE(read_parts("p").rules.comparison.ignore_case);
  for (const std::string key :
       {"time_limit", "timeLimit", "float_tolerance", "eps", "ignoreCase"}) {
    put("metadata.yaml", key + ": 1\n");
    EXPECT_EQ(refusal(), "key-is-unknown") << key;
  }
}

TEST_F(WhoseFiles, TheUrlTellsWhetherBaekjoonCompares) {
  put(".cph/.a.c_01.prob", R"({"url": "https://www.acmicpc.net/problem/1000", "tests": []})");
  EXPECT_EQ(read_parts("p", "p/a.c").rules.comparison.mode, Mode::baekjoon);
  put("metadata.yaml", "externalLink: https://boj.kr/1000\n");
  EXPECT_EQ(read_parts("p").rules.comparison.mode, Mode::baekjoon);
  put("metadata.yaml",
      "externalLink: https://codeforces.com/contest/4/problem/A\ntimeLimitMs: 5\n");
  EXPECT_EQ(read_parts("p").rules.comparison.mode, Mode::automatic);
}

}  // namespace
}  // namespace upsolve::load
