#include <gtest/gtest.h>

#include <set>

#include "format/generate/mutate.hpp"
#include "format/generate/smallest.hpp"
#include "format/read/read.hpp"
#include "minimum.hpp"
#include "values/binary_tree.hpp"

namespace upsolve::format {
namespace {

/// They use every form for arguments between them.
constexpr std::array kArgumentFormats = {
    "nums[0..1e5]: -1e9..1e9 sorted distinct\ncost[len(nums)]: 1..9\nk: 0..len(nums)",
    "size m: 0..100, n: 1..50\nk: 1..n\ngrid[m][n]: 0..1\nrequire m * n <= 900",
    "size n: 1..60\na[2 * n]: 0..9\nb[n - 1]: {1, 5}\nc[n + 1]: 0.00..1.00",
    "lists[0..10][0..500]: -9..9 sorted\nrequire sum(len(lists)) <= 600",
    "cube[1..4][0..3][0..3]: boolean\nflag: boolean",
    "s: text(0..50, \"a-c \\\"\\\\\")\nt: text(1..50, \"a-c\")\nrequire len(s) <= len(t)",
    "words[1..99]: text(1..5, \"a-z\") distinct sorted\nat: 0..count(words) - 1",
    "size m: 1..9, n: 2..9\nboard[m][n]: text(1, \"XO.\")\nrequire count(board, \"X\") == 1",
    "size m: 1..9, n: 1..9\nmaze[m]: text(n, \".#\")\nrequire reachable(maze, 0, 0, m - 1, n - 1, "
    "\"#\")",
    "ops[1..9]: word(\"add|remove all|--X\")\ns: brackets(0..40, \"()[]\")",
    "span: [a: 0..9, b: a..9]\nuser: [name: text(0..3, \"a-z\"), on: boolean]",
    "intervals[1..1e4]: [start: 0..1e4, end: start..1e4] distinct sorted\nrequire start != end",
    "v: 1..50\nedges: graph(v, 0..2e5) simple from 0, weight: 1..9",
    "size v: 1..300\nroads: tree(v) from 0\nheld[v]: 0..9",
    "size v: 1..40\nnext: adjacency(v) directed from 0\nboth: adjacency(v) simple, w: 1..9",
    "parent: parents(1..99) from 0\ns: text(len(parent), \"ab\")",
    "root: binary_tree(0..1000, -100..100)\nk: 0..count(root)",
    "root: binary_tree(1..100, 0..999) search\nx: 0..999\nrequire count(root, x) == 1",
    "a: binary_tree(0..100, 0..1) full\nb: binary_tree(1..100, 0..9) complete",
    "size n: 1..100\nroot: binary_tree(n, 1..n) perfect distinct\ntrees[1..3]: binary_tree(1..3, "
    "1..9) search",
};

std::string arguments(std::string_view statements) {
  return "arguments\n" + std::string(statements);
}

std::string reading_of(std::string_view statements, std::string_view text) {
  try {
    const Format format = parse(arguments(statements));
    return write(format, read(format, text));
  } catch (const UserError& error) {
    return error.what();
  }
}

struct Case {
  const char* statements;
  const char* text;
  const char* result;
};

values::BinaryTree tree_in(const Input& input) {
  const Column& shape = input.column("root.depth");
  return values::BinaryTree(shape.copy({0, shape.size()}));
}

TEST(Arguments, EachFormIsWrittenAsItIsRead) {
  for (const auto& [statements, text] : std::vector<std::pair<const char*, const char*>>{
           {"a[0..3]: 1..9\nb[0..3]: boolean\nx: 0.00..1.00", "[]\n[true,false]\n0.50\n"},
           {"size m: 1..9, n: 1..9\nk: n..n\ng[m][n]: 0..1", "3\n[[0,1,1],[1,0,0]]\n"},
           {"a[0..3][0..2][0..2]: 1..9", "[[],[[],[1,2]],[[3]]]\n"},
           {R"(s: text(0..9, "a\"\\[, "))", "\" [a\\\"\\\\, \"\n"},
           {"b[1..2][2]: text(1, \"XO\")\nw[0..2]: text(0..2, \"a[\")",
            "[[\"X\",\"O\"]]\n[\"[\",\"\"]\n"},
           {"p[1..3]: [id: 1..9, name: word(\"a b|c\")]", "[[1,\"a b\"],[2,\"c\"]]\n"},
           {"size v: 1..9\ne: tree(v) from 0, w: 1..9\nk: v..v", "[[0,1,5],[2,1,7]]\n3\n"},
           {"e: adjacency(1..9) directed from 0", "[[1,2],[2],[]]\n"},
           {"e: adjacency(2) from 0, w: 1..9", "[[[1,5]],[[0,5]]]\n"},
           {"p: parents(1..9) from 0", "[-1,2,0]\n"},
           {"root: binary_tree(0..9, 0..9)", "[1,null,2,3]\n"},
           {"root: binary_tree(0..9, 0..9) search", "[5,3,8,null,4,6,null,null,null,null,7]\n"},
           {"root: binary_tree(0..9, 0..9) full", "[1,2,3,null,null,4,5]\n"},
           {"root: binary_tree(0..9, 0..9) complete", "[1,2,3,4,5,6]\n"},
           {"t[1..3]: binary_tree(0..3, 0..9)", "[[2,1],[],[3,null,4]]\n"},
           {"size: 1..9\narguments: 1..size", "2\n1\n"},
       }) {
    EXPECT_EQ(reading_of(statements, text), text) << statements;
  }
}

