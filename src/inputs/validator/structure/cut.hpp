#pragma once

#include <optional>
#include <string>
#include <vector>

#include "inputs/validator/structure/reading.hpp"

namespace upsolve::inputs::editing {

/// What becomes of the other numbers when a dimension loses items.
enum class Repair {
  none,
  renumber,     ///< Positions follow their items, and permutations and totals stay what they are.
  clamp,        ///< What was at most n stays at most n.
  clamp_below,  ///< What was at most n becomes less than n.
  contract,     ///< A vertex merges into its nearest kept one, so trees stay trees.
  drop_edges,   ///< A vertex takes its edges with it.
};

inline bool is_for_graphs(Repair repair) {
  return repair == Repair::contract || repair == Repair::drop_edges;
}

/// Those that apply, the likeliest first.
std::vector<Repair> repairs_for(const Dimension& dimension);

/// The text without some items of a dimension, and with its count lowered to match. The spans are
/// in order, and neither touch nor are empty. None if the repair cannot be made.
std::optional<std::string> cut(const Reading& reading, const Dimension& dimension,
                               const std::vector<Span>& dropped, Repair repair);

/// The spans to drop so that only `kept` is left of `size` items.
std::vector<Span> all_but(Span kept, std::size_t size);
/// The spans of the positions that are marked.
std::vector<Span> spans_of(const std::vector<bool>& marked);

}  // namespace upsolve::inputs::editing
