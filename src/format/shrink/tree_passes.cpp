// The passes that know the shape of an input: its brackets, grids, repeats, graphs and binary
// trees.

#include <algorithm>
#include <ranges>

#include "format/shrink/passes.hpp"
#include "values/binary_tree.hpp"

namespace upsolve::format {
namespace {

// Each pass tries many candidates for each element, so it waits until the input is small.
constexpr std::size_t kMostValuesToCompensate = 40;
constexpr std::size_t kMostValuesToReorder = 100;
constexpr std::int64_t kMostBrackets = 128;
constexpr std::int64_t kMostSubtrees = 32;
constexpr std::int64_t kMostElementsToPair = 12;

/// Cuts one element, and then moves any one value by 1 or by the value that was lost.
bool compensate(Shrinker& shrinker, std::size_t which, std::int64_t start) {
  std::vector<std::int64_t> amounts = {1};
  for (InputTree* node : shrinker.dimensions()[which].outer) {
    if (start >= static_cast<std::int64_t>(node->length())) continue;
    if (node->field != nullptr) amounts.push_back(node->values[start]);
    if (node->field != nullptr) continue;
    if (const auto lost = spots(node->children[start]); !lost.empty())
      amounts.push_back(*lost.back().value);
  }
  InputTree cut = with_cut(shrinker.tree(), which, {start});
  for (const Spot& spot : spots(cut)) {
    if (spot.field->sizes || spot.field->hidden) continue;
    const std::int64_t before = *spot.value;
    for (const Wide amount : amounts) {
      for (const Wide change : {-amount, amount}) {
        *spot.value = saturated(before + change);
        if (shrinker.offer(cut)) return true;
      }
    }
    *spot.value = before;
  }
  return false;
}

/// Tries each pair of brackets in the word number `word` of a dimension.
bool cut_a_pair(Shrinker& shrinker, std::size_t which, std::size_t word, Shrinker::Extent now) {
  const std::vector<std::int64_t> brackets = shrinker.dimensions()[which].outer[word]->values;
  const std::int64_t count = std::ssize(brackets) == 2 * now.size ? 1 : 2;
  if (std::ssize(brackets) > kMostBrackets || count > now.spare) return false;
  std::vector<std::int64_t> open;
  for (std::int64_t at = 0; at < std::ssize(brackets); ++at) {
    if (brackets[at] % 2 == 0) {
      open.push_back(at);
      continue;
    }
    // The pair moves to the end, where an ordinary cut takes it and keeps the sizes in step.
    InputTree tree = shrinker.tree();
    std::vector<std::int64_t>& moved = dimensions(tree)[which].outer[word]->values;
    for (const std::int64_t place : {at, open.back()})
      std::rotate(moved.begin() + place, moved.begin() + place + 1, moved.end());
    open.pop_back();
    if (shrinker.offer(with_cut(std::move(tree), which, {now.size - count, count}))) return true;
  }
  return false;
}

bool is_a_shape(const InputTree& node) {
  return node.field != nullptr && node.field->notation == Notation::shape;
}

/// A subtree is a stretch of the nodes, and so is a node together with one of its sides.
bool cut_a_subtree(Shrinker& shrinker, std::size_t which, const values::BinaryTree& tree,
                   std::int64_t spare) {
  for (const std::int64_t at : tree.by_level | std::views::take(kMostSubtrees)) {
    const values::BinaryTree::Node& node = tree.nodes[at];
    for (const Interval lost :
         {Interval{node.first, node.last}, {node.first, at}, {at, node.last}}) {
      if (lost.size() <= spare && shrinker.offer_cut(which, {{lost.low, saturated(lost.size())}}))
        return true;
    }
  }
  return false;
}

/// Tries each node of the shape that is list number `list` of a dimension. Its values are the next.
bool reshape(Shrinker& shrinker, std::size_t which, std::size_t list) {
  const values::BinaryTree tree(shrinker.dimensions()[which].outer[list]->values);
  for (const std::int64_t at : tree.by_level) {
    InputTree mirrored = shrinker.tree();
    const std::vector<InputTree*> lists = dimensions(mirrored)[which].outer;
    for (InputTree* both : {lists[list], lists[list + 1]}) {
      std::reverse(both->values.begin() + tree.nodes[at].first,
                   both->values.begin() + tree.nodes[at].last + 1);
    }
    InputTree rotated = shrinker.tree();
    std::vector<std::int64_t>& depths = dimensions(rotated)[which].outer[list]->values;
    for (std::int64_t& depth : depths) depth *= 2;
    depths[at] -= 3;  // Between its parent and its grandparent.
    if (shrinker.offer(mirrored) || shrinker.offer(rotated)) return true;
  }
  return false;
}

enum class Push { up, down, apart };

/// Moves the values of one field, or of all, to their bounds.
InputTree pushed(InputTree tree, const Field* only, Push push) {
  const std::vector<Spot> all = spots(tree);
  std::unordered_map<const Field*, Interval> seen;
  for (const Spot& spot : all) {
    Interval& range = seen.try_emplace(spot.field, Interval{kGreatest, kLeast}).first->second;
    range = {std::min(range.low, *spot.value), std::max(range.high, *spot.value)};
  }
  for (const Spot& spot : all) {
    if (spot.field->sizes || spot.field->hidden || (only != nullptr && spot.field != only))
      continue;
    const Interval range = seen[spot.field];
    const bool upper_half = 2 * Wide{*spot.value} >= Wide{range.low} + range.high;
    const bool up = push == Push::apart ? upper_half : push == Push::up;
    *spot.value = up ? spot.field->drawn.high : spot.field->drawn.low;
  }
  return tree;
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

}  // namespace

void cut_bracket_pairs(Shrinker& shrinker) {
  for_each_dimension(shrinker, [&](std::size_t which, Shrinker::Extent now) {
    for (std::size_t word = 0; word < shrinker.dimensions()[which].outer.size(); ++word) {
      const Field* field = shrinker.dimensions()[which].outer[word]->field;
      if (field != nullptr && field->balanced && cut_a_pair(shrinker, which, word, now))
        return true;
    }
    return false;
  });
}

void cut_subtrees(Shrinker& shrinker) {
  for_each_dimension(shrinker, [&](std::size_t which, Shrinker::Extent now) {
    return std::ranges::any_of(shrinker.dimensions()[which].outer, [&](const InputTree* node) {
      return is_a_shape(*node) && std::ssize(node->values) == now.size &&
             cut_a_subtree(shrinker, which, values::BinaryTree(node->values), now.spare);
    });
  });
}

void reshape_binary_trees(Shrinker& shrinker) {
  if (shrinker.weight().values > kMostValuesToReorder) return;
  for (std::size_t which = 0; which < shrinker.dimensions().size(); ++which) {
    const std::vector<InputTree*>& lists = shrinker.dimensions()[which].outer;
    for (std::size_t list = 0; list < lists.size(); ++list) {
      if (is_a_shape(*lists[list]) && reshape(shrinker, which, list)) return;
    }
  }
}

void cut_row_and_column(Shrinker& shrinker) {
  for_each_dimension(shrinker, [&](std::size_t which, Shrinker::Extent now) {
    if (shrinker.dimensions()[which].inner.empty() || now.size > kMostElementsToPair) return false;
    for (std::int64_t row = 0; row < now.size; ++row) {
      for (std::int64_t column = 0; column < now.size; ++column) {
        if (shrinker.offer_cuts(which, {{row, 1, column}})) return true;
      }
    }
    return false;
  });
}

void cut_and_compensate(Shrinker& shrinker) {
  if (shrinker.weight().values > kMostValuesToCompensate) return;
  for_each_dimension(shrinker, [&](std::size_t which, Shrinker::Extent now) {
    if (!shrinker.dimensions()[which].inner.empty()) return false;
    const std::int64_t first = std::max<std::int64_t>(now.size - 3, 0);
    for (std::int64_t start = now.size - 1; start >= first; --start) {
      if (compensate(shrinker, which, start)) return true;
    }
    return first > 0 && compensate(shrinker, which, 0);
  });
}

void cut_from_extremes(Shrinker& shrinker) {
  const std::size_t before = shrinker.weight().values;
  std::vector<const Field*> targets = {nullptr};
  for (const Field& field : shrinker.format().fields) targets.push_back(&field);
  for (const Field* only : targets) {
    for (const Push push : {Push::apart, Push::up, Push::down}) {
      if (!shrinker.wander(pushed(shrinker.tree(), only, push))) continue;
      cut_blocks(shrinker);
      shrinker.settle();
      if (shrinker.weight().values < before) return;
    }
  }
}

void reorder_repeats(Shrinker& shrinker) {
  if (shrinker.weight().values > kMostValuesToReorder) return;
  shrinker.offer(with_edges_sorted(shrinker.tree()));
  for (std::size_t which = 0, at = 1;;) {
    InputTree swapped = shrinker.tree();
    const std::vector<InputTree*> repeats = repeats_in(swapped);
    if (which >= repeats.size()) return;
    std::vector<InputTree>& passes = repeats[which]->children;
    if (at >= passes.size()) {
      ++which;
      at = 1;
      continue;
    }
    std::swap(passes[at - 1], passes[at]);
    shrinker.offer(swapped);
    ++at;
  }
}

void renumber(Shrinker& shrinker) {
  if (shrinker.weight().values > kMostValuesToReorder) return;
  for (std::size_t which = 0; which < shrinker.dimensions().size(); ++which) {
    const Dimension& dimension = shrinker.dimensions()[which];
    const std::int64_t size = dimension.size();
    if (size > kMostElementsToPair) continue;
    if (dimension.positions.empty() && dimension.graphs.empty()) continue;
    for (std::int64_t one = 0; one < size; ++one) {
      for (std::int64_t other = one + 1; other < size; ++other) {
        const InputTree swapped = with_swap(shrinker.tree(), which, one, other);
        if (shrinker.offer(with_edges_sorted(swapped)) || shrinker.offer(swapped)) return;
      }
    }
  }
}

}  // namespace upsolve::format
