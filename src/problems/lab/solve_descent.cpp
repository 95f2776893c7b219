// Start from a greedy choice, and keep asking for one that is a second faster than the best so far.
// Only the witnesses are asked about. If no choice fills even them in time, the best so far is the
// answer. A choice that does fill them is tried on the whole room: it is either the new best, or
// its latest cells become witnesses. The question only ever gets harder, so one SAT solver serves.

#include <optional>

#include "problems/lab/descent.hpp"
#include "problems/lab/witnesses.hpp"

namespace upsolve::lab {
namespace {

class Descent {
 public:
  Descent(GridView room, int active, const Watcher& watcher, Tactics tactics)
      : active_(active),
        watcher_(watcher),
        tactics_(tactics),
        flood_(room),
        empty_cells_(flood_.places_of(room, kEmpty)),
        witnesses_(room, active) {}

  Bounds run() {
    if (empty_cells_.empty()) return {.lowest = 0, .highest = 0, .exact = true};
    flood_.pour(witnesses_.viruses());
    if (filled_at() == Flood::kUnreached) return {.exact = true};
    raise_lowest(filled_at());  // No choice beats all the viruses together.

    choose_greedily();
    if (stopped_) return bounds_;
    if (filled_at() == Flood::kUnreached) return {.exact = true};
    lower_highest(filled_at());

    while (!bounds_.exact && !should_stop()) {
      const Attempt attempt = attempt_cover();
      if (attempt.outcome == Outcome::covered) {
        try_on_room(attempt.chosen);
      } else if (attempt.outcome == Outcome::impossible) {
        raise_lowest(*bounds_.highest);
      } else {
        if (tactics_.packing) refute_shorter_times();
        effort_ *= 2;
      }
    }
    return bounds_;
  }

 private:
  static constexpr std::int64_t kFirstEffort = 64;
  static constexpr int kWitnessesPerRound = 8;

  bool should_stop() {
    stopped_ = stopped_ || (watcher_.should_stop && watcher_.should_stop());
    return stopped_;
  }

  Patience patience(std::int64_t effort) {
    return {effort, [this] { return should_stop(); }};
  }

  Seconds filled_at() const { return flood_.arrival(flood_.latest(empty_cells_)); }

  void report() {
    bounds_.exact = bounds_.lowest == bounds_.highest;
    if (watcher_.on_progress) watcher_.on_progress(bounds_);
  }

  void raise_lowest(Seconds time) {
    bounds_.lowest = time;
    report();
  }

  void lower_highest(Seconds time) {
    bounds_.highest = time;
    report();
    if (!bounds_.exact) witnesses_.limit_time(time - 1);
  }

  /// Makes the latest cell a witness and pours its nearest virus, so that the next lies elsewhere.
  /// Returns that virus, or nothing if every cell is filled within `time`.
  std::optional<int> serve_latest_cell(Seconds time) {
    const Place cell = flood_.latest(empty_cells_);
    if (flood_.arrival(cell) <= time || should_stop()) return std::nullopt;
    const int virus = witnesses_.add(cell);
    flood_.pour({&witnesses_.viruses()[virus], 1});
    return virus;
  }

  /// Unreached cells count as the latest, so each walled-off region gets a virus before any gets
  /// two. If this choice does not fill the room, none does.
  void choose_greedily() {
    flood_.drain();
    while (std::ssize(last_tried_) < active_) {
      const std::optional<int> virus = serve_latest_cell(bounds_.lowest);
      if (!virus) break;
      last_tried_.push_back(*virus);
    }
  }

  void try_on_room(const Viruses& chosen) {
    last_tried_ = chosen;
    std::vector<Place> sources;
    for (const int virus : chosen) sources.push_back(witnesses_.viruses()[virus]);
    flood_.drain();
    flood_.pour(sources);
    if (const Seconds time = filled_at(); time < *bounds_.highest) lower_highest(time);
    for (int added = 0; added < kWitnessesPerRound && !bounds_.exact; ++added) {
      if (!serve_latest_cell(*bounds_.highest - 1)) break;
    }
  }

  /// Nobody knows which attempt suits a room, so they take turns with equal effort.
  Attempt attempt_cover() {
    const Cover& cover = witnesses_.cover();
    Attempt attempt;
    const auto is_open = [&] { return attempt.outcome == Outcome::undecided && !should_stop(); };
    if (tactics_.swaps) attempt = cover_by_swaps(cover, last_tried_, patience(effort_));
    if (tactics_.sat && is_open()) {
      if (!sat_) sat_.emplace(cover.virus_count, active_);
      attempt = sat_->attempt(cover, patience(effort_));
    }
    if (tactics_.packing && is_open()) attempt = cover_by_packing(cover, patience(effort_));
    return attempt;
  }

  /// Shorter times are easier to rule out, which narrows the bounds in case the search is stopped.
  void refute_shorter_times() {
    Seconds too_hard = *bounds_.highest - 1;
    while (bounds_.lowest < too_hard && !should_stop()) {
      const Seconds time = bounds_.lowest + (too_hard - bounds_.lowest) / 2;
      const Attempt attempt =
          cover_by_packing(witnesses_.cover_within(time), patience(effort_ / 8));
      if (attempt.outcome == Outcome::impossible) {
        raise_lowest(time + 1);
      } else {
        too_hard = time;
      }
    }
  }

  int active_;
  const Watcher& watcher_;
  Tactics tactics_;
  Flood flood_;
  std::vector<Place> empty_cells_;
  Witnesses witnesses_;
  std::optional<SatCover> sat_;
  Viruses last_tried_;
  Bounds bounds_;
  std::int64_t effort_ = kFirstEffort;
  bool stopped_ = false;
};

}  // namespace

Bounds descend(GridView room, int active, const Watcher& watcher, Tactics tactics) {
  return Descent(room, active, watcher, tactics).run();
}

}  // namespace upsolve::lab
