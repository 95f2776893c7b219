#include "problems/pipe/problem.hpp"
#include "problems/shaping.hpp"
#include "upsolve/pipe.hpp"

namespace upsolve::pipe {
namespace {

using problems::Board;
using problems::Canvas;
using problems::Cell;
using problems::Values;

mpz_class sequences_in(const Board& house) {
  return solve(GridView(house.cells(), house.side(), house.side()));
}

void clear_start(Board& house) { house[{0, 0}] = house[{0, 1}] = kEmpty; }

/// Adds walls until the house meets the guarantee, but never one that blocks every sequence.
Values finished(const Canvas& canvas, Board house) {
  clear_start(house);
  while (sequences_in(house) > kMostSequences) {
    Board narrower = house;
    narrower.scatter(canvas.random, 1, kWall);
    clear_start(narrower);
    if (sequences_in(narrower) > 0) house = narrower;
  }
  return problems::joined({house.side()}, house.cells());
}

Board nearly_open(const Canvas& canvas) {
  Board house(canvas.sized("n"), kEmpty);
  house.scatter(canvas.random, canvas.random.between(0, house.side() / 3), kWall);
  return house;
}

/// The greatest answer for the side, or one close below the guarantee.
Values most_sequences(const Canvas& canvas) {
  Board house(canvas.sized("n"), kEmpty);
  // The front end never enters the first column, so walls there must change nothing.
  if (canvas.random.chance(30)) house[{canvas.random.between(1, house.side() - 1), 0}] = kWall;
  // Walls near the two far corners take away few sequences each, so the count sinks gently.
  const int last = house.side() - 1;
  for (int reach = 0; sequences_in(house) > kMostSequences; ++reach) {
    const int distance = std::min(reach / 4, last - 2);
    const int down = canvas.random.between(0, distance);
    const int across = distance - down;
    house[canvas.random.pick<Cell>({{down, last - across}, {last - down, across}})] = kWall;
  }
  return finished(canvas, house);
}

Values few_walls(const Canvas& canvas) {
  Board house(canvas.sized("n"), kEmpty);
  house.scatter(canvas.random, canvas.random.between(1, house.side()), kWall);
  return finished(canvas, house);
}

Values wall_in_first_row(const Canvas& canvas) {
  Board house = nearly_open(canvas);
  house[{0, problems::often_extreme(canvas.random, 2, house.side() - 1)}] = kWall;
  return finished(canvas, house);
}

/// Some of the three cells that lead to the goal are walls, so only some last pushes work.
Values walls_beside_goal(const Canvas& canvas) {
  Board house = nearly_open(canvas);
  const int last = house.side() - 1;
  for (int left = canvas.random.between(1, 2); left > 0; --left) {
    house[canvas.random.pick<Cell>({{last - 1, last}, {last, last - 1}, {last - 1, last - 1}})] =
        kWall;
  }
  return finished(canvas, house);
}

/// One random route is kept clear, however many walls stand around it.
Values carved_route(const Canvas& canvas) {
  Board house(canvas.sized("n"), kEmpty);
  const int side = house.side();
  const int wall_count = canvas.random.pick({side * side / 5, side * side, 8 * side * side});
  house.scatter(canvas.random, wall_count, kWall);
  const int straight_percent = canvas.random.pick({0, 50, 90});
  Cell push{0, 1};
  for (Cell front{0, 1}; front.row < side - 1 || front.column < side - 1;) {
    if (front.row == side - 1) {
      push = {0, 1};
    } else if (front.column == side - 1) {
      push = {1, 0};
    } else if (push.row == push.column) {
      push = canvas.random.pick<Cell>({{0, 1}, {1, 0}, {1, 1}});
    } else if (!canvas.random.chance(straight_percent)) {
      push = {1, 1};
    }
    // A pipe must meet the far edges diagonally, or it could not turn along them.
    const Cell ahead{front.row + push.row, front.column + push.column};
    if (front.row < side - 1 && front.column < side - 1 &&
        (ahead.row == side - 1 || ahead.column == side - 1)) {
      push = {1, 1};
    }
    house[{front.row + push.row, front.column}] = kEmpty;
    house[{front.row, front.column + push.column}] = kEmpty;
    front = {front.row + push.row, front.column + push.column};
    house[front] = kEmpty;
  }
  return finished(canvas, house);
}

/// A line of walls across the house, with a door one or two cells wide.
Values narrow_door(const Canvas& canvas) {
  Board house(canvas.sized("n"), kEmpty);
  const bool upright = canvas.random.chance(50);
  const int line = canvas.random.between(1, house.side() - 1);
  const int door = problems::often_extreme(canvas.random, 0, house.side() - 1);
  const int door_end = door + canvas.random.between(1, 2);
  for (int along = 0; along < house.side(); ++along) {
    if (along < door || along >= door_end)
      house[upright ? Cell{along, line} : Cell{line, along}] = kWall;
  }
  return finished(canvas, house);
}

/// The answer is 0, but only after every sequence has been walked.
Values goal_is_wall(const Canvas& canvas) {
  Board house(canvas.sized("n"), kEmpty);
  const int last = house.side() - 1;
  house[{last, last}] = kWall;
  house[{canvas.random.between(1, last), 0}] = canvas.random.between(kEmpty, kWall);
  return finished(canvas, house);
}

/// The same for a program that looks at the goal first.
Values sealed_goal(const Canvas& canvas) {
  Board house(canvas.sized("n"), kEmpty);
  const int last = house.side() - 1;
  house[{last - 1, last}] = house[{last, last - 1}] = kWall;
  house[{canvas.random.between(1, last), 0}] = canvas.random.between(kEmpty, kWall);
  return finished(canvas, house);
}

}  // namespace

std::vector<problems::Shape> shapes() {
  return {
      {"most-sequences", most_sequences},
      {"few-walls", few_walls},
      {"wall-in-first-row", wall_in_first_row},
      {"walls-beside-goal", walls_beside_goal},
      {"carved-route", carved_route},
      {"narrow-door", narrow_door},
      {.name = "goal-is-wall", .draw = goal_is_wall, .slow = true},
      {.name = "sealed-goal", .draw = sealed_goal, .slow = true},
  };
}

}  // namespace upsolve::pipe
