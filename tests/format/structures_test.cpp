// Sets, punctuated lists, adjacency lists, nested choices, brackets and paths.

#include <gmock/gmock.h>

#include <set>

#include "format/minimum.hpp"
#include "format/read/read.hpp"

namespace upsolve::format {
namespace {

using testing::HasSubstr;

std::string rewritten(std::string_view source, std::string_view text,
                      const std::vector<std::string>& narrowings = {}) {
  try {
    const Format format = parse(source, narrowings);
    return write(format, read(format, text));
  } catch (const UserError& error) {
    return error.what();
  }
}

struct Reading {
  const char* source;
  const char* text;
  const char* result;
};

constexpr const char* kMaze =
    "g[2]: text(3, \".#~ST\")\nrequire reachable(g, \"S\", \"T\", \"#~\")";

TEST(Structures, LegalInputsAreWrittenInTheirExactLayout) {
  for (const auto& [source, text, result] : std::vector<Reading>{
           {"n: {3, 1}, a[n]: {-1, 1}\nrequire sum(a) == -1", "3 -1 1 -1", "3 -1 1 -1\n"},
           {R"(a[0..5]: -9..9 like "[1,2,3]", k: 1..9)", " [ 1, -2 ,3 ] 4", "[1,-2,3] 4\n"},
           {R"(a[0..5]: 1..9 like "[1,2,3]")", "[]\r\n", "[]\n"},
           {R"(g[2][1..3]: 1..9 like "1, 2")", "1,2,3\n4", "1, 2, 3\n4\n"},
           {"e: adjacency(4)", "2 3 2 1 1 1 1 0", "2 3 2\n1 1\n1 1\n0\n"},
           {R"(e: adjacency(2, 1) numbered until "-1", w: 1..9)", "1 2 7 -1 2 1 7 -1",
            "1 2 7 -1\n2 1 7 -1\n"},
           {R"(one of { 1, one of { "a", x: 1..9 | "b" } | 2 })", "1 a 5", "1 a 5\n"},
           {R"(one of { one of { 1 | 2 } | 3 })", "2", "2\n"},
           {R"x(s: brackets(6, "()[]"))x", "([])[]", "([])[]\n"},
           {"e: graph(3, 2)\nrequire reachable(e, 1, 3)", "2 1 3 2", "2 1\n3 2\n"},
           {kMaze, "S#T ...", "S#T\n...\n"},
           {"like: 1..9, brackets: 1..like, adjacency: 1..9, reachable: 1..brackets, one: 1..9",
            "3 2 1 1 1", "3 2 1 1 1\n"}}) {
    EXPECT_EQ(rewritten(source, text), result) << source;
  }
}

TEST(Structures, EachRefusalHasItsPlaceAndCause) {
  for (const auto& [source, text, result] : std::vector<Reading>{
           {"a[2]: {-1, 1}", "1 0", "column 3: a[1] is 0, but must be in {-1, 1}"},
           {"n: 1..9, p: {-1, 1..n}", "2 3", "must be in {-1, 1..2}"},
           {R"(a[2]: 1..9 like "[1,2]")", "1,2", R"(column 1: a needs "[" here)"},
           {R"(a[2]: 1..9 like "[1,2]")", "[1 2]", R"(column 4: a needs "," or "]" here)"},
           {R"(a[2]: 1..9 like "[1,2]")", "[1,]", R"(a[1] is "]")"},
           {R"(a[2]: 1..9 like "[1,2]")", "[]", "a has 0 values, but must have 2"},
           {R"(a[2]: 1..9 distinct like "1,2")", "4,4", "column 3: a[1] repeats"},
           {"e: adjacency(2)", "1 2\n0",
            "line 1, column 3: this edge has no match in the list of vertex 2"},
           {"e: adjacency(2), w: 1..9", "1 2 5\n1 1 6", "has no match"},
           {"e: adjacency(2) connected", "0\n0", "must be connected"},
           {"e: adjacency(2) directed acyclic", "1 2\n1 1", "closes a cycle"},
           {"e: adjacency(2) directed simple", "2 2 2\n0", "column 5: this edge repeats"},
           {"e: adjacency(2) directed sorted", "2 2 1\n0", "must be sorted"},
           {"e: adjacency(2, 2)", "1 2\n1 1", "has 1 edge, but must have 2"},
           {"e: adjacency(2) numbered", "2 0", "expected the line of vertex 1"},
           {R"(e: adjacency(1) until "0")", "", "the input ends"},
           {R"x(s: brackets(4, "()[]"))x", "([)]",
            "column 3: s[2] closes a bracket of another kind"},
           {R"x(s: brackets(2, "()"))x", ")(", "none is open"},
           {R"x(s: brackets(1..4, "()"))x", "(()",
            "column 1: s[0] opens a bracket that is never closed"},
           {"e: graph(3, 2) directed\nrequire reachable(e, 1, 3)", "1 2 3 2", "there is no path"},
           {kMaze, "S#T .~.", "there is no path"},
           {"g[2][2]: 0..1\nrequire reachable(g, 0, 0, 1, 1, 1)", "0 1 1 0", "there is no path"},
           {"g[2][2]: 0..1\nrequire reachable(g, 0, 0, 2, 2, 1)", "0 0 0 0", "outside the grid"}}) {
    EXPECT_THAT(rewritten(source, text), HasSubstr(result)) << source;
  }
  EXPECT_THAT(rewritten("x: {1, 5, 9}", "9", {"x=1..6"}), HasSubstr("must be in {1, 5}"));
}

TEST(Structures, WhatCannotBeSaidGetsAWayOut) {
  for (const auto& [source, advice] : std::vector<std::pair<const char*, const char*>>{
           {"n: 2..9\nrequire prime(n)", "require program"},
           {"e: graph(3, 3) bipartite", "require program"},
           {"p: polygon(3)", "require program"},
           {R"(a[2]: 1..9 like "[[1,2],[3]]")", "a generator or a validator"},
           {"a[1..5]: 1..9", "a generator or a validator"},
           {R"(x: {"L", "R"})", R"(word("yes|no"))"},
           {"n: 1..9, x: {0, n}", "require x == a or x == b"},
           {R"(e: adjacency(3) from 0 until "0")", "no vertex"},
           {R"x(s: brackets(3, "()"))x", "even length"},
           {"n: 1..9\nrequire reachable(n, 1, 2)", "reachable(edges, s, t)"},
           {"", "an empty 1.in"}}) {
    EXPECT_THAT(rewritten(source, ""), HasSubstr(advice)) << source;
  }
}

TEST(Structures, PathsAreMadeAndSeldomRejected) {
  for (const char* source :
       {"n: 30..30\ne: graph(n, 20) directed simple\nrequire reachable(e, 1, n)",
        "n: 30..30\ne: graph(n, 20) directed ordered\nrequire reachable(e, 1, n)",
        "n: 30..30\ne: graph(n, 9) acyclic\nrepeat 9 {\ns: 1..n, t: 1..n\nrequire reachable(e, s, "
        "t)\n}",
        "n: 30..30\ne: adjacency(n, 1..20) directed acyclic\nrequire reachable(e, 1, n)",
        "g[20][20]: 0..1\nrequire reachable(g, 0, 0, 19, 19, 0)",
        "g[20]: text(20, \".#ST\")\nrequire count(g, \"S\") == 1 and count(g, \"T\") == 1\nrequire "
        "reachable(g, \"S\", \"T\", \"#\")"}) {
    const Format format = parse(source);
    Random random(1);
    Tally tally;
    for (int round = 0; round < 50; ++round)
      ASSERT_TRUE(is_legal(format, draw(format, random, {.size = 30}, &tally))) << source;
    EXPECT_LE(tally.draws, 60) << source;
  }
}

TEST(Structures, BracketsComeInEveryDepthWithoutRejection) {
  const Format format = parse(R"x(s: brackets(16, "()[]"))x");
  Random random(1);
  Tally tally;
  std::set<int> depths;
  for (int round = 0; round < 300; ++round) {
    int depth = 0;
    int deepest = 0;
    for (const char bracket : write(format, draw(format, random, {}, &tally))) {
      depth += bracket == '(' || bracket == '[' ? 1 : -1;
      deepest = std::max(deepest, depth);
    }
    depths.insert(deepest);
  }
  EXPECT_EQ(depths.size(), 8);
  EXPECT_EQ(tally.draws, 300);
}

TEST(Structures, EachShrinksToItsMinimum) {
  const Starts few{.seeds = 6, .size = 10};
  const auto holds = [](const char* field, int value) {
    return [=](const Input& input) { return std::ranges::count(input.values(field), value) > 0; };
  };
  expect_minimum("n: 1..20\na[n]: {-1, 1}", holds("a", -1), "1\n-1\n", few);
  expect_minimum(
      "x: {1, 990, 995, 1000}", [](const Input& input) { return input.number("x") > 990; }, "995\n",
      few);
  expect_minimum(R"(a[0..20]: 0..9 like "[1,2]")", holds("a", 7), "[7]\n", few);
  expect_minimum(R"(a[0..20]: 0..9 like "[1,2]")", [](const Input&) { return true; }, "[]\n", few);
  expect_minimum("n: 1..20\ne: adjacency(n) simple, w: 1..9", holds("w", 7), "2\n1 2 7\n1 1 7\n",
                 few);
  expect_minimum("n: 2..20\ns: brackets(n, \"()[]\")", holds("s", 2), "2\n[]\n", few);
  expect_minimum("n: 2..20, m: 1..30\ne: graph(n, m) directed, w: 1..9\nrequire reachable(e, 1, n)",
                 holds("w", 7), "2 1\n1 2 7\n", few);
  expect_minimum("n: 2..9\ng[n]: text(n, \".#\")\nrequire reachable(g, 0, 0, n - 1, n - 1, \"#\")",
                 holds("g", 1), "2\n..\n#.\n", few);
}

TEST(Structures, ShrinkingKeepsWhatABracketHolds) {
  const Format format = parse(R"x(s: brackets(2..20, "()[]<>"))x");
  const auto fails = [&](const Input& input) {
    const std::string text = write(format, input);
    return text.starts_with('[') && text.ends_with("]\n") && text.find("<><>") != text.npos;
  };
  EXPECT_EQ(write(format, shrink(format, read(format, "[((<><>))]"), {fails})), "[<><>]\n");
}

}  // namespace
}  // namespace upsolve::format
