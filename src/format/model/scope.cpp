#include "format/model/scope.hpp"

#include <algorithm>

#include "format/model/paths.hpp"
#include "format/model/static_bounds.hpp"
#include "format/model/tuples.hpp"
#include "support/translation.hpp"

namespace upsolve::format {
namespace {

constexpr std::size_t kStepsOfAnElement = 3;  // Of a list that is counted, summed or spelled.
constexpr std::int64_t kStepsOfALookup = 2;

}  // namespace

void give_up_on(const Expression& costly) {
  throw TooMuchWork(tr("{} takes too long on an input of this size", costly.text));
}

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

Scope::Scope(const Format& format, Work work)
    : format_(format), sized_(format.fields.size()), work_(work) {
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
  const Wide value = compute(sum, 0);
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
    throw EvaluationError(tr("{} has the index {}, but there are {} places, counted from 0",
                             reference.text, at, size));
  }
  return at;
}

void Scope::set_variable(std::size_t number, std::int64_t to) const {
  if (variables_.size() <= number) variables_.resize(number + 1);
  variables_[number] = to;
}

void Scope::spend(std::size_t steps, const Expression& on) const {
  work_.add(static_cast<std::int64_t>(steps));
  if (work_.exhausted()) give_up_on(on);
}

void Scope::foresee(std::int64_t start, Wide next, Interval indices, const Expression& loop) const {
  if (work_.exhausted() || work_.cannot_finish(start, next - indices.low + 1, indices.size()))
    give_up_on(loop);
}

std::int64_t Scope::value(std::size_t field, std::size_t at) const {
  const std::string& alphabet = format_.fields[field].alphabet;
  const std::int64_t stored = input_.columns[field][at];
  return alphabet.empty() ? stored : alphabet[stored];
}

Slice Scope::occurrences(const Expression& reference) const {
  const std::size_t end = input_.columns[reference.field].occurrences();
  if (!reference.gathered) {
    if (end == 0) throw EvaluationError(tr("{} has no value", reference.text));
    return {end - 1, end};
  }
  const std::size_t first = first_occurrence_[reference.field][*reference.gathered];
  if (reference.operands.empty()) return {first, end};
  return part(reference, 0, {first, end});
}

Slice Scope::select(const Expression& reference) const {
  const auto [first, end] = occurrences(reference);
  const Slice slice = input_.columns[reference.field].slice(first, end);
  const std::size_t used = reference.gathered ? 1 : 0;
  if (used + (reference.sliced ? 1 : 0) >= reference.operands.size()) return slice;
  return part(reference, used, slice);
}

Slice Scope::part(const Expression& reference, std::size_t which, Slice whole) const {
  const auto& indices = reference.operands;
  const bool range = reference.sliced && which + 2 == indices.size();
  if (range && evaluate(indices[which]) > evaluate(indices[which + 1]))
    return {whole.begin, whole.begin};
  const std::size_t first = index(reference, which, whole.size());
  const std::size_t last = range ? index(reference, which + 1, whole.size()) : first;
  return {whole.begin + first, whole.begin + last + 1};
}

std::string Scope::spelled(const Expression& word) const {
  if (word.operation == Operation::constant) return word.word;
  const Slice slice = select(word);
  spend(slice.size() * kStepsOfAnElement, word);
  std::string text;
  for (std::size_t at = slice.begin; at < slice.end; ++at)
    text += static_cast<char>(value(word.field, at));
  return text;
}

std::int64_t Scope::evaluate(const Expression& expression, std::size_t element) const {
  work_.add(kStepsOfALookup);
  if (expression.operation == Operation::constant) return expression.value;
  if (expression.operation == Operation::variable) return variables_.at(expression.value);
  spend(kStepsOfAnEvaluation, expression);
  const Wide result = compute(expression, expression.rank == 0 ? 0 : element);
  if (!Interval{}.contains(result)) throw Overflow(tr("{} overflows 64 bits", expression.text));
  return static_cast<std::int64_t>(result);
}

std::size_t Scope::elements(const Expression& expression) const {
  if (expression.operation == Operation::field) return select(expression).size();
  if (expression.operation == Operation::length) return occurrences(expression.operands[0]).size();
  std::optional<std::size_t> count;
  for (const Expression& operand : expression.operands) {
    if (operand.rank == 0) continue;
    const std::size_t own = elements(operand);
    if (count.value_or(own) != own) {
      throw EvaluationError(tr("{} needs equally many values of each name", expression.text));
    }
    count = own;
  }
  return count.value_or(1);
}

