// Falling never changes the order of the bricks in a column, and a shot picks bricks by material,
// not by place. So it makes no difference when the bricks fall: once, at the end, is enough.

#include <algorithm>
#include <cstdint>
#include <numeric>

#include "problems/arma/steps.hpp"
#include "problems/arrays.hpp"
#include "problems/require.hpp"
#include "upsolve/arma.hpp"

namespace upsolve::arma {
namespace {

constexpr std::size_t kLookAhead = 32;  // Columns.

void check_arguments(GridView wall, std::span<const int> shots) {
  problems::require(problems::all_at_least(wall.cells(), 1),
                    "arma: every brick's material must be positive");
  problems::require(problems::all_at_least(shots, 1),
                    "arma: every shot's material must be positive");
}

/// The materials that are shot at. Those of a usual size have one bit each, which keeps a million
/// of them in the processor's cache. Larger ones are searched for.
class Targets {
 public:
  explicit Targets(std::span<const int> shots) {
    const int highest = shots.empty() ? 0 : std::ranges::max(shots);
    bits_.resize(std::min(highest, kMostBits) / 64 + 1);
    for (const unsigned material : shots) {
      if (material / 64 < bits_.size()) {
        bits_[material / 64] |= std::uint64_t{1} << material % 64;
      } else {
        large_.push_back(material);
      }
    }
    std::ranges::sort(large_);
  }

  bool contains(unsigned material) const {
    if (material / 64 < bits_.size()) return (bits_[material / 64] >> material % 64 & 1) != 0;
    return std::ranges::binary_search(large_, material);
  }

 private:
  static constexpr int kMostBits = 1 << 24;
  std::vector<std::uint64_t> bits_;
  std::vector<unsigned> large_;
};

}  // namespace

void destroy(std::vector<int>& bricks, int material) {
  std::ranges::replace(bricks, material, kNoBrick);
}

void settle(std::vector<int>& bricks, std::size_t columns) {
  // Going up from the floor, a brick falls one row for each hole that was seen in its column.
  std::vector<std::size_t> holes_below(columns, 0);
  for (std::size_t cell = bricks.size(); cell-- > 0;) {
    std::size_t& holes = holes_below[cell % columns];
    if (bricks[cell] == kNoBrick) {
      ++holes;
    } else {
      std::swap(bricks[cell], bricks[cell + holes * columns]);
    }
  }
}

std::vector<int> solve(GridView wall, std::span<const int> shots) {
  check_arguments(wall, shots);
  const Targets targets(shots);
  std::vector<int> bricks = problems::filled(wall.cells().size(), kNoBrick);
  // The lowest free cell of each column: at first, the bottom row.
  std::vector<std::size_t> landing(wall.columns());
  std::iota(landing.begin(), landing.end(), bricks.size() - wall.columns());
  // Going row by row reads the wall in the order in which it lies in memory.
  for (std::size_t row = wall.rows(); row-- > 0;) {
    for (std::size_t column = 0; column < wall.columns(); ++column) {
      // Columns land in different rows, so the hardware prefetcher cannot predict the writes.
      if (column + kLookAhead < wall.columns()) {
        __builtin_prefetch(&bricks[landing[column + kLookAhead]]);
      }
      const int material = wall(row, column);
      // Multiplying by 0 or 1 avoids an unpredictable branch at each brick.
      const int survives = targets.contains(material) ? 0 : 1;
      bricks[landing[column]] = survives * material;
      landing[column] -= survives * wall.columns();
    }
  }
  return bricks;
}

std::vector<int> simulate(GridView wall, std::span<const int> shots) {
  check_arguments(wall, shots);
  std::vector<int> bricks(wall.cells().begin(), wall.cells().end());
  for (const int material : shots) {
    destroy(bricks, material);
    settle(bricks, wall.columns());
  }
  return bricks;
}

}  // namespace upsolve::arma
