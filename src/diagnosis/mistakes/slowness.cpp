// Explains a time limit. If the program passes once its input and output are fast, that is the
// cause. Otherwise it is timed on smaller inputs of the same shape, to tell how its time grows. In
// both cases an instrumented build samples the running line, to find where the time goes.
#include "diagnosis/mistakes/slowness.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "support/stopwatch.hpp"

namespace upsolve::diagnosis {
namespace {

using model::message;

constexpr double kSecondsOfAMeasuredRun = 1.5;
constexpr double kSecondsAboveNoise = 0.02;
constexpr double kSecondsOfSampling = 0.8;
constexpr double kSecondsToScaleDown = 1;
constexpr int kLeastPercentOfTheTime = 30;

struct Point {
  double size = 0;
  double seconds = 0;
};

using Measure = double (*)(const model::Input&);

/// Chooses what "n" means. It is the count of values, unless there are only a few: then it is the
/// length of a long text, or else the largest number.
Measure measure_for(const model::Input& input) {
  if (input.text().size() > 2 * kMostValuesOfASmallInput && input.size().values < 10)
    return [](const model::Input& one) { return static_cast<double>(one.text().size()); };
  if (input.size().values < 10)
    return
        [](const model::Input& one) { return static_cast<double>(one.size().largest_magnitude); };
  return [](const model::Input& one) { return static_cast<double>(one.size().values); };
}

/// Inputs of the same shape as `start`, the smallest first. The shrinker makes them: it is told
/// that every input "fails" which is somewhat smaller than the last, but not much smaller.
std::vector<model::Input> scaled_down(const Evidence& evidence, const model::Input& start,
                                      Measure size) {
  std::vector<model::Input> all{start};
  const Deadline soon = evidence.deadline().within(3 * kSecondsToScaleDown);
  const auto keeps = [&](const model::Input& input) {
    const double before = size(all.back());
    const bool fits =
        size(input) >= before / 12 && size(input) <= before - std::max(before / 20, 1.0);
    if (fits) all.push_back(input);
    return fits;
  };
  evidence.problem().inputs->shrink(
      start, {keeps, [&] { return soon.passed() || size(all.back()) < 4; }, soon});
  std::ranges::reverse(all);
  return all;
}

/// The k in time = size^k. It is taken from the last point and an earlier one with at most a third
/// of its time, since nearer points differ mostly by noise.
std::optional<double> exponent_of(const std::vector<Point>& points) {
  for (auto earlier = points.rbegin(); earlier != points.rend(); ++earlier) {
    const Point& last = points.back();
    if (earlier->seconds >= kSecondsAboveNoise / 4 &&
        last.seconds >= std::max(3 * earlier->seconds, 2 * kSecondsAboveNoise))
      return std::log(last.seconds / earlier->seconds) / std::log(last.size / earlier->size);
  }
  return std::nullopt;
}

model::Message growth(double exponent) {
  if (exponent > 4.5) return message("grows-exponentially");
  return message("grows-like", exponent < 0.35   ? "log n"
                               : exponent < 0.75 ? "√n"
                               : exponent < 1.12 ? "n"
                               : exponent < 1.35 ? "n log n"
                               : exponent < 1.68 ? "n√n"
                               : exponent < 2.55 ? "n²"
                               : exponent < 3.5  ? "n³"
                                                 : "n⁴");
}

std::optional<model::Message> measured_growth(const Evidence& evidence) {
  const model::Input& largest = evidence.counterexample().tested.input;
  const Measure size = measure_for(largest);
  CaseRunner runner(evidence.subject());
  model::Oracle& oracle = *evidence.problem().oracle;
  std::vector<Point> own;
  std::vector<Point> reference;
  double start = HUGE_VAL;
  double reference_start = HUGE_VAL;
  bool is_too_slow = false;
  for (const model::Input& input : scaled_down(evidence, largest, size)) {
    if (!is_too_slow && input != largest) {
      const run::Outcome outcome = evidence.run(runner, {{input}}, kSecondsOfAMeasuredRun).outcome;
      if (outcome.succeeded()) start = std::min(start, outcome.cpu_seconds);
      if (outcome.succeeded()) own.push_back({size(input), outcome.cpu_seconds - start});
      is_too_slow = outcome.passed_a_limit() || outcome.cpu_seconds > kSecondsOfAMeasuredRun / 3;
    }
    const bool is_the_smallest = std::isinf(reference_start);
    if (!is_the_smallest && size(input) < size(largest) / 40) continue;
    const Stopwatch watch;
    if (!oracle.answer(input, model::Oracle::Effort::if_near, evidence.deadline())) continue;
    const double seconds = watch.seconds();
    reference_start = std::min(reference_start, seconds);
    reference.push_back({size(input), seconds - reference_start});
  }
  const std::optional<double> exponent = exponent_of(own);
  if (!exponent) return std::nullopt;
  const bool has_answered = !reference.empty() && reference.back().size == size(largest);
  if (!has_answered) return message("time-grows", growth(*exponent));
  const std::optional<double> rival = exponent_of(reference);
  return rival ? message("time-grows-beside", growth(*exponent), growth(*rival))
               : message("time-grows-beside-a-moment", growth(*exponent), reference.back().seconds);
}

void find_the_hot_line(const Evidence& evidence, const run::Program& instrumented,
                       Slowness& slowness) {
  CaseRunners runners = evidence.runners_of(instrumented);
  CaseRunner& runner = runners.first();
  runner.arguments = probe_arguments(0, Probe::samples, 2 * kSecondsOfSampling);
  const Attempt attempt =
      evidence.run(runner, evidence.counterexample().tested, 4 * kSecondsOfSampling);
  const std::vector<std::pair<int, int>> all = probe_reports(attempt.outcome);
  // The first half may be spent on reading the input.
  const auto later = std::span(all).subspan(all.size() / 2);
  std::map<int, int> samples;
  for (const auto& [before, line] : later) ++samples[line];
  for (const auto& [line, count] : samples) {
    const int percent = static_cast<int>(100L * count / std::ssize(later));
    if (percent < std::max(kLeastPercentOfTheTime, slowness.percent + 1)) continue;
    slowness.line = line;
    slowness.percent = percent;
  }
}

std::optional<model::Message> with_fast_input_and_output(const Evidence& evidence,
                                                         const Instrumenter& instrumenter) {
  if (evidence.subject().program.function) return std::nullopt;
  const Case& tested = evidence.counterexample().tested;
  if (tested.input.size().values <= kMostValuesOfASmallInput && tested.answer &&
      tested.answer->text.size() <= 100 * kMostValuesOfASmallInput) {
    return std::nullopt;
  }
  const auto fast =
      instrumenter.rewritten(instrumenter.prober().fast_input_and_output, evidence.deadline());
  if (!fast) return std::nullopt;
  const Attempt attempt = evidence.runners_of(*fast).first().fresh(
      tested, evidence.subject().limits.seconds, evidence.deadline());
  if (!evidence.passes(attempt)) return std::nullopt;
  return message("fast-io-passes", attempt.outcome.cpu_seconds);
}

}  // namespace

std::optional<Slowness> explain_slowness(const Evidence& evidence,
                                         const Instrumenter* instrumenter) {
  std::optional<Slowness> found;
  if (const auto fast = instrumenter != nullptr
                            ? with_fast_input_and_output(evidence, *instrumenter)
                            : std::nullopt) {
    found = {"slow-io", *fast};
  } else if (const auto measured = measured_growth(evidence)) {
    found = {"too-slow", *measured};
  }
  if (!found || instrumenter == nullptr) return found;
  try {
    if (const auto& built = instrumenter->first_build())
      find_the_hot_line(evidence, *built, *found);
  } catch (const Interrupted&) {
    // The mistake is still reported, without its line.
  }
  return found;
}

}  // namespace upsolve::diagnosis
