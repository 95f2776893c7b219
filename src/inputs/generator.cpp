#include "inputs/generator.hpp"

namespace upsolve::inputs {
namespace {

constexpr double kGeneratorSeconds = 10;
constexpr double kSecondsToProbeSeeds = 0.5;
constexpr int kSeedsProbed = 8;

}  // namespace

std::string Generator::output_for(std::uint64_t seed, const Deadline& deadline) const {
  run::Outcome outcome =
      program_->run_warm("", kGeneratorSeconds, deadline, /*recheck=*/true, {std::to_string(seed)});
  if (outcome.succeeded()) return std::move(outcome.output);
  throw model::ProblemError(
      model::message("generator-failed", name(), run::how_it_ended(outcome), std::to_string(seed)));
}

void Generator::note(std::uint64_t seed, const std::string& output, const Deadline& deadline) {
  const std::lock_guard lock(mutex_);
  if (seeds_++ > 0) {
    varies_ |= output != first_output_;
    return;
  }
  first_output_ = output;
  const Deadline soon = deadline.within(kSecondsToProbeSeeds);
  try {
    repeats_ = output_for(seed, soon) == output;
    for (; !varies_ && seeds_ < kSeedsProbed; ++seeds_)
      varies_ = output_for(seeds_, soon) != output;
  } catch (const Interrupted&) {
    deadline.enforce();
  }
}

std::optional<model::Message> Generator::warning() const {
  const std::lock_guard lock(mutex_);
  if (seeds_ == 0) return model::message("generator-gave-nothing", name());
  if (!repeats_) return model::message("generator-does-not-repeat", name());
  if (varies_ || seeds_ < 2) return std::nullopt;
  return model::message("generator-is-constant", name(), seeds_);
}

}  // namespace upsolve::inputs
