// The passes that keep the values and change where they stand. Each compares many pairs, so they
// wait until the input is small.

#include <algorithm>
#include <set>

#include "format/shrink/passes.hpp"

namespace upsolve::format {
namespace {

constexpr std::size_t kMostValuesToSwap = 100;
constexpr std::size_t kFarthestSwap = 8;
constexpr std::size_t kMostLabels = 6;
constexpr std::int64_t kMostElementsToRenumber = 12;

/// Fields with one upper bound hold values of one kind: the ends of an edge, or a list and its
/// updates.
bool may_swap(const Field& one, const Field& other) {
  return !one.sizes && !other.sizes && one.high.text == other.high.text;
}

void gather_repeats(InputTree& node, std::vector<InputTree*>& found) {
  if (node.repeat != nullptr) found.push_back(&node);
  for (InputTree& child : node.children) gather_repeats(child, found);
}

std::vector<InputTree*> repeats_in(InputTree& tree) {
  std::vector<InputTree*> found;
  gather_repeats(tree, found);
  return found;
}

void reorder_passes(ShrinkState& state) {
  for (std::size_t which = 0, at = 1; !state.spent();) {
    InputTree swapped = state.tree();
    const std::vector<InputTree*> repeats = repeats_in(swapped);
    if (which >= repeats.size()) return;
    std::vector<InputTree>& passes = repeats[which]->children;
    if (at >= passes.size()) {
      ++which;
      at = 1;
      continue;
    }
    std::swap(passes[at - 1], passes[at]);
    state.offer(swapped);
    ++at;
  }
}

/// The same graphs, written in their simplest order. Renumbering often helps only after this.
InputTree with_edges_sorted(InputTree tree) {
  for (InputTree* node : repeats_in(tree)) {
    const std::optional<Graph>& graph = node->repeat->graph;
    if (!graph) continue;
    for (InputTree& edge : node->children) {
      std::int64_t& from = edge.children[0].values[0];
      std::int64_t& to = edge.children[1].values[0];
      if (!graph->directed && !graph->rooted && !graph->adjacency && from > to) std::swap(from, to);
    }
    std::ranges::stable_sort(node->children, {}, [](const InputTree& edge) {
      return std::pair(edge.children[0].values[0], edge.children[1].values[0]);
    });
  }
  return tree;
}

void exchange_labels(ShrinkState& state, const Field& field, std::int64_t one, std::int64_t other) {
  std::vector<Edit> edits;
  for (std::size_t place = 0; const Spot& spot : state.spots()) {
    if (spot.field == &field && *spot.value == one) edits.push_back({place, other});
    if (spot.field == &field && *spot.value == other) edits.push_back({place, one});
    ++place;
  }
  state.offer(std::move(edits));
}

}  // namespace

void reorder(ShrinkState& state) {
  if (state.weight().values > kMostValuesToSwap) return;
  state.offer(with_edges_sorted(state.tree()));
  const std::vector<Spot>& all = state.spots();
  for (std::size_t first = 0; first < all.size(); ++first) {
    for (std::size_t second = first + kFarthestSwap; second > first; --second) {
      if (second >= all.size()) continue;
      if (!may_swap(*all[first].field, *all[second].field)) continue;
      state.offer(std::vector<Edit>{{first, *all[second].value}, {second, *all[first].value}});
    }
  }
  reorder_passes(state);
}

void relabel(ShrinkState& state) {
  if (state.weight().values > kMostValuesToSwap) return;
  for (const Field& field : state.format().fields) {
    std::set<std::int64_t> labels;
    for (const Spot& spot : state.spots()) {
      if (spot.field == &field) labels.insert(*spot.value);
    }
    if (field.sizes || labels.size() > kMostLabels) continue;
    for (const std::int64_t one : labels) {
      for (const std::int64_t other : labels) {
        if (one < other) exchange_labels(state, field, one, other);
      }
    }
  }
}

void renumber(ShrinkState& state) {
  if (state.weight().values > kMostValuesToSwap) return;
  for (std::size_t which = 0; which < state.dimensions().size(); ++which) {
    const Dimension& dimension = state.dimensions()[which];
    const std::int64_t size = dimension.size();
    if (size > kMostElementsToRenumber) continue;
    if (dimension.positions.empty() && dimension.graphs.empty()) continue;
    for (std::int64_t one = 0; one < size; ++one) {
      for (std::int64_t other = one + 1; other < size; ++other) {
        const InputTree swapped = with_swap(state.tree(), which, one, other);
        if (state.offer(with_edges_sorted(swapped)) || state.offer(swapped)) return;
      }
    }
  }
}

}  // namespace upsolve::format
