#include "format/dimension.hpp"

#include <algorithm>
#include <ranges>
#include <span>

namespace upsolve::format {
namespace {

/// Adds to a dimension whatever rests on its counter among some nodes, at any depth.
void gather_dependants(std::span<Draft> nodes, bool inside, Dimension& dimension) {
  const std::size_t id = dimension.counter->field->id;
  for (Draft& node : nodes) {
    const Field* field = node.field;
    const bool sized = field != nullptr ? field->length && field->length->mentions(id)
                                        : node.repeat != nullptr && node.repeat->count.mentions(id);
    if (sized) (inside ? dimension.inner : dimension.outer).push_back(&node);
    if (field != nullptr && !field->sizes && field->high.mentions(id)) {
      dimension.positions.push_back(&node);
    }
    gather_dependants(node.children, inside || sized, dimension);
  }
}

void gather_dimensions(Draft& node, std::vector<Dimension>& found) {
  for (std::size_t at = 0; at < node.children.size(); ++at) {
    Draft& child = node.children[at];
    if (child.field != nullptr && child.field->sizes && !child.field->length) {
      Dimension& dimension = found.emplace_back(Dimension{.counter = &child});
      gather_dependants(std::span(node.children).subspan(at + 1), false, dimension);
    }
    gather_dimensions(child, found);
  }
}

/// A length such as 2 * n loses two elements for each one of n, and n - 1 loses the nearest.
void erase_part(Draft& node, std::int64_t size, std::int64_t start, std::int64_t count) {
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

}  // namespace

std::vector<Dimension> dimensions(Draft& draft) {
  std::vector<Dimension> found;
  gather_dimensions(draft, found);
  return found;
}

Draft with_cut(Draft draft, std::size_t which, Cut cut) {
  const Dimension dimension = dimensions(draft).at(which);
  const std::int64_t size = dimension.size();
  dimension.counter->values[0] -= cut.count;
  for (Draft* node : cut.renumber ? dimension.positions : std::vector<Draft*>{}) {
    const Wide first = Wide{node->field->outer.nearest(0)} + cut.start;
    for (std::int64_t& value : node->values) {
      if (value >= first) value = saturated(std::max(first - 1, Wide{value} - cut.count));
    }
  }
  // Inner nodes go first, since erasing the outer ones moves them.
  for (Draft* node : std::views::reverse(dimension.inner)) {
    erase_part(*node, size, cut.inner_start, cut.count);
  }
  for (Draft* node : dimension.outer) erase_part(*node, size, cut.start, cut.count);
  return draft;
}

}  // namespace upsolve::format
