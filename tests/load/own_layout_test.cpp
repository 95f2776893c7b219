#include "load/packages.hpp"

namespace upsolve::load {
namespace {

class OwnLayout : public PackageTest {};

TEST_F(OwnLayout, FindsEachPartByItsName) {
  put_all({"a.format", "validator.py", "gen.py", "gen_tree.c", "generator2.cpp", "brute.c",
           "correct_a.py", "reference.cpp", "rejected_slow.py", "checker.py", "general.cpp",
           "brute", "brute.o", "gen.py.bak", "checker.h", "deep/er/1.in", "test/sample-1.in",
           "test/sample-1.out"});
  const Parts parts = read_parts("p");
  EXPECT_EQ(parts.format->filename(), "a.format");
  EXPECT_THAT(names(parts.validators), ElementsAre("p/validator.py"));
  EXPECT_THAT(names(parts.generators), ElementsAre("p/gen.py", "p/gen_tree.c", "p/generator2.cpp"));
  EXPECT_THAT(names(parts.references),
              ElementsAre("p/reference.cpp", "p/correct_a.py", "p/brute.c"));
  EXPECT_THAT(names(parts.rejected), ElementsAre("p/rejected_slow.py"));
  EXPECT_EQ(parts.checker->name, "p/checker.py");
  ASSERT_THAT(names(parts.tests), ElementsAre("p/test/sample-1.in"));
  EXPECT_EQ(parts.tests[0].answer_file->filename(), "sample-1.out");
  EXPECT_THAT(warnings(parts), IsEmpty());
  EXPECT_FALSE(parts.is_package);
}

TEST_F(OwnLayout, TheSolutionIsNeverAPart) {
  put_all({"brute.py", "correct.c"});
  EXPECT_THAT(names(read_parts("p", "p/../p/correct.c").references), ElementsAre("p/brute.py"));
}

TEST_F(OwnLayout, AContestsOtherProblemsStayApart) {
  put_all({"a.c", "a.in", "a.format", "b.c", "b.in", "b.format"});
  const Parts parts = read_parts("p", "p/b.c");
  EXPECT_THAT(names(parts.tests), ElementsAre("p/b.in"));
  EXPECT_EQ(parts.format->filename(), "b.format");
  EXPECT_THAT(warnings(read_parts("p")), ElementsAre("several-problems", "several-formats"));
}

TEST_F(OwnLayout, OpensAFolderOfTestcaseAc) {
  put("metadata.yaml",
      "\uFEFFtitle: \"합\"\r\ntimeLimitMs: 1500\r\nmemoryLimitMb: 128\r\nisSpecialJudge: true\r\n"
      "codes:\r\n  correct.py: pypy3\r\n");
  put_all({"correct.py", "singlegen_1.py", "singlegen_1.py.out", "sample.in.txt", "sample.out.txt",
           "testcase_1.txt", "../third_party/testlib/testlib.h"});
  const Parts parts = read_parts("p");
  EXPECT_EQ(parts.title, "합");
  EXPECT_EQ(parts.seconds, 1.5);
  EXPECT_EQ(parts.megabytes, 128);
  EXPECT_EQ(parts.references.at(0).source.language, "pypy");
  EXPECT_EQ(parts.references.at(0).source.include_folders.at(0).filename(), "testlib");
  ASSERT_THAT(names(parts.tests),
              ElementsAre("p/singlegen_1.py", "p/sample.in.txt", "p/testcase_1.txt"));
  EXPECT_TRUE(parts.tests[0].generator && parts.tests[0].answer_file && parts.tests[1].answer_file);
  EXPECT_TRUE(parts.allows_many_answers);
}

TEST_F(OwnLayout, ReadsItsOwnKeysAndRefusesAMisspeltOne) {
  put("metadata.yaml",
      "outputOnly: true\nupsolve: {compare: lines, ignore_case: true, tolerance: 1e-6}");
  const Parts parts = read_parts("p");
  EXPECT_EQ(parts.rules.comparison.mode, model::Comparison::Mode::lines);
  EXPECT_TRUE(parts.rules.comparison.ignore_case);
  EXPECT_EQ(parts.rules.comparison.tolerance, 1e-6);
  EXPECT_EQ(parts.tests.at(0).input_text, "");
  put("metadata.yaml", "upsolve: {tolerence: 1e-6}");
  EXPECT_THAT(refusal(), HasSubstr("tolerence"));
}

TEST_F(OwnLayout, TakesOnlyTheSolutionsTestsFromCph) {
  put(".cph/.a_b.c_01.prob", R"({"name": "A", "timeLimit": 500, "tests": [
    {"input": "1", "output": "2"}, {"input": "3", "output": ""}, {"input": "", "output": ""}]})");
  put(".cph/.a.c_02.prob", R"({"tests": [{"input": "9", "output": "9"}]})");
  const Parts parts = read_parts("p", "p/a_b.c");
  ASSERT_EQ(parts.tests.size(), 2U);
  EXPECT_EQ(parts.tests[0].answer_text, "2");
  EXPECT_FALSE(parts.tests[1].answer_text);
  EXPECT_EQ(parts.seconds, 0.5);
  EXPECT_THAT(warnings(read_parts("p")), ElementsAre("several-cph-problems"));
}

TEST_F(OwnLayout, AFolderOfTestsMayUseAnyUsualNames) {
  put_all({"01", "01.a", "02", "x/A.IN", "x/A.Out", "x/b.in", "x/._b.in"});
  const std::vector<TestPart> tests = tests_in("p");
  ASSERT_THAT(names(tests), ElementsAre("p/01", "p/x/A.IN", "p/x/b.in"));
  EXPECT_EQ(tests[1].answer_file, "p/x/A.Out");
  EXPECT_FALSE(tests[2].answer_file);
  put("empty/notes.txt");
  EXPECT_THROW(tests_in("p/empty"), UserError);
}

}  // namespace
}  // namespace upsolve::load
