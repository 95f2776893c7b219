// A list of records whose first two places are vertices becomes a graph, which takes the place of
// the bounds of those two and of the conditions between them.
#include <algorithm>

#include "statement/functions/plan.hpp"
#include "support/text.hpp"

namespace upsolve::statement::functions {
namespace {

using Kind = Slot::Kind;
using Shape = SlotPlan::Shape;

bool add_parents(Plan& plan, const Slot& list) {
  const auto starts_with_a_root = [](const Value* value) {
    return !value->items.empty() && value->items[0].text == "-1";
  };
  plan[list].shape = Shape::parents;
  plan[list].is_a_size = true;
  plan[list].words.insert("from 0");
  return std::ranges::all_of(list.seen, starts_with_a_root);
}

/// The last vertex, as the bounds of an end tell it.
std::optional<Term> last_vertex(const Plan& plan, const Slot& end) {
  const std::vector<Term>& highs = plan[end].highs;
  const auto varies = std::ranges::find_if(highs, [&](const Term& high) {
    const std::vector<const Term*> names = names_in(high);
    return !names.empty() && plan.slot_of(*names[0])->parent != end.parent;
  });
  if (varies != highs.end()) return *varies;
  return highs.empty() ? std::nullopt : std::optional(highs[0]);
}

bool make_a_graph(Plan& plan, const Slot& list, const Slot& from, const Slot& to, bool is_a_tree) {
  SlotPlan& graph = plan[list];
  const long double seen = from.seen.empty() ? 0
                                             : std::min(std::ranges::min(from.measures()),
                                                        std::ranges::min(to.measures()));
  const long double first = plan.extreme(measure_of(from), false).value_or(seen);
  std::optional<Term> last = last_vertex(plan, to);
  const std::optional<Term> last_from = last_vertex(plan, from);
  if ((first != 0 && first != 1) || (last && last_from != last && last_from != shifted(*last, -1)))
    return false;
  if (is_a_tree) {
    graph.vertices = shifted(graph.exact() != nullptr ? *graph.exact() : measure_of(list), 1);
    if (last && !value_of(*last) && graph.exact() == nullptr)
      graph.vertices = shifted(*last, first == 0 ? 1 : 0);
  } else if (last) {
    graph.vertices = shifted(*last, first == 0 ? 1 : 0);
  } else {
    return false;
  }
  graph.shape = Shape::graph;
  if (first == 0) graph.words.insert("from 0");
  const Term lower = measure_of(from);
  const bool rises = std::ranges::count(plan[to].lows, shifted(lower, 1)) > 0;
  if (rises || std::ranges::count(plan[to].lows, lower) > 0) graph.words.insert("ordered");
  const auto forbids_loops = [&](const Requirement& one) {
    return one.parts.size() == 3 && one.parts[1].text == "!=" &&
           plan.slot_of(one.parts[0]) == &from && plan.slot_of(one.parts[2]) == &to;
  };
  if (std::erase_if(plan.requirements, forbids_loops) > 0 || rises) graph.words.insert("loopless");
  const auto forbids_repeats = [&](const Requirement& one) {
    return one.parts == std::vector{Term::operation("distinct", {whole(from), whole(to)})};
  };
  if (std::erase_if(plan.requirements, forbids_repeats) + graph.words.erase("distinct") > 0)
    graph.words.insert("simple");
  return true;
}

}  // namespace

bool add_graph(Plan& plan, const Slot& list, const std::string& promise) {
  if (!list.is(Kind::list) || list.has_nodes) return false;
  const Slot& edge = *list.children[0];
  if (edge.is(Kind::integer)) return promise == "tree" && add_parents(plan, list);
  if (!edge.is(Kind::record) || !edge.children[0]->is(Kind::integer)) return false;
  const Slot& from = *edge.children[0];
  SlotPlan& graph = plan[list];
  if (graph.shape == Shape::plain &&
      !make_a_graph(plan, list, from, *edge.children[1], promise == "tree"))
    return false;
  // An edge to itself is left out with the parallel ones, which is narrower.
  if (promise == "no-parallel") {
    graph.words.insert("simple");
  } else if (promise == "tree") {
    graph.shape = Shape::tree;
    if (from.name.starts_with("par")) graph.words.insert("rooted");
  } else if (promise != "any") {
    graph.words.insert(promise);
  }
  if (graph.words.contains("simple")) graph.words.erase("loopless");
  if (graph.shape == Shape::tree) {
    if (graph.words.contains("directed")) graph.words.insert("rooted");
    std::erase_if(graph.words, [](const std::string& word) {
      return is_listed(word, "loopless simple connected acyclic directed");
    });
  }
  return true;
}

}  // namespace upsolve::statement::functions
