// A binary tree's shape is kept as the depths of its nodes from left to right, that is, in order.
// Any list of numbers stands for a tree: its first least number is the root, and the two sides are
// the subtrees (a Cartesian tree). So a shape can be cut or changed like any list. A subtree is a
// stretch of it, and the values of a search tree are a sorted list.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "support/random.hpp"

namespace upsolve::values {

/// A node is known by its place from the left. Nothing here recurses, so a chain may be long.
struct BinaryTree {
  static constexpr std::int64_t kNone = -1;

  struct Node {
    std::int64_t left = kNone;
    std::int64_t right = kNone;
    std::int64_t first = 0;  ///< The leftmost node of its subtree.
    std::int64_t last = 0;
  };

  /// The numbers need not be true depths: only their order counts.
  explicit BinaryTree(std::span<const std::int64_t> shape);

  std::vector<Node> nodes;
  std::vector<std::int64_t> depths;    ///< The root's is 0.
  std::vector<std::int64_t> by_level;  ///< The nodes from the root down, and from left to right.
};

/// The depths of the tree that has all levels filled but the last, which is filled from the left.
std::vector<std::int64_t> complete_binary_tree(std::int64_t nodes);

/// The depths of a chain, a zigzag, a caterpillar, a complete tree or a random one.
std::vector<std::int64_t> draw_binary_tree(std::int64_t nodes, Random& random);

}  // namespace upsolve::values
