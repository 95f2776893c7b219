// The three counts fill in cell by cell, with an arrow from each neighbour that adds to them.

#include <fmt/format.h>

#include "problems/folder.hpp"
#include "problems/pipe/problem.hpp"
#include "problems/pipe/steps.hpp"
#include "upsolve/pipe.hpp"

namespace upsolve::pipe {
namespace {

enum PipeRole : model::RoleIndex {
  kEmptyRole,
  kWallRole,
  kPipeRole,
  kCountedRole,
  kCurrentRole,
  kSourceRole,
};

std::vector<model::Role> legend() {
  using enum model::Tone;
  return {
      {"empty", '.', blank},  {"wall", '#', solid},      {"the pipe at the start", '=', neutral},
      {"counted", '~', flow}, {"this cell", '*', focus}, {"adds to this cell", '+', good}};
}

/// The counts of a cell, and of the neighbours that a push onto it starts from.
struct Neighbourhood {
  const Counts& here;
  const Counts& left;
  const Counts& above;
  const Counts& above_left;

  bool is_approached() const { return left.total() + above.total() + above_left.total() > 0; }
};

model::Grid bare_house(GridView house) {
  model::Grid picture{.columns = house.columns(), .numbered = true};
  for (const int kind : house.cells()) {
    picture.cells.push_back({.role = kind == kWall ? kWallRole : kEmptyRole});
  }
  return picture;
}

model::Cell counts_cell(const Counts& counts, PipeRole role) {
  return {
      .role = role,
      .labels = {counts.horizontal.get_str(), counts.vertical.get_str(), counts.diagonal.get_str()},
      .highlighted = role == kCurrentRole};
}

model::Grid with_flow(model::Grid picture, std::size_t cell, const Counts& counts) {
  picture.cells[cell] = counts_cell(counts, kCurrentRole);
  const auto flow_from = [&](std::size_t source, const mpz_class& sequences) {
    if (sequences == 0) return;
    picture.cells[source].role = kSourceRole;
    picture.arrows.push_back({source, cell, sequences.get_str()});
  };
  flow_from(cell - 1, counts.horizontal);
  flow_from(cell - picture.columns, counts.vertical);
  flow_from(cell - picture.columns - 1, counts.diagonal);
  return picture;
}

/// A straight push continues the sequences that lie `straight` or diagonally on the neighbour.
std::string straight_story(std::string_view way, std::string_view side, const mpz_class& straight,
                           const Counts& neighbour, const mpz_class& sum) {
  if (sum > 0) {
    return fmt::format("{} {} ({} {} + {} diagonal {})", sum.get_str(), way, straight.get_str(),
                       way, neighbour.diagonal.get_str(), side);
  }
  return fmt::format("0 {}{}", way, neighbour.total() > 0 ? " (no push turns a right angle)" : "");
}

std::string cell_caption(std::size_t row, std::size_t column, const Neighbourhood& cells) {
  const char* diagonal_reason = cells.here.diagonal > 0        ? " (all three counts above left)"
                                : cells.above_left.total() > 0 ? " (a wall is beside the push)"
                                                               : "";
  return fmt::format(
      "Row {}, column {} gets {}, {} and {} diagonal{}.", row + 1, column + 1,
      straight_story("horizontal", "on its left", cells.left.horizontal, cells.left,
                     cells.here.horizontal),
      straight_story("vertical", "above", cells.above.vertical, cells.above, cells.here.vertical),
      cells.here.diagonal.get_str(), diagonal_reason);
}

model::Step pipe_at_start(GridView house) {
  model::Grid picture = bare_house(house);
  picture.cells[0].role = kPipeRole;
  picture.cells[1].role = kPipeRole;
  return {fmt::format("The pipe starts at the top left of a {0} by {0} house, and its front end "
                      "must reach the bottom right.",
                      house.rows()),
          {picture}};
}

model::Step goal_step(model::Grid picture, const Counts& goal) {
  model::Cell& corner = picture.cells.back();
  if (corner.role == kWallRole) {
    corner.highlighted = true;
    return {"The bottom-right cell is a wall, where no push can end, so the answer is 0.",
            {picture}};
  }
  corner = counts_cell(goal, kCurrentRole);
  if (goal.total() == 0) {
    return {"No sequence of pushes reaches the bottom-right cell, so the answer is 0.", {picture}};
  }
  return {fmt::format("The pipe may arrive lying any way, so add the last cell's counts, {} + {} + "
                      "{}: the answer is {}.",
                      goal.horizontal.get_str(), goal.vertical.get_str(), goal.diagonal.get_str(),
                      goal.total().get_str()),
          {picture}};
}

}  // namespace

model::Explanation explain(const format::Input& input) {
  const std::size_t side = input.number("n");
  const GridView house(input.values("cell"), side, side);
  std::vector<model::Step> steps = {pipe_at_start(house)};

  model::Grid picture = bare_house(house);
  picture.title = "Sequences that end on each cell, lying horizontally, vertically and diagonally";
  std::vector<Counts> above = top_row_counts<mpz_class>(house);
  std::size_t reach = 1;
  for (; reach < side && above[reach].total() > 0; ++reach) {
    picture.cells[reach] = counts_cell(above[reach], kCountedRole);
  }
  steps.push_back(
      {.caption = fmt::format("In the top row the pipe can only slide right, so each cell from "
                              "column 2 to {} is reached in 1 way, lying horizontally.",
                              reach < side ? "the wall" : "the end"),
       .pictures = {picture},
       .milestone = true});

  bool skipped = false;
  for (std::size_t row = 1; row < side; ++row) {
    std::vector<Counts> counts(side);
    count_row(house, row, above, counts);
    for (std::size_t column = 1; column < side; ++column) {
      if (house(row, column) == kWall) continue;
      const Neighbourhood cells{counts[column], counts[column - 1], above[column],
                                above[column - 1]};
      if (!cells.is_approached()) {
        skipped = true;
        continue;
      }
      const std::size_t cell = row * side + column;
      steps.push_back({cell_caption(row, column, cells), {with_flow(picture, cell, cells.here)}});
      picture.cells[cell] = counts_cell(cells.here, kCountedRole);
    }
    above = std::move(counts);
  }

  steps.push_back(goal_step(picture, above.back()));
  return {legend(), std::move(steps), problems::answer_line(above.back().total().get_str()),
          skipped ? "Cells that the pipe never comes near count 0 and get no step." : ""};
}

}  // namespace upsolve::pipe
