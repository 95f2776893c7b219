#pragma once

// Where conditions stand in a block, and the ones that other forms imply.

#include "format/syntax/names.hpp"

namespace upsolve::format {

/// Adds a condition where it can first be judged. A reader then stops early, and a drawing can
/// repair it before anything else depends on the values.
void place(Expression condition, Block& block, std::span<const Field> fields);

/// `number % 2 == remainder`
Expression has_remainder(Expression number, std::int64_t remainder);

/// Removes `distinct` and `sorted` from the words after a field, and returns them.
std::vector<Operation> take_list_rules(Syntax& field);
/// One of those, over the fields from `first_field` on, whose repeat has just ended.
Expression list_rule(Operation rule, std::size_t first_field, std::string_view name,
                     const Names& names);

/// What the numbers of vertices and edges must meet for such a graph to exist.
Expression edge_count_condition(const Graph& graph, const Expression& edges,
                                std::span<const Field> fields);

/// The condition that a pass does not start as the closing line does, where its first line is whole
/// numbers.
std::optional<Expression> unlike_closing_line(const Repeat& repeat, const Names& names);

}  // namespace upsolve::format
