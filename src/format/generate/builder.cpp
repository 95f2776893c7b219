#include "format/generate/builder.hpp"

#include <utility>

#include "format/generate/adjacency_lists.hpp"
#include "format/model/list_rules.hpp"
#include "format/read/write.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"

namespace upsolve::format {
namespace {

constexpr std::int64_t kStepsOfAnAttempt = 10'000;
constexpr std::int64_t kStepsOfAnOccurrence = 150;
constexpr std::int64_t kStepsOfAnEdge = 200;
constexpr std::int64_t kStepsOfARepair = 2000;
constexpr std::int64_t kStepsOfAMarkedField = 20;
constexpr std::int64_t kStepsOfARereadValue = 40;
constexpr std::int64_t kStepsGrantedForAValue = 700;
constexpr int kMostRepairRounds = 16;
constexpr std::int64_t kEmptiesToReadBack = 500'000;  // The reader has a limit on them.

}  // namespace

Builder::Builder(const Format& format, Random& source, RepairMode repair_mode, Work work,
                 std::int64_t most_values)
    : Walk(format, work),
      random(source),
      capacity(most_values),
      repair_mode_(repair_mode),
      bounds_met_(format.fields.size()),
      most_values_(most_values),
      least_capacity_(most_values) {}

std::optional<Input> Builder::build() {
  scope.work().add(kStepsOfAnAttempt + kStepsOfAnOccurrence * std::ssize(scope.format().fields));
  try {
    walk(scope.format().body);
    // Repairing one condition can break another that was already judged.
    if (!repaired() && !needs_reading_back_ && empties_ < kEmptiesToReadBack)
      return std::move(scope.input());
    scope.work().add(kStepsOfARereadValue * (most_values_ - capacity));
    const std::optional<Flaw> flaw = flaw_in(scope.format(), scope.input(), scope.work());
    if (!flaw) return std::move(scope.input());
    // Legal arguments read as other values only where no list shows a hidden size.
    if (!scope.format().arguments.empty() && flaw->require == nullptr && flaw->field.empty())
      return read(scope.format(), write(scope.format(), scope.input()));
    rejection_ = {cause_of(*flaw)};
  } catch (const Rejection& rejection) {
    rejection_ = rejection;
  } catch (const TooMuchWork& error) {
    rejection_ = {.cause = error.what(), .too_costly = true};
  } catch (const EvaluationError& error) {
    rejection_ = {error.what()};
  }
  return std::nullopt;
}

std::string Builder::cause_of(const Flaw& flaw) const {
  if (flaw.require != nullptr) return tr("it requires {}", flaw.require->condition.text);
  if (!repaired() || flaw.field.empty())
    return std::string(tr("its text would not read back as the same values"));
  return tr("it requires {} together with the rules of {}", repaired_->condition.text, flaw.field);
}

std::int64_t Builder::steps_granted() const { return kStepsGrantedForAValue * most_values_held(); }

void Builder::need_capacity(Wide values) const {
  if (values <= capacity) return;
  throw Rejection{tr("an input would hold over {} values", with_commas(most_values_)), true};
}

void Builder::spend(std::int64_t values) {
  need_capacity(values);
  capacity -= values;
  // The work limit grows only with the input, so redrawn values use up the existing limit.
  if (capacity < least_capacity_)
    scope.work().grant(kStepsGrantedForAValue *
                       (std::exchange(least_capacity_, capacity) - capacity));
  if (scope.work().exhausted())
    throw TooMuchWork(std::string(tr("an input of this size takes too long to draw")));
}

void Builder::fill(const Field& field, Interval lengths, Column& column) {
  std::int64_t length =
      lengths.size() == 1 ? lengths.low : lengths.nearest(choose_size(&field, nullptr, lengths));
  if (field.balanced && length % 2 == 1) {
    if (lengths.size() == 1) throw Rejection{tr("{} needs an even length", field.name)};
    length += length > lengths.low ? -1 : 1;
  }
  spend(std::max<std::int64_t>(length, 1));
  scope.work().add(kStepsOfAnOccurrence + steps_to_settle(field, length));
  if (length == 0) ++empties_;
  // Sorting or separating characters can bring a space to an end of the line.
  needs_reading_back_ |= field.whole_line && (field.sorted || field.distinct || length == 0);
  // The next word may start with the mark that would go on with this list.
  needs_reading_back_ |= field.punctuation && field.punctuation->closing.empty();
  const Interval bounds = length == 0 ? field.static_bounds : scope.bounds(field);
  if (bounds.empty() || (field.set && field.set->within(bounds).parts.empty())) {
    throw Rejection{
        tr("the range of {}, {}..{}, is empty", field.name, field.low.text, field.high.text)};
  }
  // An open range is drawn from near its one bound, wherever that lies this time.
  Interval drawn = bounds;
  if (field.open) {
    const Wide centre = bounds.nearest(0);
    const Wide reach = field.drawn.size() - 1 + (field.distinct ? length : 0);
    drawn = bounds.within({saturated(centre - reach), saturated(centre + reach)});
  }
  if (field.notation == Notation::shape) drawn.high = drawn.nearest(length - 1);
  bounds_met_[field.id].push_back(drawn);
  std::vector<std::int64_t> values = choose(field, length, drawn);
  if (!settle(field, bounds, values)) {
    if (field.notation == Notation::shape)
      throw Rejection{std::string(tr("no such tree has that many nodes"))};
    throw Rejection{tr("{} has more values than can be distinct", field.name)};
  }
  for (const std::int64_t value : values) column.push_back(value);
}

std::int64_t Builder::repeat(const Repeat& repeat, Interval counts) {
  if (repeat.graph && repeat.graph->adjacency) return make_lists(repeat, counts);
  const std::int64_t count =
      counts.size() == 1 ? counts.low : counts.nearest(choose_size(nullptr, &repeat, counts));
  // Without edges the number of vertices costs nothing, but it must still be a size.
  const std::int64_t claimed = repeat.graph ? size(repeat.graph->vertices) : 0;
  const std::int64_t vertices = count > 0 ? claimed : 0;
  if (repeat.graph && count > 0 && vertices == 0)
    throw Rejection{std::string(tr("an edge needs a vertex"))};
  if (count == 0) ++empties_;
  // Passes and vertices count towards the capacity even where they hold no value.
  const std::int64_t before = capacity;
  spend(std::max(count, vertices));
  const std::int64_t at_most = std::exchange(capacity, before);
  scope.work().add(kStepsOfAnOccurrence +
                   (repeat.graph ? kStepsOfAnEdge * count + kStepsOfAnEdge / 4 * vertices : 0));
  // The reader may mistake a pass for the closing line, and an empty list shows no inner size.
  needs_reading_back_ |=
      scope.format().arguments.empty() ? repeat.count.most.has_value() : count == 0;
  make_passes(repeat, count);
  capacity = std::min(capacity, at_most);
  if (vertices > 0) settle_edges(repeat, vertices, count);
  return count;
}

std::int64_t Builder::make_lists(const Repeat& repeat, Interval counts) {
  const Graph& graph = *repeat.graph;
  const std::int64_t vertices = size(graph.vertices);
  const std::int64_t each = graph.passes_of_an_edge();
  const Interval edges =
      possible_edges(graph, vertices).within({counts.low / each, counts.high / each});
  if (edges.empty()) throw Rejection{std::string(tr("no such graph has that many edges"))};
  spend(vertices);
  const Interval passes{edges.low * each, edges.high * each};
  const std::int64_t count = passes.nearest(choose_size(nullptr, &repeat, passes));
  need_capacity(count);
  scope.work().add(kStepsOfAnOccurrence + 2 * kStepsOfAnEdge * count +
                   kStepsOfAnEdge / 4 * vertices);
  make_passes(repeat, count);
  const auto settled =
      settle_lists(repeat, vertices, edges, latest_edges(repeat, count), scope.input());
  if (!settled) throw Rejection{std::string(tr("no such graph has that many edges"))};
  for (std::size_t id = repeat.first_field; id < repeat.end_field && count > 0; ++id) {
    const Interval bounds = bounds_met_[id].back();
    bounds_met_[id].resize(scope.input().columns[id].size(), bounds);
  }
  needs_reading_back_ |= repeat.may_reject;
  return *settled;
}

void Builder::make_passes(const Repeat& repeat, std::int64_t count) {
  for (std::int64_t number = 0; number < count; ++number) pass(repeat, number);
}

void Builder::settle_edges(const Repeat& repeat, std::int64_t vertices, std::int64_t count) {
  std::vector<Edge> edges = latest_edges(repeat, count);
  if (!settle(*repeat.graph, vertices, edges))
    throw Rejection{std::string(tr("no such graph has that many edges"))};
  Column& from = scope.input().columns[repeat.first_field];
  Column& to = scope.input().columns[repeat.first_field + 1];
  for (std::size_t at = from.size() - count; const Edge& edge : edges) {
    from.set(at, edge.from + repeat.graph->first_vertex);
    to.set(at++, edge.to + repeat.graph->first_vertex);
  }
  // A field of an edge may be bounded by its ends.
  needs_reading_back_ |= repeat.may_reject;
}

void Builder::unmet(const Require& require, std::span<const Statement> before) {
  repair_or_reject(require);
  if (before.empty() || repair_mode_ == RepairMode::gentle) return;
  // Conditions on the same values undo each other's changes, so they take turns until all hold.
  bool changed = true;
  const auto restore = [&](const Require& condition) {
    if (scope.evaluate(condition.condition) != 0) return;
    changed = true;
    repair_or_reject(condition);
  };
  for (int round = 0; round < kMostRepairRounds; ++round) {
    changed = false;
    for (const Statement& earlier : before) restore(std::get<Require>(earlier));
    if (!changed) return;
    restore(require);
  }
  throw Rejection{tr("it requires {}", repaired_->condition.text)};
}

void Builder::repair_or_reject(const Require& require) {
  repaired_ = &require;
  scope.work().add(kStepsOfARepair);
  if (!repair(require, scope, bounds_met_, random, repair_mode_)) {
    throw Rejection{tr("it requires {}", require.condition.text)};
  }
}

Builder::Mark Builder::mark() const {
  scope.work().add(kStepsOfAMarkedField * std::ssize(scope.format().fields));
  Mark here{{}, scope.input().passes.size(), capacity};
  for (const Column& column : scope.input().columns) {
    here.occurrences.push_back(column.occurrences());
  }
  return here;
}

void Builder::undo(const Mark& to) {
  for (std::size_t id = 0; id < to.occurrences.size(); ++id) {
    scope.input().columns[id].keep_occurrences(to.occurrences[id]);
    bounds_met_[id].resize(to.occurrences[id]);
  }
  scope.input().passes.resize(to.passes);
  capacity = to.capacity;
}

}  // namespace upsolve::format
