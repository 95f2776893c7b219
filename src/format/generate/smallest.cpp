// Lists inputs as an odometer does: each value is a wheel that shows one of the simplest values of
// its range. The wheels gain a value at each level, for as long as a whole level stays small.

#include "format/generate/smallest.hpp"

#include <map>

#include "format/generate/builder.hpp"
#include "format/generate/order.hpp"

namespace upsolve::format {
namespace {

constexpr int kMostLevels = 1000;
constexpr std::int64_t kMostListedValues = 64;  // In one input.

struct Wheel {
  std::int64_t shown = 0;
  std::int64_t positions = 1;
};

class Lister : public Builder {
 public:
  Lister(const Format& format, Random& source, std::vector<Wheel>& wheels, int level, Work work)
      : Builder(format, source, RepairMode::gentle, work, kMostListedValues),
        wheels_(wheels),
        level_(level) {}

 private:
  std::vector<std::int64_t> choose(const Field& field, std::int64_t length,
                                   Interval bounds) override {
    std::vector<std::int64_t> values;
    while (std::ssize(values) < length)
      values.push_back(next_wheel(bounds, field.sizes ? level_ : level_ + 1));
    return values;
  }

  std::int64_t choose_size(const Field* /*field*/, const Repeat* /*repeat*/,
                           Interval sizes) override {
    return next_wheel(sizes, level_);
  }

  std::int64_t next_wheel(Interval range, int positions) {
    if (used_ == wheels_.size())
      wheels_.push_back({0, saturated(std::min<Wide>(range.size(), positions))});
    return nth_simplest(range, saturated(std::min<Wide>(wheels_[used_++].shown, range.size() - 1)));
  }

  std::vector<Wheel>& wheels_;
  std::size_t used_ = 0;
  int level_;
};

/// Turns to the next reading. False after the last.
bool turn(std::vector<Wheel>& wheels) {
  while (!wheels.empty() && ++wheels.back().shown == wheels.back().positions) wheels.pop_back();
  return !wheels.empty();
}

}  // namespace

std::vector<Input> smallest_inputs(const Format& format, std::size_t count) {
  std::map<Weight, Input> found;
  std::size_t attempts_left = 4 * count;
  Work work(kStepsOfACall / 2);
  for (int level = 1; level <= kMostLevels && attempts_left > 0 && !work.exhausted(); ++level) {
    std::vector<Wheel> wheels;
    do {
      Random random(0);
      Lister lister(format, random, wheels, level, Work(work.left()));
      if (std::optional<Input> input = lister.build()) {
        Weight weight = weigh(format, *input);
        found.emplace(std::move(weight), std::move(*input));
      }
      work.add(lister.steps_spent());
    } while (--attempts_left > 0 && !work.exhausted() && turn(wheels));
  }
  std::vector<Input> inputs;
  for (auto& [weight, input] : found) {
    if (inputs.size() < count) inputs.push_back(std::move(input));
  }
  return inputs;
}

}  // namespace upsolve::format
