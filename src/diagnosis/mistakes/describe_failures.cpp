// Describes a failure without knowing its cause: by a condition that all failing inputs meet, and
// by one relation that holds between every wrong number and its answer. Each needs enough runs to
// rule out chance.
#include "diagnosis/mistakes/describe_failures.hpp"

#include <algorithm>

#include "diagnosis/mistakes/conditions.hpp"
#include "support/text.hpp"

namespace upsolve::diagnosis {
namespace {

using model::Message;
using model::message;
using Wide = model::WideInteger;

constexpr std::size_t kVariedProbes = 120;
constexpr std::size_t kRoundsAtOnce = 6;
constexpr double kShareOfTheTimeForGathering = 0.7;  // The rest is for a condition's edges.

struct WrongNumber {
  Wide right;
  Wide printed;
};

/// The number that each failing run printed, with its answer. Empty unless every failure is one
/// whole number in place of another.
std::vector<WrongNumber> wrong_numbers(const Evidence& evidence) {
  std::vector<WrongNumber> found;
  if (!evidence.problem().checker->comparison()) return found;
  for (const Tried& tried : evidence.all()) {
    if (!evidence.failed(tried)) continue;
    const auto printed = words(tried.attempt.outcome.output);
    if (!tried.attempt.judged || printed.empty()) return {};
    if (printed.size() > 1 && evidence.usual() == model::Sides{}) return {};
    const auto right = answer_as_a_number(tried.tested);
    const auto wrong = whole_number(evidence.usual().back ? printed.back() : printed.front());
    if (!right || !wrong || *right == *wrong) return {};
    found.push_back({*right, *wrong});
  }
  return found;
}

std::optional<Message> relation_to_the_answer(const std::vector<WrongNumber>& all) {
  if (all.size() < kLeastOnEachSide) return std::nullopt;
  const auto always = [&](auto holds) { return std::ranges::all_of(all, holds); };
  const WrongNumber first = all.front();
  if (always([&](WrongNumber one) { return one.printed == first.printed; }))
    return message("always-prints", shown_number(first.printed));
  for (const int bits : {64, 32, 16, 8}) {
    const Wide modulus = Wide{1} << bits;
    if (always([&](WrongNumber one) {
          const bool fits = -modulus / 2 <= one.printed && one.printed < modulus;
          return fits && (one.right - one.printed) % modulus == 0;
        })) {
      return message("prints-modulo", bits);
    }
  }
  const Wide excess = first.printed - first.right;
  if (always([&](WrongNumber one) { return one.printed - one.right == excess; })) {
    return excess > 0 ? message("too-large-by", shown_number(excess))
                      : message("too-small-by", shown_number(-excess));
  }
  if (all.size() >= 3 * kLeastOnEachSide &&
      always([&](WrongNumber one) { return (one.printed > one.right) == (excess > 0); })) {
    return excess > 0 ? message("too-large") : message("too-small");
  }
  return std::nullopt;
}

/// Inputs near the failures find where failing stops. Varied ones make up for the shrinker's runs,
/// which are nearly all tiny.
void gather_more(const Evidence& evidence, ProbeSupply& supply) {
  const Deadline enough =
      evidence.deadline().within(kShareOfTheTimeForGathering * evidence.deadline().seconds_left());
  const std::vector<Case>& varied = supply.varied();
  for (std::size_t round = 0; round < kVariedProbes && supply.has_time() && !enough.passed();) {
    std::vector<Case> cases;
    for (const std::size_t end = round + kRoundsAtOnce; round < end; ++round) {
      if (round < varied.size()) cases.push_back(varied[round]);
      if (std::optional<Case> near = supply.near_a_failure()) cases.push_back(std::move(*near));
    }
    supply.probe(std::move(cases));
  }
}

}  // namespace

std::optional<model::Diagnosis> describe_failures(Evidence& evidence, ProbeSupply& supply) {
  gather_more(evidence, supply);
  const std::optional<Message> when = shared_condition(evidence, supply);
  const auto failing = static_cast<std::size_t>(std::ranges::count_if(
      evidence.all(), [&](const Tried& tried) { return evidence.failed(tried); }));
  const std::size_t passing = evidence.all().size() - failing;

  model::Diagnosis diagnosis;
  if (passing == 0 && failing >= kLeastOnEachSide)
    diagnosis.sentences.push_back(message("fails-on-all", failing));
  if (when) diagnosis.sentences.push_back(message("fails-only-when", *when, failing, passing));
  if (const std::optional<Message> how = relation_to_the_answer(wrong_numbers(evidence)))
    diagnosis.sentences.push_back(message("in-its-failures", failing, *how));
  return diagnosis.sentences.empty() ? std::nullopt : std::optional(diagnosis);
}

}  // namespace upsolve::diagnosis
