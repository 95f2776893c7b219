#include <gmock/gmock.h>

#include <algorithm>
#include <filesystem>
#include <set>

#include "format/generate/draw.hpp"
#include "format/read/read.hpp"
#include "problems/problems.hpp"
#include "support/files.hpp"

namespace upsolve::problems {
namespace {

model::Explanation explanation_of(const char* name, std::string_view text) {
  return find(name)->explain(format::read(find(name)->format, text));
}

std::string story_of(const char* name, std::string_view text) {
  std::string story;
  for (const model::Step& step : explanation_of(name, text).steps) story += step.caption + '\n';
  return story;
}

/// The wall of one of arma's steps, with "/" after each row.
std::string wall_in(const model::Step& step) {
  const auto& grid = std::get<model::Grid>(step.pictures.front());
  std::string text;
  for (std::size_t count = 1; const model::Cell& cell : grid.cells) {
    text += cell.labels.empty() ? "0" : cell.labels.front();
    text += count++ % grid.columns == 0 ? '/' : ' ';
  }
  return text;
}

/// Counts an explanation's marks, and names the promises of the model that it breaks.
class PictureAudit {
 public:
  explicit PictureAudit(const model::Explanation& explanation) : roles_(explanation.legend.size()) {
    for (const model::Step& step : explanation.steps) {
      demand(step.caption.ends_with('.') && !step.pictures.empty(), "a sentence and a picture");
      for (const model::Picture& picture : step.pictures) {
        std::visit([this](const auto& drawn) { inspect(drawn); }, picture);
      }
    }
  }

  std::size_t marks() const { return marks_; }
  const std::set<std::string>& broken() const { return broken_; }

 private:
  void demand(bool kept, const char* promise) {
    if (!kept) broken_.insert(promise);
  }

  void mark(model::RoleIndex role) {
    ++marks_;
    demand(role < roles_, "roles are in the legend");
  }

  void inspect(const model::Grid& grid) {
    for (const model::Cell& cell : grid.cells) {
      mark(cell.role);
      demand(cell.labels.size() <= 3, "at most three labels");
      for (const std::string& label : cell.labels) demand(label.size() <= 10, "short labels");
    }
    for (const model::Arrow& arrow : grid.arrows) {
      demand(std::max(arrow.from, arrow.to) < grid.cells.size(), "arrows join cells");
    }
  }

  void inspect(const model::Bars& chart) {
    for (const model::Bar& bar : chart.bars) {
      std::int64_t level = 0;
      for (const model::BarPart& part : bar.parts) {
        mark(part.role);
        level += part.size;
        demand(part.size >= 0 && level <= chart.top, "bars keep to the scale");
      }
    }
    for (const model::Marker& marker : chart.markers) {
      demand(marker.level <= chart.top && marker.last_bar < chart.bars.size(), "markers fit");
    }
  }

  void inspect(const model::NumberLine& line) {
    for (const model::Point& point : line.points) {
      mark(point.role);
      demand(line.low <= point.at && point.at <= line.high, "points are on the line");
    }
    for (std::int64_t end = line.low; const model::Span& span : line.spans) {
      mark(span.role);
      demand(end <= span.from && span.from <= span.to && span.to <= line.high,
             "spans are in order");
      end = span.to;
    }
  }

