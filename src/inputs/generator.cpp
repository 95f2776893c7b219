#include "inputs/generator.hpp"

namespace upsolve::inputs {
namespace {

constexpr double kGeneratorSeconds = 10;
constexpr double kSecondsToProbeSeeds = 0.5;
constexpr int kSeedsProbed = 8;

}  // namespace

std::string Generator::output_for(std::uint64_t seed, const Deadline& deadline) const {
  std::vector<std::string> arguments = arguments_;
  arguments.push_back(std::to_string(seed));
  run::Outcome outcome =
      build_.get(deadline)->run_warm("", kGeneratorSeconds, deadline, /*recheck=*/true, arguments);
  if (outcome.succeeded()) return std::move(outcome.output);
  throw model::ProblemError(
      model::message("generator-failed", name(), run::how_it_ended(outcome), std::to_string(seed)));
}

void Generator::blame(const model::ProblemError& fault) {
  if (!may_be_passed_over_) throw model::ProblemError(fault);
  const std::lock_guard lock(mutex_);
  if (!fault_) fault_ = fault.cause();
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
  } catch (const model::ProblemError&) {
    return;  // The search will meet that fault with a seed of its own, if it matters.
  }
}

std::optional<model::Message> Generator::warning() const {
  if (!is_being_built() && !can_be_used({})) return std::nullopt;  // Its build has a warning.
  const std::lock_guard lock(mutex_);
  if (fault_) return model::message("generated-inputs-passed-over", *fault_);
  if (seeds_ == 0) return model::message("generator-gave-nothing", name());
  if (!repeats_) return model::message("generator-does-not-repeat", name());
  if (varies_ || seeds_ < 2) return std::nullopt;
  return model::message("generator-is-constant", name(), seeds_);
}

model::Input generated_test(run::HelperProgram& program, const std::vector<std::string>& arguments,
                            const model::InputSource& rules, const Deadline& deadline) {
  const run::Outcome outcome = program.run("", kGeneratorSeconds, deadline, {arguments});
  if (!outcome.succeeded()) {
    throw model::ProblemError(
        model::message("helper-ended", program.name(), run::how_it_ended(outcome)));
  }
  model::Admission admission = rules.admit(outcome.output, deadline);
  if (admission.input) return std::move(*admission.input);
  throw model::ProblemError(
      model::message("generated-test-is-illegal", program.name(), admission.cause));
}

}  // namespace upsolve::inputs
