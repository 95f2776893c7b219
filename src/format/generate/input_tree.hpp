#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "format/model/format.hpp"
#include "format/model/input.hpp"

namespace upsolve::format {

/// An input as a tree that is easy to edit, and need not be legal. A node is one occurrence of a
/// field, or a repeat whose children are its passes, or a block: a pass, or the whole input.
struct InputTree {
  const Field* field = nullptr;
  const Repeat* repeat = nullptr;
  std::vector<std::int64_t> values;
  std::vector<InputTree> children;

  /// Of a list or a repeat.
  std::size_t length() const { return field != nullptr ? values.size() : children.size(); }
};

InputTree to_tree(const Format& format, const Input& input);

/// The legal input nearest to a tree, if there is one nearby. Lists and repeats are cut or padded
/// to the lengths that the values ask for, values are moved into their bounds, and conditions are
/// repaired with few changes.
std::optional<Input> conform(const Format& format, const InputTree& tree);

/// One value of a tree.
struct Spot {
  const Field* field;
  std::int64_t* value;
};

/// All the values, in reading order.
std::vector<Spot> spots(InputTree& tree);

}  // namespace upsolve::format
