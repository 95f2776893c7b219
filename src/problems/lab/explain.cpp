// Every choice with its time, and then the best one spreading. Where no choice fills the room, the
// one that leaves the fewest cells spreads in its place.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "problems/explaining.hpp"
#include "problems/folder.hpp"
#include "problems/lab/problem.hpp"
#include "problems/lab/steps.hpp"
#include "support/translation.hpp"
#include "upsolve/lab.hpp"

namespace upsolve::lab {
namespace {

enum LabRole : model::RoleIndex {
  kEmptyRole,
  kWallRole,
  kInactiveRole,
  kActiveRole,
  kInfectedRole,
  kFrontRole,
  kLeftOverRole,
  kChoiceRole,
  kBestRole,
};

std::vector<model::Role> legend() {
  using enum model::Tone;
  return {{std::string(tr("empty")), '.', blank},
          {std::string(tr("wall")), '#', solid},
          {std::string(tr("inactive virus")), 'o', neutral},
          {std::string(tr("active virus")), '@', good},
          {std::string(tr("infected")), '~', flow},
          {std::string(tr("infected just now")), '*', focus},
          {std::string(tr("never reached")), '!', bad},
          {std::string(tr("a choice")), '-', neutral},
          {std::string(tr("the best choice")), '>', good}};
}

/// A wider room cannot be shown whole with a second written in each cell.
constexpr std::size_t kWidestLabelledRoom = 20;

char letter_of(std::size_t virus) { return static_cast<char>('A' + virus); }

/// What one choice of viruses leads to.
struct Trial {
  std::string letters;
  DistanceField arrival;
  std::int64_t seconds = 0;    ///< To fill the room, or kNever.
  std::int64_t left_over = 0;  ///< The empty cells that it never reaches.
};

std::vector<Trial> try_every_choice(GridView room, std::size_t active) {
  const std::vector<std::size_t> empty_cells = cells_of(room, kEmpty);
  const std::vector<std::size_t> viruses = cells_of(room, kVirus);
  std::vector<DistanceField> fields;
  fields.reserve(viruses.size());
  for (const std::size_t virus : viruses) fields.push_back(spread(room, {&virus, 1}));

  std::vector<Trial> trials;
  Choice choice = first_choice(active);
  do {
    Trial& trial = trials.emplace_back();
    std::vector<std::size_t> sources;
    for (const std::size_t virus : choice) {
      trial.letters += letter_of(virus);
      sources.push_back(viruses[virus]);
    }
    trial.arrival = spread(room, sources);
    trial.seconds = time_to_fill(empty_cells, fields, choice);
    for (const std::size_t cell : empty_cells) trial.left_over += trial.arrival[cell] == kNever;
  } while (next_choice(choice, viruses.size()));
  return trials;
}

model::Grid quiet_room(GridView room) {
  model::Grid picture{.columns = room.columns(), .numbered = true};
  std::size_t viruses = 0;
  for (const int kind : room.cells()) {
    model::Cell& cell = picture.cells.emplace_back();
    cell.role = kind == kEmpty ? kEmptyRole : kind == kWall ? kWallRole : kInactiveRole;
    if (kind == kVirus) cell.labels = {std::string(1, letter_of(viruses++))};
  }
  return picture;
}

/// The room once `now` seconds have passed. What was infected after `before` is marked as new.
model::Grid room_at(GridView room, const Trial& trial, std::int64_t before, std::int64_t now) {
  model::Grid picture = quiet_room(room);
  picture.glyphs_suffice = room.columns() > kWidestLabelledRoom;
  for (std::size_t place = 0; place < picture.cells.size(); ++place) {
    model::Cell& cell = picture.cells[place];
    const std::int64_t arrival = trial.arrival[place];
    if (arrival <= now && cell.role == kInactiveRole) {
      cell.role = kActiveRole;
    } else if (arrival <= now) {
      cell.role = arrival > before ? kFrontRole : kInfectedRole;
      cell.labels = {std::to_string(arrival)};
    }
  }
  if (now > 0) {
    picture.title = picture.glyphs_suffice
                        ? tr("The room after {}", tr_counted(now, "second"))
                        : std::string(tr("The second at which each cell was infected"));
  }
  return picture;
}

model::Step choices_step(const std::vector<Trial>& trials, const Trial& best) {
  model::Grid table{
      .title = std::string(tr("Each choice, and the time it needs to fill every empty cell")),
      .columns = std::min<std::size_t>(trials.size(), best.letters.size() <= 6 ? 7 : 5)};
  for (const Trial& trial : trials) {
    const std::string time =
        trial.seconds == kNever ? std::string(tr("never")) : tr("{}s", trial.seconds);
    table.cells.push_back({.role = &trial == &best ? kBestRole : kChoiceRole,
                           .labels = {trial.letters, time},
                           .highlighted = &trial == &best});
  }
  const bool fills = best.seconds != kNever;
  std::string caption;
  if (trials.size() == 1 && fills) {
    caption = tr("The only choice is {}, which needs {}.", best.letters,
                 tr_counted(best.seconds, "second"));
  } else if (trials.size() == 1) {
    caption = tr("The only choice is {}, which never fills the room.", best.letters);
  } else if (fills) {
    caption = tr("Of the {} choices, none is faster than {}, which needs {}.", trials.size(),
                 best.letters, tr_counted(best.seconds, "second"));
  } else {
    caption = tr("None of the {} choices fills the room, and none gets further than {}.",
                 trials.size(), best.letters);
  }
  return {.caption = caption, .pictures = {table}, .milestone = true};
}

std::string spreading_story(const std::string& when, std::int64_t infected, std::int64_t woken) {
  const std::string cells = tr_counted(infected, "cell");
  if (woken == 0) return tr("In {} the infection fills {}", when, cells);
  const std::string viruses =
      woken == 1 ? std::string(tr("1 inactive virus")) : tr("{} inactive viruses", woken);
  if (infected == 0) return tr("In {} the infection wakes {}", when, viruses);
  return tr("In {} the infection fills {} and wakes {}", when, cells, viruses);
}

model::Step spreading_step(GridView room, const Trial& trial, problems::Batch seconds) {
  const std::int64_t before = seconds.first;
  const std::int64_t now = seconds.last + 1;
  const model::Grid picture = room_at(room, trial, before, now);
  const std::int64_t infected = std::ranges::count(picture.cells, kFrontRole, &model::Cell::role);
  const std::int64_t empty = std::ranges::count(picture.cells, kEmptyRole, &model::Cell::role);
  const auto woken = std::ranges::count_if(cells_of(room, kVirus), [&](std::size_t virus) {
    return before < trial.arrival[virus] && trial.arrival[virus] <= now;
  });

  const std::string when =
      seconds.size() == 1 ? tr("second {}", now) : tr("seconds {} to {}", before + 1, now);
  const std::string story = spreading_story(when, infected, woken);
  return {empty == 0 ? tr("{}, which leaves no empty cell.", story)
                     : tr("{}, which leaves {}.", story, tr_counted(empty, "empty cell")),
          {picture}};
}

model::Step closing_step(GridView room, const Trial& best, std::int64_t end) {
  model::Grid picture = room_at(room, best, end, end);
  if (best.seconds == kNever) {
    for (model::Cell& cell : picture.cells) {
      if (cell.role == kEmptyRole) cell.role = kLeftOverRole;
    }
    return {tr("Whatever the choice, walls keep at least {} out of reach, so the answer is -1.",
               tr_counted(best.left_over, "empty cell")),
            {picture}};
  }
  if (best.seconds == 0) {
    return {std::string(tr("The room has no empty cell to fill, so the answer is 0.")), {picture}};
  }
  for (const std::size_t cell : cells_of(room, kEmpty)) {
    picture.cells[cell].highlighted = best.arrival[cell] == end;
  }
  const bool some_asleep = std::ranges::count(picture.cells, kInactiveRole, &model::Cell::role) > 0;
  const std::string time = tr_counted(best.seconds, "second");
  if (some_asleep) {
    return {tr("No empty cell is left after {}, and an inactive virus need not be reached, so the "
               "answer is {}.",
               time, best.seconds),
            {picture}};
  }
  return {tr("No empty cell is left after {}, so the answer is {}.", time, best.seconds),
          {picture}};
}

}  // namespace

model::Explanation explain(const format::Input& input) {
  const GridView room = problems::square_grid(input);
  const std::vector<Trial> trials = try_every_choice(room, input.number("m"));
  const Trial& best = *std::ranges::min_element(
      trials, {}, [](const Trial& trial) { return std::pair(trial.left_over, trial.seconds); });
  std::int64_t end = 0;
  for (const std::size_t cell : cells_of(room, kEmpty)) {
    if (best.arrival[cell] != kNever) end = std::max(end, best.arrival[cell]);
  }

  const std::size_t viruses = cells_of(room, kVirus).size();
  std::vector<model::Step> steps = {
      {tr("The room has {} and {}; choose {} to activate.",
          tr_counted(std::ranges::count(room.cells(), kEmpty), "empty cell"),
          viruses == 1 ? std::string(tr("1 virus, A"))
                       : tr("{} viruses, A to {}", viruses, letter_of(viruses - 1)),
          input.number("m")),
       {quiet_room(room)}},
      choices_step(trials, best),
      {tr("At second 0, activate {}.", fmt::to_string(fmt::join(best.letters, ", "))),
       {room_at(room, best, 0, 0)}}};
  const auto batches = problems::batches(end, room.cells().size());
  for (const problems::Batch& seconds : batches) {
    steps.push_back(spreading_step(room, best, seconds));
  }
  steps.push_back(closing_step(room, best, end));
  return {legend(), std::move(steps),
          problems::answer_line(best.seconds == kNever ? -1 : best.seconds),
          problems::grouping_note(batches, "second")};
}

}  // namespace upsolve::lab
