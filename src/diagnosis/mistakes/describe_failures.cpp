// Describes a failure without knowing its cause. It looks for one property, value or threshold that
// separates all failing inputs from all passing ones, and for one relation that holds between every
// wrong number and its answer. Each needs enough runs on both sides to rule out chance.
#include "diagnosis/mistakes/describe_failures.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "support/text.hpp"

namespace upsolve::diagnosis {
namespace {

using model::Message;
using model::message;
using Wide = model::WideInteger;
using Cases = std::vector<const Case*>;

constexpr std::size_t kVariedProbes = 120;
constexpr std::size_t kRoundsAtOnce = 6;
constexpr std::size_t kLeastOnEachSide = 8;  // Fewer inputs than this share things by chance.

model::Value shown(Wide number) {
  if (number < INT64_MIN || number > INT64_MAX) return fmt::format("{}", number);
  return static_cast<std::int64_t>(number);
}

/// The value of a word that is a whole number of up to 36 digits.
std::optional<Wide> whole_number(std::string_view word) {
  const std::string_view digits = word.substr(word.starts_with('-') ? 1 : 0);
  if (digits.empty() || digits.size() > 36) return std::nullopt;
  Wide value = 0;
  for (const char digit : digits) {
    if (digit < '0' || digit > '9') return std::nullopt;
    value = value * 10 + (digit - '0');
  }
  return word.starts_with('-') ? -value : value;
}

std::optional<Wide> answer_as_a_number(const Case& tested) {
  if (!tested.answer) return std::nullopt;
  const auto all = words(tested.answer->text);
  return all.size() == 1 ? whole_number(all[0]) : std::nullopt;
}

/// The limit of an integer type that lies in low..high, if any. As a threshold, 32,767 tells the
/// user more than 32,764.
std::optional<Wide> round_limit(Wide low, Wide high) {
  for (const int bits : {64, 63, 32, 31, 16, 15, 8, 7}) {
    if (const Wide limit = (Wide{1} << bits) - 1; low <= limit && limit <= high) return limit;
  }
  return std::nullopt;
}

/// A value or a threshold of one quantity that tells the failing cases from the passing ones.
std::optional<Message> split_by(const Message& name,
                                const std::function<std::optional<Wide>(const Case&)>& quantity,
                                const Cases& failing, const Cases& passing) {
  std::set<Wide> bad;
  std::set<Wide> good;
  for (const auto& [cases, values] : {std::pair{&failing, &bad}, {&passing, &good}}) {
    for (const Case* one : *cases) {
      const std::optional<Wide> value = quantity(*one);
      if (!value) return std::nullopt;
      values->insert(*value);
    }
  }
  const Wide least = *bad.begin();
  const Wide most = *bad.rbegin();
  if (least == most && !good.contains(least)) return message("is", name, shown(least));
  if (least > *good.rbegin()) {
    const std::optional<Wide> limit = round_limit(*good.rbegin(), least - 1);
    return limit ? message("exceeds", name, shown(*limit))
                 : message("is-at-least", name, shown(least));
  }
  if (most < *good.begin()) return message("is-at-most", name, shown(most));
  return std::nullopt;
}

std::optional<Message> shared_condition(const model::Features& features, const Cases& failing,
                                        const Cases& passing) {
  if (std::min(failing.size(), passing.size()) < kLeastOnEachSide) return std::nullopt;
  for (const model::Features::Property& property : features.properties) {
    const auto has = [&](const Case* one) { return property.holds(one->input); };
    if (std::ranges::all_of(failing, has) && std::ranges::none_of(passing, has))
      return property.text;
  }
  if (auto split = split_by(message("the-answer"), answer_as_a_number, failing, passing))
    return split;
  for (const model::Features::Quantity& quantity : features.quantities) {
    const auto of_case = [&](const Case& one) { return quantity.of(one.input); };
    if (auto split = split_by(quantity.name, of_case, failing, passing)) return split;
  }
  return std::nullopt;
}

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
    return message("always-prints", shown(first.printed));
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
    return excess > 0 ? message("too-large-by", shown(excess))
                      : message("too-small-by", shown(-excess));
  }
  if (all.size() >= 3 * kLeastOnEachSide &&
      always([&](WrongNumber one) { return (one.printed > one.right) == (excess > 0); })) {
    return excess > 0 ? message("too-large") : message("too-small");
  }
  return std::nullopt;
}

/// Inputs near the failures find where failing stops. Varied ones make up for the shrinker's runs,
/// which are nearly all tiny.
void gather_more(ProbeSupply& supply) {
  const std::vector<Case>& varied = supply.varied();
  for (std::size_t round = 0; round < kVariedProbes && supply.has_time();) {
    std::vector<Case> cases;
    for (const std::size_t end = round + kRoundsAtOnce; round < end; ++round) {
      if (round < varied.size()) cases.push_back(varied[round]);
      if (std::optional<Case> near = supply.near_a_failure()) cases.push_back(std::move(*near));
    }
    supply.probe(std::move(cases));
  }
}

}  // namespace

std::optional<model::Diagnosis> describe_failures(const Evidence& evidence, ProbeSupply& supply) {
  gather_more(supply);
  Cases failing;
  Cases passing;
  for (const Tried& tried : evidence.all())
    (evidence.failed(tried) ? failing : passing).push_back(&tried.tested);

  model::Diagnosis diagnosis;
  if (passing.empty() && failing.size() >= kLeastOnEachSide) {
    diagnosis.sentences.push_back(message("fails-on-all", failing.size()));
  } else if (auto when =
                 shared_condition(evidence.problem().inputs->features(), failing, passing)) {
    diagnosis.sentences.push_back(
        message("fails-only-when", *when, failing.size(), passing.size()));
  }
  if (const std::optional<Message> how = relation_to_the_answer(wrong_numbers(evidence)))
    diagnosis.sentences.push_back(message("in-its-failures", failing.size(), *how));
  return diagnosis.sentences.empty() ? std::nullopt : std::optional(diagnosis);
}

}  // namespace upsolve::diagnosis
