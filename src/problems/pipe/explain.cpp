// The three counts fill in cell by cell, with an arrow from each neighbour that adds to them.

#include "problems/folder.hpp"
#include "problems/pipe/problem.hpp"
#include "problems/pipe/steps.hpp"
#include "support/translation.hpp"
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
  return {{std::string(tr("empty")), '.', blank},
          {std::string(tr("wall")), '#', solid},
          {std::string(tr("the pipe at the start")), '=', neutral},
          {std::string(tr("counted")), '~', flow},
          {std::string(tr("this cell")), '*', focus},
          {std::string(tr("adds to this cell")), '+', good}};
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

std::string horizontal_story(const Neighbourhood& cells) {
  if (cells.here.horizontal > 0) {
    return tr("{} horizontal ({} horizontal + {} diagonal on its left)",
              cells.here.horizontal.get_str(), cells.left.horizontal.get_str(),
              cells.left.diagonal.get_str());
  }
  return std::string(cells.left.total() > 0 ? tr("0 horizontal (no push turns a right angle)")
                                            : tr("0 horizontal"));
}

std::string vertical_story(const Neighbourhood& cells) {
  if (cells.here.vertical > 0) {
    return tr("{} vertical ({} vertical + {} diagonal above)", cells.here.vertical.get_str(),
              cells.above.vertical.get_str(), cells.above.diagonal.get_str());
  }
  return std::string(cells.above.total() > 0 ? tr("0 vertical (no push turns a right angle)")
                                             : tr("0 vertical"));
}

std::string diagonal_story(const Neighbourhood& cells) {
  if (cells.here.diagonal > 0)
    return tr("{} diagonal (all three counts above left)", cells.here.diagonal.get_str());
  return std::string(cells.above_left.total() > 0 ? tr("0 diagonal (a wall is beside the push)")
                                                  : tr("0 diagonal"));
}

std::string cell_caption(std::size_t row, std::size_t column, const Neighbourhood& cells) {
  return tr("Row {}, column {} gets {}, {} and {}.", row + 1, column + 1, horizontal_story(cells),
            vertical_story(cells), diagonal_story(cells));
}

model::Step pipe_at_start(GridView house) {
  model::Grid picture = bare_house(house);
  picture.cells[0].role = kPipeRole;
  picture.cells[1].role = kPipeRole;
  return {tr("The pipe starts at the top left of a {0} by {0} house, and its front end must reach "
             "the bottom right.",
             house.rows()),
          {picture}};
}

std::string top_row_caption(bool ends_at_a_wall) {
  return std::string(ends_at_a_wall
                         ? tr("In the top row the pipe can only slide right, so each cell from "
                              "column 2 to the wall is reached in 1 way, lying horizontally.")
                         : tr("In the top row the pipe can only slide right, so each cell from "
                              "column 2 to the end is reached in 1 way, lying horizontally."));
}

model::Step goal_step(model::Grid picture, const Counts& goal) {
  model::Cell& corner = picture.cells.back();
  if (corner.role == kWallRole) {
    corner.highlighted = true;
    return {std::string(
                tr("The bottom-right cell is a wall, where no push can end, so the answer is 0.")),
            {picture}};
  }
  corner = counts_cell(goal, kCurrentRole);
  if (goal.total() == 0) {
    return {
        std::string(tr("No sequence of pushes reaches the bottom-right cell, so the answer is 0.")),
        {picture}};
  }
  return {tr("The pipe may arrive lying any way, so add the last cell's counts, {} + {} + {}: the "
             "answer is {}.",
             goal.horizontal.get_str(), goal.vertical.get_str(), goal.diagonal.get_str(),
             goal.total().get_str()),
          {picture}};
}

}  // namespace

model::Explanation explain(const format::Input& input) {
  const GridView house = problems::square_grid(input);
  const std::size_t side = house.rows();
  std::vector<model::Step> steps = {pipe_at_start(house)};

  model::Grid picture = bare_house(house);
  picture.title =
      tr("Sequences that end on each cell, lying horizontally, vertically and diagonally");
  std::vector<Counts> above = top_row_counts<mpz_class>(house);
  std::size_t reach = 1;
  for (; reach < side && above[reach].total() > 0; ++reach) {
    picture.cells[reach] = counts_cell(above[reach], kCountedRole);
  }
  steps.push_back(
      {.caption = top_row_caption(reach < side), .pictures = {picture}, .milestone = true});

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
          skipped ? std::string(tr("Cells that the pipe never comes near count 0 and get no step."))
                  : ""};
}

}  // namespace upsolve::pipe
