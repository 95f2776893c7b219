// A statement says "the graph is connected" without naming a variable. The graph is then the first
// repeated line that starts with two numbers within one earlier count.
#include <fmt/format.h>

#include <algorithm>

#include "statement/fitting/fitting.hpp"
#include "support/text.hpp"

namespace upsolve::statement {
namespace {

/// The count that a claim gives as the upper bound of a field, and the least value that it gives.
std::pair<const Place*, std::optional<long double>> range_of(const Fitting& fitting,
                                                             const Place& end) {
  const Place* count = nullptr;
  std::optional<long double> least;
  for (const Claim& claim : fitting.facts.claims) {
    if (claim.meaning != "compare" || claim.is_a_hint || !claim.value.starts_with('<')) continue;
    const auto is_the_end = [&](const Term& side) {
      return side.is_name() &&
             std::ranges::count(fitting.layout.places_of(side, claim.origin), &end) > 0;
    };
    if (is_the_end(claim.terms[1]) && value_of(claim.terms[0]))
      least = *value_of(claim.terms[0]) + (claim.value == "<" ? 1 : 0);
    const Term& limit = claim.terms[1].is("-") ? claim.terms[1].parts[0] : claim.terms[1];
    if (!is_the_end(claim.terms[0]) || !limit.is_name()) continue;
    for (const Place* place : fitting.layout.places_of(limit, claim.origin)) {
      if (end.sees(*place) && place->line != end.line) count = place;
    }
  }
  return {count, least};
}

std::optional<GraphPlan> graph_at(const Fitting& fitting, const Place& from, bool is_promised) {
  if (!from.is_many() || from.is_list() || from.scope.back()->body.size() != 1 ||
      &from.scope.back()->body[0] != from.line || from.line->fields.size() < 2 ||
      from.field != &from.line->fields[0])
    return std::nullopt;
  GraphPlan graph{&from};
  const Place& to = *graph.to();
  if (from.is_text() || to.is_text() || to.is_list() || from.decimals() + to.decimals() > 0)
    return std::nullopt;
  const std::string& edges = from.scope.back()->text;
  const Place* count = range_of(fitting, to).first;
  const Place* other_count = range_of(fitting, from).first;
  if (count != nullptr && other_count != nullptr && count != other_count) return std::nullopt;
  if (count == nullptr && is_promised && edges.ends_with(" - 1"))
    count = fitting.layout.place(edges.substr(0, edges.size() - 4));
  // Without bounds, the vertices are the count that stands before that of the edges.
  if (const Place* last = fitting.layout.place(edges);
      count == nullptr && is_promised && last != nullptr && last->order > 0)
    count = last - 1;
  if (count == nullptr || !from.sees(*count)) return std::nullopt;
  graph.vertices = count->name();
  if (range_of(fitting, from).second == 0 || from.field->low == "0" || to.field->low == "0")
    graph.modifiers.insert("from 0");
  return graph;
}

bool add_to(GraphPlan& graph, const std::string& property) {
  std::set<std::string>& modifiers = graph.modifiers;
  if (property == "tree") {
    graph.is_tree = true;
    return graph.from->scope.back()->text == graph.vertices + " - 1";
  }
  if (graph.is_tree) return true;
  // The format's `connected` ignores directions, which is less than a directed graph's promise.
  if (property == "connected" && modifiers.contains("directed")) return false;
  if (property == "simple" || property == "no-parallel") modifiers.erase("loopless");
  if (property == "loopless" && modifiers.contains("simple")) return true;
  if (property != "any") modifiers.insert(property == "no-parallel" ? "simple" : property);
  return true;
}

/// Any numbers in the place of parents may make a cycle. Parents below their children never do,
/// though the statement may allow more.
bool add_parents(const Fitting& fitting) {
  for (const Place& place : fitting.layout.places()) {
    const std::vector<std::string> sizes = place.dimensions();
    if (sizes.size() != 1 || !sizes[0].ends_with(" - 1") || place.is_text() ||
        place.field != &place.line->fields[0])
      continue;
    const std::string vertices = sizes[0].substr(0, sizes[0].size() - 4);
    if (!place.is_list()) {
      fitting.plan.fields[&place] = {.lows = {Term::number(1)}, .highs = {Term::name(vertices)}};
      return fitting.plan.require(
          place.case_scope(), fmt::format("{}[i - 2] < i for i in 2..{}", place.name(), vertices));
    }
    fitting.plan.fields[&place].parents_of = vertices;
    return true;
  }
  return false;
}

}  // namespace

bool add_graph(const Fitting& fitting, const Claim& claim) {
  Plan& plan = fitting.plan;
  // A list of parents is a tree already.
  const auto has_parents = [](const auto& field) { return !field.second.parents_of.empty(); };
  if (claim.value == "parents")
    return !plan.graphs.empty() || std::ranges::any_of(plan.fields, has_parents) ||
           add_parents(fitting);
  if (is_listed(claim.value, "tree connected") && std::ranges::any_of(plan.fields, has_parents))
    return true;
  for (const Place& place : fitting.layout.places()) {
    const bool is_a_further_tree =
        claim.value == "tree" && !place.scope.empty() && place.scope.back()->text.ends_with(" - 1");
    if (plan.graph_with(place) != nullptr || (!plan.graphs.empty() && !is_a_further_tree)) continue;
    const bool has_rules = std::ranges::count(plan.requirements, place.scope,
                                              [](const auto& one) { return one.first; }) > 0;
    std::optional<GraphPlan> graph =
        has_rules ? std::nullopt : graph_at(fitting, place, claim.value != "any");
    if (graph && (claim.value != "tree" || is_a_further_tree))
      plan.graphs.push_back(std::move(*graph));
  }
  for (GraphPlan& graph : plan.graphs) {
    if (!add_to(graph, claim.value)) return false;
    if (claim.value != "any") fitting.credit(claim, *graph.from);
  }
  return !plan.graphs.empty();
}

}  // namespace upsolve::statement
