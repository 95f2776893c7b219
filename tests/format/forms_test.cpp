// The forms beyond whole numbers: what each refuses, and how far it shrinks.

#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <set>

#include "format/generate/draw.hpp"
#include "format/read/read.hpp"
#include "format/read/write.hpp"
#include "format/shrink/shrink.hpp"

namespace upsolve::format {
namespace {

std::string verdict_on(std::string_view source, std::string_view text,
                       const std::vector<std::string>& narrowings = {}) {
  try {
    const Format format = parse(source, narrowings);
    return write(format, read(format, text));
  } catch (const UserError& error) {
    return error.what();
  }
}

struct Refusal {
  const char* source;
  const char* text;
  const char* message;
};

TEST(Forms, EachRefusalHasItsPlaceAndCause) {
  for (const auto& [source, text, message] : std::vector<Refusal>{
           {"a[3]: 1..9 distinct", "4 5 4", "column 5: a[2] repeats an earlier one"},
           {"a[3]: 1..9 sorted", "4 3 9", "column 3: a[1] is below the one before it"},
           {"s: text(3, \"a-c\")", "abd", "column 3: s goes on with \"d\", but may hold only abc"},
           {"n: 1..9\ng[2]: text(n, \".#\")", "2 .. #",
            "g[1] has 1 character, but must have 2 (n)"},
           {"s: text(2, \"a,\"), t: text(1, \"a\")", "a,a", "s has 3 characters"},
           {"c[2]: word(\"[2-9][SH]\")", "2S S2",
            "column 4: c[1] is \"S2\", but must match [2-9][SH]"},
           {"e: tree(3)", "1 2\n2 1", "line 2, column 1: this edge closes a cycle"},
           {"e: tree(3) rooted", "1 2\n3 2",
            "line 2, column 1: this edge has the child before its parent"},
           {"p: parents(3)", "3 2", "column 3: the edge to p[1] closes a cycle"},
           {"e: graph(3, 2) simple", "1 2\n2 1",
            "line 2, column 1: this edge repeats an earlier one"},
           {"e: graph(3, 2) connected", "1 2\n2 1", "vertex 3 is not connected"},
           {"e: graph(3, 2) directed acyclic", "1 2\n2 1", "closes a cycle"},
           {"e: graph(3, 1) loopless", "2 2", "joins a vertex to itself"},
           {"x: 0.00..1.00", "1.01", "x is 1.01, but must be 0.00..1.00"},
           {"x: 0.00..1.00", "0.125", "at most 2 decimal places"},
           {"t: 1..", "0", "t is 0, but must be 1.."},
           {"one of { 1, a: 1..2 | \"pop\" }", "3",
            "the kind of line is \"3\", but must be \"1\" or \"pop\""},
           {"repeat 1..2 until \"0\" { a: 1..9 }", "1 2", "ends before its closing line, \"0\""},
           {"repeat 1..2 until \"0\" { a: 1..9 }", "1 2 3 0", "column 5: this is too many"},
           {"repeat 2..3 until end { a: 1..9 }", "1", "this ends too soon"},
           {"repeat 2 { x: 1..9, y: 1..9 }\nrequire distinct(x, y)", "1 2\n1 2",
            "line 2, column 1: this repeats an earlier one"},
           {"a[3]: 1..9\nrequire a[i] > a[i - 1] for i in 1..2", "1 5 4",
            "column 5: a[i] is 4 and i is 2 and a[i - 1] is 5"},
           {"a[3]: 1..9\nrequire a[i] == 7 for some i in 0..2", "1 2 3",
            "the format requires a[i] == 7 for some i"},
           {"s: line(1..4, \"a \")", "a a a", "s has 5 characters"},
           {"s: line(3, \"a \"), n: 1..9", "", "this runs to the end of its line"},
           {"s: text(3, \"a \")", "", "for a line of text, write line("},
           {"s: text(2, \"ab\"), t: text(2, \"ab\")\nrequire s < t", "ba ab",
            "column 4: the format requires s < t"},
           {"s: text(1..3, \"a-z\")\nrequire s != \"end\"", "end",
            "the format requires s != \"end\""},
           {"a[1..2]: 1..9 until \"0\"", "1 2 3 0", "column 5: this is too many"},
           {"a[1..2]: 1..9", "", "write a list of free length as"},
           {"a[4]: 0..9\nrequire sum(a[1..2]) == 5", "5 1 2 5", "sum(a[1..2]) is 3"},
           {"a[2]: 0..9\nrequire sum(a[1..2]) == 5", "5 1", "has the index 2"},
           {"a[2]: 1..9 sortd", "", "did you mean sorted?"},
           {"size: 1..9\na[szie]: 1..9", "", "no earlier field is named szie"},
           {"s: word(\"a+\")", "", "column 11: write a set or a count"},
           {"one of { a: 1..2 }", "", "start each option with a number or a quoted word"},
       }) {
    EXPECT_NE(verdict_on(source, text).find(message), std::string::npos)
        << source << "\n"
        << verdict_on(source, text);
  }
}

TEST(Forms, LooseSpellingsAreWrittenExactly) {
  EXPECT_EQ(verdict_on("x[3]: -1.00..1.00", "-.5 1 0.2500"), "-0.50 1.00 0.25\n");
  EXPECT_EQ(verdict_on("k: 0..2, w[k]: word(\"a|bc\"), z: 1..1", "2\na\nbc 1"), "2 a bc 1\n");
  EXPECT_EQ(verdict_on("s: text(4, \"-#\\\"\\\\\")  # a comment", "-#\"\\"), "-#\"\\\n");
  EXPECT_EQ(verdict_on("n: 1..2e9\ne: graph(n, 1) simple", "2000000000 1 7"), "2000000000\n1 7\n");
}

TEST(Forms, ALineOfTextKeepsItsInnerSpaces) {
  EXPECT_EQ(verdict_on("repeat 1..9 until \".\" { s: line(1..9, \"a. \") }",
                       " a  a \r\n\r\n. a\r\n.\r\n"),
            "a  a\n. a\n.\n");
}

TEST(Forms, AClosingValueStaysOnItsLine) {
  EXPECT_EQ(
      verdict_on("k: 1..9, a[0..9]: 1..9 until \"0\"\nb[0..9]: 1..9 until \"0\"", "3 1 2 0 0"),
      "3 1 2 0\n0\n");
}

TEST(Forms, WordsAreComparedWholeButByCharacterInsideASum) {
  const char* source =
      "s: text(3, \"ab\"), t: text(3, \"ab\")\nrequire s != t and sum(s != t) == 2 and s[0..0] == "
      "t[2..2]";
  EXPECT_EQ(verdict_on(source, "aab aba"), "aab aba\n");
  EXPECT_NE(verdict_on(source, "aab aaa").find("sum(s != t) is 1"), std::string::npos);
}

TEST(Forms, WordsComeAsRunsPeriodsAndPalindromes) {
  const Format format = parse("s: text(40, \"a-z\")");
  std::set<std::string> kinds;
  Random random(1);
  for (int round = 0; round < 400; ++round) {
    const std::string word = write(format, draw(format, random, {})).substr(0, 40);
    if (std::set(word.begin(), word.end()).size() < 4) continue;
    if (std::equal(word.begin(), word.end(), word.rbegin())) kinds.insert("palindrome");
    if (word.ends_with(word.substr(0, 36))) kinds.insert("period");
    std::string runs;
    std::ranges::unique_copy(word, std::back_inserter(runs));
    if (runs.size() < 12 && std::ranges::is_sorted_until(runs) < runs.end() - 2 &&
        std::set(runs.begin(), runs.end()).size() > 4)
      kinds.insert("runs");
  }
  EXPECT_EQ(kinds, (std::set<std::string>{"palindrome", "period", "runs"}));
}

TEST(Forms, TreesComeAsCaterpillarsAndWithDeepBranches) {
  const Format format = parse("e: tree(30)");
  std::set<std::string> kinds;
  Random random(1);
  for (int round = 0; round < 60; ++round) {
    const Input input = draw(format, random, {});
    const auto from = input.values("e.u");
    const auto to = input.values("e.v");
    const auto degree = [&](int vertex) {
      return std::ranges::count(from, vertex) + std::ranges::count(to, vertex);
    };
    // Without its leaves, a caterpillar is a path.
    std::multiset<int> spine;
    for (std::size_t at = 0; at < from.size(); ++at) {
      if (degree(from[at]) > 1 && degree(to[at]) > 1) spine.insert({from[at], to[at]});
    }
    const bool forks =
        std::ranges::any_of(spine, [&](int vertex) { return spine.count(vertex) > 2; });
    if (forks) kinds.insert("branching");
    if (!forks && spine.size() >= 10 && spine.size() <= 40) kinds.insert("caterpillar");
  }
  EXPECT_EQ(kinds, (std::set<std::string>{"branching", "caterpillar"}));
}

TEST(Forms, CasesThatCannotAllBeLargeStillReachBothBounds) {
  const Format format = parse("t: 1..100\nrepeat t {\nn: 1..1e5\na[n]: 0..9\n}");
  Random random(1);
  const Input input = draw(format, random, {.size = kLargestSize, .full = true});
  EXPECT_EQ(input.number("t"), 100);
  EXPECT_EQ(std::ranges::max(input.values("n")), 100'000);
}

TEST(Forms, ANarrowingTightensAFieldOrAWord) {
  EXPECT_EQ(verdict_on("n: 1..100", "9", {"n=1..8"}), "line 1, column 1: n is 9, but must be 1..8");
  EXPECT_EQ(verdict_on("n: 1..100", "101", {"n=..500"}),
            "line 1, column 1: n is 101, but must be 1..100");
  EXPECT_NE(verdict_on("s: text(1..9, \"a\")", "aaa", {"s=2"}).find("must have 2..2"),
            std::string::npos);
  EXPECT_NE(verdict_on("n: 1..100", "1", {"m=1"}).find("no field with a range is named m"),
            std::string::npos);
}

TEST(Forms, TreesComeAsPathsAndStars) {
  const Format format = parse("n: 30..30\ne: tree(n)");
  std::set<int> largest_degrees;
  Random random(1);
  for (int round = 0; round < 60; ++round) {
    const Input input = draw(format, random, {});
    std::map<int, int> degree;
    for (const char* end : {"e.u", "e.v"}) {
      for (const int vertex : input.values(end)) ++degree[vertex];
    }
    largest_degrees.insert(
        std::ranges::max_element(degree, {}, [](auto entry) { return entry.second; })->second);
  }
  EXPECT_TRUE(largest_degrees.contains(2) && largest_degrees.contains(29));
  EXPECT_GT(largest_degrees.size(), 5);
}

TEST(Forms, ASizeWithoutABoundIsDrawnSmall) {
  const Format format = parse("t: 1..\nrepeat t {\nn: 1..500\na[n]: 0..\n}");
  Random random(1);
  for (int round = 0; round < 40; ++round) {
    EXPECT_LE(draw(format, random, {.size = 16, .high = true}).number("t"), 10);
    EXPECT_EQ(draw(format, random, {.size = kLargestSize, .full = true}).number("t"), 1);
  }
}

/// Shrinks the first drawn input that fails, without drawing smaller ones.
std::string by_cutting(std::string_view source, const std::function<bool(const Input&)>& fails) {
  const Format format = parse(source);
  for (Random random(1);;) {
    const Input start = draw(format, random, {.size = 40, .full = true});
    if (fails(start)) return write(format, shrink(format, start, {fails}));
  }
}

TEST(Forms, ATreeShrinksByLosingAndRenumberingVertices) {
  const auto has_a_fork = [](const Input& input) {
    std::map<int, int> degree;
    for (const char* end : {"e.u", "e.v"}) {
      for (const int vertex : input.values(end)) {
        if (++degree[vertex] == 3) return true;
      }
    }
    return false;
  };
  EXPECT_EQ(by_cutting("n: 1..99\ne: tree(n), w: 1..9", has_a_fork), "4\n1 2 1\n1 3 1\n1 4 1\n");
}

TEST(Forms, AGraphShrinksToItsCause) {
  const auto has_a_cycle = [](const Input& input) {
    return input.number("m") >= input.number("n");
  };
  EXPECT_EQ(by_cutting("n: 1..99, m: 0..99\ne: graph(n, m) simple connected", has_a_cycle),
            "3 3\n1 2\n1 3\n2 3\n");
}

TEST(Forms, APermutationAWordAndPassesShrink) {
  const auto unsorted = [](const Input& input) {
    return !std::ranges::is_sorted(input.values("p"));
  };
  EXPECT_EQ(by_cutting("n: 1..99\np[n]: 1..n distinct", unsorted), "2\n2 1\n");
  EXPECT_EQ(by_cutting("p: line(1..99, \"a-z \")", unsorted), "ba\n");
  EXPECT_EQ(by_cutting("p[1..99]: 1..9 until \"0\"", unsorted), "2 1 0\n");
  EXPECT_EQ(by_cutting("p: text(1..99, \"a-z\")", unsorted), "ba\n");
  EXPECT_EQ(
      by_cutting("repeat 1..99 until \"0\" { one of { \"get\" | \"put\", p: 1..9 } }", unsorted),
      "put 2\nput 1\n0\n");
}

}  // namespace
}  // namespace upsolve::format
