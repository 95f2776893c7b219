#include "format/draw.hpp"

#include <algorithm>

#include "format/builder.hpp"
#include "format/painter.hpp"

namespace upsolve::format {
namespace {

constexpr int kMostDraws = 300;
constexpr int kMostPassDraws = 40;
constexpr std::int64_t kMostWastedValues = 4 * kMostDrawnValues;

class Drawer : public Builder {
 public:
  Drawer(const Format& format, Random& source, const Plan& plan)
      : Builder(format, source, Mending::free), plan_(plan), size_(plan.size) {
    // Fields that share a palette collide: a shot hits a brick, a query names an element.
    const Palette shared = Painter::any_palette(random);
    const bool sharing = random.chance(30);
    for (const Field& field : format.fields) {
      Palette palette = sharing ? shared : Painter::any_palette(random);
      if (plan.high) palette = random.pick({Palette::highest, Palette::top, Palette::ends});
      if (plan.high && !field.length && field.depth == 0) palette = Palette::highest;
      painters_.emplace_back(random, palette, std::min<std::int64_t>(plan.size, 1000));
      reach_.push_back(plan.full ? Reach::full
                                 : random.pick({Reach::full, Reach::full, Reach::any, Reach::any,
                                                Reach::any, Reach::least}));
    }
  }

  std::int64_t largest_size_drawn() const { return largest_; }
  std::int64_t values_made() const { return kMostDrawnValues - room; }

 private:
  /// How far a field that sizes something goes towards the plan's size.
  enum class Reach { least, any, full };

  std::vector<std::int64_t> choose(const Field& field, std::int64_t length,
                                   Interval bounds) override {
    const bool pinned = plan_.bound && plan_.bound->field == field.id;
    const std::int64_t pin = pinned && plan_.bound->high ? bounds.high : bounds.low;
    const bool first = scope.input().columns[field.id].size() == 0;
    std::vector<std::int64_t> values;
    if (field.sizes) {
      while (std::ssize(values) < length) values.push_back(size_for(field, bounds));
    } else {
      values = painters_[field.id].paint(length, bounds, scope.input());
    }
    if (pinned && length > 0 && (first || (!field.sizes && random.chance(30)))) {
      values[random.below(length)] = pin;
    }
    if (field.sizes && length > 0) largest_ = std::max(largest_, std::ranges::max(values));
    return values;
  }

  std::int64_t size_for(const Field& field, Interval bounds) {
    const std::int64_t least = bounds.nearest(0);
    const std::int64_t most = std::max(least, bounds.nearest(size_));
    if (reach_[field.id] == Reach::full) return most;
    const std::int64_t top =
        reach_[field.id] == Reach::any ? most : bounds.nearest(Wide{least} + 1);
    return random.between(least, std::min(top, most));
  }

  void repeat(const Repeat& repeat, std::int64_t count) override {
    if (!repeat.total) return Builder::repeat(repeat, count);
    // The passes share a total: evenly, or with nearly all of it left for the last.
    const std::int64_t outer_size = size_;
    const bool lopsided = random.chance(30);
    std::int64_t left = scope.evaluate(repeat.total->limit);
    for (std::int64_t pass = 0; pass < count; ++pass) {
      repeats.back().pass = pass;
      const std::int64_t share = left / (count - pass);
      size_ = std::min({outer_size, share, lopsided && pass + 1 < count ? 3 : share});
      left -= pass_within(repeat, share);
    }
    size_ = outer_size;
  }

  /// Draws a pass, ever smaller until its part of the total fits a share. Returns that part.
  std::int64_t pass_within(const Repeat& repeat, std::int64_t share) {
    const Mark start = mark();
    for (;; size_ = size_ * 2 / 3) {
      pass(repeat);
      const std::int64_t part = scope.evaluate_since(repeat.total->sum, start.occurrences);
      if (part <= share || size_ <= 0) return part;
      undo(start);
    }
  }

  void pass(const Repeat& repeat) override {
    if (!repeat.may_reject) return walk(repeat.body);
    const Mark start = mark();
    const std::size_t depth = repeats.size();
    for (int attempt = 1;; ++attempt) {
      try {
        return walk(repeat.body);
      } catch (const Rejection& rejection) {
        if (rejection.too_large || attempt == kMostPassDraws) throw;
      }
      undo(start);
      repeats.resize(depth);
      // A style, or a size, may be what stands in the way.
      const std::size_t id = random.between(repeat.first_field, repeat.end_field - 1);
      if (attempt < 4) continue;
      painters_[id] = Painter(random, Palette::uniform, 1);
      reach_[id] = Reach::any;
    }
  }

  const Plan& plan_;
  std::int64_t size_;
  std::int64_t largest_ = 0;
  std::vector<Painter> painters_;
  std::vector<Reach> reach_;
};

}  // namespace

Input draw(const Format& format, Random& random, const Plan& plan) {
  Plan eased = plan;
  std::int64_t wasted = 0;
  for (int attempt = 1;; ++attempt) {
    Drawer drawer(format, random, eased);
    if (std::optional<Input> input = drawer.build()) return std::move(*input);
    wasted += drawer.values_made();
    const bool hopeless =
        drawer.rejection().too_large && eased.size <= 1 && wasted > kMostWastedValues;
    if (attempt == kMostDraws || hopeless) {
      throw FormatError("found no input that meets the format: " + drawer.rejection().cause);
    }
    if (drawer.rejection().too_large || wasted > kMostWastedValues) {
      eased.size = std::min(eased.size, drawer.largest_size_drawn()) / 2;
      if (attempt > 3) eased.bound.reset();
    } else if (attempt % 8 == 0) {
      // The plan itself may be impossible: too small, too large, or a bound that nothing reaches.
      const std::int64_t widest = std::int64_t{2} << std::min(attempt / 8, 12);
      eased = {.size = random.between<std::int64_t>(1, widest), .full = random.chance(30)};
    }
  }
}

std::int64_t largest_size(const Format& format) {
  std::int64_t largest = 1;
  for (const Field& field : format.fields) {
    if (field.sizes) largest = std::max(largest, field.outer.high);
  }
  return std::min(largest, kLargestSize);
}

}  // namespace upsolve::format
