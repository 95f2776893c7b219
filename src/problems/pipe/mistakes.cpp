// Most mistakes here are a wrong rule for one push, so one counter takes the rules as a parameter.
// Even with no rule at all, a house of 16 x 16 has fewer than 2^36 routes.

#include <array>
#include <deque>
#include <numeric>

#include "problems/pipe/problem.hpp"
#include "problems/predicting.hpp"
#include "upsolve/pipe.hpp"

namespace upsolve::pipe {
namespace {

/// A push, and so also the way that the pipe lies after it.
enum Push : std::size_t { kRight, kDown, kDiagonal };
constexpr std::array kPushes = {kRight, kDown, kDiagonal};

struct Place {
  std::size_t row;
  std::size_t column;
  Push lying;

  Place after(Push push) const {
    return {row + (push == kRight ? 0 : 1), column + (push == kDown ? 0 : 1), push};
  }
};

enum class Goal {
  checked,
  open_to_straight,  ///< The diagonal push has a test of its own, which sees the wall.
  open,
  unchecked,  ///< An arrival counts before any test, even that of the cells beside a diagonal.
};

enum class TopRow { pushed, ones_on_empty_cells, all_ones };

struct Rules {
  Goal goal = Goal::checked;
  bool turns_down = false;
  bool turns_right = false;
  bool skips_second_column = false;  ///< A loop may: no right route enters it below the top row.
  bool looks_beside = true;
  TopRow top_row = TopRow::pushed;
};

bool is_goal(GridView house, Place place) {
  return place.row + 1 == house.rows() && place.column + 1 == house.columns();
}

bool allows(const Rules& rules, GridView house, Place from, Push push) {
  const Place to = from.after(push);
  if (to.row == house.rows() || to.column == house.columns()) return false;
  if (from.lying == kRight && push == kDown && !rules.turns_down) return false;
  if (from.lying == kDown && push == kRight && !rules.turns_right) return false;
  if (to.column == 1 && rules.skips_second_column) return false;

  const Goal test = is_goal(house, to) ? rules.goal : Goal::checked;
  if (test == Goal::unchecked) return true;
  const bool ignores_wall =
      test == Goal::open || (test == Goal::open_to_straight && push != kDiagonal);
  if (house(to.row, to.column) == kWall && !ignores_wall) return false;
  if (push != kDiagonal || !rules.looks_beside) return true;
  return house(from.row, to.column) == kEmpty && house(to.row, from.column) == kEmpty;
}

model::Prediction count_by_rules(const format::Input& input, const Rules& rules) {
  const GridView house = problems::square_grid(input);
  const std::size_t side = house.rows();
  std::vector<std::array<std::int64_t, kPushes.size()>> routes(side * side);
  routes[1][kRight] = 1;
  for (std::size_t cell = 1; cell < routes.size(); ++cell) {
    if (cell < side && rules.top_row != TopRow::pushed) {
      routes[cell][kRight] = rules.top_row == TopRow::all_ones || house(0, cell) == kEmpty ? 1 : 0;
    }
    for (const Push lying : kPushes) {
      const Place from = {cell / side, cell % side, lying};
      for (const Push push : kPushes) {
        if (!allows(rules, house, from, push)) continue;
        const Place to = from.after(push);
        routes[to.row * side + to.column][push] += routes[cell][lying];
      }
    }
  }
  return problems::prints(std::reduce(routes.back().begin(), routes.back().end()));
}

/// A search that goes on from each place only once.
struct Marking {
  bool marks_goal = false;
  /// With one mark a cell, and not one for each way to lie, the first arrival decides what follows.
  bool whole_cell = false;
  bool depth_first = false;
  std::array<Push, 3> order = kPushes;
};

model::Prediction count_with_marks(const format::Input& input, const Marking& marking) {
  const GridView house = problems::square_grid(input);
  std::vector<std::array<bool, kPushes.size()>> visited(house.cells().size());
  std::int64_t arrivals = 0;
  for (std::deque<Place> waiting = {{0, 1, kRight}}; !waiting.empty();) {
    const Place place = waiting.front();
    waiting.pop_front();
    bool& mark = visited[place.row * house.columns() + place.column]
                        [marking.whole_cell ? kRight : place.lying];
    if (mark) continue;
    if (is_goal(house, place)) ++arrivals;
    mark = marking.marks_goal || !is_goal(house, place);

    std::vector<Place> next;
    for (const Push push : marking.order) {
      if (allows({}, house, place, push)) next.push_back(place.after(push));
    }
    waiting.insert(marking.depth_first ? waiting.begin() : waiting.end(), next.begin(), next.end());
  }
  return problems::prints(arrivals);
}

std::vector<Marking> ways_to_mark() {
  std::vector<Marking> ways = {{.marks_goal = true}, {.marks_goal = false}};
  for (const std::array<Push, 3>& order : {kPushes, {kRight, kDiagonal, kDown}}) {
    for (const bool depth_first : {false, true}) {
      for (const bool marks_goal : {false, true}) {
        ways.push_back({.marks_goal = marks_goal,
                        .whole_cell = true,
                        .depth_first = depth_first,
                        .order = order});
      }
    }
  }
  return ways;
}

}  // namespace

std::vector<problems::Mistake> mistakes() {
  const auto ways = [](const std::vector<Rules>& rules) {
    return problems::variants(count_by_rules, rules);
  };
  return {
      {"goal-wall-ignored", "A push onto the bottom-right cell counts even when it is a wall.",
       ways({{.goal = Goal::open}, {.goal = Goal::open_to_straight}, {.goal = Goal::unchecked}})},
      {"right-angle", "The pipe turns between horizontal and vertical in a single push.",
       ways({{.turns_down = true, .turns_right = true},
             {.turns_down = true, .turns_right = true, .skips_second_column = true},
             {.turns_down = true},
             {.turns_down = true, .skips_second_column = true},
             {.turns_right = true}})},
      {"diagonal-one-cell", "A diagonal push squeezes past walls in the two cells beside it.",
       ways({{.looks_beside = false}})},
      {"first-row-past-wall", "The pipe slides along the top row straight through a wall.",
       ways({{.top_row = TopRow::ones_on_empty_cells}, {.top_row = TopRow::all_ones}})},
      {"visited-loses-routes", "Routes that meet on the way are counted as one from there on.",
       problems::variants(count_with_marks, ways_to_mark())},
  };
}

}  // namespace upsolve::pipe
