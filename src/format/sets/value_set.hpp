#pragma once

#include <vector>

#include "format/model/interval.hpp"

namespace upsolve::format {

/// Integers with gaps between them. Closing the gaps gives each member a *place*, so what draws
/// from a range, or separates values in one, serves a set too. The member nearest 0 is its own
/// place.
struct ValueSet {
  std::vector<Interval> parts;  ///< Rising, with no value in two of them.

  bool contains(Wide value) const;
  ValueSet within(Interval bounds) const;

  /// These need a set that is not empty. Of two members equally near, the simpler is taken.
  std::int64_t nearest(Wide value) const;
  Interval places() const;
  std::int64_t place_of(std::int64_t member) const;
  std::int64_t member_at(std::int64_t place) const;
};

}  // namespace upsolve::format
