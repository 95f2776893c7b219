#include "format/generate/adjacency_lists.hpp"

#include <map>
#include <tuple>

namespace upsolve::format {
namespace {

struct ListEntry {
  Edge edge;
  std::size_t source;  ///< The old entry whose further fields it takes.
  std::size_t rank;    ///< Orders it in its line.
};

void add_other_ends(std::span<const Edge> old, std::vector<ListEntry>& made) {
  std::multimap<std::pair<std::int64_t, std::int64_t>, std::size_t> ranks;
  for (std::size_t at = 0; at < old.size(); ++at)
    ranks.emplace(std::pair(old[at].from, old[at].to), at);
  for (std::size_t at = 0, edges = made.size(); at < edges; ++at) {
    ListEntry other = made[at];
    std::swap(other.edge.from, other.edge.to);
    const std::pair ends(other.edge.from, other.edge.to);
    if (const auto known = ranks.lower_bound(ends); known != ranks.end() && known->first == ends) {
      other.rank = known->second;
      ranks.erase(known);
    }
    made.push_back(other);
  }
}

}  // namespace

Interval possible_edges(const Graph& graph, std::int64_t vertices) {
  const std::int64_t others = std::max<std::int64_t>(vertices - 1, 0);
  const bool one_way = !graph.directed || graph.acyclic || graph.ordered;
  Wide most = vertices >= (graph.loopless || one_way ? 2 : 1) ? kGreatest : 0;
  if (graph.simple) most = Wide{vertices} * others / (one_way ? 2 : 1);
  if (graph.acyclic && !graph.directed) most = others;
  return {graph.connected ? others : 0, saturated(most)};
}

std::optional<std::int64_t> settle_lists(const Repeat& repeat, std::int64_t vertices,
                                         Interval allowed, std::span<const Edge> entries,
                                         Input& input) {
  const Graph& graph = *repeat.graph;
  std::vector<Edge> edges;
  std::vector<std::size_t> sources;
  for (std::size_t at = 0; at < entries.size(); ++at) {
    if (!graph.directed && entries[at].from >= entries[at].to) continue;
    edges.push_back(entries[at]);
    sources.push_back(at);
  }
  edges.resize(allowed.nearest(std::ssize(edges)));
  sources.resize(edges.size());
  if (!settle(graph, vertices, edges)) return std::nullopt;

  std::vector<ListEntry> made;
  for (std::size_t at = 0; at < edges.size(); ++at)
    made.push_back({edges[at], sources[at], sources[at]});
  if (!graph.directed) add_other_ends(entries, made);
  std::ranges::stable_sort(made, {}, [&](const ListEntry& entry) {
    return std::tuple(entry.edge.from, graph.adjacency->sorted ? entry.edge.to : 0, entry.rank);
  });
  for (std::size_t id = repeat.first_field; id < repeat.end_field; ++id) {
    Column& column = input.columns[id];
    const std::size_t first = column.size() - entries.size();
    const std::vector<std::int64_t> old = column.copy({first, column.size()});
    column.keep_occurrences(first);
    for (const ListEntry& entry : made) {
      const std::int64_t end = id == repeat.first_field ? entry.edge.from : entry.edge.to;
      column.push_back(id < repeat.first_field + 2 ? end + graph.first_vertex : old[entry.source]);
    }
  }
  return std::ssize(made);
}

}  // namespace upsolve::format
