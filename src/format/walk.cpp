#include "format/walk.hpp"

#include <fmt/core.h>

namespace upsolve::format {

std::int64_t Walk::size(const Expression& expression) {
  scope.note_sized(expression);
  const std::int64_t value = scope.evaluate(expression);
  if (value < 0) {
    throw EvaluationError(fmt::format("the length {} is {}, below 0", expression.text, value));
  }
  return value;
}

void Walk::walk(const Block& block) {
  for (const Statement& statement : block) {
    if (const auto* line = std::get_if<Line>(&statement)) {
      for (const std::size_t id : line->fields) {
        const Field& field = scope.format().fields[id];
        const std::int64_t length = field.length ? size(*field.length) : 1;
        Column& column = scope.input().columns[id];
        column.begin_occurrence();
        fill(field, length, column);
      }
    } else if (const auto* inner = std::get_if<Repeat>(&statement)) {
      const std::int64_t count = size(inner->count);
      scope.begin(*inner, repeats.size());
      scope.input().passes.push_back(count);
      repeats.push_back({0, count});
      repeat(*inner, count);
      repeats.pop_back();
    } else if (const auto& require = std::get<Require>(statement);
               scope.evaluate(require.condition) == 0) {
      unmet(require);
    }
  }
}

void Walk::repeat(const Repeat& repeat, std::int64_t count) {
  for (std::int64_t number = 0; number < count; ++number) {
    repeats.back().pass = number;
    pass(repeat);
  }
}

}  // namespace upsolve::format
