// An inactive virus that is reached spreads on just as an infected empty cell does, so it is only
// a cell that need not be filled. Viruses do not hinder each other either: a cell is filled when
// the nearest chosen virus gets there. One search from each virus therefore serves every choice.
// Beyond the judge's limits the choices are too many, and solve_descent.cpp takes over.

#include <algorithm>
#include <numeric>
#include <queue>

#include "problems/lab/descent.hpp"
#include "problems/lab/steps.hpp"
#include "problems/require.hpp"
#include "upsolve/lab.hpp"

namespace upsolve::lab {
namespace {

void check_arguments(GridView room, std::int64_t active) {
  problems::require(problems::all_between(room.cells(), kEmpty, kVirus),
                    "lab: every cell must be 0, 1 or 2");
  problems::require(1 <= active && active <= std::ranges::count(room.cells(), kVirus),
                    "lab: the number to activate must be from 1 to the number of viruses");
}

std::optional<std::int64_t> unless_never(std::int64_t seconds) {
  if (seconds == kNever) return std::nullopt;
  return seconds;
}

/// Whether trying every choice takes only milliseconds, as it does within the judge's limits.
bool has_few_choices(GridView room, std::int64_t active) {
  constexpr double kMostSteps = 4e6;
  const std::int64_t viruses = std::ranges::count(room.cells(), kVirus);
  double choices = 1;
  for (std::int64_t taken = 0; taken < active; ++taken) {
    choices *= static_cast<double>(viruses - taken) / static_cast<double>(taken + 1);
  }
  return choices * static_cast<double>(active * std::ssize(room.cells())) <= kMostSteps;
}

std::optional<std::int64_t> try_every_choice(GridView room, std::int64_t active) {
  const std::vector<std::size_t> empty_cells = cells_of(room, kEmpty);
  std::vector<DistanceField> fields;
  for (const std::size_t virus : cells_of(room, kVirus)) {
    fields.push_back(spread(room, {&virus, 1}));
  }

  std::int64_t best = kNever;
  Choice choice = first_choice(active);
  do {
    best = std::min(best, time_to_fill(empty_cells, fields, choice));
  } while (next_choice(choice, fields.size()));
  return unless_never(best);
}

}  // namespace

std::vector<std::size_t> cells_of(GridView room, int kind) {
  std::vector<std::size_t> found;
  for (std::size_t cell = 0; cell < room.cells().size(); ++cell) {
    if (room.cells()[cell] == kind) found.push_back(cell);
  }
  return found;
}

DistanceField spread(GridView room, std::span<const std::size_t> sources) {
  DistanceField arrival(room.cells().size(), kNever);
  std::queue<std::size_t> frontier;
  const auto reach = [&](std::size_t cell, std::int64_t second) {
    if (room.cells()[cell] == kWall || arrival[cell] != kNever) return;
    arrival[cell] = second;
    frontier.push(cell);
  };

  for (const std::size_t source : sources) reach(source, 0);
  const std::size_t width = room.columns();
  for (; !frontier.empty(); frontier.pop()) {
    const std::size_t cell = frontier.front();
    const std::size_t row = cell / width;
    const std::size_t column = cell % width;
    const std::int64_t next_second = arrival[cell] + 1;
    if (row > 0) reach(cell - width, next_second);
    if (row + 1 < room.rows()) reach(cell + width, next_second);
    if (column > 0) reach(cell - 1, next_second);
    if (column + 1 < width) reach(cell + 1, next_second);
  }
  return arrival;
}

Choice first_choice(std::size_t active) {
  Choice choice(active);
  std::iota(choice.begin(), choice.end(), std::size_t{0});
  return choice;
}

bool next_choice(Choice& choice, std::size_t virus_count) {
  // Advance the last place that leaves enough viruses for the places after it.
  for (std::size_t place = choice.size(); place-- > 0;) {
    if (choice[place] + (choice.size() - place) < virus_count) {
      std::iota(choice.begin() + place, choice.end(), choice[place] + 1);
      return true;
    }
  }
  return false;
}

std::int64_t time_to_fill(std::span<const std::size_t> empty_cells,
                          std::span<const DistanceField> fields, const Choice& choice) {
  std::int64_t last_filled = 0;
  for (const std::size_t cell : empty_cells) {
    std::int64_t first_arrival = kNever;
    for (const std::size_t virus : choice) {
      first_arrival = std::min(first_arrival, fields[virus][cell]);
    }
    if (first_arrival == kNever) return kNever;
    last_filled = std::max(last_filled, first_arrival);
  }
  return last_filled;
}

Bounds solve(GridView room, std::int64_t active, const Watcher& watcher) {
  check_arguments(room, active);
  if (!has_few_choices(room, active)) return descend(room, static_cast<int>(active), watcher);
  const std::optional<std::int64_t> answer = try_every_choice(room, active);
  return {.lowest = answer.value_or(0), .highest = answer, .exact = true};
}

std::optional<std::int64_t> solve(GridView room, std::int64_t active) {
  return solve(room, active, Watcher{}).highest;
}

std::optional<std::int64_t> bfs(GridView room, std::int64_t active) {
  check_arguments(room, active);
  const std::vector<std::size_t> empty_cells = cells_of(room, kEmpty);
  const std::vector<std::size_t> viruses = cells_of(room, kVirus);

  std::int64_t best = kNever;
  Choice choice = first_choice(active);
  do {
    std::vector<std::size_t> sources;
    for (const std::size_t virus : choice) sources.push_back(viruses[virus]);
    const DistanceField arrival = spread(room, sources);

    std::int64_t last_filled = 0;
    for (const std::size_t cell : empty_cells) last_filled = std::max(last_filled, arrival[cell]);
    best = std::min(best, last_filled);
  } while (next_choice(choice, viruses.size()));
  return unless_never(best);
}

}  // namespace upsolve::lab
