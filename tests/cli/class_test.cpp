#include "cli/check_fixture.hpp"
#include "run/mechanisms.hpp"

namespace upsolve::cli {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

class Class : public CheckTest {
 protected:
  Class() {
    shell("mkdir -p class/kim class/이 && cp right.py class/kim/a.py && cp wrong.py class/이/a.py");
  }
};

TEST_F(Class, AFolderIsSearchedInOrderPastHiddenNamesAndLoops) {
  shell(
      "mkdir class/.git; cp wrong.py class/.git/; cp wrong.py class/._a.py; touch class/notes.txt;"
      "ln -s .. class/kim/loop; mv class [1,2]");
  const Result result = shell("upsolve check rain '[1,2]' --runs 3");
  EXPECT_EQ(result.status, 1);
  EXPECT_EQ(result.errors, "");
  EXPECT_THAT(
      result.output,
      testing::StartsWith("program         verdict         inputs  counterexample          notes\n"
                          "[1,2]/kim/a.py  passed               3\n"
                          "[1,2]/이/a.py   wrong answer         1  1 1 / 0                 "));
  EXPECT_THAT(
      result.output,
      testing::EndsWith("\n\n2 programs: 1 passed, 1 wrong answer\n"
                        "Skipped [1,2]/._a.py: its name begins with a dot\n"
                        "Skipped [1,2]/.git: its name begins with a dot\n"
                        "Skipped [1,2]/kim/loop: it is a link to a folder\n"
                        "Skipped [1,2]/notes.txt: upsolve runs no language with that extension\n"));
}

TEST_F(Class, SkippedFilesAreNamedBesideJsonAndWhereThereIsNoProgram) {
  shell("touch class/kim/b.py.txt; mkdir none; touch none/main");
  const Result result = shell("upsolve check rain class/kim --runs 1 --json");
  EXPECT_EQ(result.status, 0);
  EXPECT_EQ(lines(result.output).size(), 1U);
  EXPECT_THAT(result.errors, HasSubstr("skipped class/kim/b.py.txt: "));
  expect_refusal("upsolve check rain none", "skipped none/main: ");
}

TEST_F(Class, OnlyALanguageBringsInFilesWithNoExtension) {
  shell("mkdir bare && cp right.py bare/main");
  expect_refusal("upsolve check rain bare", "there are no programs in bare");
  EXPECT_THAT(shell("upsolve check rain bare --language python --runs 1").output,
              HasSubstr("1 program: 1 passed"));
}

TEST_F(Class, ABadFileGetsItsRowAndItsLineAndStopsNoOther) {
  shell("mkdir empty; ln -s nowhere class/a.py; mkfifo class/b.py");
  const std::string line = "upsolve check rain absent.py empty class --runs 2 --seed 1";
  const Result table = shell(line);
  EXPECT_EQ(table.status, 2);
  EXPECT_THAT(table.output, ContainsRegex("absent.py +not run +0 +cannot read absent.py"));
  EXPECT_THAT(table.output, HasSubstr("6 programs: 1 passed, 1 wrong answer, 4 not run"));
  EXPECT_EQ(shell(line + " --json | upsolve report").output, table.output);
}

TEST_F(Class, ASandboxThatCannotStartIsExplainedOnce) {
  shell("mkdir tools");
  put("tools/bwrap",
      "#!/bin/sh\necho 'bwrap: setting up uid map: Permission denied' >&2; exit 1\n");
  const std::string line = "chmod +x tools/bwrap; PATH=$PWD/tools:$PATH upsolve check rain class";
  for (const char* rest : {" 2>&1", " --json 2>&1 >saved"}) {
    Result result;
    run::without_landlock([&] { result = shell(line + rest); });
    EXPECT_EQ(result.status, 3);
    EXPECT_THAT(result.output, ContainsRegex("Permission denied.*sysctl"));
    EXPECT_EQ(result.output.find("cannot start"), result.output.rfind("cannot start"));
  }
}

TEST_F(Class, TheDocumentedRecipeForGnuParallelGivesTheSameTable) {
  const std::string page = read_file(UPSOLVE_SOURCE_DIR "/docs/coach/classes.md");
  const std::size_t start = page.find("    find class ");
  ASSERT_NE(start, page.npos);
  put("recipe", page.substr(start, page.find("\n\n", start) - start));
  put("machines", "1/:\n");  // This machine alone, without ssh.
  shell("mv class/kim/a.py \"class/kim/it's \\$(mine).py\"");
  const Result joined = shell("PARALLEL_HOME=$PWD bash recipe");
  EXPECT_THAT(joined.output, HasSubstr("2 programs: 1 passed, 1 wrong answer")) << joined.errors;
  EXPECT_EQ(joined.output, shell("upsolve check rain class --seed 1 --runs 200").output);
}

}  // namespace
}  // namespace upsolve::cli