TEST(Arguments, APasteIsReadWhateverItsSpacing) {
  EXPECT_EQ(reading_of("a[1..9][2]: 0..9\ns: text(3, \"A/ \")\nx: 0.00..1.00\nroot: "
                       "binary_tree(0..9, 0..9)",
                       "\uFEFF[ [1, 4],\r\n [2, 3] ]\r\n\r\n\"\\u0041\\/ \"\r\n0.5\r\n[1, 2, "
                       "null, null, null]"),
            "[[1,4],[2,3]]\n\"A/ \"\n0.50\n[1,2]\n");
}

TEST(Arguments, ASizeComesFromTheFirstListThatShowsIt) {
  const Format format =
      parse(arguments("size m: 0..9, n: 2..9\ng[m][n]: 0..1\nrow[0..1][n + 1]: 0..1"));
  EXPECT_EQ(read(format, "[[0,0,0]]\n[]").number("n"), 3);
  EXPECT_EQ(read(format, "[]\n[[0,0,0,0,0]]").number("n"), 4);
  EXPECT_EQ(read(format, "[]\n[]").number("n"), 2);
}

TEST(Arguments, EachRefusalOfAnInputHasItsPlaceAndCause) {
  for (const auto& [statements, text, message] : std::vector<Case>{
           {"a[1..2]: 1..9", "[1,2", R"(column 5: expected "," or "]", but the input ends)"},
           {"a[1..2]: 1..9", "[1,]", R"(column 4: expected a value, but found "]")"},
           {"a[1..2]: 1..9", "a = [1]", "column 1: give just the values"},
           {"a[1..2]: 1..9\nk: 1..9", "[1], 2", "column 4: expected each argument on a line"},
           {"a[1..2]: 1..9", "[1,2,3]", "column 1: len(a) is 3, but must be 1..2"},
           {"a[1..2]: 1..9", "[1,10]", "column 4: a[1] is 10, but must be 1..9"},
           {"a[1..2]: 1..9", "[1,null]", R"(column 4: a has no place for "null")"},
           {"a[1..2]: 1..9", "7", "a is 7, but must be a list"},
           {"a[1..2]: 1..9", "[[1]]", "column 2: a[0] is a list, but must be a number"},
           {"a[1..2]: 1..9\nk: 1..9", "[1]\n", "the input ends before k"},
           {"k: 1..9", "1\n[2]", R"(line 2, column 1: "[" is left over: the input ends with k)"},
           {"size n: 1..9\ng[2][n]: 0..1", "[[0,1],[0]]",
            "column 8: g[1] has 1 item, but must have 2 (n)"},
           {"f: boolean", "1", R"(f is "1", but must be "false" or "true")"},
           {"s: text(1..9, \"a\")", "aa", "s is aa, but must be a string in double quotes"},
           {"s: text(1..9, \"a\")", "\"aa\n", "column 1: this string has no closing quote"},
           {"s: text(1..9, \"a\")", "\"a\\n\"", "column 3: s goes on with"},
           {"c[1..9]: text(1, \"a\")", "[\"aa\"]", "c[0] is \"aa\", but must be one character"},
           {"p[1..9]: [x: 0..9, y: x..9]", "[[1,2],[3]]", "p[1] ends before p[1][1]"},
           {"p[1..9]: [x: 0..9, y: x..9]", "[[1,2,3]]", R"(column 7: p[0] has no place for "3")"},
           {"p[1..9]: [x: 0..9, y: x..9] distinct", "[[1,2],[1,2]]", "column 9: this repeats"},
           {"p[1..9]: [x: 0..9, y: x..9]\nrequire x != y", "[[1,2],[3,3]]",
            "column 11: x is 3 and"},
           {"e: tree(3)", "[[1,2],[2,1]]", "column 9: this edge closes a cycle"},
           {"p: parents(2) from 0", "[0,0]", "column 2: p[0] is 0, but must be -1"},
           {"root: binary_tree(0..9, 0..9)", "[1,null,null,2]", "column 14: root[3] has no parent"},
           {"root: binary_tree(0..9, 0..9)", "[1,null,10]", "column 9: root[2] is 10"},
           {"root: binary_tree(0..9, 0..9) search", "[5,3,8,null,null,4]",
            "column 18: this node is out of order, but root must be a search tree"},
           {"root: binary_tree(0..9, 0..9) full", "[1,2,null,3]", "root must be a full tree"},
           {"root: binary_tree(0..9, 0..9) complete", "[1,null,2]", "root must be a complete tree"},
       }) {
    const std::string said = reading_of(statements, text);
    EXPECT_NE(said.find(message), std::string::npos) << said;
  }
}

