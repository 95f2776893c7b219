// Each form shrinks, from many starts, to a minimum that can be worked out by hand.

#include <numeric>

#include "format/minimum.hpp"

namespace upsolve::format {
namespace {

/// Whether some walk of `steps` edges begins at a vertex that `starts` accepts.
bool has_walk(const Input& input, int steps, const std::function<bool(int)>& starts) {
  const auto from = input.values("e.u");
  const auto to = input.values("e.v");
  std::vector<int> longest(input.number("n") + 1);
  for (int round = 0; round < steps; ++round) {
    for (std::size_t at = 0; at < from.size(); ++at) {
      longest[from[at]] = std::max(longest[from[at]], longest[to[at]] + 1);
    }
  }
  return std::ranges::any_of(from, [&](int one) { return starts(one) && longest[one] >= steps; });
}

std::vector<int> degrees(const Input& input) {
  std::vector<int> degree(input.number("n") + 1);
  for (const char* end : {"e.u", "e.v"}) {
    for (const int vertex : input.values(end)) ++degree[vertex];
  }
  return degree;
}

bool has_a_fork(const Input& input) { return std::ranges::max(degrees(input)) >= 3; }

Wide total(const Input& input, std::string_view field) {
  const Column& column = input.column(field);
  const std::vector<std::int64_t> values = column.copy({0, column.size()});
  return std::accumulate(values.begin(), values.end(), Wide{0});
}

TEST(Minima, Tree) {
  expect_minimum("n: 1..99\ne: tree(n)", has_a_fork, "4\n1 2\n1 3\n1 4\n");
  const auto is_no_star = [](const Input& input) {
    return std::ranges::max(degrees(input)) < input.number("n") - 1;
  };
  expect_minimum("n: 1..99\ne: tree(n)", is_no_star, "4\n1 2\n1 3\n2 4\n");
}

TEST(Minima, RootedTreeAndParents) {
  const auto is_deep = [](const Input& input) {
    return has_walk(input, 3, [](int vertex) { return vertex == 1; });
  };
  expect_minimum("n: 1..99\ne: tree(n) rooted", is_deep, "4\n1 2\n2 3\n3 4\n");
  const auto has_twins_below = [](const Input& input) {
    const auto boss = input.values("boss");
    return std::ranges::any_of(
        boss, [&](int one) { return one != 1 && std::ranges::count(boss, one) >= 2; });
  };
  expect_minimum("n: 1..99\nboss: parents(n)", has_twins_below, "4\n1 2 2\n");
}

TEST(Minima, Dag) {
  const auto has_a_long_path = [](const Input& input) {
    return has_walk(input, 3, [](int) { return true; });
  };
  expect_minimum("n: 1..99, m: 0..99\ne: graph(n, m) directed acyclic simple", has_a_long_path,
                 "4 3\n1 2\n2 3\n4 1\n");
}

TEST(Minima, ConnectedGraphWithAStart) {
  const auto starts_at_a_fork = [](const Input& input) {
    return degrees(input)[input.number("s")] >= 3;
  };
  expect_minimum("n: 1..99, m: 0..99, s: 1..n\ne: graph(n, m) simple connected, w: 1..1e9",
                 starts_at_a_fork, "4 3 1\n1 2 1\n1 3 1\n1 4 1\n");
}

TEST(Minima, Permutation) {
  const auto falls_twice = [](const Input& input) {
    const auto p = input.values("p");
    for (std::size_t at = 2; at < p.size(); ++at) {
      if (p[at - 2] > p[at - 1] && p[at - 1] > p[at]) return true;
    }
    return false;
  };
  expect_minimum("n: 1..99\np[n]: 1..n distinct", falls_twice, "3\n3 2 1\n");
}

TEST(Minima, SortedDistinctList) {
  const auto gaps_narrow = [](const Input& input) {
    const auto a = input.values("a");
    for (std::size_t at = 2; at < a.size(); ++at) {
      if (a[at - 1] - a[at - 2] > a[at] - a[at - 1]) return true;
    }
    return false;
  };
  expect_minimum("n: 1..99\na[n]: 1..1e9 sorted distinct", gaps_narrow, "3\n1 3 4\n");
}

TEST(Minima, Word) {
  const auto has_a_sandwich = [](const Input& input) {
    const auto s = input.values("s");
    for (std::size_t at = 2; at < s.size(); ++at) {
      if (s[at - 2] == s[at] && s[at - 1] != s[at]) return true;
    }
    return false;
  };
  expect_minimum("s: text(1..99, \"a-z\")", has_a_sandwich, "aba\n");
}

TEST(Minima, Maze) {
  const auto goal_is_up_and_left = [](const Input& input) {
    const auto cells = input.values("maze");
    const std::int64_t width = input.number("m");
    const std::int64_t start = std::ranges::find(cells, 2) - cells.begin();
    const std::int64_t goal = std::ranges::find(cells, 3) - cells.begin();
    return goal / width < start / width && goal % width < start % width;
  };
  expect_minimum(R"(n: 1..30, m: 2..30
                    maze[n]: text(m, ".#ST")
                    require count(maze, "S") == 1 and count(maze, "T") == 1)",
                 goal_is_up_and_left, "2 2\nT.\n.S\n", {.size = 12});
}

TEST(Minima, Queries) {
  const auto a_range_holds_an_update = [](const Input& input) {
    const auto left = input.values("l");
    const auto right = input.values("r");
    return std::ranges::any_of(input.values("i"), [&](int updated) {
      for (std::size_t at = 0; at < left.size(); ++at) {
        if (left[at] < updated && updated < right[at]) return true;
      }
      return false;
    });
  };
  expect_minimum(R"(n: 1..99, q: 1..99
                    a[n]: -1e9..1e9
                    repeat q { one of { 1, i: 1..n, v: -1e9..1e9 | 2, l: 1..n, r: l..n } })",
                 a_range_holds_an_update, "3 2\n0 0 0\n1 2 0\n2 1 3\n");
}

