// Explains a time limit. If the program passes once its input and output are fast, that is the
// cause. Otherwise it is timed on smaller inputs of the same shape, to tell how its time grows, and
// with which of the format's sizes. In both cases an instrumented build samples the running line,
// to find where the time goes.
#include "diagnosis/mistakes/slowness.hpp"

#include <algorithm>
#include <array>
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
constexpr double kHighestExponentOfEqualCases = 1.5;
constexpr int kLeastPercentOfTheTime = 30;

struct Point {
  double size = 0;
  double seconds = 0;
};

using Measure = double (*)(const model::Input&);

/// Chooses what size means. It is the count of values, unless there are only a few: then it is the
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

/// Estimates of the k in time = size^k, in rising order. Each comes from two points of which one
/// has at most a third of the other's time, since nearer points differ mostly by noise.
std::vector<double> exponents_of(const std::vector<Point>& points) {
  std::vector<double> exponents;
  for (const Point& later : points) {
    for (const Point& earlier : points) {
      if (earlier.size < later.size && earlier.seconds >= kSecondsAboveNoise / 4 &&
          later.seconds >= std::max(3 * earlier.seconds, 2 * kSecondsAboveNoise))
        exponents.push_back(std::log(later.seconds / earlier.seconds) /
                            std::log(later.size / earlier.size));
    }
  }
  std::ranges::sort(exponents);
  return exponents;
}

/// A rate of growth, as what is written before and after the size.
struct Rate {
  double highest_exponent;
  std::string_view before;
  std::string_view after;
};

/// A few timings cannot tell n log n from n.
constexpr auto kRates = std::to_array<Rate>({{0.35, "log ", ""},
                                             {0.75, "√", ""},
                                             {1.35, "", ""},
                                             {1.68, "", "^1.5"},
                                             {2.55, "", "²"},
                                             {3.5, "", "³"},
                                             {4.5, "", "⁴"}});

/// It names a rate only if the middle half of the estimates agree on it.
model::Message growth(const std::vector<double>& exponents, const model::Message& size) {
  const auto rate_of = [](double exponent) {
    return std::ranges::lower_bound(kRates, exponent, {}, &Rate::highest_exponent);
  };
  const std::size_t quarter = exponents.size() / 4;
  const auto* const rate = rate_of(exponents[quarter]);
  if (rate != rate_of(exponents.rbegin()[static_cast<std::ptrdiff_t>(quarter)]))
    return message("grows-with", size);
  if (rate == kRates.end()) return message("grows-exponentially", size);
  return message("grows-like", rate->before, size, rate->after);
}

/// The index of the format's measurement that keeps in proportion to the size, where one does.
std::optional<std::size_t> measurement_that_grew(std::span<const model::Input> timed,
                                                 Measure size) {
  const std::vector<model::Measurement>& last = timed.back().size().measurements;
  for (std::size_t which = 0; which < last.size(); ++which) {
    const auto is_in_proportion = [&](const model::Input& input) {
      const std::vector<model::Measurement>& own = input.size().measurements;
      if (which >= own.size()) return false;
      const double share = static_cast<double>(own[which].value) / size(input) *
                           size(timed.back()) / static_cast<double>(last[which].value);
      return share > 0.75 && share < 1.33;
    };
    const bool may_count = last[which].is_size || timed.back().size().values < 10;
    if (may_count && last[which].name != "passes" && std::ranges::all_of(timed, is_in_proportion))
      return which;
  }
  return std::nullopt;
}

/// Whether the input takes about as long once each of its cases is as small as it can be. The
/// first measurement of an input with cases is their count.
bool cases_cost_the_same(const Evidence& evidence, const model::Input& input, double seconds) {
  const model::InputSource& source = *evidence.problem().inputs;
  const auto is_of_cases = [](const auto& quantity) {
    return quantity.name.id.ends_with("-of-cases");
  };
  if (std::ranges::none_of(source.features().quantities, is_of_cases)) return false;
  const auto count = [](const model::Input& one) { return one.size().measurements.front().value; };
  const Deadline soon = evidence.deadline().within(kSecondsToScaleDown);
  const auto passed = [&] { return soon.passed(); };
  const model::Input least = source.shrink(
      input, {[&](const model::Input& one) { return count(one) == count(input); }, passed, soon});
  const std::vector<model::Measurement>& sizes = least.size().measurements;
  const auto is_least = [](const model::Measurement& one) {
    return one.value <= std::abs(one.least);
  };
  if (!std::all_of(sizes.begin() + 1, sizes.end(), is_least)) return false;
  CaseRunner runner(evidence.subject());
  return evidence.run(runner, {{least}}, kSecondsOfAMeasuredRun).outcome.cpu_seconds > seconds / 2;
}

std::optional<model::Message> measured_growth(const Evidence& evidence) {
  const model::Input& largest = evidence.counterexample().tested.input;
  const Measure size = measure_for(largest);
  CaseRunner runner(evidence.subject());
  model::Oracle& oracle = *evidence.problem().oracle;
  std::vector<Point> own;
  std::vector<Point> reference;
  std::vector<model::Input> timed;  // Those whose time stands out from the noise.
  double start = HUGE_VAL;
  double reference_start = HUGE_VAL;
  bool is_too_slow = false;
  for (const model::Input& input : scaled_down(evidence, largest, size)) {
    if (!is_too_slow && input != largest) {
      const run::Outcome outcome = evidence.run(runner, {{input}}, kSecondsOfAMeasuredRun).outcome;
      if (outcome.succeeded()) {
        start = std::min(start, outcome.cpu_seconds);
        own.push_back({size(input), outcome.cpu_seconds - start});
        if (own.back().seconds >= kSecondsAboveNoise / 4) timed.push_back(input);
      }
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
  const std::vector<double> exponents = exponents_of(own);
  if (exponents.empty()) return std::nullopt;
  const std::optional<std::size_t> grown = measurement_that_grew(timed, size);
  const model::Message name = grown ? model::verbatim(timed.back().size().measurements[*grown].name)
                                    : message("input-size");
  if (grown == 0 && exponents[exponents.size() / 2] < kHighestExponentOfEqualCases &&
      cases_cost_the_same(evidence, timed.back(), start + own.back().seconds))
    return message("each-case-costs-the-same", name);
  const model::Message rate = growth(exponents, name);
  const bool has_answered = !reference.empty() && reference.back().size == size(largest);
  if (!has_answered) return message("time-grows", rate);
  const std::vector<double> rival = exponents_of(reference);
  if (rival.empty() || growth(rival, name).id == "grows-with")
    return message("time-grows-beside-a-moment", rate, reference.back().seconds);
  return message("time-grows-beside", rate, growth(rival, name));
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
