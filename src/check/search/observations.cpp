#include "check/search/observations.hpp"

#include <algorithm>

namespace upsolve::check {

using model::message;

namespace {

constexpr std::size_t kMostSlowRunsKept = 3;

}  // namespace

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
  const auto seconds = [](const Tried& one) { return one.attempt.outcome.cpu_seconds; };
  if (seconds(tried) <= subject_.limits.seconds ||
      !subject_.problem.inputs->is_fair_for_time(tried.tested.input))
    return;
  slow_runs_.push_back(tried);
  std::ranges::stable_sort(slow_runs_, std::greater(), seconds);
  if (slow_runs_.size() > kMostSlowRunsKept) slow_runs_.pop_back();
}

void Observations::note_pass(const Tried& tried) {
  const std::vector<model::Measurement>& measured = tried.tested.input.size().measurements;
  for (std::size_t which = 0; which < measured.size(); ++which) {
    if (which == highest_passes_.size()) highest_passes_.push_back(tried);
    if (measured[which].value >
        highest_passes_[which].tested.input.size().measurements[which].value)
      highest_passes_[which] = tried;
  }
}

std::vector<Tried> Observations::extremes() const {
  std::vector<Tried> distinct;
  for (const Tried& pass : highest_passes_) {
    const auto is_alike = [&](const Tried& one) { return one.tested.input == pass.tested.input; };
    if (std::ranges::none_of(distinct, is_alike)) distinct.push_back(pass);
  }
  return distinct;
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

std::vector<model::Message> Observations::warnings() const {
  const Problem& problem = subject_.problem;
  std::vector<model::Message> all = doubts_;
  for (const auto& more :
       {problem.oracle->warnings(), problem.inputs->warnings(), problem.warnings()})
    all.insert(all.end(), more.begin(), more.end());
  return all;
}

}  // namespace upsolve::check
