#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "format/model/format.hpp"

namespace upsolve::format {

/// Here vertices are numbered from 0, whatever the format says.
struct Edge {
  std::int64_t from = 0;
  std::int64_t to = 0;
};

/// The first element that breaks a rule of a list or a graph.
struct Breach {
  std::size_t at = 0;
  std::string what;  ///< Such as "closes a cycle".
};

std::optional<Breach> breach_in(const Graph& graph, std::int64_t vertices, std::vector<Edge> edges);

/// Keeps the edges that the rules allow, in their places, and replaces the others. False if no
/// graph has this many.
bool settle(const Graph& graph, std::int64_t vertices, std::vector<Edge>& edges);

/// The first of the `sources` to reach each vertex, and the vertex that it came from, breadth first
/// and with directions ignored. Both are -1 where none does.
struct Reached {
  std::vector<std::int64_t> source;
  std::vector<std::int64_t> from;
  std::vector<std::int64_t> order;
};
Reached reach(std::int64_t vertices, std::span<const Edge> edges,
              std::vector<std::int64_t> sources);

/// Between a list of parents, as the format numbers them, and edges that have the parent first.
std::vector<Edge> edges_of_parents(const Graph& graph, std::span<const std::int64_t> parents);
std::vector<std::int64_t> parents_of_tree(const Graph& graph, std::span<const Edge> edges);

}  // namespace upsolve::format
