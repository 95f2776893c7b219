// Ties the names of a comparison to fields.
#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "statement/fitting/fitting.hpp"

namespace upsolve::statement {

/// The field that each of a claim's names means, in one of the places where the claim applies.
struct Binding {
  const Fitting& fitting;
  const Claim& claim;
  std::vector<std::pair<Term, const Place*>> places;

  /// Null for an index.
  const Place* place(const Term& name) const;
  /// Whether a name means each value of its field, or for a text, each word.
  bool is_whole(const Term& name, const Place& place) const;
  /// The field whose values, or lengths, a side is. Null if the side is anything more.
  const Place* alone(const Term& side) const;
};

/// Those of both sides, and of its conditions.
std::vector<const Term*> names_of(const Claim& claim);

/// A name may stand for several fields, such as the x of each kind of query. The claim holds for
/// each of those, with the other names taken from the same line where they can be. None if a
/// name is neither a field nor an index.
std::optional<std::vector<Binding>> bindings_of(const Fitting& fitting, const Claim& claim);

/// Adds the claim as a `require`. False if the format language cannot say it.
bool add_requirement(const Binding& binding);

}  // namespace upsolve::statement
