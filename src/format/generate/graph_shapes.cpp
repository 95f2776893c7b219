#include "format/generate/graph_shapes.hpp"

#include <numeric>

namespace upsolve::format {
namespace {

enum class Tree { path, star, caterpillar, broom, binary, deep, anyhow };

/// Each vertex hangs from a lower one.
std::vector<Edge> draw_tree(std::int64_t vertices, Random& random) {
  using enum Tree;
  const Tree shape = random.pick({path, star, caterpillar, broom, binary, deep, anyhow, anyhow});
  const std::int64_t spine =
      random.between<std::int64_t>((vertices + 3) / 4, (3 * vertices + 3) / 4);
  const auto parent = [&](std::int64_t vertex) -> std::int64_t {
    switch (shape) {
      case path: return vertex - 1;
      case star: return 0;
      case caterpillar:
        return vertex < spine ? vertex - 1 : random.between<std::int64_t>(0, spine - 1);
      case broom: return std::min(vertex, spine) - 1;
      case binary: return (vertex - 1) / 2;
      case deep: return random.between(std::max<std::int64_t>(vertex - 3, 0), vertex - 1);
      default: return random.between<std::int64_t>(0, vertex - 1);
    }
  };
  std::vector<Edge> edges;
  for (std::int64_t vertex = 1; vertex < vertices; ++vertex)
    edges.push_back({parent(vertex), vertex});
  return edges;
}

}  // namespace

std::vector<Edge> draw_edges(const Graph& graph, std::int64_t vertices, std::int64_t count,
                             Random& random) {
  if (count == 0) return {};
  std::vector<Edge> edges;
  if (graph.connected || random.chance(50))
    edges = draw_tree(std::min(vertices, count + 1), random);
  // Short edges leave long distances; edges among few vertices make a dense corner.
  const std::int64_t span = random.chance(30) ? random.between(1, 4) : vertices;
  const std::int64_t crowd =
      random.chance(20) ? random.between<std::int64_t>(1, vertices) : vertices;
  const int repeats_percent = random.pick({0, 0, 20});
  while (std::ssize(edges) < count) {
    const auto from = random.between<std::int64_t>(0, crowd - 1);
    const Edge fresh{from, (from + random.between<std::int64_t>(0, span)) % crowd};
    edges.push_back(!edges.empty() && random.chance(repeats_percent) ? random.pick(edges) : fresh);
  }

  if (!graph.ordered && random.chance(65)) {
    std::vector<std::int64_t> number(vertices);
    std::iota(number.begin(), number.end(), 0);
    random.shuffle(std::span(number).subspan(random.between(0, 1)));
    for (Edge& edge : edges) edge = {number[edge.from], number[edge.to]};
  }
  if (random.chance(60)) random.shuffle(edges);
  const int flips_percent = random.pick({0, graph.directed ? 10 : 50, 50});
  for (Edge& edge : edges) {
    if (random.chance(flips_percent)) std::swap(edge.from, edge.to);
  }
  return edges;
}

std::vector<std::int64_t> draw_brackets(std::int64_t length, std::int64_t kinds, Random& random) {
  const std::int64_t any_depth = random.between<std::int64_t>(1, length / 2 + 1);
  const auto deepest =
      random.pick<std::int64_t>({1, 2, 3, any_depth, any_depth, length, length, length});
  const int opens_percent = random.pick({0, 0, 0, 40, 70, 90, 100});
  const std::int64_t only_kind =
      random.chance(20) ? random.between<std::int64_t>(0, kinds - 1) : -1;
  std::vector<std::int64_t> brackets;
  for (std::int64_t left = length, depth = 0; left > 0; --left) {
    // By the ballot theorem, this is the share of the ways to finish that close a bracket here.
    const bool closes =
        opens_percent > 0
            ? !random.chance(opens_percent)
            : random.between<std::int64_t>(1, 2 * left * (depth + 1)) <= depth * (left + depth + 2);
    const bool opens = depth == 0 || (!closes && depth < std::min(deepest, left));
    const std::int64_t kind =
        only_kind >= 0 ? only_kind : random.between<std::int64_t>(0, kinds - 1);
    brackets.push_back(2 * kind + (opens ? 0 : 1));
    depth += opens ? 1 : -1;
  }
  return brackets;
}

}  // namespace upsolve::format
