#include "diagnosis/locate/mutants.hpp"

#include <cmath>

namespace upsolve::diagnosis {
namespace {

constexpr std::size_t kDigitsNearAnOverflow = 5;
constexpr std::size_t kMostBytesOfAClue = 1000;

// These are in steps of an edit's cost.
constexpr double kWeightOfSuspicion = 5;
constexpr int kWeightOfAHelperClass = 5;

Clues clues_in(const Tried& failure) {
  const Case& tested = failure.tested;
  return {tested.input.text().substr(0, kMostBytesOfAClue),
          tested.answer ? tested.answer->text.substr(0, kMostBytesOfAClue) : "",
          failure.attempt.outcome.output.substr(0, kMostBytesOfAClue)};
}

}  // namespace

bool Mutant::may_reach(const Tried& tried, const std::optional<Coverage>& coverage) const {
  if (!coverage || !reached_by || !coverage->by_run.contains(&tried)) return true;
  const std::set<int>& ran = coverage->by_run.at(&tried);
  return ran.lower_bound(reached_by->first) != ran.upper_bound(reached_by->second);
}

std::vector<Mutant> mutants_for(const Instrumenter& instrumenter, const SearchPlan& plan) {
  const Tried& failure = *plan.sample.failing.front();
  const std::optional<Coverage>& coverage = plan.coverage;
  const std::set<int> ran = coverage ? coverage->by_run.at(&failure) : std::set<int>();
  // A line without a probe is as suspicious as one that every input runs.
  const double usual =
      coverage ? std::sqrt(coverage->all.failing /
                           static_cast<double>(coverage->all.failing + coverage->all.passing))
               : 0;
  const bool may_overflow = has_a_number_of(kDigitsNearAnOverflow, failure);
  std::vector<Mutant> mutants;
  for (const Edit& edit : instrumenter.edits(clues_in(failure), ran)) {
    const bool is_a_long_shot =
        edit.kind == Edit::Kind::wider_type && edit.unit < 0 && !may_overflow;
    if (plan.only ? edit.kind != *plan.only : is_a_long_shot) continue;
    if (plan.refuted != nullptr && plan.refuted->has(edit)) continue;
    const bool is_in_a_helper = instrumenter.is_in_a_helper_class(edit);
    if (is_in_a_helper && edit.cost >= Fix::kCostOfAnUnusualEdit) continue;
    Mutant one{.edit = edit, .forces_a_condition = instrumenter.forces_a_condition(edit)};
    if (edit.kind != Edit::Kind::moves_a_line && edit.kind != Edit::Kind::reaches_a_line &&
        edit.dropped_unit < 0)
      one.reached_by = instrumenter.lines_around(edit);
    if (!one.may_reach(failure, coverage)) continue;
    one.suspicion = coverage && one.reached_by
                        ? coverage->suspicion(*ran.lower_bound(one.reached_by->first))
                        : usual;
    one.rank = edit.cost - kWeightOfSuspicion * one.suspicion +
               (is_in_a_helper ? kWeightOfAHelperClass : 0);
    mutants.push_back(std::move(one));
  }
  return mutants;
}

bool has_a_number_of(std::size_t digits, const Tried& tried) {
  for (const std::string& text :
       {tried.tested.input.text(), tried.tested.answer.value_or(model::Answer()).text,
        tried.attempt.outcome.output}) {
    for (std::size_t in_a_row = 0; const char letter : text) {
      in_a_row = letter >= '0' && letter <= '9' ? in_a_row + 1 : 0;
      if (in_a_row >= digits) return true;
    }
  }
  return false;
}

}  // namespace upsolve::diagnosis
