#include "format/builder.hpp"

#include <fmt/core.h>

#include <utility>

#include "format/lists.hpp"
#include "format/read.hpp"
#include "support/text.hpp"

namespace upsolve::format {
Builder::Builder(const Format& format, Random& source, Mending mending)
    : Walk(format), random(source), mending_(mending), bounds_met_(format.fields.size()) {}

std::optional<Input> Builder::build() {
  try {
    walk(scope.format().body);
    // Mending one condition can break another that was already judged.
    if (!(mended_ || closed_) || is_legal(scope.format(), scope.input()))
      return std::move(scope.input());
    rejection_ = {"its conditions contradict each other"};
  } catch (const Rejection& rejection) {
    rejection_ = rejection;
  } catch (const TooMuchWork& error) {
    rejection_ = {error.what(), true};
  } catch (const EvaluationError& error) {
    rejection_ = {error.what()};
  }
  return std::nullopt;
}

void Builder::spend(std::int64_t values) {
  if (values > room) {
    throw Rejection{
        fmt::format("an input would hold over {} values", with_commas(kMostDrawnValues)), true};
  }
  room -= values;
}

void Builder::fill(const Field& field, Interval lengths, Column& column) {
  const std::int64_t length =
      lengths.size() == 1 ? lengths.low : lengths.nearest(choose_size(&field, nullptr, lengths));
  spend(std::max<std::int64_t>(length, 1));
  const Interval bounds = length == 0 ? field.outer : scope.bounds(field);
  if (bounds.empty()) {
    throw Rejection{fmt::format("the range of {}, {}..{}, is empty", field.name, field.low.text,
                                field.high.text)};
  }
  // An open range is drawn from near its one bound, wherever that lies this time.
  Interval drawn = bounds;
  if (field.open) {
    const Wide centre = bounds.nearest(0);
    const Wide reach = field.drawn.size() - 1 + (field.distinct ? length : 0);
    drawn = bounds.within({saturated(centre - reach), saturated(centre + reach)});
  }
  bounds_met_[field.id].push_back(drawn);
  std::vector<std::int64_t> values = choose(field, length, drawn);
  if (!settle(field, bounds, values)) {
    throw Rejection{fmt::format("{} has more values than can be distinct", field.name)};
  }
  for (const std::int64_t value : values) column.push_back(value);
}

std::int64_t Builder::repeat(const Repeat& repeat, Interval counts) {
  const std::int64_t count =
      counts.size() == 1 ? counts.low : counts.nearest(choose_size(nullptr, &repeat, counts));
  const std::int64_t vertices = repeat.graph && count > 0 ? size(repeat.graph->vertices) : 0;
  // Passes and vertices take room even where they hold no value.
  const std::int64_t before = room;
  spend(std::max(count, vertices));
  const std::int64_t at_most = std::exchange(room, before);
  closed_ |= repeat.count.most.has_value();
  make_passes(repeat, count);
  room = std::min(room, at_most);
  if (vertices > 0) settle_edges(repeat, vertices, count);
  return count;
}

void Builder::make_passes(const Repeat& repeat, std::int64_t count) {
  for (std::int64_t number = 0; number < count; ++number) pass(repeat, number);
}

void Builder::settle_edges(const Repeat& repeat, std::int64_t vertices, std::int64_t count) {
  std::vector<Edge> edges = latest_edges(repeat, count);
  if (!settle(*repeat.graph, vertices, edges)) throw Rejection{"no such graph has that many edges"};
  Column& from = scope.input().columns[repeat.first_field];
  Column& to = scope.input().columns[repeat.first_field + 1];
  for (std::size_t at = from.size() - count; const Edge& edge : edges) {
    from.set(at, edge.from + repeat.graph->first_vertex);
    to.set(at++, edge.to + repeat.graph->first_vertex);
  }
  // A field of an edge may be bounded by its ends.
  mended_ |= repeat.may_reject;
}

void Builder::unmet(const Require& require) {
  mended_ = true;
  if (!mend(require, scope, bounds_met_, random, mending_)) {
    throw Rejection{fmt::format("it requires {}", require.condition.text)};
  }
}

Builder::Mark Builder::mark() const {
  Mark here{{}, scope.input().passes.size(), room};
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
  room = to.room;
}

}  // namespace upsolve::format
