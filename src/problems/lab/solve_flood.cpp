#include "problems/lab/flood.hpp"
#include "problems/require.hpp"
#include "upsolve/lab.hpp"

namespace upsolve::lab {

Flood::Flood(GridView room) : width_(room.columns() + 2) {
  const std::size_t with_border = (room.rows() + 2) * (room.columns() + 2);
  problems::require(with_border < std::size_t{kUnreached}, "lab: the room has too many cells");
  dry_.assign(with_border, kWalled);
  for (const int kind : {kEmpty, kVirus}) {
    for (const Place place : places_of(room, kind)) dry_[place] = kUnreached;
  }
  arrival_ = dry_;
  queue_.resize(with_border);
}

std::vector<Place> Flood::places_of(GridView room, int kind) const {
  std::vector<Place> places;
  for (std::size_t row = 0; row < room.rows(); ++row) {
    for (std::size_t column = 0; column < room.columns(); ++column) {
      if (room(row, column) == kind) places.push_back((row + 1) * width_ + column + 1);
    }
  }
  return places;
}

void Flood::drain() { arrival_ = dry_; }

void Flood::pour(std::span<const Place> sources, Seconds limit) {
  std::size_t queued = 0;
  const auto reach = [&](Place place, Seconds second) {
    if (arrival_[place] <= second) return;
    arrival_[place] = second;
    queue_[queued++] = place;
  };

  for (const Place source : sources) reach(source, 0);
  for (std::size_t next = 0; next < queued && arrival_[queue_[next]] < limit; ++next) {
    const Place place = queue_[next];
    const Seconds second = arrival_[place] + 1;
    reach(place - width_, second);
    reach(place - 1, second);
    reach(place + 1, second);
    reach(place + width_, second);
  }
}

Place Flood::latest(std::span<const Place> places) const {
  Place last = places.front();
  Seconds last_arrival = arrival_[last];
  for (const Place place : places) {
    if (arrival_[place] <= last_arrival) continue;
    last = place;
    last_arrival = arrival_[place];
  }
  return last;
}

}  // namespace upsolve::lab
