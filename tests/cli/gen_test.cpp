#include "cli/shell_fixture.hpp"

namespace upsolve::cli {
namespace {

using Gen = ShellTest;

TEST_F(Gen, ASeedDecidesTheInput) {
  const std::string first = shell("upsolve gen toto --seed 7").output;
  EXPECT_EQ(shell("upsolve gen toto --seed 7").output, first);
  EXPECT_NE(shell("upsolve gen toto --seed 8").output, first);
}

TEST_F(Gen, WritesNumberedInputsInTheExactLayout) {
  EXPECT_EQ(shell("upsolve gen pipe --count 3 --out new/d").output, "");
  EXPECT_EQ(shell("cd new/d && for f in *; do upsolve validate pipe --strict $f; done").output,
            "001.in: legal\n002.in: legal\n003.in: legal\n");
  EXPECT_EQ(get("new/d/001.in"), shell("upsolve gen pipe").output);
}

TEST_F(Gen, OneTakenNameStopsEveryWrite) {
  put("002.in", "mine");
  expect_refusal("upsolve gen rain --count 3 --out .", "002.in exists; add --force");
  EXPECT_EQ(shell("ls").output, "002.in\n");
  EXPECT_EQ(get("002.in"), "mine");
}

TEST_F(Gen, ForceReplacesALinkAndNotItsTarget) {
  put("notes.txt", "mine");
  std::filesystem::create_symlink("notes.txt", home() / "001.in");
  EXPECT_EQ(shell("upsolve gen rain --out . --force").status, 0);
  EXPECT_EQ(get("001.in"), shell("upsolve gen rain").output);
  EXPECT_EQ(get("notes.txt"), "mine");
}

TEST_F(Gen, ManyInputsNeedAFolder) {
  put("file", "mine");
  expect_refusal("upsolve gen rain --count 2", "add --out DIR");
  expect_refusal("upsolve gen rain --out file --force", "cannot make the folder file");
}

}  // namespace
}  // namespace upsolve::cli
