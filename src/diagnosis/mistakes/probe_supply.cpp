#include "diagnosis/mistakes/probe_supply.hpp"

namespace upsolve::diagnosis {
namespace {

// Either count of probes takes an ordinary program under two seconds.
constexpr int kMostProbes = 200;
constexpr int kMostProbesWithASlowStart = 24;
constexpr double kMostDrawingSeconds = 2;
constexpr int kVariedDrawn = 400;
constexpr std::size_t kMostValuesInAVariedCase = 150;

}  // namespace

const std::vector<Case>& ProbeSupply::varied() {
  if (varied_) return *varied_;
  try {
    draw_varied(varied_.emplace());
  } catch (const Interrupted&) {
    // The cases that were drawn in time will do.
  }
  random_.shuffle(*varied_);
  return *varied_;
}

void ProbeSupply::draw_varied(std::vector<Case>& cases) {
  const Deadline deadline = evidence_.deadline().within(kMostDrawingSeconds);
  const auto stream = evidence_.problem().inputs->stream(random_.next(), 1);
  model::Oracle& oracle = *evidence_.problem().oracle;
  for (int round = 0; round < kVariedDrawn; ++round) {
    std::optional<model::Drawn> next = stream->next({.large = false, .generated = false}, deadline);
    if (!next) break;
    if (next->input.size().values > kMostValuesInAVariedCase) continue;
    Case& kept = cases.emplace_back(Case{std::move(*next)});
    if (oracle.is_free())
      kept.answer = oracle.answer(kept.input, model::Oracle::Effort::if_near, deadline);
  }
}

std::optional<Case> ProbeSupply::near_a_failure() {
  if (!has_time()) return std::nullopt;
  Evidence::Runs failures;
  for (const Tried& tried : evidence_.all()) {
    if (evidence_.failed(tried)) failures.push_back(&tried);
  }
  try {
    const model::Input& start = random_.pick(failures)->tested.input;
    std::optional<model::Input> changed =
        evidence_.problem().inputs->mutate(start, random_, evidence_.deadline());
    return changed ? std::optional(Case{{std::move(*changed)}}) : std::nullopt;
  } catch (const Interrupted&) {
    return std::nullopt;
  }
}

bool ProbeSupply::has_time() const {
  const bool slow_start = run::starts_slowly(evidence_.subject().program) ||
                          evidence_.problem().checker->is_interactive();
  return probes_ < (slow_start ? kMostProbesWithASlowStart : kMostProbes) &&
         !evidence_.deadline().passed();
}

bool ProbeSupply::probe(std::vector<Case> cases) {
  std::erase_if(cases, [&](const Case& one) { return evidence_.has_met(one.input); });
  probes_ += std::ssize(cases);
  return evidence_.probe(std::move(cases), kSecondsForANewInput);
}

}  // namespace upsolve::diagnosis
