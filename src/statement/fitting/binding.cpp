#include "statement/fitting/binding.hpp"

#include <algorithm>

namespace upsolve::statement {

const Place* Binding::place(const Term& name) const {
  const auto found = std::ranges::find(places, name, [](const auto& one) { return one.first; });
  return found == places.end() ? nullptr : found->second;
}

bool Binding::is_whole(const Term& name, const Place& place) const {
  const std::vector<Term> indices = fitting.facts.variables.indices_of(name, *place.variable);
  const auto is_an_index = [&](const Term& index) {
    return index.is_name() && fitting.layout.places_of(index, claim.origin).empty();
  };
  const bool is_a_length = std::ranges::count(claim.terms, Term::operation("abs", {name})) > 0;
  const bool is_a_letter =
      place.is_text() && indices.size() > place.dimensions().size() && !is_a_length;
  return !is_a_letter && std::ranges::all_of(indices, is_an_index) &&
         std::ranges::adjacent_find(indices) == indices.end();
}

const Place* Binding::alone(const Term& side) const {
  const Term& name = side.is("abs") ? side.parts[0] : side;
  const Place* found = place(name);
  if (found == nullptr || !is_whole(name, *found) || (side.is("abs") && !found->is_text()))
    return nullptr;
  return found;
}

std::vector<const Term*> names_of(const Claim& claim) {
  std::vector<const Term*> names;
  for (const Term& side : claim.terms) std::ranges::copy(names_in(side), std::back_inserter(names));
  for (const Claim& condition : claim.conditions)
    std::ranges::copy(names_of(condition), std::back_inserter(names));
  return names;
}

std::optional<std::vector<Binding>> bindings_of(const Fitting& fitting, const Claim& claim) {
  std::vector<std::pair<Term, std::vector<const Place*>>> choices;
  for (const Term* name : names_of(claim)) {
    if (fitting.facts.variables.is_an_index(*name)) continue;
    choices.emplace_back(*name, fitting.layout.places_of(*name, claim.origin));
    if (choices.back().second.empty()) return std::nullopt;
  }
  if (choices.empty()) return std::vector<Binding>();
  const auto anchor = std::ranges::max_element(choices, {}, [](const auto& choice) {
    return std::pair(choice.second.size(), choice.second.back()->order);
  });
  std::vector<Binding> bindings;
  for (const Place* own : anchor->second) {
    Binding binding{fitting, claim};
    for (const auto& [name, places] : choices) {
      const Place* nearest = nullptr;
      for (const Place* place : places) {
        const bool is_another_query =
            place->line != own->line && place->variable->query && own->variable->query;
        const auto closeness = [&](const Place* one) {
          return std::tuple(one == own, one->line == own->line,
                            one->variable->fixed == own->variable->fixed, one->order < own->order);
        };
        if (!is_another_query && (nearest == nullptr || closeness(place) >= closeness(nearest)))
          nearest = place;
      }
      if (nearest != nullptr) binding.places.emplace_back(name, nearest);
    }
    if (binding.places.size() == choices.size()) bindings.push_back(std::move(binding));
  }
  return bindings;
}

}  // namespace upsolve::statement
