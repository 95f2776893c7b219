#include "format/scope.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "format/outer.hpp"

namespace upsolve::format {

bool holds(std::int64_t left, Relation relation, std::int64_t right) {
  switch (relation) {
    case Relation::equal: return left == right;
    case Relation::unequal: return left != right;
    case Relation::less: return left < right;
    case Relation::at_most: return left <= right;
    case Relation::greater: return left > right;
    default: return left >= right;
  }
}

Scope::Scope(const Format& format) : format_(format), sized_(format.fields.size()) {
  input_.columns.reserve(format.fields.size());
  for (const Field& field : format.fields) {
    input_.columns.emplace_back(field);
    first_occurrence_.emplace_back(field.depth);
  }
}

void Scope::begin(const Repeat& repeat, std::size_t depth) {
  for (std::size_t id = repeat.first_field; id < repeat.end_field; ++id) {
    first_occurrence_[id][depth] = input_.columns[id].occurrences();
  }
}

std::int64_t Scope::evaluate_since(const Expression& sum, const std::vector<std::size_t>& first) {
  const auto saved = first_occurrence_;
  for (std::size_t id = 0; id < first.size(); ++id) {
    std::ranges::fill(first_occurrence_[id], first[id]);
  }
  const Wide value = compute(sum);
  first_occurrence_ = saved;
  return saturated(value);
}

void Scope::note_sized(const Expression& length) {
  if (length.operation == Operation::field) {
    sized_[length.field] = input_.columns[length.field].occurrences();
  }
  for (const Expression& operand : length.operands) note_sized(operand);
}

bool Scope::has_sized(std::size_t field, bool ever) const {
  return sized_[field] >= (ever ? 1 : input_.columns[field].occurrences());
}

std::size_t Scope::index(const Expression& reference, std::size_t which, std::size_t size) const {
  const std::int64_t at = evaluate(reference.operands[which]);
  if (at < 0 || static_cast<std::size_t>(at) >= size) {
    throw EvaluationError(fmt::format(
        "{} has the index {}, but there are {} places, counted from 0", reference.text, at, size));
  }
  return at;
}

Slice Scope::select(const Expression& reference) const {
  const Column& column = input_.columns[reference.field];
  std::size_t end = column.occurrences();
  if (end == 0 && !reference.gathered) throw EvaluationError(reference.text + " has no value");
  std::size_t first = end - 1;
  std::size_t used = 0;
  if (reference.gathered) {
    first = first_occurrence_[reference.field][*reference.gathered];
    if (used < reference.operands.size()) {
      first += index(reference, used++, end - first);
      end = first + 1;
    }
  }
  const Slice slice = column.slice(first, end);
  if (used == reference.operands.size()) return slice;
  const std::size_t at = slice.begin + index(reference, used, slice.size());
  return {at, at + 1};
}

std::int64_t Scope::evaluate(const Expression& expression) const {
  const Wide value = compute(expression);
  if (!Interval{}.contains(value)) throw EvaluationError(expression.text + " overflows 64 bits");
  return static_cast<std::int64_t>(value);
}

Wide Scope::compute(const Expression& expression) const {
  const auto& operands = expression.operands;
  const auto is_true = [this](const Expression& operand) { return evaluate(operand) != 0; };
  switch (expression.operation) {
    case Operation::constant: return expression.value;
    case Operation::field: return input_.columns[expression.field][select(expression).begin];
    case Operation::negate: return -Wide{evaluate(operands[0])};
    case Operation::opposite: return is_true(operands[0]) ? 0 : 1;
    case Operation::all_of: return std::ranges::all_of(operands, is_true) ? 1 : 0;
    case Operation::any_of: return std::ranges::any_of(operands, is_true) ? 1 : 0;
    case Operation::count:
    case Operation::sum:
    case Operation::min:
    case Operation::max: return aggregate(expression);
    case Operation::compare: {
      std::int64_t left = evaluate(operands[0]);
      for (std::size_t at = 1; at < operands.size(); ++at) {
        const std::int64_t right = evaluate(operands[at]);
        if (!holds(left, expression.relations[at - 1], right)) return 0;
        left = right;
      }
      return 1;
    }
    default: break;
  }

  const std::int64_t left = evaluate(operands[0]);
  const std::int64_t right = evaluate(operands[1]);
  switch (expression.operation) {
    case Operation::add: return Wide{left} + right;
    case Operation::subtract: return Wide{left} - right;
    case Operation::multiply: return Wide{left} * right;
    case Operation::power:
      if (right < 0) throw EvaluationError(expression.text + " has a negative exponent");
      return capped_power(left, right);
    default: {
      if (right == 0) throw EvaluationError(expression.text + " divides by zero");
      const Wide quotient = floor_divide(left, right);
      return expression.operation == Operation::divide ? quotient : left - quotient * right;
    }
  }
}

Wide Scope::aggregate(const Expression& call) const {
  const bool counts = call.operation == Operation::count;
  const std::int64_t wanted = counts ? evaluate(call.operands[1]) : 0;
  Wide total = 0;
  Interval seen{kGreatest, kLeast};
  const auto add = [&](std::int64_t value) {
    total += counts ? std::int64_t{value == wanted} : value;
    seen = {std::min(seen.low, value), std::max(seen.high, value)};
  };
  for (const Expression& operand :
       std::span(call.operands).first(counts ? 1 : call.operands.size())) {
    if (operand.rank == 0) {
      add(evaluate(operand));
      continue;
    }
    const Slice slice = select(operand);
    const Column& column = input_.columns[operand.field];
    for (std::size_t at = slice.begin; at < slice.end; ++at) add(column[at]);
  }
  if (counts || call.operation == Operation::sum) return total;
  if (seen.empty()) throw EvaluationError(call.text + " has no values");
  return call.operation == Operation::min ? seen.low : seen.high;
}

}  // namespace upsolve::format
