#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "run/adapt/source_reading.hpp"
#include "run/build/artifact.hpp"
#include "run/functions/types.hpp"
#include "run/helper_program.hpp"
#include "run/programs.hpp"
#include "run/sanitizer.hpp"
#include "run/text_search.hpp"
#include "support/text.hpp"
#include "view/text/wording.hpp"

namespace upsolve::run {
namespace {

using model::Signature;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using Stated = std::optional<Signature>;

/// Such as "int[] twoSum(int[] nums, int target)", or "none".
std::string signature_in(const std::string& name, std::string_view text, Stated stated = {}) {
  const TemporaryFolder folder;
  write_file(folder.path() / name, text);
  const Stated found = signature_of({.path = folder.path() / name, .function = std::move(stated)});
  if (!found) return "none";
  std::string parameters;
  for (const auto& [parameter, type] : found->parameters)
    parameters += (parameters.empty() ? "" : ", ") + spelled(type) + ' ' + parameter;
  return spelled(found->result) + ' ' + found->name + '(' + parameters + ')';
}

Signature stating(std::string name, std::string_view result,
                  const std::vector<std::string_view>& types) {
  Signature signature{.name = std::move(name), .result = read_type(result).type};
  for (const std::string_view type : types)
    signature.parameters.push_back({"given", read_type(type).type});
  return signature;
}

Program built_for(const Signature& stated, const std::string& name, std::string_view text) {
  const TemporaryFolder folder;
  write_file(folder.path() / name, text);
  return build({.path = folder.path() / name, .function = stated});
}

std::string printed_by(const Program& program, std::string_view input) {
  const Outcome outcome = Runner(program).run(input, kGenerous);
  return outcome.succeeded() ? outcome.output : outcome.errors;
}

TEST(Signatures, TypesAreReadAsEachLanguageWritesThem) {
  EXPECT_EQ(signature_in("a.cpp",
                         "class Solution { public:\n"
                         "  long long int f(const std::vector<vector<char>> &g, TreeNode* root,\n"
                         "                  int depth = 0) const { return 0; } };"),
            "long f(char[][] g, TreeNode root)");
  EXPECT_EQ(signature_in("a.java",
                         "class Solution { @SuppressWarnings(\"all\")\n"
                         "  public List<List<Integer>> f(int a[][], String s) { return null; } }"),
            "int[][] f(int[][] a, string s)");
  EXPECT_EQ(signature_in("a.py",
                         "class Solution:\n"
                         "  def f(self, a: list[int] | None, h: 'Optional[ListNode]') -> None:\n"
                         "    pass\n"),
            "void f(int[] a, ListNode h)");
  EXPECT_EQ(signature_in("a.py",
                         "class Solution(object):\n  def f(self, t):\n"
                         "    '''\n    :type t: TreeNode\n    :rtype: List[float]\n    '''\n"),
            "double[] f(TreeNode t)");
  EXPECT_EQ(signature_in("a.js",
                         "/**\n * @param {character[][]} board\n * @return {boolean}\n */\n"
                         "var f = function(renamed) { return true; };"),
            "bool f(char[][] renamed)");
}

TEST(Signatures, TheFunctionIsThePublicOneThatNoOtherCalls) {
  EXPECT_EQ(signature_in("a.cpp",
                         "class Solution { int unused(int a) { return a; }\n public:\n"
                         "  struct Inner { int g(int a) { return a; } };\n"
                         "  int help(int a) { return a; }\n"
                         "  int f(int a, int b) { return help(a); }\n"
                         "  int f(string s) { return f(1, 2); } };"),
            "int f(string s)");
  const std::string_view python =
      "class Solution:\n  def __init__(self):\n    self.n = 0\n"
      "  def help(self, a):\n    return a\n"
      "  def f(self, root):\n    def inner():\n      return 1\n    self.help(root.left)\n";
  EXPECT_EQ(signature_in("a.py", python), "void f(TreeNode root)");
  EXPECT_EQ(signature_in("a.py", python, stating("help", "long", {"char[]"})),
            "long help(char[] a)");
  EXPECT_EQ(signature_in("a.js", "const help = x => x;\nconst f = (a, b) => a.map(help);"),
            "any f(any a, any b)");
}

TEST(Signatures, OwnTestsLeaveAFunctionButReadingTheInputMakesAProgram) {
  const std::string function = "def solution(n):\n  return n\n";
  const Signature stated = stating("solution", "int", {"int"});
  EXPECT_EQ(signature_in("a.py", function + "print(solution(1))\n"), "none");
  EXPECT_EQ(signature_in("a.py", function + "print(solution(1))\n", stated), "int solution(int n)");
  EXPECT_EQ(signature_in("a.py", function + "print(solution(input()))\n", stated), "none");
  EXPECT_EQ(
      signature_in("a.cpp", "int solution(int n) { return n; } int main() { cin >> n; }", stated),
      "none");
}

TEST(Functions, WhatNeedsMoreIsRefusedByName) {
  EXPECT_TRUE(refused<Unavailable>(
      "a.cpp", "class Solution { public: Node* clone(Node* node) { return node; } };",
      "the type Node"));
  EXPECT_TRUE(refused<Unavailable>(
      "a.py", "class Solution:\n  def f(self, n):\n    return isBadVersion(n)\n", "isBadVersion"));
  EXPECT_TRUE(refused<Unavailable>(
      "a.java", "class Solution extends GuessGame { public int f(int n) { return n; } }",
      "GuessGame"));
  EXPECT_TRUE(refused<Unavailable>(
      "a.cpp", "class MinStack { public: void push(int x) {} int top() { return 0; } };",
      "the class MinStack"));
  EXPECT_TRUE(refused<Unavailable>("a.js", "var f = function(a) { return new MinPriorityQueue(); }",
                                   "MinPriorityQueue"));
  EXPECT_TRUE(refused<Unavailable>("a.c", "int solution(int n) { return n; }", "only in C++"));
}

/// One function in each language. By its first argument it returns the tree, puts a cycle into it,
/// or fails on line 5. It prints its other arguments' second parts.
struct Solved {
  std::string name;
  std::string_view text;
};

class Drivers : public testing::TestWithParam<Solved> {};

INSTANTIATE_TEST_SUITE_P(Functions, Drivers,
                         testing::Values(Solved{"a.cpp", R"(class Solution { public:
  TreeNode* f(int task, TreeNode* root, ListNode* head, const vector<string>& words) {
    cout << head->next->val << words[1] << endl;
    if (task == 1) root->right->left = root;
    if (task == 2) root->left->val = 1;
    return root; } };
)"},
                                         Solved{"a.java", R"(class Solution {
  public TreeNode f(int task, TreeNode root, ListNode head, List<String> words) {
    System.out.println(new Pair<>(head.next.val, 0).getKey() + words.get(1));
    if (task == 1) root.right.left = root;
    if (task == 2) root.left.val = 1;
    return root; } }
)"},
                                         Solved{"a.py", R"(class Solution:
  def f(self, task: int, root: TreeNode, head: ListNode, words: List[str]) -> TreeNode:
    print(pow(head.next.val, 1, 99), deque(words)[1], sep="")
    if task == 1: root.right.left = root
    if task == 2: root.left.val = 1
    return root
)"},
                                         Solved{"a.js", R"(/** @param {number} task */
var f = function(task, root, head, words) {
    console.log(head.next.val + words[1]);
    if (task == 1) root.right.left = root;
    if (task == 2) root.left.val = 1;
    return root; };
)"}),
                         [](const auto& sample) { return sample.param.name.substr(2); });

TEST_P(Drivers, LongCallTheFunctionAndShowNothingOfThemselves) {
  const auto& [name, text] = GetParam();
  const Program program = built(name, text, {.sanitize = true});
  Runner runner(program);
  const auto input = [](const std::string& task, const std::string& tree) {
    return task + '\n' + tree + "\n[4, 5]\r\n[\"\",\"\\\"\\u0041 ]\"]\n";
  };
  const std::string tree = "[1,null,-2,null,3,4]";
  for (const Outcome& outcome :
       {runner.run(input("0", tree), kGenerous), runner.run_warm(input("0", tree), kGenerous)}) {
    EXPECT_EQ(outcome.output, tree + '\n');
    EXPECT_EQ(outcome.errors, "5\"A ]\n");
  }
  const Outcome empty = runner.run_warm(input("0", "[]"), kGenerous);
  EXPECT_EQ(empty.output, "[]\n");
  EXPECT_TRUE(empty.warm);

  const Outcome cycle = runner.run_warm(input("1", tree), kGenerous);
  EXPECT_TRUE(cycle.crashed());
  EXPECT_THAT(cycle.errors, HasSubstr("The returned tree has a cycle."));

  const Outcome crash = runner.run(input("2", tree), kGenerous);
  const auto finding = sanitizer_finding(program, crash);
  EXPECT_EQ(finding ? finding->line : crash_of(program, crash).line, 5) << crash.errors;
  EXPECT_TRUE(uncaught_error(program, crash) || finding);
  EXPECT_THAT(in_lower_case(replaced(crash.errors, program.artifact->source.string(), "")),
              Not(HasSubstr("upsolve")));
  EXPECT_FALSE(crash.argument_fault);

  const auto fault_of = [&](const std::string& given) {
    const Outcome outcome = runner.run_warm(given, kGenerous);
    return outcome.argument_fault ? view::in_words(*outcome.argument_fault) : "none";
  };
  EXPECT_EQ(fault_of("1\n"), "it takes 4 arguments, one a line, and the input has 1 line");
  for (const char* wrong : {"[1,2", "7", "[1,null,null,2]", "[1] 2"})
    EXPECT_EQ(fault_of(input("0", wrong)), "argument 2 (root) is not JSON of the type TreeNode");
  if (name == "a.cpp" || name == "a.java") {
    EXPECT_THAT(fault_of(input("2147483648", tree)), HasSubstr("does not fit its type, int"));
    EXPECT_EQ(fault_of(input("-2147483648", tree)), "none");
  }
}

TEST(Functions, AProgrammersSolutionInCppKeepsItsOwnNamesAndItsMain) {
  const Program program =
      built_for(stating("solution", "any", {"any", "any"}), "a.cpp", R"(#include <vector>
using namespace std;
#define int long long
int map[3], visit, y1, link;
vector<double> solution(int n, vector<bool> flags) { return {n / 3.0, flags[1] * 2.0, 0.1}; }
signed main() { return 7; })");
  EXPECT_EQ(printed_by(program, "10000000000\n[false,true]"), "[3333333333.3333335,2,0.1]\n");
}

TEST(Functions, WhatAFilePrintsForItsOwnTestsGoesToStandardError) {
  const Signature stated = stating("solution", "int", {"int"});
  for (const auto& [name, text] :
       {Solved{"a.py", "def solution(n):\n  return n + 1\nprint(solution(1))\n"},
        Solved{"a.js", "function solution(n) { return n + 1; }\nconsole.log(solution(1));"}}) {
    const Outcome outcome = Runner(built_for(stated, name, text)).run_warm("7", kGenerous);
    EXPECT_EQ(outcome.output, "8\n") << name;
    EXPECT_EQ(outcome.errors, "2\n") << name;
  }
}

TEST(Functions, LongALambdaMayTakeItselfAsThis) {
  const Program program = built("a.cpp", R"(int solution(int n) {
  int sum = 0;
  auto add = [&](this auto&& self, int k) { if (k == 0) return; sum += k; self(k - 1); };
  add(n);
  return sum; })");
  EXPECT_EQ(printed_by(program, "4"), "10\n");
}

