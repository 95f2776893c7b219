#include <algorithm>
#include <climits>
#include <unordered_set>

#include "app/verifying/verifier.hpp"
#include "inputs/generator/generator.hpp"
#include "inputs/unedited/unedited_source.hpp"
#include "load/test_files.hpp"
#include "support/stopwatch.hpp"
#include "support/text.hpp"

namespace upsolve::app {
namespace {

using model::message;

constexpr std::int64_t kSeedsOfAGenerator = 100;
constexpr std::int64_t kInputsToDraw = 100;
constexpr double kLeastSecondsToDraw = 10;
/// A source may still have a program to build when it is asked for its first input.
constexpr double kSecondsForAFirstDraw = 60;

/// Why a text is illegal. A validator that runs out of time or memory proves nothing.
std::optional<model::Message> objection_to(const Verifier& verifier, const std::string& text) {
  if (!verifier.rules) return std::nullopt;
  model::Admission admission = verifier.rules->admit(text, verifier.deadline);
  if (admission.input) return std::nullopt;
  if (admission.cause.id != "validator-gave-out") return std::move(admission.cause);
  verifier.note(std::move(admission.cause));
  return std::nullopt;
}

void verify_test_files(const Verifier& verifier) {
  const load::Parts& parts = verifier.parts;
  for (const load::TestTexts& test : load::read_tests(parts.tests, verifier.deadline)) {
    verifier.on_step(message("validating", test.part->name));
    const std::optional<model::Message> objection = objection_to(verifier, test.input);
    if (!objection) continue;
    // `check` adds a missing last line end, and takes out blanks at the ends of lines.
    const auto is_legal = [&](const std::string& text) {
      return !objection_to(verifier, text + '\n');
    };
    if (!parts.is_package && (is_legal(without_trailing_blanks(test.input)) ||
                              (!test.input.ends_with('\n') && is_legal(test.input))))
      continue;
    verifier.find("illegal-test", message("test-is-illegal", test.part->name, *objection));
  }
}

void verify_generated_tests(const Verifier& verifier) {
  std::unordered_set<std::string> unusable;
  for (const load::TestPart& test : verifier.parts.tests) {
    if (!test.generator || unusable.contains(test.generator->name)) continue;
    const auto program = verifier.built(load::Role::generator, *test.generator);
    if (!program) {
      unusable.insert(test.generator->name);
      continue;
    }
    verifier.on_step(message("validating", test.name));
    try {
      const model::Input input = inputs::generated_test(
          *program, test.generator->arguments, *inputs::unedited_source(), verifier.deadline);
      if (const auto objection = objection_to(verifier, input.text()))
        verifier.find("illegal-test", message("test-is-illegal", test.name, *objection));
    } catch (const model::ProblemError& error) {
      verifier.find("generator-fails", error.cause());
    }
  }
}

void verify_generator(const Verifier& verifier, const load::ProgramPart& part) {
  auto program = verifier.built(load::Role::generator, part);
  if (!program) return;
  verifier.on_step(message("validating", part.name));
  const inputs::Generator generator(
      {program->name(), [] { return true; }, [&](const Deadline&) { return program; }},
      part.arguments, false);
  const Deadline budget = verifier.deadline.within(verifier.options.budget.value_or(HUGE_VAL));
  const std::int64_t most = std::min(kSeedsOfAGenerator, verifier.options.inputs.value_or(INT_MAX));
  Random seeds(verifier.options.seed);
  for (std::int64_t tried = 0; tried < most && (tried == 0 || !budget.passed()); ++tried) {
    const int seed = seeds.between(1, INT_MAX);
    try {
      std::string input = generator.output_for(seed, verifier.deadline);
      if (const auto objection = objection_to(verifier, input)) {
        return verifier.find("illegal-generated-input",
                             message("generated-input-is-illegal", generator.name(),
                                     std::to_string(seed), *objection),
                             std::move(input));
      }
    } catch (const model::ProblemError& error) {
      return verifier.find("generator-fails", error.cause());
    }
  }
}

}  // namespace

void verify_inputs(const Verifier& verifier) {
  verify_test_files(verifier);
  verify_generated_tests(verifier);
  for (const load::ProgramPart& part : verifier.parts.generators) verify_generator(verifier, part);
}

void verify_drawing(const Verifier& verifier, const model::InputSource& source) {
  if (!verifier.rules) return;
  model::Verification& result = verifier.result;
  const auto stream = source.stream(verifier.options.seed, verifier.options.jobs);
  std::unordered_set<std::uint64_t> seen;
  double seconds_left = std::max(kLeastSecondsToDraw, verifier.options.budget.value_or(0));
  try {
    for (bool first = true; result.drawn < kInputsToDraw && seconds_left > 0; first = false) {
      verifier.on_step(message("drawing", result.drawn));
      const Stopwatch watch;
      const Deadline soon = verifier.deadline.within(first ? kSecondsForAFirstDraw : seconds_left);
      const std::optional<model::Drawn> drawn = stream->next({.generated = false}, soon);
      if (!first) seconds_left -= watch.seconds();
      if (!drawn) {
        result.exhausted = !soon.passed();
        break;
      }
      const bool counts =
          drawn->origin == model::Origin::validator || drawn->origin == model::Origin::format;
      if (counts && seen.insert(drawn->input.hash()).second &&
          verifier.rules->admit(drawn->input.text(), verifier.deadline).input)
        ++result.drawn;
    }
  } catch (const Interrupted&) {
    verifier.deadline.enforce();
  }
  if (result.drawn == 0) verifier.find("nothing-drawn", message("nothing-drawn"));
}

}  // namespace upsolve::app
