// Files that earlier releases wrote. tests/compatibility/README.md says how each was made.

#include "cli/shell_fixture.hpp"
#include "support/text.hpp"

namespace upsolve::cli {
namespace {

using testing::HasSubstr;

/// A name holds a digest of an absolute path. These paths are the same in any folder.
const std::string kCheckOldRain = "upsolve check rain /proc/self/cwd/rain.c";
const std::string kCheckOldFormat = "upsolve check /proc/self/cwd/n.format /proc/self/cwd/crash.c";

class Released : public ShellTest {
 protected:
  Released() {
    std::filesystem::copy(UPSOLVE_SOURCE_DIR "/tests/compatibility", home(),
                          std::filesystem::copy_options::recursive);
    shell("mv programs/* .; mkdir -p state/upsolve; mv remembered state/upsolve/counterexamples");
  }
};

TEST_F(Released, EachFormatAcceptsTheInputThatItGaveAndGivesMore) {
  for (const std::string name : {"cases", "grid", "queries", "reals", "tree", "words"}) {
    const Result result = shell("f=formats/" + name +
                                "; upsolve validate $f.format --strict <$f.in;"
                                "upsolve gen $f.format | upsolve validate $f.format --strict");
    EXPECT_EQ(result.output, "standard input: legal\nstandard input: legal\n") << name;
  }
}

TEST_F(Released, ResultsGiveTheSameTableAndAPage) {
  const Result result = shell("upsolve report results/results.jsonl --html page.html");
  EXPECT_EQ(result.status, 0);
  // That version left the exception out of a crash's row, and formed no groups.
  const std::string without_the_cause = R"(sed 's/\[adapted\].*//; /^2 share /d')";
  EXPECT_THAT(result.output, HasSubstr("[adapted] ZeroDivisionError"));
  EXPECT_EQ(shell(without_the_cause, result.output).output,
            shell(without_the_cause + " results/table.txt").output);
  EXPECT_THAT(get("page.html"), AllOf(HasSubstr("김민수.py"), HasSubstr("<mark>-7</mark>"),
                                      HasSubstr("data-explanation=\"steps-")));
}

TEST_F(Released, ResultsGiveTheSameCellsOfCsv) {
  put("same.py", R"(import csv
old, new = (list(csv.DictReader(open(name, encoding="utf-8-sig", newline="")))
            for name in ("results/table.csv", "new.csv"))
print(len(old), len(new), [key for a, b in zip(old, new) for key in a if a[key] != b[key]]))");
  EXPECT_EQ(shell("upsolve report results/results.jsonl --csv >new.csv; python3 same.py").output,
            "10 10 []\n");
}

TEST_F(Released, RememberedInputsAreTried) {
  for (const std::string& check : {kCheckOldRain, kCheckOldFormat})
    EXPECT_THAT(shell(check + " --runs 2 --verbose").output,
                HasSubstr("remembered from an earlier check"))
        << check;
}

TEST_F(Released, RememberedInputsArePrunedWithNewOnesButNotOnceEdited) {
  shell(
      "cd state/upsolve/counterexamples/n_format*; name=$(ls); tee $(seq -f %g$name 520) <$name;"
      "echo 5 >1$name; touch -d yesterday *");
  EXPECT_EQ(shell(kCheckOldFormat + " --runs 2").status, 1);
  const std::string inputs = shell("cat state/upsolve/counterexamples/n_format*/*").output;
  EXPECT_EQ(std::ranges::count(lines(inputs), "737"), 500);
  EXPECT_EQ(std::ranges::count(lines(inputs), "5"), 1);
}

class ReleasedA74a9ef : public ShellTest {
 protected:
  ReleasedA74a9ef() {
    shell("cp -r '" UPSOLVE_SOURCE_DIR
          "'/tests/compatibility/a74a9ef/* .; mv programs/* .; mkdir -p state/upsolve;"
          "cp -r remembered state/upsolve/counterexamples");
  }

