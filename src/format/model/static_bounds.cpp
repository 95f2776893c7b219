#include "format/model/static_bounds.hpp"

#include <algorithm>

namespace upsolve::format {
namespace {

/// The range of a function that is monotonic in each argument.
template <class Function>
Interval at_corners(Interval left, Interval right, Function function) {
  const auto [low, high] =
      std::minmax({function(left.low, right.low), function(left.low, right.high),
                   function(left.high, right.low), function(left.high, right.high)});
  return {saturated(low), saturated(high)};
}

/// Of `min` or `max`. A list may be empty, so only single numbers are sure to take part.
Interval of_extreme(const Expression& call, std::span<const Interval> parts) {
  Interval bounds{std::ranges::min(parts, {}, &Interval::low).low,
                  std::ranges::max(parts, {}, &Interval::high).high};
  for (std::size_t at = 0; at < parts.size(); ++at) {
    if (call.operands[at].rank > 0) continue;
    if (call.operation == Operation::min) bounds.high = std::min(bounds.high, parts[at].high);
    if (call.operation == Operation::max) bounds.low = std::max(bounds.low, parts[at].low);
  }
  return bounds;
}

}  // namespace

Interval static_bounds_of(const Expression& expression, std::span<const Field> fields) {
  if (expression.operation == Operation::constant) return {expression.value, expression.value};
  if (expression.operation == Operation::variable) return {};
  if (expression.operation == Operation::field) {
    const Field& field = fields[expression.field];
    return field.notation == Notation::text ? Interval{' ', '~'} : field.static_bounds;
  }
  if (expression.operation == Operation::length) {
    const Expression& name = expression.operands[0];
    const std::optional<Size>& length = fields[name.field].length;
    if (!length || length->open) return {0, kGreatest};
    return {name.sliced ? 0 : length->static_bounds.low, length->static_bounds.high};
  }

  std::vector<Interval> parts;
  parts.reserve(expression.operands.size());
  for (const Expression& part : expression.operands)
    parts.push_back(static_bounds_of(part, fields));
  const Interval left = parts.front();
  const Interval right = parts.back();
  switch (expression.operation) {
    case Operation::negate: return {saturated(-Wide{left.high}), saturated(-Wide{left.low})};
    case Operation::add: return at_corners(left, right, std::plus<Wide>());
    case Operation::subtract: return at_corners(left, right, std::minus<Wide>());
    case Operation::multiply: return at_corners(left, right, std::multiplies<Wide>());
    case Operation::divide:
      return right.contains(0) ? Interval{} : at_corners(left, right, floor_divide);
    case Operation::remainder: return right.low > 0 ? Interval{0, right.high - 1} : Interval{};
    case Operation::power:
      return left.low > 0 && right.low >= 0 ? at_corners(left, right, capped_power) : Interval{};
    case Operation::absolute:
      return {0, saturated(std::max(magnitude(left.low), magnitude(left.high)))};
    case Operation::count: return {0, kGreatest};
    case Operation::sum:
      return std::ranges::min(parts, {}, &Interval::low).low >= 0 ? Interval{0, kGreatest}
                                                                  : Interval{};
    case Operation::min:
    case Operation::max: return of_extreme(expression, parts);
    default: return {0, 1};
  }
}

}  // namespace upsolve::format
