#pragma once

#include <functional>

#include "check/crew.hpp"

namespace upsolve::check {

/// Is told of each run that is made after the search.
using OnRun = std::function<void()>;

/// Is shown each run that the shrinker makes.
using Observer = std::function<void(const Case&, const Attempt&)>;

/// Shrinks a failure, keeping its kind, and confirms the result in a fresh process. None if no
/// second fresh run fails in that way, on a smaller input or on the one that was found. Throws
/// Interrupted.
std::optional<Tried> reduce(const Subject& subject, Judge& judge, const Tried& found, Sides usual,
                            const Observer& observe, const Deadline& deadline,
                            double shrinking_seconds);

}  // namespace upsolve::check