  std::string check_own(const std::string& folder) const {
    return shell("p=/proc/self/cwd/" + folder + "; upsolve check $p $p/mine.py --runs 1 --verbose")
        .output;
  }
};

constexpr const char* kRemembered = "remembered from an earlier check";

TEST_F(ReleasedA74a9ef, EachFormatAcceptsTheInputThatItGaveAndGivesMore) {
  for (const std::string name : {"edges", "maze", "names", "pairs"}) {
    const Result result = shell("f=formats/" + name +
                                "; upsolve validate $f.format --strict <$f.in;"
                                "upsolve gen $f.format | upsolve validate $f.format --strict");
    EXPECT_EQ(result.output, "standard input: legal\nstandard input: legal\n") << name;
  }
}

TEST_F(ReleasedA74a9ef, ResultsGiveTheSameCellsOfCsvAndAPage) {
  put("same.py", R"(import csv
old, new = (list(csv.DictReader(open(name, encoding="utf-8-sig", newline="")))
            for name in ("results/table.csv", "new.csv"))
print(len(old), len(new), [key for a, b in zip(old, new) for key in a if a[key] != b[key]]))");
  EXPECT_EQ(shell("upsolve report results/results.jsonl --csv --html page.html >new.csv &&"
                  "python3 same.py")
                .output,
            "12 12 []\n");
  EXPECT_THAT(get("page.html"), AllOf(HasSubstr("한지우.py"), HasSubstr("IndexError")));
}

TEST_F(ReleasedA74a9ef, VerifyStillWritesEachKeyWithItsType) {
  put("same.py", R"(import json
new = json.loads(input())
for old in map(json.loads, open("results/verified.jsonl")):
    print([key for key in old if type(old[key]) != type(new[key])]))");
  EXPECT_EQ(
      shell("upsolve collection add page >&2; upsolve verify page --json | python3 same.py").output,
      "[]\n[]\n");
}

TEST_F(ReleasedA74a9ef, RememberedInputsAreTried) {
  EXPECT_THAT(shell("upsolve check rain /proc/self/cwd/class/한지우.py --runs 1 --verbose").output,
              HasSubstr(kRemembered));
  EXPECT_THAT(check_own("plain"), HasSubstr(kRemembered));
  shell("cp plain/brute.py plain/mine.py");
  EXPECT_THAT(check_own("plain"), HasSubstr("the earlier failure is fixed"));
}

TEST_F(ReleasedA74a9ef, ARememberedInputIsNotTriedIfItsGeneratorsModuleHasChanged) {
  put("modular/bounds.py", "LEAST = 750\n");
  EXPECT_THAT(check_own("modular"),
              AllOf(HasSubstr("wrong answer"), testing::Not(HasSubstr(kRemembered))));
}

TEST_F(ReleasedA74a9ef, TheListOfCollectionsOpensAndIsWrittenBackTheSame) {
  shell("mkdir -p share/upsolve; cp collections.json share/upsolve");
  EXPECT_THAT(shell("upsolve collection list").output,
              testing::ContainsRegex("^club .* /srv/club\norigin .* file:///srv/origin\n"));
  EXPECT_EQ(shell("upsolve collection add page && upsolve collection remove page").status, 0);
  EXPECT_EQ(get("share/upsolve/collections.json"), get("collections.json"));
}

TEST_F(ReleasedA74a9ef, TheSettingsGiveTheirFolderAndFlags) {
  EXPECT_THAT(
      shell("XDG_CONFIG_HOME=$PWD/config upsolve check plain twice.c --runs 2 --seed 1").output,
      HasSubstr("twice.c: passed"));
}

TEST_F(ReleasedA74a9ef, AProblemThatThePageSavedHasAllItsParts) {
  put("mine.py", "input()\nprint(max(0, *map(int, input().split())))\n");
  EXPECT_THAT(shell("upsolve show page/largest-value").output, HasSubstr("Largest value"));
  EXPECT_THAT(shell("upsolve check page/largest-value mine.py --json").output,
              AllOf(HasSubstr(R"("input":"1\n-1\n","expected":"-1\n")"), HasSubstr("1 test")));
}

}  // namespace
}  // namespace upsolve::cli
