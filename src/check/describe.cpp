#include "check/describe.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "check/traits.hpp"
#include "support/text.hpp"

namespace upsolve::check {
namespace {

using format::Wide;
using Cases = std::vector<const Case*>;

constexpr std::size_t kVariedProbes = 120;
constexpr std::size_t kLeastOnEachSide = 8;  // Fewer inputs than this share things by chance.

std::string shown(Wide number) {
  return format::Interval{}.contains(number) ? with_commas(format::saturated(number))
                                             : fmt::to_string(number);
}

/// The limit of a type or a buffer in low..high, if there is one: 32,767 says more than 32,764.
std::optional<Wide> round_limit(Wide low, Wide high) {
  for (const int bits : {64, 63, 32, 31, 16, 15, 8, 7}) {
    if (const Wide limit = (Wide{1} << bits) - 1; low <= limit && limit <= high) return limit;
  }
  return std::nullopt;
}

std::optional<std::string> split_by(const Measure& measure, const Cases& failing,
                                    const Cases& passing) {
  std::set<Wide> bad;
  std::set<Wide> good;
  for (const auto& [cases, values] : {std::pair{&failing, &bad}, {&passing, &good}}) {
    for (const Case* one : *cases) {
      const std::optional<Wide> value = measure.of(*one);
      if (!value) return std::nullopt;
      values->insert(*value);
    }
  }
  const Wide least = *bad.begin();
  const Wide most = *bad.rbegin();
  if (least == most && !good.contains(least)) return measure.name + " is " + shown(least);
  if (least > *good.rbegin()) {
    const std::optional<Wide> limit = round_limit(*good.rbegin(), least - 1);
    return measure.name + (limit ? " exceeds " + shown(*limit) : " is at least " + shown(least));
  }
  if (most < *good.begin()) return measure.name + " is at most " + shown(most);
  return std::nullopt;
}

std::optional<std::string> condition(const format::Format& format, const Cases& failing,
                                     const Cases& passing) {
  if (std::min(failing.size(), passing.size()) < kLeastOnEachSide) return std::nullopt;
  for (const Trait& trait : traits(format)) {
    const auto has = [&](const Case* one) { return trait.holds(*one); };
    if (std::ranges::all_of(failing, has) && std::ranges::none_of(passing, has)) return trait.text;
  }
  for (const Measure& measure : measures(format)) {
    if (std::optional<std::string> text = split_by(measure, failing, passing)) return text;
  }
  return std::nullopt;
}

struct Slip {
  Wide right;
  Wide printed;
};

/// Empty unless every failure is one whole number in place of another.
std::vector<Slip> slips(const Evidence& evidence) {
  std::vector<Slip> found;
  if (evidence.problem().checker) return found;
  for (const Tried& tried : evidence.all()) {
    if (!evidence.failed(tried)) continue;
    const auto wanted = words(tried.tested.expected);
    const auto printed = words(tried.attempt.outcome.output);
    if (!tried.attempt.outcome.succeeded() || wanted.size() != 1 || printed.empty()) return {};
    if (printed.size() > 1 && evidence.usual() == Sides{}) return {};
    const auto right = whole_number(wanted[0]);
    const auto wrong = whole_number(evidence.usual().back ? printed.back() : printed.front());
    if (!right || !wrong || *right == *wrong) return {};
    found.push_back({*right, *wrong});
  }
  return found;
}

std::optional<std::string> relation(const std::vector<Slip>& all) {
  if (all.size() < kLeastOnEachSide) return std::nullopt;
  const auto always = [&](auto holds) { return std::ranges::all_of(all, holds); };
  const Slip first = all.front();
  if (always([&](Slip slip) { return slip.printed == first.printed; })) {
    return "it always prints " + shown(first.printed);
  }
  for (const int bits : {64, 32, 16, 8}) {
    const Wide modulus = Wide{1} << bits;
    if (always([&](Slip slip) {
          const bool fits = -modulus / 2 <= slip.printed && slip.printed < modulus;
          return fits && (slip.right - slip.printed) % modulus == 0;
        })) {
      return fmt::format("it prints the answer modulo 2^{}", bits);
    }
  }
  const Wide excess = first.printed - first.right;
  const std::string_view direction = excess > 0 ? "large" : "small";
  if (always([&](Slip slip) { return slip.printed - slip.right == excess; })) {
    return fmt::format("its answer is always {} too {}", shown(format::magnitude(excess)),
                       direction);
  }
  if (all.size() >= 3 * kLeastOnEachSide &&
      always([&](Slip slip) { return (slip.printed > slip.right) == (excess > 0); })) {
    return fmt::format("its answer is always too {}", direction);
  }
  return std::nullopt;
}

/// Inputs near the failures find where they end; varied ones undo the shrinker's bias to the small.
void widen(Evidence& evidence) {
  const std::vector<Case>& varied = evidence.varied();
  for (std::size_t round = 0; round < kVariedProbes && evidence.has_time(); ++round) {
    if (round < varied.size()) evidence.probe(varied[round]);
    if (const std::optional<Case> near = evidence.near_a_failure()) evidence.probe(*near);
  }
}

}  // namespace

std::optional<model::Diagnosis> describe(Evidence& evidence) {
  widen(evidence);
  Cases failing;
  Cases passing;
  for (const Tried& tried : evidence.all()) {
    (evidence.failed(tried) ? failing : passing).push_back(&tried.tested);
  }
  std::vector<std::string> sentences;
  const std::string failures = with_commas(std::ssize(failing));
  if (passing.empty() && failing.size() >= kLeastOnEachSide) {
    sentences.push_back(fmt::format("It fails on all {} inputs tried.", failures));
  } else if (const auto when = condition(evidence.problem().format, failing, passing)) {
    sentences.push_back(
        fmt::format("It fails only when {}: on all {} such inputs tried, and on none of {} others.",
                    *when, failures, with_commas(std::ssize(passing))));
  }
  if (const std::optional<std::string> how = relation(slips(evidence))) {
    sentences.push_back(fmt::format("In {} failures, {}.", failures, *how));
  }
  if (sentences.empty()) return std::nullopt;
  return model::Diagnosis{
      .sentences = {model::verbatim(fmt::to_string(fmt::join(sentences, " ")))}};
}

}  // namespace upsolve::check
