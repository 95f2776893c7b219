#include "format/sets/value_set.hpp"

#include <tuple>

namespace upsolve::format {
namespace {

Wide members_below(const ValueSet& set, std::int64_t value) {
  Wide count = 0;
  for (const Interval part : set.parts)
    count += std::clamp<Wide>(Wide{value} - part.low, 0, part.size());
  return count;
}

Wide first_place(const ValueSet& set) {
  const std::int64_t simplest = set.nearest(0);
  return simplest - members_below(set, simplest);
}

}  // namespace

bool ValueSet::contains(Wide value) const {
  return std::ranges::any_of(parts, [&](Interval part) { return part.contains(value); });
}

ValueSet ValueSet::within(Interval bounds) const {
  ValueSet kept;
  for (const Interval part : parts) {
    if (!part.within(bounds).empty()) kept.parts.push_back(part.within(bounds));
  }
  return kept;
}

std::int64_t ValueSet::nearest(Wide value) const {
  const auto distance = [&](Interval part) {
    const std::int64_t member = part.nearest(value);
    return std::tuple(magnitude(member - value), magnitude(member), member < 0);
  };
  return std::ranges::min(parts, {}, distance).nearest(value);
}

Interval ValueSet::places() const {
  return {place_of(parts.front().low), place_of(parts.back().high)};
}

std::int64_t ValueSet::place_of(std::int64_t member) const {
  return saturated(first_place(*this) + members_below(*this, member));
}

std::int64_t ValueSet::member_at(std::int64_t place) const {
  Wide rank = place - first_place(*this);
  for (const Interval part : parts) {
    if (rank < part.size()) return part.nearest(part.low + rank);
    rank -= part.size();
  }
  return parts.back().high;
}

}  // namespace upsolve::format
