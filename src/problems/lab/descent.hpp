#pragma once

#include "upsolve/lab.hpp"

namespace upsolve::lab {

/// Which attempts are made on a cover. Either of the last two suffices alone.
struct Tactics {
  bool swaps = true;
  bool sat = true;
  bool packing = true;
};

/// The search on the time, for valid arguments with too many choices to try them all.
Bounds descend(GridView room, int active, const Watcher& watcher, Tactics tactics = {});

}  // namespace upsolve::lab
