#include <algorithm>

#include "problems/lab/witnesses.hpp"
#include "upsolve/lab.hpp"

namespace upsolve::lab {
namespace {

/// Halves the viruses by row, the halves by column, and so on. The SAT solver's counters halve the
/// list in the same way, so each counts one area: "this corner takes three" is then a short clause.
void order_by_area(std::span<Place> viruses, const Flood& flood, bool by_row) {
  if (viruses.size() < 2) return;
  std::ranges::stable_sort(viruses, {}, [&](Place virus) {
    return by_row ? flood.row_of(virus) : flood.column_of(virus);
  });
  order_by_area(viruses.first(viruses.size() / 2), flood, !by_row);
  order_by_area(viruses.subspan(viruses.size() / 2), flood, !by_row);
}

}  // namespace

void Cover::require(Viruses need) {
  const auto is_part = [&](const Viruses& other) { return std::ranges::includes(need, other); };
  if (std::ranges::any_of(needs, is_part)) return;
  std::erase_if(needs, [&](const Viruses& other) { return std::ranges::includes(other, need); });
  needs.push_back(std::move(need));
}

Witnesses::Witnesses(GridView room, int active)
    : flood_(room),
      viruses_(flood_.places_of(room, kVirus)),
      cover_{static_cast<int>(viruses_.size()), active} {
  order_by_area(viruses_, flood_, true);
}

int Witnesses::add(Place cell) {
  flood_.drain();
  flood_.pour({&cell, 1}, limit_);
  std::vector<Route>& routes = routes_.emplace_back();
  for (int virus = 0; virus < cover_.virus_count; ++virus) {
    const Seconds length = flood_.arrival(viruses_[virus]);
    if (length <= limit_) routes.push_back({virus, length});
  }
  cover_.require(within(routes, limit_));
  return std::ranges::min(routes, {}, &Route::length).virus;
}

void Witnesses::limit_time(Seconds limit) {
  limit_ = limit;
  cover_ = cover_within(limit);
}

Cover Witnesses::cover_within(Seconds time) const {
  Cover cover{cover_.virus_count, cover_.active};
  for (const std::vector<Route>& routes : routes_) cover.require(within(routes, time));
  return cover;
}

Viruses Witnesses::within(const std::vector<Route>& routes, Seconds time) {
  Viruses near;
  for (const Route& route : routes) {
    if (route.length <= time) near.push_back(route.virus);
  }
  return near;
}

}  // namespace upsolve::lab