Wide Scope::compute(const Expression& expression, std::size_t element) const {
  const auto& operands = expression.operands;
  const auto of = [&](const Expression& operand) { return evaluate(operand, element); };
  switch (expression.operation) {
    case Operation::field: return value(expression.field, select(expression).begin + element);
    case Operation::negate: return -Wide{of(operands[0])};
    case Operation::absolute: return magnitude(of(operands[0]));
    case Operation::opposite: return of(operands[0]) == 0 ? 1 : 0;
    case Operation::all_of: return std::ranges::all_of(operands, of) ? 1 : 0;
    case Operation::any_of: return std::ranges::any_of(operands, of) ? 1 : 0;
    case Operation::for_all: return holds_for_all(expression) ? 1 : 0;
    case Operation::distinct:
    case Operation::sorted: {
      const Tuples tuples(*this, expression);
      spend(tuples.steps(), expression);
      return tuples.first_breach() ? 0 : 1;
    }
    case Operation::path_in_graph:
      return explore(*this, expression).last_edge.contains(evaluate(operands[3])) ? 1 : 0;
    case Operation::path_in_grid: return Maze(*this, expression).has_path() ? 1 : 0;
    case Operation::word_order:
      return std::clamp(spelled(operands[0]).compare(spelled(operands[1])), -1, 1);
    case Operation::length:
      if (expression.rank == 0) return select(operands[0]).size();
      return input_.columns[operands[0].field]
          .slice(occurrences(operands[0]).begin + element)
          .size();
    case Operation::count:
    case Operation::sum:
    case Operation::min:
    case Operation::max: return aggregate(expression);
    case Operation::compare: {
      std::int64_t left = of(operands[0]);
      for (std::size_t at = 1; at < operands.size(); ++at) {
        const std::int64_t right = of(operands[at]);
        if (!holds(left, expression.relations[at - 1], right)) return 0;
        left = right;
      }
      return 1;
    }
    default: return arithmetic(expression, element);
  }
}

Wide Scope::arithmetic(const Expression& expression, std::size_t element) const {
  const std::int64_t left = evaluate(expression.operands[0], element);
  const std::int64_t right = evaluate(expression.operands[1], element);
  switch (expression.operation) {
    case Operation::add: return Wide{left} + right;
    case Operation::subtract: return Wide{left} - right;
    case Operation::multiply: return Wide{left} * right;
    case Operation::power:
      if (right < 0) throw EvaluationError(tr("{} has a negative exponent", expression.text));
      return capped_power(left, right);
    default: {
      if (right == 0) throw EvaluationError(tr("{} divides by zero", expression.text));
      const Wide quotient = floor_divide(left, right);
      return expression.operation == Operation::divide ? quotient : left - quotient * right;
    }
  }
}

bool Scope::holds_for_all(const Expression& loop) const {
  const Interval indices{evaluate(loop.operands[1]), evaluate(loop.operands[2])};
  const std::int64_t start = work_.spent();
  for (Wide next = indices.low; next <= indices.high; ++next) {
    work_.add(kStepsOfALookup);
    set_variable(loop.value, saturated(next));
    if (evaluate(loop.operands[0]) == 0) return false;
    foresee(start, next, indices, loop);
  }
  return true;
}

Wide Scope::aggregate(const Expression& call) const {
  const bool counts = call.operation == Operation::count;
  const std::int64_t wanted = counts ? evaluate(call.operands[1]) : 0;
  Wide total = 0;
  Interval seen{kGreatest, kLeast};
  const auto add = [&](std::int64_t next) {
    total += counts ? std::int64_t{next == wanted} : next;
    seen = {std::min(seen.low, next), std::max(seen.high, next)};
  };
  for (const Expression& operand :
       std::span(call.operands).first(counts ? 1 : call.operands.size())) {
    if (operand.operation == Operation::field) {
      const Slice slice = select(operand);
      spend(slice.size() * kStepsOfAnElement, call);
      for (std::size_t at = slice.begin; at < slice.end; ++at) add(value(operand.field, at));
    } else {
      const std::size_t count = operand.rank == 0 ? 1 : elements(operand);
      for (std::size_t element = 0; element < count; ++element) add(evaluate(operand, element));
    }
  }
  if (counts || call.operation == Operation::sum) return total;
  if (seen.empty()) throw EvaluationError(tr("{} has no values", call.text));
  return call.operation == Operation::min ? seen.low : seen.high;
}

}  // namespace upsolve::format