  std::size_t roles_;
  std::size_t marks_ = 0;
  std::set<std::string> broken_;
};

void expect_sound_explanation(const BuiltIn& problem, const format::Input& input) {
  const model::Explanation explanation = problem.explain(input);
  std::string answer = problem.methods.front().answer(input);
  EXPECT_EQ(explanation.answer, answer);
  if (problem.name == "arma") {
    std::ranges::replace(answer, '\n', '/');
    EXPECT_EQ(wall_in(explanation.steps.back()), answer);
  } else {
    answer.back() = '.';
    EXPECT_THAT(explanation.steps.back().caption, testing::EndsWith("the answer is " + answer));
  }
  const PictureAudit audit(explanation);
  EXPECT_THAT(audit.broken(), testing::IsEmpty());
  EXPECT_LE(audit.marks(), model::kMostMarks);
}

TEST(Explanations, EndInTheSolversAnswer) {
  for (const BuiltIn& problem : all()) {
    for (int seed = 1; seed <= 100; ++seed) {
      SCOPED_TRACE(problem.name + ", seed " + std::to_string(seed));
      Random random(seed);
      const int size = 1 + seed % 12;
      const Shape& shape = problem.shapes[seed % problem.shapes.size()];
      expect_sound_explanation(problem, format::draw(problem.format, random, {.size = size}));
      expect_sound_explanation(problem, draw_shape(problem, shape, random, size));
    }
  }
}

TEST(Explanations, StayWithinTheBoundOnTheLargestInputs) {
  for (const BuiltIn& problem : all()) {
    SCOPED_TRACE(problem.name);
    Random random(1);
    const format::Plan largest{.size = format::kLargestSize, .full = true};
    expect_sound_explanation(problem, format::draw(problem.format, random, largest));
    for (const Shape& shape : problem.shapes) {
      SCOPED_TRACE(shape.name);
      expect_sound_explanation(problem, draw_shape(problem, shape, random, largest.size));
    }
  }
}

TEST(Explanations, ArmaShowsTheWallAfterEachShotOfThePublishedSample) {
  const auto sample = std::filesystem::path(UPSOLVE_SOURCE_DIR) / "../shared/samples/arma/1.in";
  if (!std::filesystem::exists(sample)) GTEST_SKIP() << "no sample at " << sample;
  const std::vector<model::Step> steps = explanation_of("arma", read_file(sample)).steps;
  ASSERT_EQ(steps.size(), 4U);
  EXPECT_EQ(wall_in(steps[1]), "0 0 0 5 0/3 0 0 5 0/2 5 4 5 3/5 5 5 4 3/");
  EXPECT_EQ(wall_in(steps[2]), "0 0 0 0 0/0 0 0 0 0/3 0 0 0 3/2 0 4 4 3/");
  EXPECT_EQ(wall_in(steps[3]), wall_in(steps[2]));
  EXPECT_THAT(steps[3].caption, testing::HasSubstr("changes nothing"));
}

TEST(Explanations, AFallingBrickKeepsItsIdentity) {
  const std::vector<model::Step> steps = explanation_of("arma", "3 1 1  4 7 7  7").steps;
  const auto& before = std::get<model::Grid>(steps[0].pictures[0]).cells;
  const auto& after = std::get<model::Grid>(steps[1].pictures[0]).cells;
  EXPECT_NE(before[0].identity, before[2].identity);
  EXPECT_EQ(after[2].identity, before[0].identity);
  EXPECT_EQ(after[0].identity, model::kAnonymous);
}

TEST(Explanations, PipesArrowsSayWhereTheCountsCameFrom) {
  const std::vector<model::Step> steps = explanation_of("pipe", "3  0 0 0  0 0 0  0 0 0").steps;
  // The only route is diagonally to row 2, column 3, and then down.
  const auto& arrows = std::get<model::Grid>(steps[steps.size() - 2].pictures[0]).arrows;
  EXPECT_THAT(arrows, testing::ElementsAre(testing::FieldsAre(5U, 8U, "1")));
}

TEST(Explanations, RainsScaleEndsAtTheHighestColumn) {
  const model::Step opening = explanation_of("rain", "500 3  3 0 2").steps.front();
  EXPECT_EQ(std::get<model::Bars>(opening.pictures[0]).top, 3);
  EXPECT_THAT(opening.caption, testing::HasSubstr("500 high"));
}

TEST(Explanations, SayWhatHappensInTheSpecialCases) {
  using testing::HasSubstr;
  const std::string walls = " 1 1 1 1  1 1 1 1  1 1 1 1";
  EXPECT_THAT(story_of("sensors", "2 5 3 8"), HasSubstr("with 3 to spare"));
  EXPECT_THAT(story_of("lab", "4 1  2 1 1 2" + walls), HasSubstr("no empty cell to fill"));
  EXPECT_THAT(story_of("lab", "4 1  2 1 0 0" + walls), HasSubstr("2 empty cells out of reach"));
  EXPECT_THAT(story_of("lab", "4 1  0 2 2 0" + walls), HasSubstr("wakes 1 inactive virus"));
  EXPECT_THAT(story_of("pipe", "3  0 0 0  0 0 0  0 0 1"), HasSubstr("cell is a wall"));
  EXPECT_THAT(story_of("pipe", "3  0 0 0  0 1 0  0 0 0"), HasSubstr("a wall is beside the push"));
  EXPECT_THAT(story_of("toto", "1 5  2 2  9 8"), HasSubstr("costs 8 but the student has only 5"));
  EXPECT_THAT(story_of("toto", "1 5  1 2  9"), HasSubstr("a seat is free"));
  EXPECT_THAT(story_of("rain", "5 3  5 1 3"), HasSubstr("between walls of 5 and 3"));
}

}  // namespace
}  // namespace upsolve::problems
