#pragma once

// The rules that hold within one list or word: distinct, sorted, a set, a pattern, balanced
// brackets, the parents of a tree, the shape of a binary tree.

#include "format/model/graph.hpp"

namespace upsolve::format {

bool has_list_rules(const Field& field);

std::optional<Breach> breach_in(const Field& field, std::span<const std::int64_t> values);

/// The Work of choosing and settling this many values.
std::int64_t steps_to_settle(const Field& field, std::int64_t length);

/// Moves values into their bounds, and changes as few as it can to meet the rules. A pattern may
/// change their number. False if there is no such list.
bool settle(const Field& field, Interval bounds, std::vector<std::int64_t>& values);

}  // namespace upsolve::format
