#include "format/model/expression.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace upsolve::format {

bool Expression::mentions(std::size_t first, std::size_t end) const {
  return (operation == Operation::field && first <= field && field < end) ||
         std::ranges::any_of(operands, [&](const Expression& e) { return e.mentions(first, end); });
}

Expression constant(std::int64_t value) { return {.value = value, .text = fmt::to_string(value)}; }

Expression combined(Expression left, Operation operation, Expression right) {
  const auto bracketed = [](const Expression& part) {
    return part.operands.empty() ? part.text : "(" + part.text + ")";
  };
  const bool function = operation == Operation::min || operation == Operation::max;
  std::string text =
      function
          ? fmt::format("{}({}, {})", operation == Operation::min ? "min" : "max", left.text,
                        right.text)
          : fmt::format("{} {} {}", bracketed(left),
                        "+-*/%^"[static_cast<int>(operation) - static_cast<int>(Operation::add)],
                        bracketed(right));
  return {.operation = operation,
          .rank = std::max(left.rank, right.rank),
          .decimals = left.decimals,
          .operands = {std::move(left), std::move(right)},
          .text = std::move(text)};
}

Expression opposite(Expression condition) {
  Expression made{.operation = Operation::opposite, .text = condition.text};
  made.operands.push_back(std::move(condition));
  return made;
}

Expression compared(Expression left, Relation relation, Expression right) {
  constexpr std::array kSigns = {"==", "!=", "<", "<=", ">", ">="};
  std::string text =
      fmt::format("{} {} {}", left.text, kSigns.at(static_cast<int>(relation)), right.text);
  return {.operation = Operation::compare,
          .operands = {std::move(left), std::move(right)},
          .relations = {relation},
          .text = std::move(text)};
}

}  // namespace upsolve::format
