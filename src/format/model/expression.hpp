#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace upsolve::format {

enum class Relation { equal, unequal, less, at_most, greater, at_least };

enum class Operation {
  constant,
  field,     ///< The operands are its indices.
  variable,  ///< Of a `for`, or the number of a pass.
  negate,
  absolute,
  add,
  subtract,
  multiply,
  divide,
  remainder,
  power,
  compare,  ///< A chain, with a relation between each two operands.
  all_of,
  any_of,
  opposite,
  for_all,  ///< The operands are a condition, and the first and last value of its variable.
  distinct,
  sorted,
  path_in_graph,  ///< The operands are the two ends of the edges, a start and a goal.
  /// The operands are a grid, `value` that give the start and the goal, and the walls. Two are
  /// what the start and the goal hold; four are their rows and columns.
  path_in_grid,
  word_order,  ///< -1, 0 or 1, as the first of two words comes before, with or after the second.
  length,
  count,
  sum,
  min,
  max,
};

/// Every value is an integer: a character is its code, and a real is scaled by 10 ^ decimals.
struct Expression {
  Operation operation = Operation::constant;
  std::int64_t value = 0;  ///< Of a constant. For a variable and a for_all, the variable's number.
  std::size_t field = 0;
  /// For a name that is used after its repeat has ended: the depth of that repeat.
  std::optional<std::size_t> gathered;
  int rank = 0;  ///< How many indices it lacks to be one number.
  int decimals = 0;
  bool sliced = false;  ///< The last two indices are the ends of a range.
  std::string word;     ///< Of a constant that is compared with a whole word.
  std::vector<Expression> operands;
  std::vector<Relation> relations;
  std::string text;  ///< As it was written.

  /// Whether it mentions one of the fields first..end - 1.
  bool mentions(std::size_t first, std::size_t end) const;
  bool mentions(std::size_t field_id) const { return mentions(field_id, field_id + 1); }
};

Expression constant(std::int64_t value);
/// Arithmetic on two whole numbers, with a text that a message can show.
Expression combined(Expression left, Operation operation, Expression right);
/// `not condition`, under the same text.
Expression opposite(Expression condition);
Expression compared(Expression left, Relation relation, Expression right);

}  // namespace upsolve::format
