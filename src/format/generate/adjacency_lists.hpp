#pragma once

#include "format/model/graph.hpp"
#include "format/model/input.hpp"

namespace upsolve::format {

/// How many edges a graph can have on this many vertices.
Interval possible_edges(const Graph& graph, std::int64_t vertices);

/// Replaces `entries`, the latest passes of adjacency lists, with those of a legal graph that has
/// a number of edges in `allowed`. Returns the new number of passes; none if there is no such
/// graph. An undirected edge counts where its lower vertex lists it, and the other entry follows
/// that one.
std::optional<std::int64_t> settle_lists(const Repeat& repeat, std::int64_t vertices,
                                         Interval allowed, std::span<const Edge> entries,
                                         Input& input);

}  // namespace upsolve::format