TEST(Arguments, EachRefusalOfAFormatSaysWhatToWrite) {
  for (const auto& [statements, message] : std::vector<std::pair<const char*, const char*>>{
           {"size n: 1..9\na[1..n]: 1..9", "no argument shows n"},
           {"size n[2]: 1..9", "a size is one whole number"},
           {"a: 1..9, b: 1..9", "put each argument on a line of its own"},
           {"repeat 2 { a: 1..9 }", "among arguments, write a list"},
           {"a[1..9]: 1..9 until \"0\"", "arguments are written as JSON"},
           {"p: [a[2]: 1..9]", "only a number, a boolean or a string"},
           {"w[2]: text(2, \"ab\") descending", "only distinct and sorted"},
           {"root: binary_tree(0..9)", "give the nodes and the values"},
           {"root: binary_tree(0..9, 0..9) serch", "did you mean search?"},
           {"arguments", "arguments must be the first statement"},
       }) {
    const std::string said = reading_of(statements, "");
    EXPECT_NE(said.find(message), std::string::npos) << said;
  }
  for (const char* source :
       {"f: boolean", "size n: 1..9", "p: [a: 1..9]", "t: binary_tree(1, 0..1)"})
    EXPECT_THROW(parse(source), FormatError) << source;
}

TEST(Arguments, DrawsMutationsAndShrunkInputsReadBackAsThemselves) {
  for (const char* statements : kArgumentFormats) {
    SCOPED_TRACE(statements);
    const Format format = parse(arguments(statements));
    const auto reads_back = [&](const Input& input) {
      EXPECT_EQ(read_strictly(format, write(format, input)), input) << write(format, input);
      return true;
    };
    const std::vector<Input> smallest = smallest_inputs(format, 20);
    ASSERT_FALSE(smallest.empty());
    std::ranges::for_each(smallest, reads_back);
    std::set<std::uint64_t> different;
    for (int seed = 0; seed < 60; ++seed) {
      Random random(seed);
      const Input input = draw(format, random, {.size = seed / 2, .full = seed % 3 == 0});
      reads_back(input);
      different.insert(input.hash());
      if (const std::optional<Input> changed = mutate(format, input, random)) reads_back(*changed);
      if (seed % 10 != 9) continue;
      EXPECT_EQ(write(format, shrink(format, input, {reads_back})),
                write(format, smallest.front()));
    }
    EXPECT_GT(different.size(), 35U);
  }
}

