// Writes a comparison as a `require`. A statement counts from 1 and leaves the range of an index
// unsaid, so each index becomes a loop over just the values for which all its elements exist.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "statement/fitting/binding.hpp"

namespace upsolve::statement {
namespace {

class RequirementWriter {
 public:
  explicit RequirementWriter(const Binding& binding)
      : binding_(binding),
        fitting_(binding.fitting),
        variables_(fitting_.facts.variables),
        plan_(fitting_.plan),
        claim_(binding.claim) {}

  /// A condition on the values of one line stands beside them. Any other stands after its case.
  bool add() {
    const Place* deepest = std::ranges::max(binding_.places, {}, [](const auto& one) {
                             return std::pair(one.second->scope.size(), one.second->order);
                           }).second;
    const auto has_a_total = [](const auto& self, const Term& term) -> bool {
      return term.is("sum") ||
             (term.kind == Term::Kind::operation && (term.is("min") || term.is("max")) &&
              term.parts.size() == 1) ||
             std::ranges::any_of(term.parts, [&](const Term& part) { return self(self, part); });
    };
    const bool is_a_total =
        has_a_total(has_a_total, claim_.terms[0]) || has_a_total(has_a_total, claim_.terms[1]);
    const std::vector<const Term*> names = names_of(claim_);
    const bool by_rows = !is_a_total && names.size() == binding_.places.size() &&
                         std::ranges::all_of(binding_.places, [&](const auto& one) {
                           const auto& [name, place] = one;
                           const bool has_one_index =
                               std::ranges::all_of(binding_.places, [&](const auto& other) {
                                 return other.second != place || other.first == name;
                               });
                           return !place->is_list() && binding_.is_whole(name, *place) &&
                                  has_one_index && (place == deepest || deepest->sees(*place));
                         });
    std::optional<std::string> text = condition(claim_, by_rows);
    for (const Claim& one : claim_.conditions) {
      const std::optional<std::string> when = condition(one, by_rows);
      text =
          text && when ? std::optional(fmt::format("not ({}) or {}", *when, *text)) : std::nullopt;
    }
    // A loop over all pairs of a list could be neither read nor drawn at its full size.
    if (!text ||
        (loops_.size() > 1 && deepest->dimensions().size() + (deepest->is_text() ? 1 : 0) < 2))
      return false;
    for (const auto& [index, loop] : loops_) {
      std::vector<std::string> lasts;
      lasts.reserve(loop.lasts.size());
      for (const auto& [size, added] : loop.lasts)
        lasts.push_back(
            added == 0 ? size
                       : fmt::format("{} {} {}", size, added < 0 ? '-' : '+', std::abs(added)));
      const std::string last = fmt::format("{}", fmt::join(lasts, ", "));
      *text += fmt::format(" for {} in {}..{}", index, loop.first,
                           loop.lasts.size() == 1 ? last : "min(" + last + ")");
    }
    if (by_rows) return plan_.require(deepest->scope, *text);
    const bool is_over_cases = is_a_total && (claim_.is_over_all_cases || !deepest->is_many());
    return plan_.require(is_over_cases ? Scope() : deepest->case_scope(), *text);
  }

 private:
  struct Loop {
    std::int64_t first = INT64_MIN;
    std::map<std::string, std::int64_t> lasts;  ///< Sizes, and what is added to each.
  };

