// A collection in doocs/leetcode's layout, and problems whose solutions are functions.

#include "collections/collection_fixture.hpp"

namespace upsolve::cli {
namespace {

using testing::HasSubstr;

class LeetCode : public ProblemFolders {
 protected:
  static constexpr const char* kFolder = "origin/solution/1000-1099/1001.Odd Values/";

  static std::string function(const std::string& result, const std::string& name = "oddValues") {
    return "class Solution:\n    def " + name + "(self, nums: List[int]) -> List[int]:\n" +
           "        return " + result + '\n';
  }

  void SetUp() override {
    const std::string folder = kFolder;
    put(folder + "README_EN.md", R"(---
difficulty: Easy
---

# [1001. Odd Values](https://leetcode.com/problems/odd-values)

## Description

<!-- description:start -->

<p>Given an integer array <code>nums</code>, return its odd values in <strong>any order</strong>.</p>

<p><strong class="example">Example 1:</strong></p>

<pre>
<strong>Input:</strong> nums = [3,4,5]
<strong>Output:</strong> [5,3]
</pre>

<p><strong>Constraints:</strong></p>

<ul>
<li><code>1 &lt;= nums.length &lt;= 50</code></li>
<li><code>0 &lt;= nums[i] &lt;= 100</code></li>
</ul>

<!-- description:end -->
)");
    put(folder + "Solution.py", function("[x for x in nums if x % 2]"));
    put(folder + "images/picture.png", "a picture");
    put("right.py", function("sorted(x for x in nums if x & 1)"));
  }

  void add_in_place() const { run("upsolve collection add origin --name leetcode"); }
};

TEST_F(LeetCode, ItIsClonedByNameWithoutItsPictures) {
  run("cd origin && git init -q && git config uploadpack.allowFilter true && git add -A && "
      "git -c user.name=A -c user.email=a@example.org -c commit.gpgsign=false commit -qm first");
  expect_refusal("upsolve show leetcode:1001", "upsolve collection add leetcode");
  const std::string redirected =
      "export GIT_ALLOW_PROTOCOL=file GIT_CONFIG_COUNT=1 "
      "GIT_CONFIG_KEY_0=url.file://$PWD/origin.insteadOf "
      "GIT_CONFIG_VALUE_0=https://github.com/doocs/leetcode; ";
  EXPECT_THAT(run(redirected + "mkdir leetcode && upsolve collection add leetcode"),
              HasSubstr("with 1 problem"));
  EXPECT_EQ(run("cd share/upsolve/collections/leetcode/files/solution/*/* && ls"),
            "README_EN.md\nSolution.py\n");
  EXPECT_THAT(run("upsolve show leetcode:1001"),
              HasSubstr("the collection leetcode, https://github.com/doocs/leetcode"));
  run(redirected + "upsolve collection update && upsolve collection remove leetcode");
}

TEST_F(LeetCode, AProblemIsFoundByNumberSlugTitleAndUrl) {
  add_in_place();
  for (const std::string id : {"leetcode:1001", "1001", "odd-values", "leetcode:odd-values",
                               "'https://leetcode.cn/problems/odd-values/description/?env=a'"})
    EXPECT_THAT(run("upsolve show " + id), HasSubstr("leetcode:1001: Odd Values")) << id;
  for (const std::string text : {"1001", "odd-values", "'odd values'"})
    EXPECT_THAT(run("upsolve list --search " + text), HasSubstr("leetcode:1001")) << text;
}

TEST_F(LeetCode, ABareNumberStaysBaekjoonsButForAFunction) {
  add_in_place();
  put("1001.py", kRight);
  expect_refusal("upsolve check 1001.py", "1001");
  problem("club/boj/1001", "Twice", "https://www.acmicpc.net/problem/1001");
  run("upsolve collection add club");
  EXPECT_THAT(run("upsolve show 1001"), HasSubstr("Twice"));
  EXPECT_THAT(run("upsolve check 1001.py --runs 5"), HasSubstr("boj:1001"));
  run("mkdir 0007-odd-values");
  for (const std::string name : {"1001.py", "1001.odd-values.py", "0007-odd-values/solution.py"})
    EXPECT_THAT(run("name=" + name + "; cp right.py $name && upsolve check --runs 5 $name"),
                HasSubstr("leetcode:1001"));
  expect_refusal("upsolve check boj:1001 right.py", "takes a program that reads standard input");
}

TEST_F(LeetCode, AFailureIsShownAsACallAndSavedAsATest) {
  add_in_place();
  put("wrong.py", function("[x for x in nums if x % 2 and x > 1]"));
  const Result result = shell("upsolve check odd-values wrong.py --diagnose 0 --save kept");
  EXPECT_EQ(result.status, 1) << result.errors;
  EXPECT_THAT(result.output, HasSubstr("oddValues(nums = [1])"));
  EXPECT_EQ(run("cat kept/*.in"), "[1]\n");
  run("upsolve check right.py --tests kept");
  run("upsolve check wrong.py --tests kept --diagnose 0 --json >saved.json; "
      "upsolve report saved.json --html page.html");
  EXPECT_THAT(get("page.html"), HasSubstr("oddValues(nums = [1])"));
  EXPECT_THAT(run("upsolve verify leetcode:1001 --runs 20"), HasSubstr("ok"));
}

TEST_F(LeetCode, AnotherProblemsFileIsNotBlamed) {
  add_in_place();
  put("other.py", function("nums", "evenValues"));
  expect_refusal("upsolve check odd-values other.py",
                 "defines evenValues, but leetcode:1001 calls oddValues");
}

TEST_F(LeetCode, ASolutionThatMissesAnExampleJudgesNobody) {
  put(std::string(kFolder) + "Solution.py", function("nums"));
  add_in_place();
  expect_refusal("upsolve check odd-values right.py", "sample 1");
}

TEST_F(LeetCode, ABruteForceThatTheCollectionContradictsAccusesNobody) {
  add_in_place();
  put("brute.py", function("[x for x in nums if x % 2 and x > 1]"));
  const Result result = shell("upsolve check odd-values right.py --reference brute.py --runs 60");
  EXPECT_NE(result.status, 1);
  EXPECT_THAT(result.output, HasSubstr("disagree"));
}

TEST_F(LeetCode, AProblemIsWrittenOutAsAFolderThatKeepsItsRules) {
  add_in_place();
  run("upsolve init leetcode:1001 --folder odd");
  EXPECT_THAT(get("odd/input.format"), HasSubstr("nums[1..50]: 0..100"));
  run("upsolve check odd right.py --runs 20");
}

TEST_F(LeetCode, TestsAloneAreComparedAsValues) {
  put("t/1.in", "[5, 4, 3]\r\n");
  put("t/1.out", "[3, 5]\r\n");
  run("upsolve check right.py --tests t");
  put("t/1.out", "[5, 3]");
  EXPECT_THAT(shell("upsolve check right.py --tests t --diagnose 0").output,
              HasSubstr("--any-order all"));
  run("upsolve check right.py --tests t --any-order all");
  put("t/1.out", "3 5\n");
  expect_refusal("upsolve check right.py --tests t", "one JSON value");
}

TEST_F(LeetCode, AnotherOrderInsideAFreeListAccusesNobody) {
  put("pairs.py", function("[[x, 0] for x in nums]"));
  put("t/1.in", "[5]\n");
  put("t/1.out", "[[0,5]]\n");
  EXPECT_EQ(shell("upsolve check pairs.py --tests t --any-order outer").status, 5);
}

}  // namespace
}  // namespace upsolve::cli
