#include "diagnosis/locate/leads.hpp"

#include <algorithm>

namespace upsolve::diagnosis {
namespace {

constexpr std::size_t kMostLeads = 3;
constexpr std::size_t kMostScatteredLeads = 2;
constexpr int kLinesOfOnePlace = 4;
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
  return line.best->effect.score() + kWorthOfSuspicion * line.suspicion +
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
    if (strength < least) break;
    leads.push_back(line);
  }
  if (leads.empty()) return leads;
  // On real programs, a lead is wrong as often as right if lines all over the program do about as
  // well, or if its mutant breaks a pass, or only alters outputs and mends none.
  const auto [top, bottom] = std::ranges::minmax(leads);
  const std::optional<PartialFix>& best = lines.at(leads.front()).best;
  const bool stands_out = leads.size() <= kMostScatteredLeads || bottom - top < kLinesOfOnePlace;
  leads.resize(stands_out && best && best->effect.fixed > 0 && best->effect.broken == 0
                   ? std::min(leads.size(), kMostLeads)
                   : 0);
  return leads;
}

}  // namespace upsolve::diagnosis
