// If k + 1 needs share no virus, k viruses cannot meet them. Weights make that argument stronger.
// Give each need a weight, and call the weight of the needs that a virus meets its load. The loads
// of a cover add up to the whole weight or more. So if no load is above 1, a cover has at least as
// many viruses as the whole weight; where loads are above 1, take their excess off first.
//
// That holds for any weights, so they are tuned by guesswork in floating point (subgradient steps),
// while the bound itself is added up in whole numbers. Where it falls short, the search branches.

#include <algorithm>

#include "problems/lab/cover.hpp"

namespace upsolve::lab {
namespace {

/// A weight of 1.
constexpr std::int64_t kWhole = 1 << 20;

/// A branch inherits its weights, so it needs fewer steps than the root.
constexpr int kStepsAtRoot = 300;
constexpr int kStepsInBranch = 30;

struct WeightedNeed {
  Viruses viruses;
  std::int64_t weight = 0;
  double drift = 0;  ///< The way in which the weight has been moving.
};
using WeightedNeeds = std::vector<WeightedNeed>;

struct Packing {
  std::vector<std::int64_t> load;
  std::int64_t bound = 0;  ///< No cover has fewer than bound / kWhole viruses.
};

Packing weigh(const WeightedNeeds& needs, int virus_count) {
  Packing packing{std::vector<std::int64_t>(virus_count)};
  for (const WeightedNeed& need : needs) {
    const std::int64_t weight = need.weight;
    if (weight == 0) continue;
    packing.bound += weight;
    for (const int virus : need.viruses) packing.load[virus] += weight;
  }
  for (const std::int64_t load : packing.load) {
    packing.bound -= std::max<std::int64_t>(load - kWhole, 0);
  }
  return packing;
}

/// A need gains weight if none of its viruses is overloaded, and loses it if several are.
void shift_weights(WeightedNeeds& needs, const Packing& packing, double wanted_gain) {
  constexpr double kInertia = 0.7;  // Without it, the weights zigzag.
  double squares = 0;
  for (WeightedNeed& need : needs) {
    int overloaded = 0;
    for (const int virus : need.viruses) overloaded += packing.load[virus] > kWhole ? 1 : 0;
    need.drift = kInertia * need.drift + (1 - overloaded);
    if (need.weight == 0) need.drift = std::max(need.drift, 0.0);
    squares += need.drift * need.drift;
  }
  const double stride = wanted_gain / std::max(squares, 1.0);
  for (WeightedNeed& need : needs) {
    const auto change = static_cast<std::int64_t>(stride * need.drift);
    need.weight = std::clamp<std::int64_t>(need.weight + change, 0, kWhole);
  }
}

class PackingSearch {
 public:
  PackingSearch(int virus_count, const Patience& patience)
      : virus_count_(virus_count), patience_(patience) {}

  const Viruses& chosen() const { return chosen_; }

  /// Tries to meet the needs with `spare` more viruses.
  Outcome branch(WeightedNeeds needs, int spare) {
    if (needs.empty()) return Outcome::covered;
    if (spare == 0) return Outcome::impossible;
    while (++branches_ <= patience_.effort && !patience_.should_stop()) {
      const Packing packing = tune(needs, spare);
      const std::int64_t slack = spare * kWhole - packing.bound;
      if (slack < 0) return Outcome::impossible;

      // Choosing a virus raises the bound by as much as its load falls short of 1.
      for (WeightedNeed& need : needs) {
        std::erase_if(need.viruses,
                      [&](int virus) { return kWhole - packing.load[virus] > slack; });
      }
      const Viruses& hardest = std::ranges::min_element(needs, {}, ease)->viruses;
      if (hardest.empty()) return Outcome::impossible;
      const int virus = std::ranges::max(hardest, {}, [&](int one) { return packing.load[one]; });

      chosen_.push_back(virus);
      const Outcome with_virus = branch(unmet_by(virus, needs), spare - 1);
      if (with_virus != Outcome::impossible) return with_virus;
      chosen_.pop_back();
      if (hardest.size() == 1) return Outcome::impossible;
      for (WeightedNeed& need : needs) std::erase(need.viruses, virus);
    }
    return Outcome::undecided;
  }

 private:
  /// A need with few viruses makes few branches, and a heavy one makes the bound rise in them.
  static double ease(const WeightedNeed& need) {
    const auto size = static_cast<double>(need.viruses.size());
    return size <= 1 ? size - 1 : size / (0.2 + static_cast<double>(need.weight) / kWhole);
  }

  static WeightedNeeds unmet_by(int virus, const WeightedNeeds& needs) {
    WeightedNeeds unmet;
    for (const WeightedNeed& need : needs) {
      if (!std::ranges::binary_search(need.viruses, virus)) unmet.push_back(need);
    }
    return unmet;
  }

  /// The best packing that is met while the weights are pushed towards a bound above `spare`.
  Packing tune(WeightedNeeds& needs, int spare) const {
    const int steps = branches_ == 1 ? kStepsAtRoot : kStepsInBranch;
    const std::int64_t goal = spare * kWhole + kWhole / 8;
    Packing packing = weigh(needs, virus_count_);
    Packing best = packing;
    for (int step = 0; step < steps && best.bound <= spare * kWhole; ++step) {
      const double boldness = 1.5 * (steps - step) / steps;
      shift_weights(needs, packing, boldness * static_cast<double>(goal - packing.bound));
      packing = weigh(needs, virus_count_);
      if (packing.bound > best.bound) best = packing;
    }
    return best;
  }

  int virus_count_;
  const Patience& patience_;
  std::int64_t branches_ = 0;
  Viruses chosen_;
};

}  // namespace

Attempt cover_by_packing(const Cover& cover, const Patience& patience) {
  WeightedNeeds needs;
  for (const Viruses& need : cover.needs) needs.push_back({need});
  PackingSearch search(cover.virus_count, patience);
  const Outcome outcome = search.branch(std::move(needs), cover.active);
  return {outcome, search.chosen()};
}

}  // namespace upsolve::lab
