#include "format/generate/dimension.hpp"

#include <algorithm>
#include <ranges>
#include <span>
#include <utility>

#include "format/model/graph.hpp"

namespace upsolve::format {
namespace {

const Size* size_of(const InputTree& node) {
  if (node.repeat != nullptr) return &node.repeat->count;
  return node.field != nullptr && node.field->length ? &*node.field->length : nullptr;
}

const Graph* graph_of(const InputTree& node) {
  if (node.repeat != nullptr) return node.repeat->graph ? &*node.repeat->graph : nullptr;
  return node.field != nullptr && node.field->parents ? &*node.field->parents : nullptr;
}

/// Adds to a dimension whatever depends on a field among some nodes, at any depth.
void gather_dependants(std::span<InputTree> nodes, std::size_t id, bool inside,
                       Dimension& dimension) {
  for (InputTree& node : nodes) {
    const Size* size = size_of(node);
    const Graph* graph = graph_of(node);
    const bool counts_vertices = graph != nullptr && graph->vertices.mentions(id);
    const bool sized = !counts_vertices && size != nullptr && !size->most && size->mentions(id);
    if (counts_vertices) dimension.graphs.push_back(&node);
    if (sized) (inside ? dimension.inner : dimension.outer).push_back(&node);
    if (node.field != nullptr && !node.field->sizes && !counts_vertices &&
        node.field->high.mentions(id)) {
      dimension.positions.push_back(&node);
    }
    gather_dependants(node.children, id, inside || sized, dimension);
  }
}

void gather_dimensions(InputTree& node, std::vector<Dimension>& found) {
  for (std::size_t at = 0; at < node.children.size(); ++at) {
    InputTree& child = node.children[at];
    const Size* size = size_of(child);
    const bool counter = child.field != nullptr && child.field->sizes && size == nullptr;
    if (counter || (size != nullptr && size->most)) {
      Dimension& dimension =
          found.emplace_back(counter ? Dimension{.counter = &child} : Dimension{.outer = {&child}});
      if (child.field != nullptr) {
        gather_dependants(std::span(node.children).subspan(at + 1), child.field->id, false,
                          dimension);
      }
    }
    gather_dimensions(child, found);
  }
}

/// A length such as 2 * n loses two elements for each one of n, and n - 1 loses the nearest.
void erase_part(InputTree& node, std::int64_t size, std::int64_t start, std::int64_t count) {
  const auto length = static_cast<std::int64_t>(node.length());
  const std::int64_t scale = length % size == 0 ? length / size : 1;
  const std::int64_t lost = std::min(count * scale, length);
  const std::int64_t first = std::min(start * scale, length - lost);
  const auto erase = [&](auto& all) { all.erase(all.begin() + first, all.begin() + first + lost); };
  if (node.field != nullptr) {
    erase(node.values);
  } else {
    erase(node.children);
  }
}

std::vector<Edge> edges_in(const InputTree& node) {
  const Graph& graph = *graph_of(node);
  if (node.field != nullptr) return edges_of_parents(graph, node.values);
  std::vector<Edge> edges;
  edges.reserve(node.children.size());
  for (const InputTree& pass : node.children) {
    edges.push_back({pass.children[0].values[0] - graph.first_vertex,
                     pass.children[1].values[0] - graph.first_vertex});
  }
  return edges;
}

/// Where each element goes in a cut. A removed vertex joins the nearest one that stays, which keeps
/// a tree a tree; any other removed element joins the one before the cut.
class Renumbering {
 public:
  Renumbering(const Dimension& dimension, Cut cut) : cut_(cut) {
    const std::int64_t size = dimension.size();
    if (dimension.graphs.empty() || size > kMostVertices) return;
    std::vector<Edge> edges = edges_in(*dimension.graphs.front());
    std::erase_if(edges, [&](Edge edge) { return std::max(edge.from, edge.to) >= size; });
    std::vector<std::int64_t> kept;
    for (std::int64_t vertex = 0; vertex < size; ++vertex) {
      if (!removes(vertex)) kept.push_back(vertex);
    }
    heirs_ = reach(size, edges, std::move(kept)).source;
  }

  bool removes(Wide element) const {
    return cut_.start <= element && element < cut_.start + cut_.count;
  }

  Wide operator()(Wide element) const {
    if (removes(element)) {
      const bool inherited = !heirs_.empty() && heirs_[element] >= 0;
      if (!inherited) return std::max<Wide>(cut_.start - 1, 0);
      element = heirs_[element];
    }
    return element < cut_.start ? element : element - cut_.count;
  }

 private:
  static constexpr std::int64_t kMostVertices = 5'000'000;

