#include "format/builder.hpp"

#include <fmt/core.h>

#include "format/read.hpp"
#include "support/text.hpp"

namespace upsolve::format {
namespace {

Rejection oversized() {
  return {fmt::format("an input would hold over {} values", with_commas(kMostDrawnValues)), true};
}

}  // namespace

Builder::Builder(const Format& format, Random& source, Mending mending)
    : Walk(format), random(source), mending_(mending), bounds_met_(format.fields.size()) {}

std::optional<Input> Builder::build() {
  try {
    walk(scope.format().body);
    // Mending one condition can break another that was already judged.
    if (!mended_ || is_legal(scope.format(), scope.input())) return std::move(scope.input());
    rejection_ = {"its conditions contradict each other"};
  } catch (const Rejection& rejection) {
    rejection_ = rejection;
  } catch (const EvaluationError& error) {
    rejection_ = {error.what()};
  }
  return std::nullopt;
}

void Builder::fill(const Field& field, std::int64_t length, Column& column) {
  room -= std::max<std::int64_t>(length, 1);
  if (room < 0) throw oversized();
  const Interval bounds = length == 0 ? field.outer : scope.bounds(field);
  if (bounds.empty()) {
    throw Rejection{fmt::format("the range of {}, {}..{}, is empty", field.name, field.low.text,
                                field.high.text)};
  }
  bounds_met_[field.id].push_back(bounds);
  for (const std::int64_t value : choose(field, length, bounds)) {
    column.push_back(bounds.nearest(value));
  }
}

void Builder::repeat(const Repeat& repeat, std::int64_t count) {
  if (count > room) throw oversized();
  const std::int64_t before = room;
  Walk::repeat(repeat, count);
  room = std::min(room, before - count);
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