TEST(Functions, ANodeOfTheSolutionsOwnWinsAndNothingReturnedPrintsTheFirstArgument) {
  const Program java = built("a.java", R"(package week1;
class ListNode { int val, extra = 7; ListNode next; ListNode(int x) { val = x; } }
public class Solution { public void f(char[][] grid, ListNode[] lists, double x) {
  grid[0][0] = (char) ('a' + lists[1].extra + x); } })");
  EXPECT_EQ(printed_by(java, "[[\".\",\"\\n\"],[]]\n[[],[1]]\n1.0"), "[[\"i\",\"\\n\"],[]]\n");
  const Program python = built("a.py", R"(class ListNode:
  def __init__(self, x): self.val, self.extra = x, 7
class Solution:
  def f(self, head):
    head.next.val = head.extra
)");
  EXPECT_EQ(printed_by(python, "[1,2]"), "[1,7]\n");
}

TEST(Functions, PythonResultsOfAnyKindBecomeJson) {
  const Program program = built("a.py",
                                "class Solution:\n  def f(self, s):\n"
                                "    return (deque([2.0, 0.5]), {3}, range(2), [True], s)\n");
  EXPECT_EQ(printed_by(program, "\"\\ud55c\""), "[[2,0.5],[3],[0,1],[true],\"한\"]\n");
}

