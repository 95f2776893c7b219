#include "cli/shell_fixture.hpp"

namespace upsolve::cli {
namespace {

using testing::HasSubstr;
using Budget = ShellTest;

/// An open lab of 8 x 8 blocks of 5 x 5 cells, with a virus in the middle of each block.
std::string lattice_lab(int active) {
  std::string text = "40 " + std::to_string(active) + '\n';
  for (int row = 0; row < 40; ++row) {
    for (int column = 0; column < 40; ++column)
      text += row % 5 == 2 && column % 5 == 2 ? "2 " : "0 ";
    text += '\n';
  }
  return text;
}

TEST_F(Budget, RunningOutGivesBoundsAndNoAnswer) {
  const Result result = shell("upsolve solve lab --beyond --budget 0.000001", lattice_lab(10));
  EXPECT_EQ(result.status, 4);
  EXPECT_EQ(result.output, "");
  // The corner of a block is four steps from its middle.
  EXPECT_THAT(result.errors, HasSubstr("ran out: the answer is -1 or at least 4;"));
  EXPECT_THAT(result.errors, testing::Not(HasSubstr("\r")));
}

TEST_F(Budget, ASearchThatEndsInTimePrintsOnlyTheAnswer) {
  // The one block left without a virus has a corner five steps from its neighbour's.
  const Result result = shell("upsolve solve lab --beyond --budget 600", lattice_lab(63));
  EXPECT_EQ(result.status, 0);
  EXPECT_EQ(result.output, "5\n");
  EXPECT_EQ(result.errors, "");
}

TEST_F(Budget, ATerminalShowsTheBoundsAndThenErasesThem) {
  put("a.in", lattice_lab(63));
  const Result result = on_terminal("upsolve solve lab a.in --beyond");
  EXPECT_THAT(result.output, HasSubstr("lab: the answer is "));
  EXPECT_THAT(result.output, HasSubstr("\r\x1b[K5"));
}

TEST_F(Budget, OtherProblemsNeverRunOut) {
  const Result result = shell("upsolve solve rain --budget 0.000001", "3 4 3 0 0 3");
  EXPECT_EQ(result.status, 0);
  EXPECT_EQ(result.output, "6\n");
}

}  // namespace
}  // namespace upsolve::cli
