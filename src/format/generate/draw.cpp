// An input is drawn by walking the format once, with sizes that follow a plan and values in each
// field's style. Where a condition fails and cannot be repaired, the pass is drawn again, and then
// the whole input, under a plan that is eased each time. All of that shares one limit on work.
#include "format/generate/draw.hpp"

#include <algorithm>
#include <numeric>
#include <ranges>

#include "format/generate/builder.hpp"
#include "format/generate/dimension.hpp"
#include "format/model/graph.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"
#include "values/binary_tree.hpp"
#include "values/shapes.hpp"
#include "values/value_style.hpp"

namespace upsolve::format {
namespace {

using values::Distribution, values::ValueStyle;

constexpr int kMostDraws = 300;
constexpr int kMostPassDraws = 40;
// Of one attempt, over all its repeats: nested ones must not multiply their retries.
constexpr std::int64_t kMostRedrawnPasses = 400;
constexpr std::int64_t kRedrawnPassesForAValue = 20;
constexpr std::int64_t kLargestSizeBesideOpenOnes = 16;
constexpr std::int64_t kValuesOfLargeCases = 500'000;
constexpr std::int64_t kValuesToJudgeBy = 50'000;
constexpr std::int64_t kStepsOfARedraw = 6000;
constexpr std::int64_t kLeastStepsOfAnAttempt = kStepsOfACall / 100;
constexpr std::int64_t kStepsOfALastResort = kStepsOfACall / 8;
constexpr std::int64_t kSizeOfALastResort = 4;

/// `count` edges: mostly a tree, with further ones beside it. They still need `settle`.
std::vector<Edge> draw_edges(const Graph& graph, std::int64_t vertices, std::int64_t count,
                             Random& random) {
  if (count == 0) return {};
  std::vector<Edge> edges;
  if (graph.connected || random.chance(50)) {
    const std::int64_t joined = std::min(vertices, count + 1);
    const values::TreeShape tree(joined, random);
    for (std::int64_t vertex = 1; vertex < joined; ++vertex)
      edges.push_back({tree.parent_of(vertex, random), vertex});
  }
  // Short edges leave long distances; edges among few vertices make a dense corner.
  const std::int64_t span = random.chance(30) ? random.between(1, 4) : vertices;
  const std::int64_t crowd =
      random.chance(20) ? random.between<std::int64_t>(1, vertices) : vertices;
  const int repeats_percent = random.pick({0, 0, 20});
  while (std::ssize(edges) < count) {
    const auto from = random.between<std::int64_t>(0, crowd - 1);
    const Edge fresh{from, (from + random.between<std::int64_t>(0, span)) % crowd};
    edges.push_back(!edges.empty() && random.chance(repeats_percent) ? random.pick(edges) : fresh);
  }

  if (!graph.ordered && random.chance(65)) {
    std::vector<std::int64_t> number(vertices);
    std::iota(number.begin(), number.end(), 0);
    random.shuffle(std::span(number).subspan(random.between(0, 1)));
    for (Edge& edge : edges) edge = {number[edge.from], number[edge.to]};
  }
  if (random.chance(60)) random.shuffle(edges);
  const int flips_percent = random.pick({0, graph.directed ? 10 : 50, 50});
  for (Edge& edge : edges) {
    if (random.chance(flips_percent)) std::swap(edge.from, edge.to);
  }
  return edges;
}

/// One attempt at an input, with a random style for each field.
class RandomBuilder : public Builder {
 public:
  RandomBuilder(const Format& format, Random& source, const Plan& plan, Work work)
      : Builder(format, source, RepairMode::free, work), plan_(plan), size_(plan.size) {
    // Fields that share a distribution collide: a shot hits a brick, a query names an element.
    const Distribution shared = values::any_distribution(random);
    const bool sharing = random.chance(30);
    for (const Field& field : format.fields) {
      Distribution distribution = sharing ? shared : values::any_distribution(random);
      if (plan.high)
        distribution = random.pick({Distribution::highest, Distribution::top, Distribution::ends});
      if (plan.high && !field.length && field.depth == 0) distribution = Distribution::highest;
      styles_.emplace_back(random, distribution, plan.size);
      reach_.push_back(plan.full ? Reach::full
                                 : random.pick({Reach::full, Reach::full, Reach::any, Reach::any,
                                                Reach::any, Reach::least}));
    }
  }