TEST(Arguments, TheLargestListsAndTheDeepestTreesAreDrawnAndRead) {
  const Format format = parse(
      arguments("p[1..1e5]: [x: 0..1e9, y: x..1e9]\nroot: binary_tree(1..1e5, 0..1e9) search"));
  std::int64_t deepest = 0;
  for (int seed = 1; deepest < 99'999 && seed < 20; ++seed) {
    Random random(seed);
    const Input input = draw(format, random, {.size = largest_size(format), .full = true});
    EXPECT_EQ(input.number("count(p)"), 100'000);
    EXPECT_TRUE(is_legal(format, input));
    deepest = std::ranges::max(tree_in(input).depths);
  }
  EXPECT_EQ(deepest, 99'999);
  EXPECT_THROW(read(format, std::string(200'000, '[') + std::string(200'000, ']')), InputError);
}

TEST(Arguments, EveryShapeOfATreeIsListedAndDrawn) {
  // The Catalan numbers count binary trees: 14 have four nodes, and 5 full ones have seven.
  for (const auto& [statements, shapes] : std::vector<std::pair<const char*, std::size_t>>{
           {"root: binary_tree(4, 0..0)", 14},
           {"root: binary_tree(0..3, 0..0)", 1 + 1 + 2 + 5},
           {"root: binary_tree(1..5, 0..0) full", 1 + 1 + 2},
           {"root: binary_tree(3, 1..3) search", 5},
       }) {
    const Format format = parse(arguments(statements));
    EXPECT_EQ(every_input(format, 10'000).value().size(), shapes) << statements;
    std::set<std::string> drawn;
    Random random(1);
    for (int count = 0; count < 600; ++count) drawn.insert(write(format, draw(format, random, {})));
    EXPECT_EQ(drawn.size(), shapes) << statements;
  }
}

TEST(Arguments, AConditionOnALengthLeavesASmallInputSmall) {
  const Format format = parse(arguments(
      "k: 1..1e5\na[1..1e5]: 1..len(a)\nb[1..1e5]: 0..9\nrequire k <= len(a) and len(a) < len(b)"));
  Random random(1);
  for (int count = 0; count < 200; ++count)
    EXPECT_LE(draw(format, random, {.size = 5}).number("len(b)"), 6);
}

TEST(Arguments, ADistinctListIsAsLongAsItsValuesAllow) {
  const Format format =
      parse(arguments("a[1..1e4]: 0..100 distinct\nroot: binary_tree(1..1e4, 1..50) search"));
  Random random(1);
  const Input largest = draw(format, random, {.size = largest_size(format), .full = true});
  EXPECT_EQ(largest.number("len(a)"), 101);
  EXPECT_EQ(largest.number("count(root)"), 50);
}

TEST(Arguments, ALengthCanBeNarrowed) {
  const std::vector<std::string> narrowings = {"len(a)=2", "s=3", "count(p)=1"};
  const Format format =
      parse(arguments("a[1..9]: 0..0\ns: text(1..9, \"x\")\np[1..9]: [v: 1..1]"), narrowings);
  Random random(1);
  EXPECT_EQ(write(format, draw(format, random, {})), "[0,0]\n\"xxx\"\n[[1]]\n");
}

TEST(ArgumentMinima, AnIntervalInsideTheOneBeforeIt) {
  expect_minimum(
      arguments("intervals[1..1e4]: [start: 1..1e4, end: start..1e4]\nrequire start != end"),
      [](const Input& input) {
        const auto starts = input.values("start");
        const auto ends = input.values("end");
        for (std::size_t at = 1; at < starts.size(); ++at) {
          if (starts[at - 1] < starts[at] && ends[at] < ends[at - 1]) return true;
        }
        return false;
      },
      "[[1,4],[2,3]]\n");
}

TEST(ArgumentMinima, HiddenSizesFallWithTheirLists) {
  expect_minimum(
      arguments("size m: 1..50, n: 1..50\ngrid[m][n]: 0..9\nrow[n]: text(1..5, \"a-z\")"),
      [](const Input& input) {
        return input.number("m") > 1 && input.number("n") > 2 && input.values("grid").back() > 6;
      },
      "[[0,0,0],[0,0,7]]\n[\"a\",\"a\",\"a\"]\n");
}

TEST(ArgumentMinima, AnEmptyListAfterOneThatIsNot) {
  expect_minimum(arguments("lists[0..50][0..3]: -9..9 sorted"),
                 [](const Input& input) {
                   const Column& lists = input.column("lists");
                   for (std::size_t at = 1; at < lists.occurrences(); ++at) {
                     if (lists.slice(at - 1).size() > 0 && lists.slice(at).size() == 0) return true;
                   }
                   return false;
                 },
                 "[[0],[]]\n", {.full = false});
}

TEST(ArgumentMinima, ASearchTreeWithARightChildThatHasALeftOne) {
  expect_minimum(
      arguments("root: binary_tree(0..1000, 1..1e4) search"),
      [](const Input& input) {
        const values::BinaryTree tree = tree_in(input);
        return std::ranges::any_of(tree.nodes, [&](const values::BinaryTree::Node& node) {
          return node.right >= 0 && tree.nodes[node.right].left >= 0;
        });
      },
      "[1,null,3,2]\n");
}

TEST(ArgumentMinima, ATreeOfThreeLevelsLeansLeft) {
  expect_minimum(
      arguments("root: binary_tree(1..1000, -100..100)"),
      [](const Input& input) { return std::ranges::max(tree_in(input).depths) >= 2; },
      "[0,0,null,0]\n");
}

TEST(ArgumentMinima, AFullTreeWithALeafBelowItsParent) {
  expect_minimum(
      arguments("root: binary_tree(1..999, 0..99) full"),
      [](const Input& input) {
        const values::BinaryTree tree = tree_in(input);
        const auto held = input.values("root");
        for (std::size_t at = 0; at < held.size(); ++at) {
          if (tree.nodes[at].right >= 0 && held[tree.nodes[at].right] < held[at]) return true;
        }
        return false;
      },
      "[1,0,0]\n");
}

}  // namespace
}  // namespace upsolve::format
