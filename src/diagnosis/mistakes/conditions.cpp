// Looks for a property, or a range of one quantity, that separates all failing inputs from all
// passing ones. The failures that are known were mostly made by the shrinker, so they crowd at one
// end of the true range. Before a range is stated, the program therefore runs on inputs just
// outside each of its ends, and any gap to the nearest passing input is halved until it closes.
// An end that could not be tested is stated by that passing input: "n exceeds 300".
#include "diagnosis/mistakes/conditions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "inputs/variation/text_variations.hpp"
#include "support/text.hpp"

namespace upsolve::diagnosis {
namespace {

using model::Message;
using model::message;
using Wide = model::WideInteger;
using CaseQuantity = std::function<std::optional<Wide>(const Case&)>;

constexpr int kMostRoundsAtTheEdges = 16;
constexpr int kMostTriesToResize = 400;

/// The values of a quantity on which the program fails, and the nearest on which it passes.
struct FailingRange {
  Wide least = 0;
  Wide most = 0;
  std::optional<Wide> below;
  std::optional<Wide> above;
  /// No legal input lies past that end.
  bool starts_at_a_bound = false;
  bool ends_at_a_bound = false;

  bool has_exact_start() const { return below ? *below == least - 1 : starts_at_a_bound; }
  bool has_exact_end() const { return above ? *above == most + 1 : ends_at_a_bound; }
};

/// None if an input lacks the quantity, or a passing one lies among the failing ones.
std::optional<FailingRange> failing_range(const Evidence& evidence, const CaseQuantity& quantity) {
  std::set<Wide> bad;
  std::set<Wide> good;
  for (const Tried& tried : evidence.all()) {
    const std::optional<Wide> value = quantity(tried.tested);
    if (!value) return std::nullopt;
    (evidence.failed(tried) ? bad : good).insert(*value);
  }
  FailingRange range{*bad.begin(), *bad.rbegin()};
  const auto next = good.lower_bound(range.least);
  if (next != good.begin()) range.below = *std::prev(next);
  if (next != good.end()) range.above = *next;
  return range.above && *range.above <= range.most ? std::nullopt : std::optional(range);
}

/// Finds the failing range of a quantity of the input, by runs at its edges.
class EdgeTester {
 public:
  EdgeTester(Evidence& evidence, ProbeSupply& supply, const model::Features::Quantity& quantity)
      : evidence_(evidence),
        supply_(supply),
        source_(*evidence.problem().inputs),
        of_(quantity.of) {}

  std::optional<FailingRange> tested_range() {
    const CaseQuantity quantity = [&](const Case& one) { return of_(one.input); };
    std::optional<FailingRange> range = failing_range(evidence_, quantity);
    try {
      for (int round = 0; range && round < kMostRoundsAtTheEdges; ++round) {
        if (!evidence_.probe(edge_cases(*range, round == 0), kSecondsForANewInput)) break;
        range = failing_range(evidence_, quantity);
      }
    } catch (const Interrupted&) {
      // The edges that are left are stated as untested.
    }
    return range;
  }

 private:
  /// Also notes in the range the ends past which no input can be made.
  std::vector<Case> edge_cases(FailingRange& range, bool is_first) {
    std::vector<Case> cases;
    const auto test = [&](Wide end, std::optional<Wide> passing, int outward) {
      // Without a passing input on this side, only a single value is worth telling from a
      // threshold.
      if (passing ? *passing == end + outward : range.least < range.most) return false;
      const Wide target = passing && !is_first ? end + (*passing - end) / 2 : end + outward;
      const std::optional<model::Input> input = input_near(target, end);
      evidence_.deadline().enforce();
      if (input && !evidence_.has_met(*input)) cases.push_back({{*input}});
      return !input;
    };
    range.starts_at_a_bound = test(range.least, range.below, -1);
    range.ends_at_a_bound = test(range.most, range.above, 1) && largest_;
    return cases;
  }

  /// An input whose quantity is the target, or else lies on the target's side of the range's end.
  std::optional<model::Input> input_near(Wide target, Wide end) {
    const auto lies_outside = [&](const model::Input& input) {
      const std::optional<Wide> value = of_(input);
      return value && (target > end ? *value > end : *value < end);
    };
    // A failing input with just that number changed keeps whatever else the failure needs.
    const auto at_the_end = std::ranges::find_if(
        evidence_.all(), [&](const Tried& tried) { return of_(tried.tested.input) == end; });
    std::optional<model::Input> made = source_.propose(
        inputs::with_number_replaced(at_the_end->tested.input.text(), fmt::format("{}", end),
                                     fmt::format("{}", target)),
        evidence_.deadline());
    if (!made || !lies_outside(*made)) made = shrunk_to(target);
    return made && lies_outside(*made) ? made : std::nullopt;
  }

