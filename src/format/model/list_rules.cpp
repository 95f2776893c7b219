#include "format/model/list_rules.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "format/sets/pattern.hpp"
#include "support/translation.hpp"
#include "values/binary_tree.hpp"

namespace upsolve::format {
namespace {

/// The places of the values, from the lowest value to the highest.
std::vector<std::size_t> rising_places(std::span<const std::int64_t> values) {
  std::vector<std::size_t> places(values.size());
  std::iota(places.begin(), places.end(), 0);
  std::ranges::stable_sort(places, {}, [&](std::size_t place) { return values[place]; });
  return places;
}

/// Pushes equal values apart, and keeps the order of all.
bool make_distinct(Interval bounds, std::vector<std::int64_t>& values) {
  if (std::ssize(values) > bounds.size()) return false;
  Wide floor = bounds.low;
  Wide ceiling = Wide{bounds.high} - std::ssize(values) + 1;
  for (const std::size_t place : rising_places(values)) {
    values[place] = saturated(std::clamp<Wide>(values[place], floor, ceiling++));
    floor = Wide{values[place]} + 1;
  }
  return true;
}

void fit_pattern(const Field& field, std::vector<std::int64_t>& values) {
  std::string word;
  for (const std::int64_t value : values) word += field.alphabet[value];
  values.clear();
  for (const char character : field.pattern->fit(word)) {
    values.push_back(static_cast<std::int64_t>(field.alphabet.find(character)));
  }
}

std::optional<Breach> unbalanced(std::span<const std::int64_t> brackets) {
  std::vector<std::size_t> open;
  for (std::size_t at = 0; at < brackets.size(); ++at) {
    if (brackets[at] % 2 == 0) {
      open.push_back(at);
      continue;
    }
    if (open.empty()) return Breach{at, std::string(tr("closes a bracket, but none is open"))};
    if (brackets[open.back()] + 1 != brackets[at])
      return Breach{at, std::string(tr("closes a bracket of another kind"))};
    open.pop_back();
  }
  if (open.empty()) return std::nullopt;
  return Breach{open.back(), std::string(tr("opens a bracket that is never closed"))};
}

/// Turns the brackets that cannot stay as they are. Needs an even number of them.
void balance_brackets(std::vector<std::int64_t>& brackets) {
  std::vector<std::int64_t> open;
  for (std::size_t left = brackets.size(); std::int64_t & bracket : brackets) {
    if (open.empty() || (bracket % 2 == 0 && open.size() < left)) {
      open.push_back(bracket -= bracket % 2);
    } else {
      bracket = open.back() + 1;
      open.pop_back();
    }
    --left;
  }
}

bool move_into(const ValueSet& set, bool distinct, std::vector<std::int64_t>& values) {
  if (set.parts.empty()) return values.empty();
  for (std::int64_t& value : values) value = set.nearest(value);
  if (!distinct) return true;
  for (std::int64_t& value : values) value = set.place_of(value);
  if (!make_distinct(set.places(), values)) return false;
  for (std::int64_t& value : values) value = set.member_at(value);
  return true;
}

/// Turns any numbers into the depths of a tree of that kind.
bool settle_shape(TreeKind kind, std::vector<std::int64_t>& depths) {
  if (kind == TreeKind::complete || kind == TreeKind::perfect) {
    depths = values::complete_binary_tree(std::ssize(depths));
    return kind == TreeKind::complete || std::has_single_bit(depths.size() + 1);
  }
  // From left to right, a full tree has a leaf and an inner node by turns.
  for (std::size_t at = 0; kind == TreeKind::full && at < depths.size(); ++at)
    depths[at] = at % 2 == 0 ? kGreatest : std::min(depths[at], kGreatest - 1);
  depths = values::BinaryTree(depths).depths;
  return kind != TreeKind::full || depths.empty() || depths.size() % 2 == 1;
}

}  // namespace

bool has_list_rules(const Field& field) {
  return field.distinct || field.sorted || field.pattern || field.parents || field.whole_line ||
         field.balanced;
}

std::optional<Breach> breach_in(const Field& field, std::span<const std::int64_t> values) {
  if (field.balanced) return unbalanced(values);
  if (field.parents) {
    return breach_in(*field.parents, std::ssize(values) + 1,
                     edges_of_parents(*field.parents, values));
  }
  for (std::size_t at = 1; field.sorted && at < values.size(); ++at) {
    if (field.descending ? values[at] > values[at - 1] : values[at] < values[at - 1]) {
      return Breach{
          at, field.descending
                  ? std::string(tr("is above the one before it, but the list must be descending"))
                  : std::string(tr("is below the one before it, but the list must be sorted"))};
    }
  }
  if (!field.distinct) return std::nullopt;
  const std::vector<std::size_t> places = rising_places(values);
  std::size_t first = values.size();
  for (std::size_t at = 1; at < places.size(); ++at) {
    if (values[places[at]] == values[places[at - 1]]) first = std::min(first, places[at]);
  }
  if (first == values.size()) return std::nullopt;
  return Breach{first, std::string(tr("repeats an earlier one, but the list must be distinct"))};
}

std::int64_t steps_to_settle(const Field& field, std::int64_t length) {
  constexpr std::int64_t kPlain = 50;
  constexpr std::int64_t kWithRules = 200;
  constexpr std::int64_t kOfAState = 100;
  if (field.set) return length * (kWithRules + kPlain * std::ssize(field.set->parts));
  if (field.pattern)
    return length * kOfAState * static_cast<std::int64_t>(field.pattern->breadth());
  return length * (has_list_rules(field) ? kWithRules : kPlain);
}

bool settle(const Field& field, Interval bounds, std::vector<std::int64_t>& values) {
  if (field.notation == Notation::shape) return settle_shape(*field.tree, values);
  if (field.set && !move_into(field.set->within(bounds), field.distinct, values)) return false;
  if (field.distinct && !make_distinct(bounds, values)) return false;
  for (std::int64_t& value : values) value = bounds.nearest(value);
  if (field.whole_line && !values.empty()) {
    // Spaces at the ends of a line would be lost in reading it.
    for (std::int64_t* end : {&values.front(), &values.back()}) {
      if (field.alphabet[*end] == ' ') *end = *end == 0 ? 1 : 0;
    }
  }
  if (field.sorted) std::ranges::sort(values);
  if (field.descending) std::ranges::reverse(values);
  if (field.pattern) fit_pattern(field, values);
  if (field.balanced) balance_brackets(values);
  if (field.parents) {
    std::vector<Edge> edges = edges_of_parents(*field.parents, values);
    if (!settle(*field.parents, std::ssize(values) + 1, edges)) return false;
    values = parents_of_tree(*field.parents, edges);
  }
  return true;
}

}  // namespace upsolve::format
