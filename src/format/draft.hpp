#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "format/format.hpp"
#include "format/input.hpp"

namespace upsolve::format {

/// An input as a tree that is easy to edit, and need not be legal. A node is one occurrence of a
/// field, or a repeat whose children are its passes, or a block: a pass, or the whole input.
struct Draft {
  const Field* field = nullptr;
  const Repeat* repeat = nullptr;
  std::vector<std::int64_t> values;
  std::vector<Draft> children;

  /// Of a list or a repeat.
  std::size_t length() const { return field != nullptr ? values.size() : children.size(); }
};

Draft to_draft(const Format& format, const Input& input);

/// The legal input nearest to a draft, if there is one nearby. Lists and repeats are cut or padded
/// to the lengths that the values ask for, values are moved into their bounds, and conditions are
/// mended gently.
std::optional<Input> conform(const Format& format, const Draft& draft);

/// One value of a draft.
struct Spot {
  const Field* field;
  std::int64_t* value;
};

/// All the values, in reading order.
std::vector<Spot> spots(Draft& draft);

}  // namespace upsolve::format
