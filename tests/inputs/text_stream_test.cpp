#include <gtest/gtest.h>

#include <algorithm>

#include "inputs/text_problems.hpp"

namespace upsolve::text_problems {
namespace {

struct Sampled {
  std::string name;
  Parser parser;
  std::string sample;
};

std::vector<std::string> streamed(const model::InputSource& source, std::uint64_t seed,
                                  std::size_t count, int jobs = 1) {
  std::vector<std::string> texts;
  const auto stream = source.stream(seed, jobs);
  while (texts.size() < count) {
    const std::optional<model::Drawn> drawn = stream->next({}, {});
    if (!drawn) break;
    texts.push_back(drawn->input.text());
  }
  return texts;
}

std::size_t words_in(const std::string& text) { return inputs::text_input(text).size().values; }

class TextStreamOf : public testing::TestWithParam<Sampled> {};

TEST_P(TextStreamOf, GivesDistinctLegalInputsBothShorterAndLonger) {
  const Sampled& problem = GetParam();
  int calls = 0;
  const auto texts = streamed(*source_for(problem.parser, {problem.sample}, &calls), 1, 200);
  EXPECT_EQ(std::set(texts.begin(), texts.end()).size(), 200U);
  for (const std::string& text : texts) ASSERT_TRUE(is_legal(problem.parser, text)) << text;
  const auto lines_and_letters = [](const std::string& text) {
    return std::pair(words_in(text), text.size());
  };
  const auto [least, most] = std::ranges::minmax(texts, {}, lines_and_letters);
  EXPECT_LT(lines_and_letters(least), lines_and_letters(problem.sample));
  EXPECT_GT(lines_and_letters(most), lines_and_letters(problem.sample));
  EXPECT_LT(calls, 600);
}

INSTANTIATE_TEST_SUITE_P(
    Problems, TextStreamOf,
    testing::Values(Sampled{"list", list, "4\n5 -2 17 0\n"},
                    Sampled{"permutation", permutation, "4\n2 4 1 3\n"},
                    Sampled{"matrix", matrix, "2 3\n1 5 9\n0 4 4\n"},
                    Sampled{"grid", grid, "3 4\n..#.\n#...\n.##.\n"},
                    Sampled{"tree", tree, "5\n1 2\n1 3\n3 4\n3 5\n"},
                    Sampled{"graph", graph, "4 5\n1 2 7\n2 3 9\n3 4 1\n4 1 20\n1 3 6\n"},
                    Sampled{"queries", queries, "5 2\n10 20 30 7 9\n1 3\n2 5\n"},
                    Sampled{"cases", cases, "2\n3\n7 8 9\n1\n50\n"},
                    Sampled{"string", counted_string, "6\nbanana\n"}),
    [](const auto& one) { return one.param.name; });

TEST(TextStream, DependsOnTheSeedAlone) {
  const auto source = source_for(list, {"3\n1 20 3\n"});
  EXPECT_EQ(streamed(*source, 7, 30), streamed(*source, 7, 30, 4));
  EXPECT_NE(streamed(*source, 7, 30), streamed(*source, 8, 30));
}

TEST(TextStream, StartsSmallEvenFromALargeSample) {
  std::string sample = "1000\n";
  for (int value = 0; value < 1000; ++value)
    sample += std::to_string(value * 37 % 2001) + (value < 999 ? ' ' : '\n');
  const auto texts = streamed(*source_for(list, {sample}), 1, 20);
  ASSERT_EQ(texts.size(), 20U);
  for (const std::string& text : texts) EXPECT_LE(words_in(text), 30U);
}

TEST(TextStream, EndsWhenNoOtherInputIsLegal) {
  const Parser up_to_three = [](Strict& in) { return Parsed{in.number(1, 3, '\n')}; };
  auto texts = streamed(*source_for(up_to_three, {"2\n"}), 1, 10);
  std::ranges::sort(texts);
  EXPECT_EQ(texts, (std::vector<std::string>{"1\n", "3\n"}));
}

TEST(TextStream, GoesFarPastTheSamplesOnlyWhereTheValidatorHasABound) {
  const auto largest_drawn = [](Parser parser) {
    std::uint64_t largest = 0;
    for (const std::string& text : streamed(*source_for(parser, {"3\n5 40 7\n"}), 1, 100))
      largest = std::max(largest, inputs::text_input(text).size().largest_magnitude);
    return largest;
  };
  const Parser unbounded = [](Strict& in) {
    return Parsed{.rows = {in.row(in.number(1, 1000, '\n'), 0, INT64_MAX)}};
  };
  EXPECT_EQ(largest_drawn(list), 1'000'000'000U);
  EXPECT_EQ(largest_drawn(unbounded), 80U);
}

TEST(TextStream, NeedsASample) {
  const auto source = source_for(list, {});
  EXPECT_TRUE(streamed(*source, 1, 1).empty());
  EXPECT_THROW(source->generate(1, 0), UserError);
}

TEST(TextStream, GeneratesAnInputFromItsSeedAndIndex) {
  const auto source = source_for(tree, {"5\n1 2\n1 3\n3 4\n3 5\n"});
  std::set<std::string> texts;
  for (int index = 0; index < 10; ++index) texts.insert(source->generate(1, index).text());
  EXPECT_GT(texts.size(), 5U);
  EXPECT_TRUE(texts.contains(source->generate(1, 4).text()));
  for (const std::string& text : texts) EXPECT_TRUE(is_legal(tree, text)) << text;
}

TEST(TextStream, MutatesValuesAndKeepsTheSize) {
  const model::Input start = inputs::text_input("2 3\n1 5 9\n0 4 4\n");
  const auto source = source_for(matrix, {start.text()});
  Random random(1);
  int made = 0;
  for (int tries = 0; tries < 50; ++tries) {
    const std::optional<model::Input> changed = source->mutate(start, random, {});
    if (!changed) continue;
    ++made;
    EXPECT_NE(changed->text(), start.text());
    EXPECT_TRUE(changed->text().starts_with("2 3\n") && is_legal(matrix, changed->text()));
  }
  EXPECT_GT(made, 15);
}

// A wrong guess at the structure must cost a rejected text and nothing worse.
TEST(TextStream, EditsTextsOfAnyShape) {
  const auto accepts_all = [](const std::string&, const Deadline&) {
    return std::optional<model::Message>();
  };
  const std::vector<std::string> pieces{
      "0", "1", "1", "2", "2", "3", "-1", "0.50", "ab", "010", "9223372036854775807"};
  for (std::uint64_t seed = 0; seed < 25; ++seed) {
    Random random(seed);
    std::string text;
    for (int left = random.between(1, 14); left > 0; --left) {
      text += random.pick(pieces);
      text += random.pick({" ", " ", " ", "\n", "\n", "\r\n", "\n\n"});
    }
    const model::Input start = inputs::text_input(text);
    const auto source = inputs::validator_source(accepts_all, {start});
    EXPECT_EQ(streamed(*source, seed, 15).size(), 15U) << text;
    const auto fails = [](const model::Input& input) { return input.hash() % 8 == 0; };
    const model::Input result = source->shrink(start, {fails, [] { return false; }});
    EXPECT_TRUE(result == start || fails(result));
  }
}

}  // namespace
}  // namespace upsolve::text_problems
