// What the search and the reports get from a format of arguments.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>

#include "format/read/json.hpp"
#include "inputs/format/format_source.hpp"
#include "inputs/variation/text_variations.hpp"

namespace upsolve::inputs {
namespace {

auto source_of_arguments(const std::string& statements) {
  return format_source({.format = format::parse("arguments\n" + statements)});
}

std::optional<model::Figure> figure_of_arguments(const std::string& statements,
                                                 std::string_view text) {
  const auto source = source_of_arguments(statements);
  return source->figure_of(source->admit(text, {}).input.value(), {});
}

TEST(ArgumentSource, MeasuresTheHiddenSizesButCountsOnlyWrittenValues) {
  const auto source = source_of_arguments(
      "p[1..9]: [x: 0..9, y: 0..9]\ns: text(0..9, \"a\")\nroot: binary_tree(0..9, 0..9)");
  const model::Input input = source->admit("[[1,2]]\n\"aa\"\n[1,null,2,3]", {}).input.value();
  EXPECT_EQ(input.size().values, 7U);
  std::vector<std::pair<std::string, std::int64_t>> sizes;
  for (const auto& [name, is_a_size, least, value] : input.size().measurements) {
    if (is_a_size) sizes.emplace_back(name, value);
  }
  EXPECT_THAT(sizes, testing::ElementsAre(testing::Pair("count(p)", 1), testing::Pair("len(s)", 2),
                                          testing::Pair("count(root)", 3)));
}

TEST(ArgumentSource, TheLargestInputsReachEveryBound) {
  const auto source = source_of_arguments(
      "size n: 1..300\ng[1..200][n]: 0..1\nroot: binary_tree(1..999, 0..9) full");
  const model::Input largest = source->stream(1, 1)->largest({}).value().input;
  EXPECT_EQ(largest.size().values, 200U * 300 + 999);
}

TEST(ArgumentSource, TreesGridsAndGraphsHavePictures) {
  const model::Figure tree =
      figure_of_arguments("root: binary_tree(0..9, 0..9)", "[1,null,2,3,4]").value();
  std::vector<std::tuple<std::string, int, int>> nodes;
  nodes.reserve(tree.nodes.size());
  for (const auto& [label, left, right] : tree.nodes) nodes.emplace_back(label, left, right);
  EXPECT_EQ(nodes, (decltype(nodes){{"1", -1, 1}, {"2", 2, 3}, {"3", -1, -1}, {"4", -1, -1}}));
  EXPECT_FALSE(figure_of_arguments("root: binary_tree(0..9, 0..9)", "[]"));
  EXPECT_EQ(figure_of_arguments("b[1..2][2]: text(1, \"A-Z\")", R"([["X","O"]])").value().rows,
            (std::vector<std::vector<std::string>>{{"X", "O"}}));
  EXPECT_THAT(figure_of_arguments("e: tree(1..9) from 0", "[[0,1],[1,2]]").value().vertices,
              testing::ElementsAre(0, 1, 2));
}

TEST(ArgumentSource, VariationsReachIntoListsAndStringsAndStayJson) {
  const std::string text =
      "[[50,2],[3,4],[5,6]]\n[[7,8],[9,9],[1,1],[2,2]]\n[\"x,]\",\"\\\"\"]\n"
      "\"a\\\"b\"\n\"c d e\"\n";
  TextVariations variations({.numbers = {37}, .words = {"key"}});
  variations.learn_from(text);
  Random random(1);
  std::set<std::string> made;
  for (int left = 2000; left > 0; --left) made.insert(variations.vary(text, random));
  for (const std::string& one : made) EXPECT_NO_THROW(format::json_values(one)) << one;
  for (const char* part : {"[[37,2],", "[\"key\",", "[[5,6],[3,4],[50,2]]\n[\"x", "\"b\\\"a\"\n"})
    EXPECT_THAT(made, testing::Contains(testing::HasSubstr(part)));
}

}  // namespace
}  // namespace upsolve::inputs
