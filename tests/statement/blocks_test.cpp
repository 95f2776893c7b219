// Statements that show the input as a block of names, and list their constraints.

#include "statement/reading.hpp"

namespace upsolve::statement::reading {
namespace {

std::string block(const std::vector<std::string>& rows) {
  std::string text = "The input has the following format:\n\n";
  for (const std::string& row : rows) text += "> " + row + "\n>\n";
  return text + "\n";
}

TEST(Block, DotsGiveListsAndRows) {
  EXPECT_EQ(
      in_full({.constraints = {R"($2 \leq N \leq 2 \times 10^5$)", R"($1 \le Q \le 100{,}000$)",
                               R"($|A_i| \le 10^9$)", R"($1 \le L_i < R_i \le N$)",
                               "All values in the input are integers."},
               .input = block({"$N$ $Q$", R"($A_1$ $A_2$ $\ldots$ $A_N$)", "$L_1$ $R_1$",
                               R"($\vdots$)", "$L_Q$ $R_Q$"}),
               .samples = {"2 2\n5 -6\n1 2\n1 2\n"}}),
      "N: 2..2e5, Q: 1..1e5; A[N]: -1e9..1e9; repeat Q {; L: 1..N - 1, R: L + 1..N; }");
}

TEST(Block, CellsThatTouchAreOneWord) {
  EXPECT_EQ(in_full({.constraints = {R"($1 \le H, W \le 50$)", "$C_{i,j}$ is `.`, `#` or `S`."},
                     .input = block({"$H$ $W$", R"($C_{1,1}C_{1,2}\ldots C_{1,W}$)", ":",
                                     R"($C_{H,1}C_{H,2}\ldots C_{H,W}$)"}),
                     .samples = {"2 3\n..#\n#..\n"}}),
            R"(H: 1..50, W: 1..50; C[H]: text(W, ".#S"))");
}

TEST(Block, EachRowMayHaveACountOfItsOwn) {
  EXPECT_EQ(in_full({.constraints = {R"($1 \le N \le 9$)", R"($1 \le K_i \le 5$)",
                                     R"($0 \le A_{i,j} \le 7$)"},
                     .input = block({"$N$", R"($K_1$ $A_{1,1}$ $\dots$ $A_{1,K_1}$)", R"($\vdots$)",
                                     R"($K_N$ $A_{N,1}$ $\dots$ $A_{N,K_N}$)"}),
                     .samples = {"2\n1 7\n3 0 1 2\n"}}),
            "N: 1..9; repeat N {; K: 1..5, A[K]: 0..7; }");
}

TEST(Block, CasesHaveTheirOwnBlockAndABoundedSum) {
  EXPECT_EQ(
      in_full(
          {.constraints = {R"($1 \le T \le 100$)", R"($1 \le N \le 5000$)",
                           "$S$ is a string of length $N$ consisting of lowercase English letters.",
                           "The sum of $N$ over all test cases is at most $5000$."},
           .input = block({"$T$", R"($\mathrm{case}_1$)", R"($\vdots$)", R"($\mathrm{case}_T$)"}) +
                    block({"$N$", "$S$"}),
           .samples = {"1\n2\nab\n"}}),
      R"(T: 1..100; repeat T {; N: 1..5000; S: text(N, "a-z"); }; require sum(N) <= 5000)");
}

TEST(Block, AKindOfQueryThatNoSampleShowsIsStillDrawn) {
  EXPECT_EQ(
      in_full({.constraints = {R"($1 \le N, Q \le 99$)", R"($1 \le l \le r \le N$)",
                               R"($0 \le x < 2^{10}$)", "There is at least one query of type $2$."},
               .input =
                   block({"$N$ $Q$", R"($\text{query}_1$)", R"($\vdots$)", R"($\text{query}_Q$)"}) +
                   block({"$1$ $x$"}) + block({"$2$ $l$ $r$"}),
               .samples = {"3 2\n2 1 3\n2 2 2\n"}}),
      "N: 1..99, Q: 1..99; repeat Q {; one of { 1, x: 0..1023 | 2, l: 1..N, r: l..N }; }; require "
      "len(l) > 0");
}

TEST(Block, PromisesOfAGraphMakeItOne) {
  EXPECT_EQ(
      in_full({.constraints = {R"($2 \le N \le 100$)", R"($N - 1 \le M \le \frac{N(N-1)}{2}$)",
                               R"($1 \le u_i < v_i \le N$)",
                               "The given graph is simple and connected."},
               .input = block({"$N$ $M$", "$u_1$ $v_1$", R"($\vdots$)", "$u_M$ $v_M$"}),
               .samples = {"3 3\n1 2\n2 3\n1 3\n"}}),
      "N: 2..100, M: N - 1..N * (N - 1) / 2; edges: graph(N, M) connected ordered simple");
}

TEST(Block, AListBelowItsIndexIsATreeOfParents) {
  EXPECT_EQ(in_full({.constraints = {R"($2 \le N \le 50$)", R"($1 \le P_i < i$ $(2 \le i \le N)$)"},
                     .input = block({"$N$", R"($P_2$ $P_3$ $\ldots$ $P_N$)"}),
                     .samples = {"4\n1 1 3\n"}}),
            "N: 2..50; P: parents(N) ordered");
}

TEST(Block, OrderAndDistinctnessComeFromFormulas) {
  EXPECT_EQ(
      in_full(
          {.constraints = {R"($1 \le N \le 9$)", R"($1 \le A_1 < A_2 < \dots < A_N \le 99$)",
                           R"($0 \le x_i, y_i \le 9$)",
                           R"(When $i \ne j$, $(x_i, y_i) \ne (x_j, y_j)$.)"},
           .input = block({"$N$", R"($A_1$ $\ldots$ $A_N$)", "$x_1$ $y_1$", ":", "$x_N$ $y_N$"}),
           .samples = {"3\n4 8 9\n0 0\n0 1\n5 5\n"}}),
      "N: 1..9; A[N]: 1..99 distinct sorted; repeat N {; x: 0..9, y: 0..9; }; require distinct(x, "
      "y)");
}

TEST(Block, ANumberPastSixtyFourBitsIsAWord) {
  EXPECT_EQ(in_full({.constraints = {R"($0 \le N < 10^{100}$)"},
                     .input = block({"$N$"}),
                     .samples = {"0\n", "123456789012345678901234567890\n"}}),
            R"x(N: word("0|[1-9][0-9]{0,99}"))x");
}

}  // namespace
}  // namespace upsolve::statement::reading