  Cut cut_;
  std::vector<std::int64_t> heirs_;
};

/// Drops the edges that a cut makes pointless. The ends of the others are positions like any.
void cut_edges(InputTree& node, const Renumbering& renumbered, bool contract) {
  const std::vector<Edge> edges = edges_in(node);
  std::vector<Edge> kept_edges;
  std::vector<InputTree> kept_passes;
  for (std::size_t at = 0; at < edges.size(); ++at) {
    const auto [from, to] = edges[at];
    const Edge moved{saturated(renumbered(from)), saturated(renumbered(to))};
    const bool touched = renumbered.removes(from) || renumbered.removes(to);
    if (touched && (moved.from == moved.to || (!contract && !graph_of(node)->connected))) continue;
    kept_edges.push_back(moved);
    if (node.repeat != nullptr) kept_passes.push_back(std::move(node.children[at]));
  }
  node.children = std::move(kept_passes);
  const auto fits = [&](Edge edge) {
    return std::max(edge.from, edge.to) <= std::ssize(kept_edges);
  };
  if (node.field != nullptr && std::ranges::all_of(kept_edges, fits))
    node.values = parents_of_tree(*graph_of(node), kept_edges);
}

template <class Move>
void move_positions(const Dimension& dimension, Move move) {
  for (InputTree* node : dimension.positions) {
    const Wide first = node->field->static_bounds.nearest(0);
    for (std::int64_t& value : node->values) value = saturated(first + move(value - first));
  }
}

}  // namespace

std::int64_t Dimension::size() const {
  return counter != nullptr ? counter->values[0] : static_cast<std::int64_t>(outer[0]->length());
}

std::int64_t Dimension::least() const {
  return (counter != nullptr ? counter->field->static_bounds : size_of(*outer[0])->static_bounds)
      .nearest(0);
}

bool Dimension::may_skip_renumbering() const {
  if (graphs.empty()) return !positions.empty();
  return std::ranges::any_of(graphs,
                             [](const InputTree* node) { return !graph_of(*node)->connected; });
}

std::vector<Dimension> dimensions(InputTree& tree) {
  std::vector<Dimension> found;
  gather_dimensions(tree, found);
  return found;
}

InputTree with_cut(InputTree tree, std::size_t which, Cut cut) {
  const std::vector<Dimension> all = dimensions(tree);
  const Dimension& dimension = all.at(which);
  const std::int64_t size = dimension.size();
  const Renumbering renumbered(dimension, cut);
  if (dimension.counter != nullptr) dimension.counter->values[0] -= cut.count;
  for (InputTree* graph : dimension.graphs) {
    cut_edges(*graph, renumbered, cut.renumber);
    for (const Dimension& edges : all) {
      if (edges.counter == nullptr || std::ranges::count(edges.outer, graph) == 0) continue;
      edges.counter->values[0] =
          static_cast<std::int64_t>(graph->length()) / graph_of(*graph)->passes_of_an_edge();
    }
  }
  // Nodes have moved if edges went, so they are looked up again.
  const Dimension rest = dimension.graphs.empty() ? dimension : dimensions(tree).at(which);
  if (cut.renumber || !rest.graphs.empty()) move_positions(rest, renumbered);
  // Inner nodes go first, since erasing the outer ones moves them.
  for (InputTree* node : std::views::reverse(rest.inner)) {
    erase_part(*node, size, cut.inner_start, cut.count);
  }
  for (InputTree* node : rest.outer) erase_part(*node, size, cut.start, cut.count);
  return tree;
}

InputTree with_swap(InputTree tree, std::size_t which, std::int64_t one, std::int64_t other) {
  const Dimension dimension = dimensions(tree).at(which);
  const auto swapped = [&](Wide element) {
    return element == one ? other : element == other ? one : element;
  };
  move_positions(dimension, swapped);
  for (InputTree* node : dimension.graphs) {
    if (node->field == nullptr || std::max(one, other) > std::ssize(node->values)) continue;
    std::vector<Edge> edges = edges_in(*node);
    for (Edge& edge : edges) edge = {saturated(swapped(edge.from)), saturated(swapped(edge.to))};
    node->values = parents_of_tree(*node->field->parents, edges);
  }
  for (const auto* nodes : {&dimension.inner, &dimension.outer}) {
    for (InputTree* node : *nodes) {
      if (std::cmp_not_equal(node->length(), dimension.size())) continue;
      if (node->field != nullptr) std::swap(node->values[one], node->values[other]);
      if (node->field == nullptr) std::swap(node->children[one], node->children[other]);
    }
  }
  return tree;
}

}  // namespace upsolve::format
