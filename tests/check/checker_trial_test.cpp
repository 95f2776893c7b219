// Checker programs for a problem whose input is 3 and whose answer is 6.

#include <gmock/gmock.h>

#include "check/helper_programs.hpp"
#include "judging/checkers.hpp"

namespace upsolve::check {
namespace {

using model::Verdict;
using testing::AllOf;
using testing::HasSubstr;

const model::Input kThree{"3\n", {}};
const model::Answer kSix{"6\n", model::Answer::From::file};

/// The body finds the output in `got` and the answer in `want`.
std::shared_ptr<model::Checker> python_checker(const std::string& body, bool icpc = false) {
  const std::string start = icpc ? "got, want = sys.stdin.read(), open(sys.argv[2]).read()\n"
                                 : "got, want = (open(name).read() for name in sys.argv[2:])\n";
  return judging::program_checker({helper_from("c.py", "import sys\n" + start + body), icpc});
}

std::string fault_on_junk(const std::shared_ptr<model::Checker>& checker,
                          const std::optional<model::Answer>& answer = kSix) {
  return fault_of([&] { checker->require_to_reject_junk(kThree, answer, {}); });
}

std::string fault_on_output(const std::shared_ptr<model::Checker>& checker,
                            const std::string& output) {
  return fault_of([&] { checker->judge(kThree, output, kSix, {}); });
}

TEST(CheckerTrial, ACheckerThatAcceptsEverythingFailsAndIsToldItsConvention) {
  EXPECT_THAT(fault_on_junk(python_checker("")),
              AllOf(HasSubstr("c.py accepts every kind of junk"), HasSubstr("1 or 2 to reject")));
  EXPECT_THAT(fault_on_junk(python_checker(""), std::nullopt), HasSubstr("junk"));
  EXPECT_THAT(fault_on_junk(python_checker("exit(42)", true)), HasSubstr("43 to reject"));
  EXPECT_THAT(fault_on_junk(python_checker("print('points 5', file=sys.stderr)\nexit(7)")),
              HasSubstr("junk"));
}

TEST(CheckerTrial, AVerdictInWordsAloneIsQuoted) {
  for (const auto& [body, quoted] :
       {std::pair{"print('OK' if got == want else 'WRONG ANSWER')", "WRONG ANSWER"},
        {"print('YES' if int(got) == int(want) else 'NO')", "NO"},
        {"print(float(got == want))", "0.0"},
        {"import threading\ndef f(): assert got == want\nthreading.Thread(target=f).start()",
         "AssertionError"}}) {
    const auto checker = python_checker(body);
    const auto names_it = AllOf(HasSubstr("says \"" + std::string(quoted) + '"'),
                                HasSubstr("its exit status accepts"));
    EXPECT_THAT(fault_on_junk(checker), names_it);
    EXPECT_THAT(fault_on_output(checker, "7\n"), names_it);
    EXPECT_EQ(fault_on_output(checker, "6\n"), "");
  }
}

TEST(CheckerTrial, WordsThatTheAnswerGetsTooAreNoVerdict) {
  const auto checker = python_checker("print('NO')\nexit(got.strip() != '6')");
  EXPECT_EQ(checker->judge(kThree, "6", kSix, {}).verdict, Verdict::passed);
  EXPECT_EQ(fault_on_junk(checker), "");
}

TEST(CheckerTrial, OneKindOfJunkThatIsNotAcceptedClearsIt) {
  for (const char* body : {"exit(got != want)", "exit(not got.split())", "exit(len(got) > 100)",
                           "exit(got.strip().isdigit() and got != want)", "int(got)"}) {
    EXPECT_EQ(fault_on_junk(python_checker(body)), "") << body;
  }
  EXPECT_EQ(fault_on_junk(python_checker("exit(got != '')"), model::Answer{""}), "");
  EXPECT_EQ(fault_on_junk(python_checker("exit(42 if got == want else 43)", true)), "");
}

TEST(CheckerTrial, IsMadeWithTheArgumentsOfTheTestsGroup) {
  const auto checker =
      python_checker("exit(42 if sys.argv[4:] == ['lax'] or got == want else 43)", true);
  const auto fault_with = [&](const std::string& argument) {
    const model::Input test = kThree.with({.group = {.checker_arguments = std::vector{argument}}});
    return fault_of([&] { checker->require_to_reject_junk(test, kSix, {}); });
  };
  EXPECT_EQ(fault_with("strict"), "");
  EXPECT_NE(fault_with("lax"), "");
}

TEST(ProgramChecker, ACrashShowsTheOutputThatCausedIt) {
  const auto checker = python_checker("exit(int(got.split()[0]) != 6)");
  EXPECT_THAT(fault_on_output(checker, "six\nor so\n"),
              AllOf(HasSubstr("ValueError"), HasSubstr("the output \"six / or so\"")));
  EXPECT_THAT(fault_on_output(checker, ""), HasSubstr("an empty output"));
}

TEST(ProgramChecker, FewerPointsThanTheAnswersArePartialAndNoneARejection) {
  const auto checker = python_checker("sys.stderr.write(got)\nexit(7 * (got != 'ok'))");
  const auto result = [&](const std::string& given, const std::optional<std::string>& full) {
    std::optional<model::Answer> answer;
    if (full) answer = model::Answer{*full};
    const model::Ruling ruling = checker->judge(kThree, given, answer, {});
    if (ruling.verdict == Verdict::passed) return std::string("passed");
    EXPECT_THAT(view::in_words(ruling.objection.value()), HasSubstr(given));
    return std::string(ruling.partial ? "partial" : "wrong");
  };
  EXPECT_EQ(result("points 10.0 fine", "points 10"), "passed");
  EXPECT_EQ(result("points 2.5", "points 10"), "partial");
  EXPECT_EQ(result("points 0", "points 10"), "wrong");
  EXPECT_EQ(result("points 10", std::nullopt), "partial");
  EXPECT_EQ(result("partially correct (40) nearly", "ok"), "partial");
  EXPECT_EQ(result("partially correct (0) far off", "ok"), "wrong");
  EXPECT_EQ(result("points points_info=all fine", "points points_info=all"), "passed");
  EXPECT_EQ(result("points points_info=some", "points points_info=all"), "partial");
  EXPECT_EQ(result("points points_info=0", "points points_info=9"), "wrong");
}

TEST(ProgramChecker, AnOutputThatEqualsTheAnswerFileIsJudgedHoweverManyCameBefore) {
  const auto checker = python_checker("exit(43 if got == 'yes' else 42)", true);
  const auto verdict = [&](const std::string& text) {
    return checker->judge(kThree, text, model::Answer{text, model::Answer::From::file}, {}).verdict;
  };
  for (int input = 0; input < 25; ++input) ASSERT_EQ(verdict("no"), Verdict::passed);
  EXPECT_EQ(verdict("yes"), Verdict::wrong_answer);
}

}  // namespace
}  // namespace upsolve::check
