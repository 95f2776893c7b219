#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "upsolve/grid.hpp"

namespace upsolve::lab {

using Seconds = std::int32_t;

/// A cell of a Flood, which numbers them in its own way.
using Place = std::uint32_t;

/// When each cell is reached from the sources so far. It is made for large rooms: a cell takes four
/// bytes, and a border of walls spares the search every test of its position.
class Flood {
 public:
  static constexpr Seconds kUnreached = std::numeric_limits<Seconds>::max();

  explicit Flood(GridView room);

  /// The cells of one kind, row after row.
  std::vector<Place> places_of(GridView room, int kind) const;
  std::size_t row_of(Place place) const { return place / width_ - 1; }
  std::size_t column_of(Place place) const { return place % width_ - 1; }

  /// Forgets every source.
  void drain();

  /// Adds sources that start at second 0, and follows them for `limit` seconds. It visits only the
  /// cells that they reach sooner than the earlier sources did.
  void pour(std::span<const Place> sources, Seconds limit = kUnreached);

  Seconds arrival(Place place) const { return arrival_[place]; }

  /// Which of the places, of which there is at least one, is reached last.
  Place latest(std::span<const Place> places) const;

 private:
  /// Walls count as reached before the start, so nothing improves on them.
  static constexpr Seconds kWalled = -1;

  Place width_;
  std::vector<Seconds> dry_;
  std::vector<Seconds> arrival_;
  std::vector<Place> queue_;
};

}  // namespace upsolve::lab
