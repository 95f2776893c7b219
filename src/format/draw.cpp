#include "format/draw.hpp"

#include <algorithm>

#include "format/builder.hpp"
#include "format/dimension.hpp"
#include "format/graph_shapes.hpp"
#include "format/painter.hpp"
#include "support/text.hpp"

namespace upsolve::format {
namespace {

constexpr int kMostDraws = 300;
constexpr int kMostPassDraws = 40;
constexpr std::int64_t kMostRedrawnPasses = 200'000;
constexpr std::int64_t kLargestSizeBesideOpenOnes = 16;
constexpr std::int64_t kValuesOfLargeCases = 500'000;
constexpr std::int64_t kMostWastedValues = kMostDrawnValues;
constexpr std::int64_t kStepsOfAValue = 100;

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
  /// The work done, counted in values.
  std::int64_t effort() const {
    return kMostDrawnValues - room + 20 * redrawn_ + scope.steps() / kStepsOfAValue;
  }

 private:
  /// How far a field that sizes something goes towards the plan's size.
  enum class Reach { least, any, full };

  std::vector<std::int64_t> choose(const Field& field, std::int64_t length,
                                   Interval bounds) override {
    if (graph_ != nullptr && field.id - graph_->first_field < 2) {
      const Edge edge = edges_[open_passes.back()];
      return {graph_->graph->first_vertex +
              (field.id == graph_->first_field ? edge.from : edge.to)};
    }
    if (field.parents) {
      std::vector<Edge> edges = draw_edges(*field.parents, length + 1, length, random);
      return parents_of_tree(*field.parents, edges);
    }
    std::vector<std::int64_t> values;
    if (field.sizes) {
      while (std::ssize(values) < length) values.push_back(size_for(field.id, field.open, bounds));
    } else {
      values = painters_[field.id].paint(length, bounds, scope.input());
      if (field.distinct && random.chance(50)) random.shuffle(values);
    }
    const bool first = scope.input().columns[field.id].size() == 0;
    if (is_pinned(field.id) && length > 0 && (first || (!field.sizes && random.chance(30)))) {
      values[random.below(length)] = plan_.bound->high ? bounds.high : bounds.low;
    }
    if (field.sizes && length > 0) largest_ = std::max(largest_, std::ranges::max(values));
    return values;
  }

  std::int64_t choose_size(const Field* field, const Repeat* repeat, Interval sizes) override {
    const Size& free = field != nullptr ? *field->length : repeat->count;
    const std::size_t id = field != nullptr ? field->id : repeat->first_field;
    if (free.open) sizes.high = sizes.nearest(Wide{sizes.low} + free.outer.size() - 1);
    const bool pinned = is_pinned(id) && scope.input().columns[id].size() == 0 && random.chance(50);
    const std::int64_t chosen = !pinned             ? size_for(id, free.open, sizes)
                                : plan_.bound->high ? sizes.high
                                                    : sizes.low;
    largest_ = std::max(largest_, chosen);
    return chosen;
  }

  bool is_pinned(std::size_t id) const { return plan_.bound && plan_.bound->field == id; }

  std::int64_t size_for(std::size_t id, bool open, Interval bounds) {
    const std::int64_t least = bounds.nearest(0);
    // Without a bound on it, many large cases would be no fair test of time.
    if (open && size_ > kLargestSizeBesideOpenOnes &&
        scope.format().sizes.high > kLargestSizeBesideOpenOnes) {
      return bounds.nearest(1);
    }
    const std::int64_t most = std::max(least, bounds.nearest(size_));
    if (reach_[id] == Reach::full) return most;
    const std::int64_t top = reach_[id] == Reach::any ? most : bounds.nearest(Wide{least} + 1);
    return random.between(least, std::min(top, most));
  }

  void make_passes(const Repeat& repeat, std::int64_t count) override {
    if (repeat.graph) {
      edges_ =
          draw_edges(*repeat.graph, count == 0 ? 0 : size(repeat.graph->vertices), count, random);
      graph_ = &repeat;
    }
    if (repeat.total) {
      share_total(repeat, count);
    } else {
      share_room(repeat, count);
    }
    if (repeat.graph) graph_ = nullptr;
  }

  /// Where the passes cannot all be large, the first are and the rest are tiny. So the number of
  /// cases and the size of a case both reach their bounds.
  void share_room(const Repeat& repeat, std::int64_t count) {
    const std::int64_t outer_size = size_;
    const std::int64_t before = room;
    for (std::int64_t number = 0; number < count; ++number) {
      draw_pass(repeat, number);
      const std::int64_t used = before - room;
      if (used > kValuesOfLargeCases && used / (number + 1) > before / count)
        size_ = std::min<std::int64_t>(size_, 3);
    }
    size_ = outer_size;
  }

