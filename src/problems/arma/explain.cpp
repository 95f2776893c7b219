// The wall after each shot, as the method `simulate` has it.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>

#include "problems/arma/problem.hpp"
#include "problems/arma/steps.hpp"
#include "problems/explaining.hpp"
#include "support/translation.hpp"
#include "upsolve/arma.hpp"

namespace upsolve::arma {
namespace {

enum ArmaRole : model::RoleIndex { kHoleRole, kBrickRole, kFallenRole };

std::vector<model::Role> legend() {
  using enum model::Tone;
  return {{std::string(tr("no brick")), '0', blank},
          {std::string(tr("brick, with its material")), '#', neutral},
          // No glyph, so that each wall reads as the answer is written.
          {std::string(tr("brick that just fell")), ' ', focus}};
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
      fired.size() == 1 ? tr("Shot {}, at material {},", fired.first + 1, shots[fired.first])
                        : tr("The volley of shots {} to {}", fired.first + 1, fired.last + 1);
  if (destroyed == 0) return tr("{} finds no such brick and changes nothing", subject);
  const std::string lost = tr_counted(destroyed, "brick");
  if (fallen == 0) return tr("{} destroys {}, and nothing falls", subject, lost);
  if (fallen == 1) return tr("{} destroys {}, and 1 brick falls", subject, lost);
  return tr("{} destroys {}, and {} fall", subject, lost, tr_counted(fallen, "brick"));
}

std::string opening_caption(const format::Input& input) {
  constexpr std::size_t kMostListed = 12;
  const std::span<const int> shots = input.values("shot");
  const std::string rows = tr_counted(input.number("n"), "row");
  const std::string columns = tr_counted(input.number("m"), "column");
  if (shots.size() == 1)
    return tr("A wall of {} and {} faces 1 shot, at material {}.", rows, columns, shots.front());
  std::string materials =
      fmt::to_string(fmt::join(shots.first(std::min(shots.size(), kMostListed)), ", "));
  if (shots.size() > kMostListed) materials = tr("{} and so on", materials);
  return tr("A wall of {} and {} faces {}, at materials {}.", rows, columns,
            tr_counted(std::ssize(shots), "shot"), materials);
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
    const std::string story = shots_story(shots, fired, destroyed, fallen);
    const bool is_last = fired.last + 1 == shots.size();
    steps.push_back({.caption = is_last ? tr("{}; this wall is the answer.", story) : story + '.',
                     .pictures = {picture},
                     .milestone = destroyed > 0});
  }
  return {legend(), std::move(steps), wall_text(wall.bricks, wall.columns),
          problems::grouping_note(batches, "shot")};
}

}  // namespace upsolve::arma
