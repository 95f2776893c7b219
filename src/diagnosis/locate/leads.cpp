#include "diagnosis/locate/leads.hpp"

#include <algorithm>

namespace upsolve::diagnosis {
namespace {

constexpr std::size_t kMostLeads = 3;
/// Almost any edit alters one output.
constexpr int kFewestChangesOfALead = 3;
// A mutant that fixes every failure and breaks no pass is worth 1.
constexpr double kWorthOfAChange = 0.5;
constexpr double kCostOfABrokenPass = 1.5;
constexpr double kWorthOfSuspicion = 0.3;
constexpr double kWorthOfForcing = 0.15;
constexpr double kWorthOfAStepOfCost = 0.01;
constexpr double kLeastStrengthOfALead = 0.55;
constexpr double kFarthestBehindTheBest = 0.3;

double strength_of(const LineEvidence& line) {
  if (!line.best) return 0;
  const Effect& effect = line.best->effect;
  if (effect.fixed == 0 && effect.changed < kFewestChangesOfALead) return 0;
  return effect.score() + kWorthOfSuspicion * line.suspicion +
         (line.forcing_fixes_all ? kWorthOfForcing : 0) -
         kWorthOfAStepOfCost * line.best->edit.cost;
}

}  // namespace

double Effect::score(double more_runs) const {
  // Where no input passes, any edit of any line changes outputs and breaks nothing.
  const double gain = fixed + (passing > 0 ? kWorthOfAChange * changed : 0) + more_runs;
  return gain / (failing + more_runs) -
         kCostOfABrokenPass * broken / std::max(passing + more_runs, 1.0);
}

std::vector<int> leads_among(const std::map<int, LineEvidence>& lines) {
  std::multimap<double, int, std::greater<>> by_strength;
  for (const auto& [line, evidence] : lines) by_strength.emplace(strength_of(evidence), line);
  std::vector<int> leads;
  for (const auto& [strength, line] : by_strength) {
    const double least =
        leads.empty() ? kLeastStrengthOfALead : by_strength.begin()->first - kFarthestBehindTheBest;
    if (strength < least || leads.size() == kMostLeads) break;
    leads.push_back(line);
  }
  return leads;
}

}  // namespace upsolve::diagnosis