  /// A size cannot change alone, so the shrinker cuts down the nearest input that exceeds it.
  std::optional<model::Input> shrunk_to(Wide target) {
    const auto excess = [&](const model::Input& input) -> Wide {
      const std::optional<Wide> value = of_(input);
      return !value ? -1 : target < 0 ? target - *value : *value - target;
    };
    std::optional<model::Input> best;
    Wide least_excess = 0;
    const auto offer = [&](const model::Input& input) {
      const Wide over = excess(input);
      if (over >= 0 && (!best || over < least_excess)) {
        best = input;
        least_excess = over;
      }
      return over >= 0;
    };
    for (const Tried& tried : evidence_.all()) offer(tried.tested.input);
    for (const Case& one : supply_.varied()) offer(one.input);
    if (!best && !largest_) largest_ = source_.stream(1, 1)->largest(evidence_.deadline());
    if (!best && largest_) offer(largest_->input);
    if (!best || least_excess == 0) return best;
    int tries = 0;
    const auto fails = [&](const model::Input& input) {
      ++tries;
      return offer(input);
    };
    const auto spent = [&] {
      return least_excess == 0 || tries >= kMostTriesToResize || evidence_.deadline().passed();
    };
    source_.shrink(model::Input(*best), {fails, spent, evidence_.deadline()});
    return best;
  }

  Evidence& evidence_;
  ProbeSupply& supply_;
  const model::InputSource& source_;
  const std::function<std::optional<Wide>(const model::Input&)>& of_;
  std::optional<model::Drawn> largest_;
};

/// The limit of an integer type that lies in the gap below the range and close to its start, if
/// any. As a threshold, 32,767 tells the user more than 32,764.
std::optional<Wide> round_limit(Wide passing, Wide failing) {
  for (const int bits : {64, 63, 32, 31, 16, 15, 8, 7}) {
    const Wide limit = (Wide{1} << bits) - 1;
    if (passing <= limit && limit < failing && failing - limit <= limit / 64) return limit;
  }
  return std::nullopt;
}

/// `sign` is one of = > < >= <=.
Message compared(const Message& name, std::string_view sign, Wide number) {
  const model::Value value = shown_number(number);
  if (sign == "=") return message("is", name, value);
  if (sign == ">=") return message("is-at-least", name, value);
  if (sign == "<=") return message("is-at-most", name, value);
  if (sign == ">")
    return number == 0 ? message("is-positive", name) : message("exceeds", name, value);
  return number == 0 ? message("is-negative", name) : message("is-less-than", name, value);
}

/// A bound on the largest or the smallest of many values is said of some of them, or of all.
Message bound_in_words(const Message& name, std::string_view sign, Wide number, bool is_lower) {
  const bool is_largest = name.id.starts_with("largest-");
  if (!is_largest && !name.id.starts_with("smallest-")) return compared(name, sign, number);
  const model::Value& field = name.values.front();
  const bool of_some = is_largest == is_lower;
  if (!name.id.ends_with("-of-cases"))
    return compared(of_some ? message("some", field) : message("every", field), sign, number);
  return of_some ? message("some-case-has", field, sign, shown_number(number))
                 : message("every-case-has", field, sign, shown_number(number));
}

std::optional<Message> range_in_words(const Message& name, const FailingRange& range) {
  const auto& [least, most, below, above, starts_at_a_bound, ends_at_a_bound] = range;
  const bool is_exact = range.has_exact_start() && range.has_exact_end();
  if (below && above) {
    if (!is_exact) return std::nullopt;
    if (least == most) return compared(name, "=", least);
    return message("is-between", name, shown_number(least), shown_number(most));
  }
  if (is_exact && least == most) return bound_in_words(name, "=", least, below.has_value());
  if (below) {
    if (const auto limit = round_limit(*below, least))
      return bound_in_words(name, ">", *limit, true);
    return *below == least - 1 && *below != 0 ? bound_in_words(name, ">=", least, true)
                                              : bound_in_words(name, ">", *below, true);
  }
  if (!above) return std::nullopt;
  if (most < 0 && *above >= 0) return bound_in_words(name, "<", 0, false);
  return *above == most + 1 && most >= 0 ? bound_in_words(name, "<=", most, false)
                                         : bound_in_words(name, "<", *above, false);
}

}  // namespace

model::Value shown_number(Wide number) {
  if (number < INT64_MIN || number > INT64_MAX) return fmt::format("{}", number);
  return static_cast<std::int64_t>(number);
}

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

std::optional<Message> shared_condition(Evidence& evidence, ProbeSupply& supply) {
  const auto failing = static_cast<std::size_t>(std::ranges::count_if(
      evidence.all(), [&](const Tried& tried) { return evidence.failed(tried); }));
  if (std::min(failing, evidence.all().size() - failing) < kLeastOnEachSide) return std::nullopt;
  const model::Features features = evidence.problem().inputs->features();
  for (const model::Features::Property& property : features.properties) {
    const auto tells = [&](const Tried& tried) {
      return property.holds(tried.tested.input) == evidence.failed(tried);
    };
    if (std::ranges::all_of(evidence.all(), tells)) return property.text;
  }
  // No input can be made for a given answer, so only the known runs show its edges. If none of them
  // has a negative answer, 0 is taken for a bound.
  if (std::optional<FailingRange> range = failing_range(evidence, answer_as_a_number)) {
    range->starts_at_a_bound = range->least == 0;
    if (auto said = range_in_words(message("the-answer"), *range)) return said;
  }
  for (const model::Features::Quantity& quantity : features.quantities) {
    const std::optional<FailingRange> range = EdgeTester(evidence, supply, quantity).tested_range();
    if (auto said = range ? range_in_words(quantity.name, *range) : std::nullopt) return said;
  }
  return std::nullopt;
}

}  // namespace upsolve::diagnosis
