#include "format/model/graph.hpp"

#include <algorithm>
#include <numeric>
#include <unordered_set>

#include "support/translation.hpp"

namespace upsolve::format {
namespace {

using Vertices = std::vector<std::int64_t>;

std::vector<Vertices> neighbours(std::int64_t vertices, std::span<const Edge> edges,
                                 bool both_ways) {
  std::vector<Vertices> next(vertices);
  for (const Edge& edge : edges) {
    next[edge.from].push_back(edge.to);
    if (both_ways) next[edge.to].push_back(edge.from);
  }
  return next;
}

/// A place for each vertex such that only edges that close a cycle lead backwards.
Vertices topological_places(std::int64_t vertices, std::span<const Edge> edges) {
  std::vector<Vertices> unexplored = neighbours(vertices, edges, false);
  Vertices places(vertices, -1);
  std::int64_t free_place = vertices;
  for (std::int64_t start = 0; start < vertices; ++start) {
    if (places[start] >= 0) continue;
    places[start] = 0;
    for (Vertices path = {start}; !path.empty();) {
      Vertices& next = unexplored[path.back()];
      if (next.empty()) {
        places[path.back()] = --free_place;
        path.pop_back();
        continue;
      }
      const std::int64_t vertex = next.back();
      next.pop_back();
      if (places[vertex] >= 0) continue;
      places[vertex] = 0;
      path.push_back(vertex);
    }
  }
  return places;
}

/// Takes edges one by one, and knows which further ones the rules allow.
class Sieve {
 public:
  Sieve(const Graph& graph, std::int64_t vertices, std::span<const Edge> wanted)
      : graph_(graph), leader_(vertices) {
    std::iota(leader_.begin(), leader_.end(), 0);
    if (graph.directed && graph.acyclic && !graph.ordered)
      places_ = topological_places(vertices, wanted);
  }

  bool leads_backwards(Edge edge) const {
    return places_.empty() ? graph_.ordered && edge.from > edge.to
                           : places_[edge.from] > places_[edge.to];
  }
  Edge forwards(Edge edge) const { return leads_backwards(edge) ? Edge{edge.to, edge.from} : edge; }
  bool joined(Edge edge) { return leader(edge.from) == leader(edge.to); }

  /// Empty if the edge is allowed.
  std::string_view objection(Edge edge) {
    const bool no_loops = graph_.simple || graph_.loopless || graph_.acyclic || graph_.ordered;
    if (edge.from == edge.to && no_loops) return translatable("joins a vertex to itself");
    if (graph_.simple && taken_.contains(key(edge))) return translatable("repeats an earlier one");
    if (leads_backwards(edge))
      return graph_.ordered ? translatable("has the higher vertex first")
                            : translatable("closes a cycle");
    return graph_.acyclic && !graph_.directed && joined(edge) ? translatable("closes a cycle") : "";
  }

  void take(Edge edge) {
    if (graph_.simple) taken_.insert(key(edge));
    leader_[leader(edge.from)] = leader(edge.to);
  }

 private:
  std::int64_t leader(std::int64_t vertex) {
    while (leader_[vertex] != vertex) vertex = leader_[vertex] = leader_[leader_[vertex]];
    return vertex;
  }

  std::int64_t key(Edge edge) const {
    if (!graph_.directed && edge.from > edge.to) std::swap(edge.from, edge.to);
    return edge.from * std::ssize(leader_) + edge.to;
  }