  std::int64_t largest_size_drawn() const { return largest_; }
  /// Whether it had to redraw many passes.
  bool struggled() const { return redrawn_ >= kMostPassDraws; }
  /// If retries used up the work limit, blames the condition that caused them.
  const std::string& cause() const {
    return rejection().too_costly && redrawn_ * kStepsOfARedraw > steps_spent() / 16
               ? redrawn_for_
               : rejection().cause;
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
    if (field.notation == Notation::shape) return values::draw_binary_tree(length, random);
    if (field.balanced)
      return values::draw_brackets(length, std::ssize(field.alphabet) / 2, random);
    const values::Lender earlier = [this] { return earlier_value(); };
    std::vector<std::int64_t> values;
    if (field.sizes) {
      while (std::ssize(values) < length) values.push_back(size_for(field.id, field.open, bounds));
    } else if (field.set) {
      const ValueSet set = field.set->within(bounds);
      values = styles_[field.id].draw_list(length, set.places(), earlier);
      for (std::int64_t& value : values) value = set.member_at(value);
    } else {
      values = styles_[field.id].draw_list(length, bounds, earlier);
      if (field.distinct && random.chance(50)) random.shuffle(values);
    }
    const bool first = scope.input().columns[field.id].size() == 0;
    if (is_pinned(field.id) && length > 0 && (first || (!field.sizes && random.chance(30)))) {
      values[random.below(length)] = plan_.bound->high ? bounds.high : bounds.low;
    }
    if (field.sizes && length > 0) largest_ = std::max(largest_, std::ranges::max(values));
    return values;
  }

  /// The latest fields are the likeliest to be related to the next one, so they are preferred.
  std::optional<std::int64_t> earlier_value() {
    for (const Column& column : std::views::reverse(scope.input().columns)) {
      if (column.size() == 0 || random.chance(30)) continue;
      return column[random.chance(50) ? column.size() - 1 : random.below(column.size())];
    }
    return std::nullopt;
  }

  std::int64_t choose_size(const Field* field, const Repeat* repeat, Interval sizes) override {
    if (repeat != nullptr && repeat->graph) return entries_of_lists(*repeat->graph, sizes);
    const Size& free = field != nullptr ? *field->length : repeat->count;
    const std::size_t id = field != nullptr ? field->id : repeat->first_field;
    if (free.open) sizes.high = sizes.nearest(Wide{sizes.low} + free.static_bounds.size() - 1);
    const bool pinned = is_pinned(id) && scope.input().columns[id].size() == 0 && random.chance(50);
    const std::int64_t chosen = !pinned             ? free_size(id, free, sizes)
                                : plan_.bound->high ? sizes.high
                                                    : sizes.low;
    largest_ = std::max(largest_, chosen);
    return chosen;
  }

  /// In `a[1..n]` it is n that follows the plan. A length that did too would nearly always be n, so
  /// it mostly spreads over its range, except in the largest inputs.
  std::int64_t free_size(std::size_t id, const Size& free, Interval sizes) {
    const Format& format = scope.format();
    const bool follows_a_value =
        !free.open && free.most && free.most->mentions(0, format.fields.size());
    const bool is_largest = plan_.full && plan_.size >= largest_size(format);
    if (!follows_a_value || is_largest || random.chance(15)) return size_for(id, free.open, sizes);
    return random.between(sizes.low, sizes.nearest(size_));
  }

  /// Adjacency lists follow their number of vertices: sparse, or dense where they are few.
  std::int64_t entries_of_lists(const Graph& graph, Interval entries) {
    const std::int64_t vertices = size(graph.vertices);
    const std::int64_t many = vertices * std::min<std::int64_t>(vertices, vertices > 50 ? 2 : 8);
    const std::int64_t most = random.pick({vertices, 2 * vertices, many});
    const std::int64_t edges = plan_.full ? most : random.between<std::int64_t>(0, most);
    return entries.nearest(Wide{edges} * graph.passes_of_an_edge());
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
      const std::int64_t edges = count / repeat.graph->passes_of_an_edge();
      edges_ =
          draw_edges(*repeat.graph, count == 0 ? 0 : size(repeat.graph->vertices), edges, random);
      for (std::size_t at = 0; std::ssize(edges_) < count; ++at)
        edges_.push_back({edges_[at].to, edges_[at].from});
      graph_ = &repeat;
    }
    if (repeat.total) {
      share_total(repeat, count);
    } else {
      share_capacity(repeat, count);
    }
    if (repeat.graph) graph_ = nullptr;
  }

  /// Where the passes cannot all be large, the first are and the rest are tiny. So the number of
  /// cases and the size of a case both reach their bounds.
  void share_capacity(const Repeat& repeat, std::int64_t count) {
    const std::int64_t outer_size = size_;
    const std::int64_t before = capacity;
    std::int64_t large_passes = 0;  // Until the rest are made tiny.
    std::int64_t capacity_after_them = 0;
    for (std::int64_t done = 1; done <= count; ++done) {
      draw_pass(repeat, done - 1);
      const std::int64_t used = before - capacity;
      if (large_passes > 0) {
        const Wide since = capacity_after_them - capacity;
        if (since > kValuesToJudgeBy) need_capacity(since * (count - done) / (done - large_passes));
      } else if (used > kValuesOfLargeCases && used / done > before / count) {
        size_ = std::min<std::int64_t>(size_, 3);
        large_passes = done;
        capacity_after_them = capacity;
      }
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
        scope.work().add(kStepsOfARedraw);
        const std::int64_t most = kMostRedrawnPasses + kRedrawnPassesForAValue * most_values_held();
        if (rejection.too_large || ++redrawn_ > most || attempt == kMostPassDraws) throw;
        redrawn_for_ = rejection.cause;
      }
      undo(start);
      open_passes.resize(depth);
      if (!repeat.graph) graph_ = nullptr;
      // The current style or size may make the pass impossible.
      const std::size_t id = random.between(repeat.first_field, repeat.end_field - 1);
      if (attempt < 4) continue;
      styles_[id] = ValueStyle(random, Distribution::uniform, 1);
      reach_[id] = Reach::any;
    }
  }