  /// a[i - 1] for a_i, and the range of i for which that exists.
  std::optional<std::string> element(const Term& name, const Place& place) {
    std::vector<Term> indices = variables_.indices_of(name, *place.variable);
    std::vector<std::string> sizes = place.dimensions();
    if (indices.empty() && sizes.size() == 1) indices = {Term::name("i")};
    if (indices.empty() && sizes.size() == 2) indices = {Term::name("i"), Term::name("j")};
    if (place.is_text() && indices.size() > sizes.size())
      sizes.push_back(place.field->high.empty() ? place.field->low
                      : sizes.empty()           ? "len(" + place.name() + ")"
                                                : "?");
    if (indices.size() != sizes.size()) return std::nullopt;
    std::string text = place.name();
    for (std::size_t axis = 0; axis < sizes.size(); ++axis) {
      const std::int64_t first = axis == 0 ? place.variable->first_index : 1;
      const std::optional<std::string> position = spelled(
          shifted(indices[axis], -first), [&](const Term& one) -> std::optional<std::string> {
            const std::vector<const Place*> places =
                one.is_name() ? fitting_.layout.places_of(one, claim_.origin)
                              : std::vector<const Place*>();
            if (!one.is_name() || (!places.empty() && places[0]->is_many())) return std::nullopt;
            return places.empty() ? one.text : places[0]->name();
          });
      if (!position) return std::nullopt;
      text += "[" + *position + "]";
      for (const Term* index : names_in(indices[axis])) {
        if (!variables_.is_an_index(*index)) continue;
        const auto offset = static_cast<std::int64_t>(
            value_of(indices[axis], [](const Term&) { return 0; }).value_or(0));
        Loop& loop = loops_[index->text];
        loop.first = std::max(loop.first, first - offset);
        const auto [last, is_new] = loop.lasts.emplace(sizes[axis], first - 1 - offset);
        last->second = std::min(last->second, first - 1 - offset);
      }
    }
    return text;
  }

  std::optional<std::string> spell(const Term& term, bool by_rows, bool as_a_length) {
    if (term.kind == Term::Kind::literal) return "\"" + term.text + "\"";
    return spelled(term, [&](const Term& part) -> std::optional<std::string> {
      const bool is_a_total =
          part.is("sum") || ((part.is("min") || part.is("max")) && part.parts.size() == 1);
      if (is_a_total) {
        const std::optional<std::string> inside = spell(part.parts[0], /*by_rows=*/true, true);
        return inside ? std::optional(fmt::format("{}({})", part.text, *inside)) : "?";
      }
      const Term& name = part.is("abs") ? part.parts[0] : part;
      if (!name.is_name()) return std::nullopt;
      const Place* place = binding_.place(name);
      if (place == nullptr) return part.is_name() ? std::optional(name.text) : std::nullopt;
      if (part.is("abs") && !place->is_text()) return std::nullopt;
      const std::optional<std::string> value =
          by_rows || (!place->is_many() && binding_.is_whole(name, *place)) ? place->name()
                                                                            : element(name, *place);
      const bool is_a_length =
          place->is_text() && binding_.is_whole(name, *place) && (as_a_length || part.is("abs"));
      return !value ? "?" : is_a_length ? "len(" + *value + ")" : *value;
    });
  }

  std::optional<std::string> condition(const Claim& claim, bool by_rows) {
    if (claim.meaning != "compare") return std::nullopt;
    const Term& left = claim.terms[0];
    const Term& right = claim.terms[1];
    if (left.kind == Term::Kind::tuple && left.parts.size() == right.parts.size()) {
      std::vector<std::string> parts;
      for (std::size_t which = 0; which < left.parts.size(); ++which)
        parts.push_back(
            condition({"compare", claim.value, {left.parts[which], right.parts[which]}}, by_rows)
                .value_or("?"));
      return fmt::format("{}", fmt::join(parts, claim.value == "=" ? " and " : " or "));
    }
    const auto is_words = [&](const Term& side) {
      const Place* place = side.is_name() ? binding_.place(side) : nullptr;
      return side.kind == Term::Kind::literal || (place != nullptr && place->is_text());
    };
    const bool as_lengths = !is_words(left) || !is_words(right);
    const std::optional<std::string> one = spell(left, by_rows, as_lengths);
    const std::optional<std::string> other = spell(right, by_rows, as_lengths);
    if (!one || !other) return std::nullopt;
    return fmt::format("{} {} {}", *one, claim.value == "=" ? "==" : claim.value, *other);
  }

  const Binding& binding_;
  const Fitting& fitting_;
  const Variables& variables_;
  Plan& plan_;
  const Claim& claim_;
  std::map<std::string, Loop> loops_;  ///< By index.
};

}  // namespace

bool add_requirement(const Binding& binding) { return RequirementWriter(binding).add(); }

}  // namespace upsolve::statement
