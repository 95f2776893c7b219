#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace upsolve::model {

/// A small input as a graph, as a grid if it has rows, or as a binary tree if it has nodes.
struct Figure {
  static constexpr std::size_t kMostVertices = 40;
  static constexpr std::size_t kMostEdges = 80;
  static constexpr std::size_t kMostCells = 900;

  struct Edge {
    std::int64_t from = 0;
    std::int64_t to = 0;
    std::string label;
  };

  /// A node of a binary tree. Its children are places in `Figure::nodes`, or -1.
  struct Node {
    std::string label;
    int left = -1;
    int right = -1;
  };

  std::vector<std::int64_t> vertices;
  std::vector<Edge> edges;
  bool directed = false;
  std::vector<std::vector<std::string>> rows;
  std::vector<Node> nodes;  ///< Level by level, so the root is the first.

  /// Returns false if they are too many to draw, or none.
  bool set_vertices(std::int64_t first, std::int64_t count) {
    if (count < 1 || count > static_cast<std::int64_t>(kMostVertices)) return false;
    for (std::int64_t at = 0; at < count; ++at) vertices.push_back(first + at);
    return true;
  }
};

}  // namespace upsolve::model
