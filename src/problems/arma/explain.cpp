// The wall after each shot, as the method `simulate` has it.

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "problems/arma/problem.hpp"
#include "problems/arma/steps.hpp"
#include "problems/explaining.hpp"
#include "support/text.hpp"
#include "upsolve/arma.hpp"

namespace upsolve::arma {
namespace {

enum ArmaRole : model::RoleIndex { kHoleRole, kBrickRole, kFallenRole };

std::vector<model::Role> legend() {
  using enum model::Tone;
  return {{"no brick", '0', blank},
          {"brick, with its material", '#', neutral},
          // No glyph, so that each wall reads as the answer is written.
          {"brick that just fell", ' ', focus}};
}

/// A wall whose bricks can be told apart, so that a view can follow each as it falls.
struct TrackedWall {
  std::size_t columns;
  std::vector<int> bricks;
  std::vector<model::Identity> identities;  ///< kNoBrick where there is no brick.

  std::int64_t standing() const {
    return std::ssize(bricks) - std::ranges::count(bricks, kNoBrick);
  }

  void shoot(int material) {
    destroy(bricks, material);
    for (std::size_t cell = 0; cell < bricks.size(); ++cell) {
      if (bricks[cell] == kNoBrick) identities[cell] = kNoBrick;
    }
    settle(bricks, columns);
    settle(identities, columns);
  }
};

static_assert(kNoBrick == model::kAnonymous);

model::Grid wall_picture(const TrackedWall& wall, const TrackedWall& before) {
  model::Grid picture{.columns = wall.columns, .numbered = true};
  for (std::size_t cell = 0; cell < wall.bricks.size(); ++cell) {
    const model::Identity brick = wall.identities[cell];
    const ArmaRole role = brick == kNoBrick                  ? kHoleRole
                          : brick == before.identities[cell] ? kBrickRole
                                                             : kFallenRole;
    picture.cells.push_back({.role = role, .identity = brick});
    if (role != kHoleRole) picture.cells.back().labels = {std::to_string(wall.bricks[cell])};
  }
  return picture;
}

std::string shots_story(std::span<const int> shots, problems::Batch fired, std::int64_t destroyed,
                        std::int64_t fallen) {
  const std::string subject =
      fired.size() == 1
          ? fmt::format("Shot {}, at material {},", fired.first + 1, shots[fired.first])
          : fmt::format("The volley of shots {} to {}", fired.first + 1, fired.last + 1);
  if (destroyed == 0) return subject + " finds no such brick and changes nothing";
  return fmt::format("{} destroys {}, and {} {}", subject, counted(destroyed, "brick"),
                     fallen == 0 ? "nothing" : counted(fallen, "brick"),
                     fallen > 1 ? "fall" : "falls");
}

std::string opening_caption(const format::Input& input) {
  constexpr std::size_t kMostListed = 12;
  const std::span<const int> shots = input.values("shot");
  return fmt::format("A wall of {} and {} faces {}, at material{} {}{}.",
                     counted(input.number("n"), "row"), counted(input.number("m"), "column"),
                     counted(std::ssize(shots), "shot"), shots.size() == 1 ? "" : "s",
                     fmt::join(shots.first(std::min(shots.size(), kMostListed)), ", "),
                     shots.size() > kMostListed ? " and so on" : "");
}

}  // namespace

model::Explanation explain(const format::Input& input) {
  const std::span<const int> bricks = input.values("wall");
  const std::span<const int> shots = input.values("shot");
  TrackedWall wall{.columns = static_cast<std::size_t>(input.number("m")),
                   .bricks = {bricks.begin(), bricks.end()},
                   .identities = std::vector<model::Identity>(bricks.size())};
  std::iota(wall.identities.begin(), wall.identities.end(), 1);
  std::vector<model::Step> steps = {{opening_caption(input), {wall_picture(wall, wall)}}};

  const auto batches = problems::batches(shots.size(), bricks.size());
  for (const problems::Batch& fired : batches) {
    const TrackedWall before = wall;
    for (const int material : shots.subspan(fired.first, fired.size())) wall.shoot(material);
    const model::Grid picture = wall_picture(wall, before);
    const std::int64_t destroyed = before.standing() - wall.standing();
    const std::int64_t fallen = std::ranges::count(picture.cells, kFallenRole, &model::Cell::role);
    const char* ending = fired.last + 1 == shots.size() ? "; this wall is the answer." : ".";
    steps.push_back({.caption = shots_story(shots, fired, destroyed, fallen) + ending,
                     .pictures = {picture},
                     .milestone = destroyed > 0});
  }
  return {legend(), std::move(steps), wall_text(wall.bricks, wall.columns),
          problems::grouping_note(batches, "shot")};
}

}  // namespace upsolve::arma
