#include <algorithm>

#include "cli/shell_fixture.hpp"
#include "format/generate/draw.hpp"
#include "problems/problems.hpp"
#include "support/text.hpp"
#include "view/terminal/explanation.hpp"
#include "view/text/columns.hpp"

namespace upsolve::cli {
namespace {

using testing::HasSubstr;
using testing::Not;

using Explain = ShellTest;

TEST_F(Explain, ArmaPrintsEachWallAsTheAnswerIsWritten) {
  const Result result = shell("upsolve explain arma", "3 2 2  4 5  7 6  7 5  7 5");
  EXPECT_EQ(result.status, 0);
  EXPECT_THAT(result.output, HasSubstr("destroys 2 bricks, and 1 brick falls.\n0 5\n0 6\n4 5\n"));
  EXPECT_THAT(result.output, testing::EndsWith("Answer:\n0 0\n0 0\n4 6\n"));
}

TEST_F(Explain, BarsShowTheWallsOfAColumnWithoutColour) {
  const std::string output = shell("upsolve explain rain", "3 3  3 0 2").output;
  EXPECT_THAT(output, testing::StartsWith("Legend:   # block   ~ water"));
  EXPECT_THAT(output, HasSubstr("3 | WW --    < left wall 3\n"
                                "2 | WW ~~ WW < right wall 2\n"
                                "1 | WW ~~ WW\n"
                                "     3  0  2\n"
                                "       ^^\n"));
  EXPECT_THAT(output, Not(HasSubstr("\x1b")));
}

TEST_F(Explain, ANumberLineIsToScale) {
  EXPECT_THAT(shell("upsolve explain sensors", "3 2  0 1 3").output,
              HasSubstr("   1        2\n"
                        "o-----oxxxxxxxxxxxo\n"
                        "0     1           3\n"));
}

TEST_F(Explain, ABrokenGuaranteeIsNotedAndAllRestoresTheSteps) {
  std::string house = "16";
  for (int cell = 0; cell < 16 * 16; ++cell) house += " 0";
  const Result summary = shell("upsolve explain pipe", house);
  EXPECT_EQ(summary.status, 0);
  EXPECT_THAT(summary.errors, HasSubstr("guarantees at most 1,000,000"));
  EXPECT_THAT(summary.output, testing::EndsWith("Answer: 3397993\n"));
  EXPECT_THAT(summary.output, HasSubstr("This summary leaves out"));
  EXPECT_THAT(summary.output, HasSubstr("(only rows 1 to 16 of 16, and columns 13 to 16 of 16)"));
  EXPECT_THAT(summary.output, Not(HasSubstr("Step 100.")));
  EXPECT_THAT(shell("upsolve explain pipe --all", house).output, HasSubstr("Step 100."));
}

TEST_F(Explain, AnIllegalInputIsRefused) {
  expect_refusal("echo 3 2 1 4 | upsolve explain rain", "height[1] is 4");
}

TEST_F(Explain, EveryShapeFitsAFewScreensOf100Columns) {
  for (const problems::BuiltIn& problem : problems::all()) {
    Random random(1);
    for (const problems::Shape& shape : problem.shapes) {
      for (const std::int64_t size : {std::int64_t{20}, format::kLargestSize}) {
        SCOPED_TRACE(problem.name + ", " + shape.name + ", size " + std::to_string(size));
        const std::string text = view::terminal_explanation(
            problem.explain(problems::draw_shape(problem, shape, random, size)),
            view::Steps::summary, {});
        const std::vector<std::string_view> rows = lines(text);
        EXPECT_LE(rows.size(), 300U);
        EXPECT_LE(view::width(std::ranges::max(rows, {}, view::width)), 100U);
        EXPECT_THAT(text, HasSubstr("Step 1."));
        EXPECT_THAT(text, HasSubstr("\nAnswer:"));
      }
    }
  }
}

TEST_F(Explain, ShowGivesTheSolutionAwayOnlyWhenAsked) {
  for (const problems::BuiltIn& problem : problems::all()) {
    const std::string plain = shell("upsolve show " + problem.name).output;
    const std::string solution = shell("upsolve show --solution " + problem.name).output;
    EXPECT_THAT(plain, HasSubstr(problem.methods.back().name));
    for (const std::string& spoiler : std::vector<std::string>{
             "The idea", "Why it is right", "The cost", problem.methods.front().summary}) {
      EXPECT_THAT(solution, HasSubstr(spoiler));
      EXPECT_THAT(plain, Not(HasSubstr(spoiler)));
    }
  }
}

}  // namespace
}  // namespace upsolve::cli
