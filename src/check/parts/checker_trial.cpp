#include "check/parts/checker_trial.hpp"

#include <algorithm>

#include "check/cases/case_runner.hpp"

namespace upsolve::check {
namespace {

constexpr std::size_t kCasesOfACheckerTrial = 3;

}  // namespace

void require_a_strict_checker(model::Checker& checker, std::span<const Tried> passes,
                              const Deadline& deadline) {
  std::vector<const Tried*> cases;
  for (const Tried& pass : passes) {
    if (pass.attempt.judged) cases.push_back(&pass);
  }
  // Small inputs are quick to check, and long outputs leave the most to get wrong.
  std::ranges::stable_sort(cases, std::greater(), [](const Tried* one) {
    return std::pair(one->tested.input.size().values <= kMostValuesOfASmallInput,
                     one->attempt.outcome.output.size());
  });
  cases.resize(std::min(cases.size(), kCasesOfACheckerTrial));
  for (const Tried* one : cases) {
    try {
      return checker.require_to_reject_junk(one->tested.input, one->tested.answer, deadline);
    } catch (const model::ProblemError&) {
      if (one == cases.back()) throw;
    }
  }
}

}  // namespace upsolve::check