  const Graph& graph_;
  Vertices leader_;
  Vertices places_;
  std::unordered_set<std::int64_t> taken_;
};

/// Numbers just the vertices that the edges touch, in order, and returns how many they are.
std::int64_t drop_lone_vertices(std::vector<Edge>& edges) {
  Vertices touched;
  for (const Edge& edge : edges) touched.insert(touched.end(), {edge.from, edge.to});
  std::ranges::sort(touched);
  for (Edge& edge : edges) {
    edge = {std::ranges::lower_bound(touched, edge.from) - touched.begin(),
            std::ranges::lower_bound(touched, edge.to) - touched.begin()};
  }
  return std::ssize(touched);
}

void put_parents_first(const Graph& graph, std::int64_t vertices, std::vector<Edge>& edges) {
  const Reached tree = reach(vertices, edges, {0});
  for (Edge& edge : edges) {
    if (tree.from[edge.to] != edge.from) std::swap(edge.from, edge.to);
  }
  if (!graph.ordered || std::ranges::all_of(edges, [](Edge edge) { return edge.from < edge.to; }))
    return;
  Vertices number(vertices);
  for (std::int64_t place = 0; place < vertices; ++place) number[tree.order[place]] = place;
  for (Edge& edge : edges) edge = {number[edge.from], number[edge.to]};
}

}  // namespace

Reached reach(std::int64_t vertices, std::span<const Edge> edges,
              std::vector<std::int64_t> sources) {
  const std::vector<Vertices> next = neighbours(vertices, edges, true);
  Reached reached{Vertices(vertices, -1), Vertices(vertices, -1), std::move(sources)};
  for (const std::int64_t source : reached.order) reached.source[source] = source;
  for (std::size_t at = 0; at < reached.order.size(); ++at) {
    const std::int64_t vertex = reached.order[at];
    for (const std::int64_t other : next[vertex]) {
      if (reached.source[other] >= 0) continue;
      reached.source[other] = reached.source[vertex];
      reached.from[other] = vertex;
      reached.order.push_back(other);
    }
  }
  return reached;
}

std::optional<Breach> breach_in(const Graph& graph, std::int64_t vertices,
                                std::vector<Edge> edges) {
  if (edges.empty()) return std::nullopt;
  // The stated vertex count may be huge. Only in a connected graph do the edges bound it.
  if (!graph.connected) vertices = drop_lone_vertices(edges);
  Sieve sieve(graph, vertices, edges);
  for (std::size_t at = 0; at < edges.size(); ++at) {
    const std::string_view objection = sieve.objection(edges[at]);
    if (!objection.empty()) return Breach{at, std::string(tr(objection))};
    sieve.take(edges[at]);
  }
  for (std::int64_t vertex = 1; graph.connected && vertex < vertices; ++vertex) {
    if (sieve.joined({0, vertex})) continue;
    return Breach{edges.size() - 1, tr("is the last, and vertex {} is not connected to the first",
                                       vertex + graph.first_vertex)};
  }
  if (!graph.rooted) return std::nullopt;
  const Reached tree = reach(vertices, edges, {0});
  for (std::size_t at = 0; at < edges.size(); ++at) {
    if (tree.from[edges[at].to] != edges[at].from)
      return Breach{at, std::string(tr("has the child before its parent"))};
  }
  return std::nullopt;
}

bool settle(const Graph& graph, std::int64_t vertices, std::vector<Edge>& edges) {
  Sieve sieve(graph, vertices, edges);
  std::vector<Edge*> vacant;
  std::vector<Edge*> spare;  // Allowed, but not needed to connect anything.
  const auto put = [&](Edge& place, Edge edge) { sieve.take(place = edge); };
  for (Edge& edge : edges) {
    const Edge wanted = sieve.forwards(edge);
    if (!sieve.objection(wanted).empty()) {
      vacant.push_back(&edge);
      continue;
    }
    if (sieve.joined(wanted)) spare.push_back(&edge);
    put(edge, wanted);
  }
  for (std::int64_t vertex = 1; graph.connected && vertex < vertices; ++vertex) {
    if (sieve.joined({0, vertex})) continue;
    std::vector<Edge*>& places = vacant.empty() ? spare : vacant;
    if (places.empty()) return false;
    put(*places.back(), sieve.forwards({vertex - 1, vertex}));
    places.pop_back();
  }
  // Goes through the pairs of vertices, the nearest first.
  for (std::int64_t pair = vertices; !vacant.empty();) {
    if (pair >= vertices * vertices) return false;
    const std::int64_t from = pair % vertices;
    const Edge edge = sieve.forwards({from, (from + pair / vertices) % vertices});
    if (sieve.objection(edge).empty()) {
      put(*vacant.back(), edge);
      vacant.pop_back();
    } else {
      ++pair;
    }
  }
  if (graph.rooted && vertices > 0) put_parents_first(graph, vertices, edges);
  return true;
}

std::vector<Edge> edges_of_parents(const Graph& graph, std::span<const std::int64_t> parents) {
  std::vector<Edge> edges;
  for (const std::int64_t parent : parents) {
    edges.push_back({parent - graph.first_vertex, std::ssize(edges) + 1});
  }
  return edges;
}

std::vector<std::int64_t> parents_of_tree(const Graph& graph, std::span<const Edge> edges) {
  Vertices parents = reach(std::ssize(edges) + 1, edges, {0}).from;
  parents.erase(parents.begin());
  for (std::int64_t& parent : parents) parent += graph.first_vertex;
  return parents;
}

}  // namespace upsolve::format
