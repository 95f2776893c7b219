#pragma once

#include "format/model/graph.hpp"
#include "support/random.hpp"

namespace upsolve::format {

/// `count` edges on a path, a star, a caterpillar or some other tree, with further ones beside it.
/// They still need `settle`.
std::vector<Edge> draw_edges(const Graph& graph, std::int64_t vertices, std::int64_t count,
                             Random& random);

/// `length` balanced brackets, of `kinds` pairs: flat, nested to some depth, or any with equal
/// chance. The closing ones still need `settle` to give them their kind.
std::vector<std::int64_t> draw_brackets(std::int64_t length, std::int64_t kinds, Random& random);

}  // namespace upsolve::format
