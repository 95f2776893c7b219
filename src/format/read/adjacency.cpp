#include "format/read/adjacency.hpp"

#include <map>

#include "support/translation.hpp"

namespace upsolve::format {
namespace {

std::optional<Breach> one_sided(const Repeat& repeat, std::span<const Edge> entries,
                                const Input& input) {
  const auto edge_at = [&](std::size_t at) {
    const auto [from, to] = entries[at];
    std::vector<std::int64_t> values = {std::min(from, to), std::max(from, to)};
    for (std::size_t id = repeat.first_field + 2; id < repeat.end_field; ++id) {
      const Column& column = input.columns[id];
      values.push_back(column[column.size() - entries.size() + at]);
    }
    return values;
  };
  const auto side = [&](std::size_t at) { return entries[at].from < entries[at].to ? 1 : -1; };
  std::map<std::vector<std::int64_t>, std::int64_t> surplus;
  for (std::size_t at = 0; at < entries.size(); ++at) surplus[edge_at(at)] += side(at);
  for (std::size_t at = 0; at < entries.size(); ++at) {
    if (entries[at].from == entries[at].to)
      return Breach{at, std::string(tr("joins a vertex to itself"))};
    if (surplus[edge_at(at)] * side(at) <= 0) continue;
    return Breach{at, tr("has no match in the list of vertex {}, but the graph is not directed",
                         entries[at].to + repeat.graph->first_vertex)};
  }
  return std::nullopt;
}

}  // namespace

std::optional<Breach> breach_in_lists(const Repeat& repeat, std::int64_t vertices,
                                      std::span<const Edge> entries, const Input& input) {
  const Graph& graph = *repeat.graph;
  if (auto breach = graph.directed ? std::nullopt : one_sided(repeat, entries, input))
    return breach;
  std::vector<Edge> edges;
  std::vector<std::size_t> places;
  for (std::size_t at = 0; at < entries.size(); ++at) {
    const auto [from, to] = entries[at];
    if (graph.adjacency->sorted && at > 0 && entries[at - 1].from == from &&
        entries[at - 1].to > to)
      return Breach{at, std::string(tr("is out of order, but the neighbours must be sorted"))};
    if (!graph.directed && from > to) continue;
    edges.push_back(entries[at]);
    places.push_back(at);
  }
  std::optional<Breach> breach = breach_in(graph, vertices, std::move(edges));
  if (breach) breach->at = places[breach->at];
  return breach;
}

}  // namespace upsolve::format