  const Plan& plan_;
  std::int64_t size_;
  std::int64_t largest_ = 0;
  std::vector<ValueStyle> styles_;
  std::vector<Reach> reach_;
  std::int64_t redrawn_ = 0;
  std::string redrawn_for_;
  const Repeat* graph_ = nullptr;  ///< The one under way, whose edges are these.
  std::vector<Edge> edges_;
};

void record(const RandomBuilder& builder, bool drew, Tally& tally) {
  ++tally.draws;
  if (!drew) ++tally.rejected[builder.cause()];
  if (drew && builder.repaired()) ++tally.repaired;
}

/// Changes a plan after a failed attempt. `pressed` says that half of the work is gone.
void ease(Plan& plan, const RandomBuilder& failed, int attempt, bool pressed, Random& random) {
  const Rejection& rejection = failed.rejection();
  const std::int64_t size = std::min(plan.size, failed.largest_size_drawn());
  if (rejection.too_large || rejection.too_costly ||
      (pressed && size > kLargestSizeBesideOpenOnes)) {
    plan.size = size / (pressed ? 8 : rejection.too_costly ? 4 : 2);
    if (attempt > 3 || rejection.too_costly) plan.bound.reset();
  } else if (attempt == 2 && plan.bound) {
    // A size that takes all of a total needs the others at their least.
    plan.size = 1;
  } else if (attempt % (failed.struggled() ? 4 : 8) == 0) {
    // The plan itself may be impossible: too small, too large, or a bound that nothing reaches.
    const std::int64_t widest = std::int64_t{2} << std::min(attempt / 8, 12);
    plan = {.size = random.between<std::int64_t>(0, widest), .full = random.chance(30)};
  }
}

}  // namespace

Input draw(const Format& format, Random& random, const Plan& plan, Tally* tally) {
  Plan eased = plan;
  Work work(kStepsOfACall);
  std::int64_t granted = 0;
  bool last_resort = false;
  Tally failures;
  for (int attempt = 1; attempt <= kMostDraws; ++attempt) {
    // Part of the work limit is reserved for smaller attempts.
    RandomBuilder builder(format, random, eased,
                          Work(std::min(work.left(), kStepsOfACall) * 3 / 4));
    std::optional<Input> input = builder.build();
    // A plan that is too large is an error only if nothing smaller can be drawn.
    if (tally != nullptr && (!builder.rejection().too_large || eased.size == 0))
      record(builder, input.has_value(), *tally);
    if (input) return std::move(*input);
    record(builder, false, failures);
    work.add(builder.steps_spent());
    work.grant(std::max<std::int64_t>(builder.steps_granted() - granted, 0));
    granted = std::max(granted, builder.steps_granted());
    // An attempt that is large only because of a fixed size does not raise the work limit.
    if (builder.largest_size_drawn() <= eased.size || work.spent() < kStepsOfACall) {
      ease(eased, builder, attempt, work.spent() > kStepsOfACall / 2, random);
      if (work.left() >= kLeastStepsOfAnAttempt) continue;
    }
    if (last_resort || builder.largest_size_drawn() <= kSizeOfALastResort ||
        builder.largest_size_drawn() <= format.sizes.low)
      break;
    last_resort = true;
    work = Work(kStepsOfALastResort);
    eased = {.size = kSizeOfALastResort};
  }
  const auto commonest = std::ranges::max_element(failures.rejected, {},
                                                  [](const auto& entry) { return entry.second; });
  throw FormatError(tr("found no input that meets the format: {}", printable(commonest->first)));
}

std::int64_t largest_size(const Format& format) {
  return std::min(format.sizes.high, kLargestSize);
}

std::int64_t open_multiple(const Format& format, const Input& input) {
  InputTree tree = to_tree(format, input);
  std::int64_t largest = 1;
  for (const Dimension& dimension : dimensions(tree)) {
    const InputTree& node = dimension.counter != nullptr ? *dimension.counter : *dimension.outer[0];
    const bool open = node.repeat != nullptr ? node.repeat->count.open
                      : node.field->length   ? node.field->length->open
                                             : node.field->open;
    if (open) largest = std::max(largest, dimension.size());
  }
  return largest;
}

}  // namespace upsolve::format