  void share_total(const Repeat& repeat, std::int64_t count) {
    // The passes share a total: evenly, or with nearly all of it left for the last.
    const std::int64_t outer_size = size_;
    const bool lopsided = random.chance(30);
    std::int64_t left = scope.evaluate(repeat.total->limit);
    for (std::int64_t number = 0; number < count; ++number) {
      const std::int64_t share = left / (count - number);
      size_ = std::min({outer_size, share, lopsided && number + 1 < count ? 3 : share});
      left = saturated(Wide{left} - pass_within(repeat, number, share));
    }
    size_ = outer_size;
  }

  /// Draws a pass, ever smaller until its part of the total fits a share. Returns that part.
  std::int64_t pass_within(const Repeat& repeat, std::int64_t number, std::int64_t share) {
    const Mark start = mark();
    for (;; size_ = size_ * 2 / 3) {
      draw_pass(repeat, number);
      const std::int64_t part = scope.evaluate_since(repeat.total->sum, start.occurrences);
      if (part <= share || size_ <= 0) return part;
      undo(start);
    }
  }

  void draw_pass(const Repeat& repeat, std::int64_t number) {
    if (!repeat.may_reject) return pass(repeat, number);
    const Mark start = mark();
    const std::size_t depth = open_passes.size();
    for (int attempt = 1;; ++attempt) {
      try {
        return pass(repeat, number);
      } catch (const Rejection& rejection) {
        if (rejection.too_large || attempt == kMostPassDraws || ++redrawn_ > kMostRedrawnPasses)
          throw;
      }
      undo(start);
      open_passes.resize(depth);
      if (!repeat.graph) graph_ = nullptr;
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
  std::int64_t redrawn_ = 0;
  const Repeat* graph_ = nullptr;  ///< The one under way, whose edges are these.
  std::vector<Edge> edges_;
};

}  // namespace

Input draw(const Format& format, Random& random, const Plan& plan, Tally* tally) {
  Plan eased = plan;
  std::int64_t wasted = 0;
  for (int attempt = 1;; ++attempt) {
    Drawer drawer(format, random, eased);
    std::optional<Input> input = drawer.build();
    if (tally != nullptr && !drawer.rejection().too_large) {
      ++tally->draws;
      if (!input) ++tally->rejected[drawer.rejection().cause];
      if (input && drawer.mended()) ++tally->mended;
    }
    if (input) return std::move(*input);
    wasted += drawer.effort();
    const bool hopeless = wasted > (eased.size <= 1 ? 2 : 8) * kMostWastedValues ||
                          (drawer.rejection().too_large && eased.size == 0 && attempt > 30);
    if (attempt == kMostDraws || hopeless) {
      throw FormatError("found no input that meets the format: " +
                        printable(drawer.rejection().cause));
    }
    if (drawer.rejection().too_large || wasted > kMostWastedValues) {
      eased.size = std::min(eased.size, drawer.largest_size_drawn()) /
                   (wasted > 2 * kMostWastedValues ? 8 : 2);
      if (attempt > 3) eased.bound.reset();
    } else if (attempt == 2 && eased.bound) {
      // A size that takes all of a total needs the others at their least.
      eased.size = 1;
    } else if (attempt % 8 == 0) {
      // The plan itself may be impossible: too small, too large, or a bound that nothing reaches.
      const std::int64_t widest = std::int64_t{2} << std::min(attempt / 8, 12);
      eased = {.size = random.between<std::int64_t>(1, widest), .full = random.chance(30)};
    }
  }
}

std::int64_t largest_size(const Format& format) {
  return std::min(format.sizes.high, kLargestSize);
}

std::int64_t open_multiple(const Format& format, const Input& input) {
  Draft draft = to_draft(format, input);
  std::int64_t largest = 1;
  for (const Dimension& dimension : dimensions(draft)) {
    const Draft& node = dimension.counter != nullptr ? *dimension.counter : *dimension.outer[0];
    const bool open = node.repeat != nullptr ? node.repeat->count.open
                      : node.field->length   ? node.field->length->open
                                             : node.field->open;
    if (open) largest = std::max(largest, dimension.size());
  }
  return largest;
}

}  // namespace upsolve::format
