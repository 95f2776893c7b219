#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "format/generate/draw.hpp"
#include "format/read/read.hpp"
#include "problems/problems.hpp"
#include "problems/tables.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace upsolve::problems {
namespace {

/// What a variant does, as text that is equal to the right answer only if it is right.
std::string behaviour(const Variant& variant, const format::Input& input,
                      const std::string& right) {
  using Kind = model::Prediction::Kind;
  const model::Prediction prediction = variant(input);
  if (prediction.kind == Kind::crashes) return "crash\n";
  if (prediction.kind == Kind::fixed_wrong) return "fixed\n";
  return prediction.kind == Kind::prints ? prediction.output : right;
}

/// A case worked out on paper. `/` is a line break.
struct Exposure {
  std::string problem;
  std::string id;
  std::string input;
  std::string right;
  std::string wrong;
};

const std::string kWalledOff = "/1 1 1 1/1 1 1 1/1 1 1 1";
const std::string kOpenRows = "/0 0 0 0 0/0 0 0 0 0/0 0 0 0 0/0 0 0 0 0";

const std::vector<Exposure> kExposures = {
    {"arma", "falls-one-row", "3 1 1/4/7/7/7", "0/0/4", "0/4/0"},
    {"arma", "skips-neighbour", "2 1 1/7/7/7", "0/0", "0/7"},
    {"arma", "column-reversed", "3 1 1/4/5/7/7", "0/4/5", "0/5/4"},
    {"arma", "no-gravity", "2 1 1/4/7/7", "0/4", "4/0"},
    {"lab", "inactive-is-wall", "4 1/0 2 2 0" + kWalledOff, "2", "-1"},
    {"lab", "inactive-is-free", "4 1/0 2 2 0" + kWalledOff, "2", "1"},
    {"lab", "inactive-timed", "4 1/0 2 2 2" + kWalledOff, "1", "2"},
    {"lab", "inactive-must-be-reached", "4 1/2 0 1 2" + kWalledOff, "1", "-1"},
    {"lab", "no-empty-cell", "4 1/2 1 1 2" + kWalledOff, "0", "fixed"},
    {"lab", "one-failure-wins", "4 1/2 1 0 2" + kWalledOff, "1", "-1"},
    {"lab", "no-coverage-check", "4 1/2 0 1 0" + kWalledOff, "-1", "1"},
    {"lab", "one-at-a-time", "4 2/2 0 0 2" + kWalledOff, "1", "2"},
    {"lab", "shared-choice-array", "4 1/0 2 1 2" + kWalledOff, "1", "-1"},
    {"pipe", "goal-wall-ignored", "3/0 0 0/0 0 0/0 0 1", "0", "1"},
    {"pipe", "right-angle", "3/0 0 0/1 1 0/1 1 0", "0", "1"},
    {"pipe", "diagonal-one-cell", "3/0 0 0/0 1 0/0 0 0", "0", "1"},
    {"pipe", "first-row-past-wall", "5/0 0 1 0 0" + kOpenRows, "0", "1"},
    {"pipe", "visited-loses-routes", "5/0 0 0 0 0" + kOpenRows, "9", "3"},
    {"sensors", "k-above-n", "2/5/3 8", "0", "crash"},
    {"sensors", "drops-k-gaps", "3/1/0 4 10", "10", "4"},
    {"sensors", "text-sort", "3/1/2 10 30", "28", "20"},
    {"sensors", "negative-slice", "4/5/1 4 9 16", "0", "8"},
    {"sensors", "duplicates-dropped", "5/4/2 2 2 9 9", "0", "7"},
    {"toto", "strict-budget", "1 7/1 1/7", "1", "0"},
    {"toto", "open-course-free", "2 1/1 2/1/1 2/1", "1", "2"},
    {"toto", "outbids-by-one", "1 7/1 1/7", "1", "0"},
    {"toto", "full-counts-open", "1 5/2 2/9 8", "0", "1"},
    {"toto", "lowest-bid", "1 5/2 1/9 1", "0", "1"},
    {"toto", "input-order", "3 2/1 1/2/1 1/1/1 1/1", "2", "1"},
    {"toto", "runs-off-list", "1 20/1 1/3", "1", "crash"},
    {"rain", "negative-water", "5 3/1 5 1", "0", "-4"},
    {"rain", "absolute-depth", "5 3/1 5 1", "0", "4"},
    {"rain", "one-wall-only", "5 3/5 1 3", "2", "4"},
    {"rain", "neighbours-as-walls", "3 4/3 0 0 3", "6", "0"},
    {"rain", "tail-lost", "5 4/5 1 3 0", "2", "0"},
    {"rain", "top-row-missed", "2 3/2 0 2", "2", "1"},
};

/// Inputs of sizes 1 to 8, from the format and from each shape in turn.
std::vector<format::Input> small_inputs(const BuiltIn& problem, std::size_t count) {
  Random random(1);
  std::vector<format::Input> inputs;
  for (std::int64_t round = 0; inputs.size() < count; ++round) {
    const std::int64_t size = 1 + round % 8;
    inputs.push_back(format::draw(problem.format, random, {.size = size}));
    for (const Shape& shape : problem.shapes) {
      inputs.push_back(draw_shape(problem, shape, random, size));
    }
  }
  std::erase_if(inputs, [&](const auto& input) { return problem.broken_guarantee(input); });
  return inputs;
}

class MistakesOf : public testing::TestWithParam<std::size_t> {
 protected:
  static const BuiltIn& problem() { return all()[GetParam()]; }
};

TEST_P(MistakesOf, GoWrongAsWorkedOutOnPaper) {
  for (const Mistake& mistake : problem().mistakes) {
    SCOPED_TRACE(mistake.id);
    const auto exposure = std::ranges::find_if(kExposures, [&](const Exposure& row) {
      return row.problem == problem().name && row.id == mistake.id;
    });
    ASSERT_NE(exposure, kExposures.end());
    const auto input = format::read_strictly(problem().format, with_line_breaks(exposure->input));
    const std::string right = problem().methods.front().answer(input);
    EXPECT_EQ(right, with_line_breaks(exposure->right));
    EXPECT_EQ(behaviour(mistake.variants.front(), input, right), with_line_breaks(exposure->wrong));
  }
  EXPECT_EQ(std::ssize(problem().mistakes),
            std::ranges::count(kExposures, problem().name, &Exposure::problem));
}

TEST_P(MistakesOf, AreToldFromEachOtherAndFromTheRightAnswerBySmallInputs) {
  const std::vector<format::Input> inputs = small_inputs(problem(), 300);
  std::vector<std::string> right;
  right.reserve(inputs.size());
  for (const format::Input& input : inputs) right.push_back(problem().methods[0].answer(input));

  std::map<std::vector<std::string>, std::string> owners = {{right, "the right answer"}};
  for (const Mistake& mistake : problem().mistakes) {
    for (const Variant& variant : mistake.variants) {
      std::vector<std::string> outputs;
      for (std::size_t at = 0; at < inputs.size(); ++at) {
        outputs.push_back(behaviour(variant, inputs[at], right[at]));
      }
      EXPECT_EQ(owners.try_emplace(outputs, mistake.id).first->second, mistake.id);
    }
  }
  EXPECT_GT(owners.size(), 1U) << "no mistake has a model";
}

TEST_P(MistakesOf, PredictTheLargestInputInTheAnswersLayout) {
  Random random(2);
  const format::Input input =
      format::draw(problem().format, random, {.size = format::kLargestSize, .full = true});
  const std::string right = problem().methods.front().answer(input);
  for (const Mistake& mistake : problem().mistakes) {
    for (const Variant& variant : mistake.variants) {
      EXPECT_EQ(words(behaviour(variant, input, right)).size(), words(right).size()) << mistake.id;
    }
  }
}

TEST_P(MistakesOf, AreTheTableInTheManual) {
  std::string section = "## " + problem().name + "\n\n| id | what the program does |\n|---|---|\n";
  for (const Mistake& mistake : problem().mistakes) {
    section += "| `" + mistake.id + "` | " + mistake.hint + " |\n";
  }
  const std::string manual = read_file(UPSOLVE_SOURCE_DIR "/docs/learner/mistakes.md");
  EXPECT_NE(manual.find(section + "\n"), std::string::npos) << section;
}

INSTANTIATE_TEST_SUITE_P(Problems, MistakesOf, testing::Range<std::size_t>(0, all().size()),
                         [](const auto& test) { return all()[test.param].name; });

}  // namespace
}  // namespace upsolve::problems
