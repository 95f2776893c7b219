#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>

#include "format/read/read.hpp"
#include "problems/problems.hpp"
#include "problems/tables.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace upsolve::problems {
namespace {

/// An input and its answer, with `/` for a line break.
struct WorkedCase {
  std::string input;
  std::string answer;
};

void expect_answers(std::string_view name, const std::vector<WorkedCase>& cases) {
  const BuiltIn& problem = *find(name);
  for (const WorkedCase& worked : cases) {
    const format::Input input =
        format::read_strictly(problem.format, with_line_breaks(worked.input));
    for (const Method& method : problem.methods) {
      EXPECT_EQ(method.answer(input), with_line_breaks(worked.answer))
          << method.name << " on " << worked.input;
    }
  }
}

std::string empty_house(int side) {
  std::string text = std::to_string(side);
  for (int cell = 0; cell < side * side; ++cell) text += cell % side == 0 ? "/0" : " 0";
  return text;
}

TEST(Answers, ArmaMatchesWorkedCases) {
  expect_answers("arma", {{"3 1 1/4/7/7/7", "0/0/4"},
                          {"2 1 1/7/7/7", "0/0"},
                          {"3 1 1/4/5/7/7", "0/4/5"},
                          {"2 1 1/4/7/7", "0/4"},
                          {"3 4 2/6 2 8 2/2 9 7 2/7 7 6 9/7 2", "0 0 0 0/0 0 8 0/6 9 6 9"}});
}

TEST(Answers, LabMatchesWorkedCases) {
  const std::string walls = "/1 1 1 1/1 1 1 1/1 1 1 1";
  expect_answers("lab", {{"4 1/0 2 2 0" + walls, "2"},
                         {"4 1/0 2 2 2" + walls, "1"},
                         {"4 1/2 0 1 2" + walls, "1"},
                         {"4 1/2 1 1 2" + walls, "0"},
                         {"4 1/2 1 0 2" + walls, "1"},
                         {"4 1/2 0 1 0" + walls, "-1"},
                         {"4 2/2 0 0 2" + walls, "1"},
                         {"4 1/0 2 1 2" + walls, "1"}});
}

TEST(Answers, PipeMatchesWorkedCases) {
  expect_answers("pipe", {{"3/0 0 0/0 0 0/0 0 1", "0"},
                          {"3/0 0 0/1 1 0/1 1 0", "0"},
                          {"3/0 0 0/0 1 0/0 0 0", "0"},
                          {"5/0 0 1 0 0/0 0 0 0 0/0 0 0 0 0/0 0 0 0 0/0 0 0 0 0", "0"},
                          {empty_house(5), "9"},
                          {empty_house(14), "317310"}});
}

TEST(Answers, SensorsMatchesWorkedCases) {
  expect_answers("sensors", {{"2/5/3 8", "0"},
                             {"3/1/0 4 10", "10"},
                             {"3/1/2 10 30", "28"},
                             {"4/5/1 4 9 16", "0"},
                             {"5/4/2 2 2 9 9", "0"},
                             {"7/3/12 -4 30 0 15 -1 12", "7"}});
}

TEST(Answers, TotoMatchesWorkedCases) {
  expect_answers("toto", {{"1 7/1 1/7", "1"},
                          {"2 1/1 2/1/1 2/1", "1"},
                          {"1 5/2 2/9 8", "0"},
                          {"1 5/2 1/9 1", "0"},
                          {"3 2/1 1/2/1 1/1/1 1/1", "2"},
                          {"1 20/1 1/3", "1"}});
}

TEST(Answers, RainMatchesWorkedCases) {
  expect_answers("rain", {{"5 3/1 5 1", "0"},
                          {"5 3/5 1 3", "2"},
                          {"3 4/3 0 0 3", "6"},
                          {"5 4/5 1 3 0", "2"},
                          {"2 3/2 0 2", "2"},
                          {"6 9/2 5 1 3 6 0 2 4 1", "12"}});
}

TEST(Answers, PipeAnswersBeyondItsGuaranteeButSaysThatItIsBroken) {
  const BuiltIn& problem = *find("pipe");
  const auto house = [&](int side) {
    return format::read(problem.format, with_line_breaks(empty_house(side)));
  };
  EXPECT_EQ(problem.broken_guarantee(house(14)), std::nullopt);
  EXPECT_EQ(problem.broken_guarantee(house(15)),
            "the answer is 1,037,238, but the statement guarantees at most 1,000,000");
  EXPECT_EQ(problem.methods.front().answer(house(16)), "3397993\n");
}

// The judges' samples are theirs, so they are kept beside the checkout and not in it.
TEST(Answers, EveryMethodMatchesThePublishedSamples) {
  const auto samples = std::filesystem::path(UPSOLVE_SOURCE_DIR) / "../shared/samples";
  if (!std::filesystem::is_directory(samples)) GTEST_SKIP() << "no samples in " << samples;
  int sample_count = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(samples)) {
    std::filesystem::path path = entry.path();
    if (path.extension() != ".in") continue;
    const BuiltIn* problem = find(path.parent_path().filename().string());
    ASSERT_NE(problem, nullptr) << path;
    const format::Input input = format::read(problem->format, read_file(path));
    const std::string expected = read_file(path.replace_extension(".ans"));
    for (const Method& method : problem->methods) {
      EXPECT_EQ(lines(method.answer(input)), lines(expected)) << method.name << " on " << path;
    }
    ++sample_count;
  }
  EXPECT_EQ(sample_count, 18);
}

}  // namespace
}  // namespace upsolve::problems
