#include "check/search/observations.hpp"

#include <algorithm>

namespace upsolve::check {

using model::message;

void Observations::note_input(const Case& tried) {
  const std::vector<model::Measurement>& measured = tried.input.size().measurements;
  ++inputs_;
  for (std::size_t which = lowest_.size(); which < measured.size(); ++which) {
    lowest_.push_back(measured[which]);
    highest_.push_back(measured[which]);
  }
  for (std::size_t which = 0; which < measured.size(); ++which) {
    const model::Measurement& one = measured[which];
    lowest_[which].value = std::min(lowest_[which].value, std::max(one.value, one.least));
    highest_[which].value = std::max(highest_[which].value, one.value);
  }
  if (tried.answer) ++answered_;
  counts_.draws += tried.counts.draws;
  counts_.repaired += tried.counts.repaired;
  for (const auto& [cause, count] : tried.counts.rejected) counts_.rejected[cause] += count;
}

void Observations::note_doubts(const Attempt& attempt) {
  for (const model::Message& doubt : attempt.doubts) {
    if (std::ranges::count(doubts_, doubt.id, &model::Message::id) == 0) doubts_.push_back(doubt);
  }
}

void Observations::note_time(const Tried& tried) {
  if (tried.attempt.outcome.cpu_seconds <= slowest_seconds_) return;
  slowest_seconds_ = tried.attempt.outcome.cpu_seconds;
  slowest_values_ = tried.tested.input.size().values;
}

model::Message Observations::draw_summary() const {
  std::vector<model::Message> parts;
  for (std::size_t which = 0; which < lowest_.size(); ++which) {
    const model::Measurement& low = lowest_[which];
    if (low.is_size) parts.push_back(message("range", low.name, low.value, highest_[which].value));
  }
  if (answered_ > 0 || !subject_.problem.checker->is_interactive())
    parts.push_back(message("answers-for", answered_, inputs_));

  const std::int64_t draws = std::max<std::int64_t>(counts_.draws, 1);
  const auto percent = [&](std::int64_t count) {
    return std::min<std::int64_t>((100 * count + draws - 1) / draws, 100);
  };
  std::int64_t rejected = 0;
  for (const auto& [cause, count] : counts_.rejected) rejected += count;
  const auto commonest =
      std::ranges::max_element(counts_.rejected, {}, [](const auto& one) { return one.second; });
  parts.push_back(rejected == 0 ? message("no-draws-rejected")
                                : message("draws-rejected", percent(rejected), commonest->first));
  if (counts_.repaired > 0) parts.push_back(message("draws-repaired", percent(counts_.repaired)));
  return message("draw-summary", parts);
}

std::vector<model::Message> Observations::warnings(model::Verdict verdict) const {
  const model::Problem& problem = subject_.problem;
  std::vector<model::Message> all = doubts_;
  for (const auto& more :
       {problem.oracle->warnings(), problem.inputs->warnings(), problem.warnings()})
    all.insert(all.end(), more.begin(), more.end());
  // A failure may end the search before a generator's turn.
  if (verdict != model::Verdict::passed)
    std::erase_if(all, [](const auto& one) { return one.id == "generator-gave-nothing"; });
  if (verdict == model::Verdict::passed && !problem.oracle->answers_new_inputs() &&
      problem.checker->needs_an_answer() && !problem.parts &&
      problem.listing == model::Listing::nothing) {
    all.push_back(message("no-reference"));
  }
  const double limit = subject_.limits.seconds;
  if (slowest_seconds_ > limit && verdict != model::Verdict::time_limit) {
    all.push_back(problem.description.limits.assumed
                      ? message("over-the-assumed-limit", slowest_seconds_, slowest_values_, limit)
                      : message("over-the-limit", slowest_seconds_, slowest_values_, limit));
  }
  return all;
}

}  // namespace upsolve::check