TEST(Minima, ManyCases) {
  const auto a_case_is_shorter_than_the_last = [](const Input& input) {
    return !std::ranges::is_sorted(input.values("n"));
  };
  expect_minimum("t: 1..99\nrepeat t {\nn: 1..99\na[n]: 1..1e9\n}\nrequire sum(n) <= 1000",
                 a_case_is_shorter_than_the_last, "2\n2\n1 1\n1\n1\n", {.full = false});
}

TEST(Minima, ClosingLine) {
  const auto falls = [](const Input& input) { return !std::ranges::is_sorted(input.values("a")); };
  expect_minimum("repeat 1..99 until \"0 0\" { a: 0..999, b: 0..999 }", falls, "1 0\n0 1\n0 0\n");
}

TEST(Minima, Reals) {
  const auto exceeds_one = [](const Input& input) { return total(input, "x") > 1000; };
  expect_minimum("n: 1..99\nx[n]: 0.000..1.000", exceeds_one, "2\n0.001 1.000\n");
}

TEST(Minima, Overflows) {
  expect_minimum(
      "n: 1..99\na[n]: 1..1e9", [](const Input& input) { return total(input, "a") > INT32_MAX; },
      "3\n147483648 1000000000 1000000000\n");
  expect_minimum(
      "n: 1..99\na[n]: -4e18..4e18",
      [](const Input& input) { return total(input, "a") < INT64_MIN; },
      "3\n-1223372036854775809 -4000000000000000000 -4000000000000000000\n");
  const auto product_overflows = [](const Input& input) {
    return input.number("a") * input.number("b") > INT32_MAX;
  };
  expect_minimum("a: 1..1e9, b: 1..1e9", product_overflows, "46273 46409\n");
}

TEST(Minima, FromTwoHundredThousandValues) {
  const Starts huge{.seeds = 2, .size = 100'000};
  expect_minimum("n: 1..1e5\ne: tree(n)", has_a_fork, "4\n1 2\n1 3\n1 4\n", huge);
  const auto overflows = [](const Input& input) { return total(input, "a") > INT32_MAX; };
  expect_minimum("n: 1..2e5\na[n]: 1..1e9", overflows, "3\n147483648 1000000000 1000000000\n",
                 {.seeds = 2, .size = 200'000});
  const auto has_a_large_value = [](const Input& input) {
    return std::ranges::max(input.values("a")) >= 900;
  };
  expect_minimum("t: 1..1e5\nrepeat t {\nn: 1..1e5\na[n]: 1..1e9\n}\nrequire sum(n) <= 1e5",
                 has_a_large_value, "1\n1\n900\n", huge);
}

}  // namespace
}  // namespace upsolve::format
