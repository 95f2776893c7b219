#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "upsolve/grid.hpp"

namespace upsolve::lab {

inline constexpr int kEmpty = 0;
inline constexpr int kWall = 1;
inline constexpr int kVirus = 2;

/// The fewest seconds in which `active` of the viruses can fill every empty cell, or nothing if no
/// choice of viruses does. Where the choices are few it tries them all; otherwise it searches on
/// the time, which is usually quick but exponential at worst. Throws std::invalid_argument on an
/// unknown cell, and unless 1 <= active <= V.
std::optional<std::int64_t> solve(GridView room, std::int64_t active);

/// What has been proved about the answer.
struct Bounds {
  std::int64_t lowest = 0;              ///< No choice fills the room sooner.
  std::optional<std::int64_t> highest;  ///< The time of the best choice that is known to fill it.
  bool exact = false;                   ///< The search is over, and `highest` is the answer.
};

/// Either function may be left empty. They run on the caller's thread, and must not throw.
struct Watcher {
  std::function<bool()> should_stop;               ///< Asked very often, so keep it cheap.
  std::function<void(const Bounds&)> on_progress;  ///< Told when a long search narrows the bounds.
};

/// The same search, which ends early if the watcher says so.
Bounds solve(GridView room, std::int64_t active, const Watcher& watcher);

/// The same answer, from one breadth-first search for each choice. O(cells x C(V, active)) time.
std::optional<std::int64_t> bfs(GridView room, std::int64_t active);

}  // namespace upsolve::lab