TEST(Functions, OnlyLeetCodeImportsModulesAndRaisesTheRecursionLimit) {
  const std::string body = "  f = lambda n: n and f(n - 1)\n  return f(n) if n else gcd(4, 6)\n";
  const Program leetcode = built("a.py", "class Solution:\n def f(self, n):\n" + body);
  EXPECT_EQ(printed_by(leetcode, "0"), "2\n");
  EXPECT_EQ(printed_by(leetcode, "5000"), "0\n");
  const Program programmers = built("a.py", "def solution(n):\n" + body);
  EXPECT_THAT(printed_by(programmers, "0"), HasSubstr("NameError"));
  EXPECT_THAT(printed_by(programmers, "5000"), HasSubstr("RecursionError"));
}

TEST(Functions, LongCompileErrorsShowTheUsersOwnLine) {
  EXPECT_TRUE(refused<CompileError>(
      "a.java", "class Solution { public int f() { return x; } }",
      "a.java:1:42: error: cannot find symbol\nclass Solution { public int f() { return x; } }\n" +
          std::string(41, ' ') + "^\n"));
  EXPECT_TRUE(refused<CompileError>("a.cpp", "int solution(int n) {\n  return x;\n}",
                                    "    2 |   return x;"));
  EXPECT_TRUE(refused<CompileError>("a.cpp", "int solution(int n) {\n  return n;\n",
                                    "a.cpp:2:12: error: expected"));
  EXPECT_TRUE(refused<Unavailable>("a.cpp", "int solution(int* a) { return 0; }", "cannot call"));
}

TEST(Functions, AnInputThatAReferenceCannotTakeIsTheProblemsFault) {
  const TemporaryFolder folder;
  write_file(folder.path() / "r.py", "def solution(n: int):\n  return n\n");
  HelperProgram reference(model::verbatim("r.py"), {folder.path() / "r.py"}, {});
  try {
    reference.solve(model::Input("\"a\"\n", {}), 10, {});
    FAIL() << "it was solved";
  } catch (const model::ProblemError& error) {
    EXPECT_THAT(view::in_words(error.cause()),
                AllOf(HasSubstr("solution in r.py"), HasSubstr("argument 1 (n)")));
  }
}

}  // namespace
}  // namespace upsolve::run
