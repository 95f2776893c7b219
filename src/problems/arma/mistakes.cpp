// Columns never affect each other, so each model is what a program does to one column when some
// materials are shot, together with when it does so.

#include <algorithm>
#include <functional>

#include "problems/arma/problem.hpp"
#include "problems/predicting.hpp"
#include "upsolve/arma.hpp"

namespace upsolve::arma {
namespace {

using Stack = std::vector<int>;  ///< One column, from the top down.
using Targets = std::span<const int>;
using Effect = std::function<void(Stack&, Targets)>;

enum class When { every_shot, wall_is_hit, column_is_hit, once_for_all, once_if_column_is_hit };

struct Habits {
  Effect effect;
  When when;
};

bool is_target(int brick, Targets targets) {
  return std::ranges::find(targets, brick) != targets.end();
}

void leave_holes(Stack& stack, Targets targets) {
  std::ranges::replace_if(
      stack, [&](int brick) { return is_target(brick, targets); }, kNoBrick);
}

/// The lowest hole rises to the top, and all that was above it sinks one row.
void sweep_from_bottom(Stack& stack, Targets targets) {
  leave_holes(stack, targets);
  for (std::size_t row = stack.size() - 1; row > 0; --row) {
    if (stack[row] == kNoBrick) std::swap(stack[row], stack[row - 1]);
  }
}

/// The brick on a hole falls through it, but the sweep has already passed those that stood on it.
void sweep_from_top(Stack& stack, Targets targets) {
  leave_holes(stack, targets);
  for (std::size_t row = 1; row < stack.size(); ++row) {
    if (stack[row] == kNoBrick) std::swap(stack[row], stack[row - 1]);
  }
}

/// Only a brick that is right above a hole moves, by one row.
void step_into_holes(Stack& stack, Targets targets) {
  leave_holes(stack, targets);
  const Stack before = stack;
  for (std::size_t row = 1; row < stack.size(); ++row) {
    if (before[row] == kNoBrick && before[row - 1] != kNoBrick) {
      std::swap(stack[row], stack[row - 1]);
    }
  }
}

/// All that is above the lowest new hole sinks one row. Older holes stay open.
void sink_above_hit(Stack& stack, Targets targets) {
  const auto lowest_hit =
      std::find_first_of(stack.rbegin(), stack.rend(), targets.begin(), targets.end());
  if (lowest_hit == stack.rend()) return;
  leave_holes(stack, targets);
  std::rotate(lowest_hit, lowest_hit + 1, stack.rend());
}

void refill_reversed(Stack& stack, Targets targets) {
  leave_holes(stack, targets);
  const std::size_t holes = std::erase(stack, kNoBrick);
  std::ranges::reverse(stack);
  stack.insert(stack.begin(), holes, kNoBrick);
}

/// The empty cells turn over too, and end up at the bottom.
void refill_from_ceiling(Stack& stack, Targets targets) {
  refill_reversed(stack, targets);
  std::ranges::stable_partition(stack, [](int brick) { return brick != kNoBrick; });
}

/// Erasing by value, as Python's `remove` does, takes the first such brick and not the one at hand.
Effect erase_while_walking(bool from_bottom, bool by_value) {
  return [=](Stack& stack, Targets targets) {
    const std::size_t rows = stack.size();
    if (from_bottom) std::ranges::reverse(stack);
    for (std::size_t at = 0; at < stack.size(); ++at) {
      if (!is_target(stack[at], targets)) continue;
      stack.erase(by_value ? std::ranges::find(stack, stack[at]) : stack.begin() + at);
    }
    if (from_bottom) std::ranges::reverse(stack);
    stack.insert(stack.begin(), rows - stack.size(), kNoBrick);
  };
}

void fire(std::vector<Stack>& wall, Targets targets, const Habits& habits) {
  const auto is_hit = [&](const Stack& stack) {
    return std::ranges::find_first_of(stack, targets) != stack.end();
  };
  if (habits.when == When::wall_is_hit && std::ranges::none_of(wall, is_hit)) return;
  const bool needs_hit =
      habits.when == When::column_is_hit || habits.when == When::once_if_column_is_hit;
  for (Stack& stack : wall) {
    if (!needs_hit || is_hit(stack)) habits.effect(stack, targets);
  }
}

model::Prediction faulty_wall(const format::Input& input, const Habits& habits) {
  const std::span<const int> bricks = input.values("wall");
  std::vector<Stack> wall(input.number("m"));
  for (std::size_t cell = 0; cell < bricks.size(); ++cell) {
    wall[cell % wall.size()].push_back(bricks[cell]);
  }

  const Targets shots = input.values("shot");
  if (habits.when == When::once_for_all || habits.when == When::once_if_column_is_hit) {
    fire(wall, shots, habits);
  } else {
    for (const int& shot : shots) fire(wall, {&shot, 1}, habits);
  }

  std::string output;
  for (std::size_t cell = 0; cell < bricks.size(); ++cell) {
    output += std::to_string(wall[cell % wall.size()][cell / wall.size()]);
    output += (cell + 1) % wall.size() == 0 ? '\n' : ' ';
  }
  return {.kind = model::Prediction::Kind::prints, .output = output};
}

std::vector<Habits> ways_to_fall_short() {
  std::vector<Habits> ways = {{sink_above_hit, When::every_shot}};
  for (const auto effect : {sweep_from_bottom, sweep_from_top, step_into_holes}) {
    for (const When when :
         {When::every_shot, When::wall_is_hit, When::column_is_hit, When::once_for_all}) {
      ways.push_back({effect, when});
    }
  }
  return ways;
}

std::vector<Habits> ways_to_skip() {
  std::vector<Habits> ways;
  for (const When when : {When::every_shot, When::once_for_all}) {
    for (const bool from_bottom : {false, true}) {
      for (const bool by_value : {false, true}) {
        ways.push_back({erase_while_walking(from_bottom, by_value), when});
      }
    }
  }
  return ways;
}

}  // namespace

std::vector<problems::Mistake> mistakes() {
  using problems::variants;
  return {
      {"falls-one-row",
       "The bricks get one step of falling, so some are left hanging above a hole.",
       variants(faulty_wall, ways_to_fall_short())},
      {"skips-neighbour",
       "When two target bricks are stacked, one is destroyed and the other survives.",
       variants(faulty_wall, ways_to_skip())},
      {"column-reversed", "The bricks that are left in a column come back upside down.",
       variants(faulty_wall, {{refill_reversed, When::once_for_all},
                              {refill_reversed, When::once_if_column_is_hit},
                              {refill_reversed, When::every_shot},
                              {refill_reversed, When::wall_is_hit},
                              {refill_reversed, When::column_is_hit},
                              {refill_from_ceiling, When::once_for_all},
                              {refill_from_ceiling, When::every_shot}})},
      {"no-gravity", "The right bricks are destroyed, but those above them stay where they were.",
       variants(faulty_wall, {{leave_holes, When::once_for_all}})},
  };
}

}  // namespace upsolve::arma
