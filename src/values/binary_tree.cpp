#include "values/binary_tree.hpp"

#include <algorithm>
#include <bit>

namespace upsolve::values {
namespace {

/// Builds a tree from the root down. `on_the_left(size, depth)` says how many nodes of a subtree
/// stand to the left of its root.
template <class Split>
std::vector<std::int64_t> depths_by_splitting(std::int64_t nodes, Split on_the_left) {
  struct Subtree {
    std::int64_t first;
    std::int64_t size;
    std::int64_t depth;
  };
  std::vector<std::int64_t> depths(nodes);
  for (std::vector<Subtree> waiting = {{0, nodes, 0}}; !waiting.empty();) {
    const auto [first, size, depth] = waiting.back();
    waiting.pop_back();
    if (size == 0) continue;
    const std::int64_t left = on_the_left(size, depth);
    depths[first + left] = depth;
    waiting.push_back({first, left, depth + 1});
    waiting.push_back({first + left + 1, size - left - 1, depth + 1});
  }
  return depths;
}

}  // namespace

BinaryTree::BinaryTree(std::span<const std::int64_t> shape)
    : nodes(shape.size()), depths(shape.size()) {
  std::vector<std::int64_t> right_edge;  // Of the tree so far, from its root down.
  for (std::int64_t at = 0; at < std::ssize(shape); ++at) {
    for (; !right_edge.empty() && shape[right_edge.back()] > shape[at]; right_edge.pop_back()) {
      nodes[at].left = right_edge.back();
      nodes[right_edge.back()].last = at - 1;
    }
    if (!right_edge.empty()) nodes[right_edge.back()].right = at;
    nodes[at].first = right_edge.empty() ? 0 : right_edge.back() + 1;
    nodes[at].last = std::ssize(shape) - 1;
    right_edge.push_back(at);
  }
  if (!right_edge.empty()) by_level.push_back(right_edge.front());
  for (std::size_t at = 0; at < by_level.size(); ++at) {
    const std::int64_t parent = by_level[at];
    for (const std::int64_t child : {nodes[parent].left, nodes[parent].right}) {
      if (child == kNone) continue;
      depths[child] = depths[parent] + 1;
      by_level.push_back(child);
    }
  }
}

std::vector<std::int64_t> complete_binary_tree(std::int64_t nodes) {
  return depths_by_splitting(nodes, [](std::int64_t size, std::int64_t /*depth*/) {
    const auto last_level = static_cast<std::int64_t>(std::bit_floor<std::uint64_t>(size));
    return std::min(last_level - 1, size - (last_level + 1) / 2);
  });
}

std::vector<std::int64_t> draw_binary_tree(std::int64_t nodes, Random& random) {
  enum class Kind { left_chain, right_chain, zigzag, winding, caterpillar, balanced, any };
  using enum Kind;
  if (random.chance(12)) return complete_binary_tree(nodes);
  const Kind kind = random.pick(
      {left_chain, right_chain, zigzag, winding, caterpillar, balanced, any, any, any, any});
  return depths_by_splitting(nodes, [&](std::int64_t size, std::int64_t depth) -> std::int64_t {
    const auto on_either_side = [&](std::int64_t some) {
      return random.chance(50) ? some : size - 1 - some;
    };
    switch (kind) {
      case left_chain: return size - 1;
      case right_chain: return 0;
      case zigzag: return depth % 2 == 0 ? size - 1 : 0;
      case winding: return on_either_side(0);
      case caterpillar: return on_either_side(std::min<std::int64_t>(random.below(3), size - 1));
      case balanced: return on_either_side(size / 2);
      default: return random.between<std::int64_t>(0, size - 1);
    }
  });
}

}  // namespace upsolve::values
