#include "format/model/walk.hpp"

#include "support/translation.hpp"

namespace upsolve::format {

std::int64_t Walk::size(const Expression& expression) {
  scope.note_sized(expression);
  const std::int64_t value = scope.evaluate(expression);
  if (value < 0) {
    throw EvaluationError(tr("the length {} is {}, below 0", expression.text, value));
  }
  return value;
}

Interval Walk::allowed(const Size& wanted) {
  const std::int64_t least = size(wanted.least);
  const Interval range{least, wanted.most ? size(*wanted.most) : least};
  if (range.empty()) {
    throw EvaluationError(tr("no length lies in {}..{}", wanted.least.text, wanted.most->text));
  }
  return range;
}

void Walk::walk(const Block& block) {
  std::size_t requires_before = 0;
  for (const Statement& statement : block) {
    if (const auto* line = std::get_if<Line>(&statement)) {
      walk_line(*line);
    } else if (const auto* inner = std::get_if<Repeat>(&statement)) {
      walk_repeat(*inner);
    } else if (const auto* choice = std::get_if<Choice>(&statement)) {
      const Column& tags = scope.input().columns[choice->tag];
      walk(choice->options[tags[tags.size() - 1]]);
    } else {
      judge(std::get<Require>(statement), {&statement - requires_before, requires_before});
    }
    requires_before = std::holds_alternative<Require>(statement) ? requires_before + 1 : 0;
  }
}

void Walk::judge(const Require& require, std::span<const Statement> before) {
  try {
    if (scope.evaluate(require.condition) == 0) unmet(require, before);
  } catch (const TooMuchWork&) {
    give_up_on(require.condition);  // Name the whole condition, not its last part.
  }
}

void Walk::walk_line(const Line& line) {
  for (const std::size_t id : line.fields) {
    const Field& field = scope.format().fields[id];
    const Interval lengths = field.length ? allowed(*field.length) : Interval{1, 1};
    Column& column = scope.input().columns[id];
    column.begin_occurrence();
    fill(field, lengths, column);
  }
}

void Walk::walk_repeat(const Repeat& inner) {
  const Interval counts = allowed(inner.count);
  scope.begin(inner, open_passes.size());
  const std::size_t place = scope.input().passes.size();
  scope.input().passes.push_back(0);
  if (inner.graph && inner.graph->adjacency)
    scope.input().passes.push_back(size(inner.graph->vertices));
  open_passes.push_back(0);
  const std::int64_t count = repeat(inner, counts);
  scope.input().passes[place] = count;
  open_passes.pop_back();
}

void Walk::pass(const Repeat& repeat, std::int64_t number) {
  open_passes.back() = number;
  if (repeat.variable) scope.set_variable(*repeat.variable, number);
  walk(repeat.body);
}

std::vector<Edge> Walk::latest_edges(const Repeat& repeat, std::int64_t count) const {
  const Column& from = scope.input().columns[repeat.first_field];
  const Column& to = scope.input().columns[repeat.first_field + 1];
  std::vector<Edge> edges;
  edges.reserve(count);
  for (std::size_t at = from.size() - count; at < from.size(); ++at) {
    edges.push_back({from[at] - repeat.graph->first_vertex, to[at] - repeat.graph->first_vertex});
  }
  return edges;
}

}  // namespace upsolve::format
