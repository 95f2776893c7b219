// Enumerates the simplest values, and repairs or skips illegal combinations. A combination is a
// mixed-radix number with one digit for each value: its rank among the simplest of its range. Each
// level allows one more rank, for as long as a whole level stays small.

#include "format/generate/smallest.hpp"

#include <algorithm>
#include <map>

#include "format/generate/builder.hpp"
#include "format/generate/order.hpp"

namespace upsolve::format {
namespace {

constexpr int kMostLevels = 1000;
constexpr std::int64_t kMostListedValues = 64;  // In one input.

struct Digit {
  std::int64_t rank = 0;
  std::int64_t base = 1;
};

class Lister : public Builder {
 public:
  Lister(const Format& format, Random& source, std::vector<Digit>& digits, int level, Work work)
      : Builder(format, source, RepairMode::gentle, work, kMostListedValues),
        digits_(digits),
        level_(level) {}

 private:
  std::vector<std::int64_t> choose(const Field& field, std::int64_t length,
                                   Interval bounds) override {
    std::vector<std::int64_t> values;
    const ValueSet set = field.set ? field.set->within(bounds) : ValueSet{{bounds}};
    while (std::ssize(values) < length)
      values.push_back(set.member_at(next_digit(set.places(), field.sizes ? level_ : level_ + 1)));
    return values;
  }

  std::int64_t choose_size(const Field* /*field*/, const Repeat* /*repeat*/,
                           Interval sizes) override {
    return next_digit(sizes, level_);
  }

  std::int64_t next_digit(Interval range, int base) {
    if (used_ == digits_.size())
      digits_.push_back({0, saturated(std::min<Wide>(range.size(), base))});
    return nth_simplest(range, saturated(std::min<Wide>(digits_[used_++].rank, range.size() - 1)));
  }

  std::vector<Digit>& digits_;
  std::size_t used_ = 0;
  int level_;
};

/// Moves to the next combination. False after the last.
bool advance(std::vector<Digit>& digits) {
  while (!digits.empty() && ++digits.back().rank == digits.back().base) digits.pop_back();
  return !digits.empty();
}

}  // namespace

std::vector<Input> smallest_inputs(const Format& format, std::size_t count) {
  std::map<Weight, Input> found;
  std::size_t attempts_left = 4 * count;
  Work work(kStepsOfACall / 2);
  for (int level = 1; level <= kMostLevels && attempts_left > 0 && !work.exhausted(); ++level) {
    std::vector<Digit> digits;
    do {
      Random random(0);
      Lister lister(format, random, digits, level, Work(work.left()));
      if (std::optional<Input> input = lister.build()) {
        Weight weight = weigh(format, *input);
        found.emplace(std::move(weight), std::move(*input));
      }
      work.add(lister.steps_spent());
    } while (--attempts_left > 0 && !work.exhausted() && advance(digits));
  }
  std::vector<Input> inputs;
  for (auto& [weight, input] : found) {
    if (inputs.size() < count) inputs.push_back(std::move(input));
  }
  return inputs;
}

std::optional<std::vector<Input>> every_input(const Format& format, std::size_t most) {
  // The values of these kinds are rebuilt after they are chosen, which may miss some inputs.
  const auto is_plain = [](const Field& field) {
    return !field.open && !field.end_of && !field.parents && !field.pattern && !field.balanced &&
           !field.whole_line;
  };
  if (!std::ranges::all_of(format.fields, is_plain)) return std::nullopt;
  std::map<Weight, Input> found;
  std::vector<Digit> digits;
  Work work(kStepsOfACall / 2);
  for (std::size_t attempts = 0; attempts < most && !work.exhausted(); ++attempts) {
    Random random(0);
    Lister lister(format, random, digits, INT32_MAX - 1, Work(work.left()));
    if (std::optional<Input> input = lister.build()) {
      Weight weight = weigh(format, *input);
      found.emplace(std::move(weight), std::move(*input));
    } else if (lister.rejection().too_large || lister.rejection().too_costly) {
      break;
    }
    work.add(lister.steps_spent());
    double combinations = 1;
    for (const Digit& digit : digits) combinations *= static_cast<double>(digit.base);
    if (combinations > 2.0 * static_cast<double>(most)) break;
    if (advance(digits)) continue;
    std::vector<Input> inputs;
    inputs.reserve(found.size());
    for (auto& [weight, input] : found) inputs.push_back(std::move(input));
    return inputs;
  }
  return std::nullopt;
}

}  // namespace upsolve::format
