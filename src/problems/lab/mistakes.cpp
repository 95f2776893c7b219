// One solver tries every choice of viruses. Each model changes how a choice spreads, how its time
// is read off, or which choices count.

#include <algorithm>
#include <deque>
#include <optional>

#include "problems/lab/problem.hpp"
#include "problems/lab/steps.hpp"
#include "problems/predicting.hpp"
#include "upsolve/lab.hpp"

namespace upsolve::lab {
namespace {

/// What an inactive virus is to a spreading one.
enum class Inactive {
  passable,
  wall,
  free,
  free_in_turn,  ///< Free, but it waits in the queue, so the order of the neighbours matters.
};

enum class Turns {
  together,
  own_clocks,  ///< One virus after another, each from second 0.
  one_clock,   ///< One after another, each from the second at which the last one finished.
};

enum class Tried { all, until_failure, last_choice, last_virus };

struct Habits {
  Inactive inactive = Inactive::passable;
  std::string_view neighbours = "UDLR";  ///< Up, down, left and right, in the order tried.
  Turns turns = Turns::together;
  bool last_goes_first = false;
  bool waiting_blocks = false;  ///< A chosen virus is in the way until its turn comes.
  bool times_viruses = false;
  bool needs_viruses = false;
  bool needs_empty_cells = true;
  bool checks_for_no_empty_cell = false;  ///< It prints 0 for such a room before any search.
  Tried tried = Tried::all;
};

std::optional<std::size_t> next_to(GridView room, std::size_t cell, char direction) {
  const std::size_t width = room.columns();
  if (direction == 'U' && cell >= width) return cell - width;
  if (direction == 'D' && cell + width < room.cells().size()) return cell + width;
  if (direction == 'L' && cell % width > 0) return cell - 1;
  if (direction == 'R' && (cell + 1) % width > 0) return cell + 1;
  return std::nullopt;
}

/// Spreads from the frontier over the cells not yet reached. Returns when it last filled one.
std::int64_t flood(GridView room, std::deque<std::size_t> frontier, DistanceField& arrival,
                   const Habits& habits) {
  std::int64_t last_filled = 0;
  while (!frontier.empty()) {
    const std::size_t cell = frontier.front();
    frontier.pop_front();
    for (const char direction : habits.neighbours) {
      const std::optional<std::size_t> next = next_to(room, cell, direction);
      if (!next || arrival[*next] != kNever) continue;
      const int kind = room.cells()[*next];
      const Inactive acts_as = kind == kVirus ? habits.inactive : Inactive::passable;
      if (kind == kWall || acts_as == Inactive::wall) continue;
      arrival[*next] = arrival[cell] + (acts_as == Inactive::passable ? 1 : 0);
      if (kind == kEmpty || habits.times_viruses) {
        last_filled = std::max(last_filled, arrival[*next]);
      }
      frontier.insert(acts_as == Inactive::free ? frontier.begin() : frontier.end(), *next);
    }
  }
  return last_filled;
}

/// The time that the program gives to one choice, or kNever.
std::int64_t faulty_time(GridView room, std::deque<std::size_t> chosen, const Habits& habits) {
  DistanceField arrival(room.cells().size(), kNever);
  if (habits.turns == Turns::together || habits.waiting_blocks) {
    for (const std::size_t virus : chosen) arrival[virus] = 0;
  }

  std::int64_t seconds = 0;
  if (habits.turns == Turns::together) {
    seconds = flood(room, std::move(chosen), arrival, habits);
  } else {
    if (habits.last_goes_first) std::ranges::reverse(chosen);
    for (const std::size_t virus : chosen) {
      arrival[virus] = habits.turns == Turns::one_clock ? seconds : 0;
      seconds = std::max(seconds, flood(room, {virus}, arrival, habits));
    }
  }

  for (std::size_t cell = 0; cell < arrival.size(); ++cell) {
    const int kind = room.cells()[cell];
    const bool needed =
        kind == kEmpty ? habits.needs_empty_cells : kind == kVirus && habits.needs_viruses;
    if (needed && arrival[cell] == kNever) return kNever;
  }
  return seconds;
}

bool has_empty_cell(const format::Input& input) {
  return std::ranges::count(input.values("cell"), kEmpty) > 0;
}

model::Prediction faulty_best_time(const format::Input& input, const Habits& habits) {
  if (habits.checks_for_no_empty_cell && !has_empty_cell(input)) return problems::prints(0);
  const GridView room = problems::square_grid(input);
  const std::size_t active = habits.tried == Tried::last_virus ? 1 : input.number("m");
  std::vector<std::size_t> viruses = cells_of(room, kVirus);
  if (habits.tried == Tried::last_choice || habits.tried == Tried::last_virus) {
    viruses.erase(viruses.begin(), viruses.end() - active);
  }

  std::int64_t best = kNever;
  Choice choice = first_choice(active);
  do {
    std::deque<std::size_t> chosen;
    for (const std::size_t virus : choice) chosen.push_back(viruses[virus]);
    const std::int64_t seconds = faulty_time(room, std::move(chosen), habits);
    if (seconds == kNever && habits.tried == Tried::until_failure) return problems::prints(-1);
    best = std::min(best, seconds);
  } while (next_choice(choice, viruses.size()));
  return problems::prints(best == kNever ? -1 : best);
}

model::Prediction wrong_without_empty_cell(const format::Input& input) {
  if (has_empty_cell(input)) return problems::is_right();
  return {.kind = model::Prediction::Kind::fixed_wrong};
}

std::vector<Habits> ways_to_pass_freely() {
  std::vector<Habits> ways = {{.inactive = Inactive::free}};
  for (const char* order : {"UDLR", "DURL", "RLDU", "LRUD", "URDL", "RDLU", "DRUL"}) {
    ways.push_back({.inactive = Inactive::free_in_turn, .neighbours = order});
  }
  return ways;
}

}  // namespace

std::vector<problems::Mistake> mistakes() {
  const auto ways = [](const std::vector<Habits>& habits) {
    return problems::variants(faulty_best_time, habits);
  };
  return {
      {"inactive-is-wall", "The spread stops at an inactive virus, as it does at a wall.",
       ways({{.inactive = Inactive::wall}})},
      {"inactive-is-free", "The spread crosses an inactive virus without taking a second.",
       ways(ways_to_pass_freely())},
      {"inactive-timed",
       "The clock runs on after the last empty cell, while inactive viruses are being reached.",
       ways({{.times_viruses = true}, {.times_viruses = true, .checks_for_no_empty_cell = true}})},
      {"inactive-must-be-reached",
       "A choice counts as a failure when it fills every empty cell but misses an inactive virus.",
       ways({{.needs_viruses = true}, {.needs_viruses = true, .checks_for_no_empty_cell = true}})},
      {"no-empty-cell",
       "A laboratory with no empty cell always gets the same wrong answer.",
       {wrong_without_empty_cell}},
      {"one-failure-wins",
       "One choice that leaves a cell empty makes the answer -1, though another fills them all.",
       ways({{.tried = Tried::until_failure}})},
      {"no-coverage-check", "A choice gets a time even when it leaves empty cells unreached.",
       ways({{.needs_empty_cells = false}})},
      {"one-at-a-time", "Each chosen virus spreads as far as it can before the next one starts.",
       ways({{.turns = Turns::own_clocks},
             {.turns = Turns::own_clocks, .last_goes_first = true},
             {.turns = Turns::own_clocks, .waiting_blocks = true},
             {.turns = Turns::one_clock},
             {.turns = Turns::one_clock, .waiting_blocks = true}})},
      // A loop that also tries choices which cannot be completed leaves the last virus in every
      // place of the array.
      {"shared-choice-array",
       "Only the last choice of viruses counts, as if it had overwritten all the earlier ones.",
       ways({{.tried = Tried::last_choice}, {.tried = Tried::last_virus}})},
  };
}

}  // namespace upsolve::lab
