#include "inputs/generator/generator.hpp"

#include "run/text_search.hpp"

namespace upsolve::inputs {
namespace {

constexpr double kGeneratorSeconds = 10;
constexpr double kSecondsToProbeSeeds = 0.5;
constexpr int kSeedsProbed = 8;

std::string with_line_feeds(std::string_view printed) {
  std::string text = run::replaced(printed, "\r\n", "\n");
  if (!text.empty() && !text.ends_with('\n')) text += '\n';
  return text;
}

}  // namespace

std::string Generator::output_for(std::uint64_t seed, const Deadline& deadline) const {
  std::vector<std::string> arguments = arguments_;
  arguments.push_back(std::to_string(seed));
  run::Outcome outcome =
      build_.get(deadline)->run_warm("", kGeneratorSeconds, deadline, /*recheck=*/true, arguments);
  if (outcome.succeeded()) return with_line_feeds(outcome.output);
  const model::Message failed =
      model::message("generator-failed", name(), run::how_it_ended(outcome), std::to_string(seed));
  throw model::ProblemError(
      outcome.passed_a_limit() ? model::message("generator-did-not-end", failed) : failed);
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
  first_seed_ = seed;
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

std::optional<model::Message> Generator::misuse_of_the_seed() const {
  if (!repeats_) return model::message("generator-does-not-repeat", name());
  if (varies_ || seeds_ < kSeedsProbed) return std::nullopt;
  return model::message("generator-is-constant", name(), seeds_);
}

std::optional<model::Message> Generator::failed_trial(const Deadline& deadline) {
  const std::lock_guard lock(mutex_);
  if (seeds_ == 0) return fault_;
  try {
    repeats_ = repeats_ && output_for(first_seed_, deadline) == first_output_;
  } catch (const model::ProblemError&) {
    repeats_ = false;
  }
  return misuse_of_the_seed();
}

std::optional<model::Message> Generator::warning() const {
  const std::lock_guard lock(mutex_);
  return fault_ ? model::message("generated-inputs-passed-over", *fault_) : misuse_of_the_seed();
}

model::Input generated_test(run::HelperProgram& program, const std::vector<std::string>& arguments,
                            const model::InputSource& rules, const Deadline& deadline) {
  const run::Outcome outcome = program.run("", kGeneratorSeconds, deadline, {arguments});
  if (!outcome.succeeded()) {
    throw model::ProblemError(
        model::message("helper-ended", program.name(), run::how_it_ended(outcome)));
  }
  model::Admission admission = rules.admit(with_line_feeds(outcome.output), deadline);
  if (admission.input) return std::move(*admission.input);
  throw model::ProblemError(
      model::message("generated-test-is-illegal", program.name(), admission.cause));
}

}  // namespace upsolve::inputs
