// Fits what the phrases say of a variable: that its values are distinct, in order, of an alphabet.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "format/infer/values.hpp"
#include "statement/fitting/fitting.hpp"
#include "support/text.hpp"

namespace upsolve::statement {
namespace {

using Places = std::vector<const Place*>;

std::string listed_names(const Places& places) {
  std::vector<std::string> names;
  for (const Place* place : places) names.push_back(place->name());
  return fmt::format("{}", fmt::join(names, ", "));
}

/// The scope in which a field's name means the list of its values along its last dimension.
Scope scope_of_its_list(const Place& place) {
  return place.is_list() || place.scope.empty() ? place.scope
                                                : Scope(place.scope.begin(), place.scope.end() - 1);
}

/// Letters as they stand between the quotes of an alphabet, with a range for each long run.
std::string with_ranges(std::string_view letters) {
  std::string text;
  for (std::size_t at = 0, end = 0; at < letters.size(); at = end) {
    for (end = at + 1; end < letters.size() &&
                       std::isalnum(static_cast<unsigned char>(letters[at])) != 0 &&
                       letters[end] == letters[end - 1] + 1;)
      ++end;
    const std::string quoted = format::inference::in_quotes(letters.substr(at, end - at), "\"\\-");
    text += end - at > 4 ? fmt::format("{}-{}", letters[at], letters[end - 1])
                         : quoted.substr(1, quoted.size() - 2);
  }
  return text;
}

class PropertyFitter {
 public:
  PropertyFitter(const Fitting& fitting, const Claim& claim)
      : fitting_(fitting), plan_(fitting.plan), claim_(claim) {}

  bool add() {
    Places places;
    for (const Term& subject : claim_.terms) {
      for (const Term* name : names_in(subject)) {
        const Places found = fitting_.layout.places_of(*name, claim_.origin);
        if (found.empty() || subject.is("sum")) return false;
        std::ranges::copy_if(found, std::back_inserter(places), [&](const Place* one) {
          return std::ranges::count(places, one) == 0;
        });
      }
    }
    if (places.empty()) return false;
    if (claim_.meaning != "text") fitting_.credit(claim_, *places.back());
    if (claim_.meaning == "distinct") return add_distinct(places);
    if (claim_.meaning == "multiple" || claim_.meaning == "odd") return add_remainder();
    return std::ranges::all_of(places, [&](const Place* place) {
      return plan_.graph_with(*place) == nullptr && add_for(*place);
    });
  }

 private:
  bool add_for(const Place& place) {
    FieldPlan& field = plan_.fields[&place];
    if (claim_.meaning == "order") return add_order(place);
    if (claim_.meaning == "permutation") return add_permutation(place);
    if (claim_.meaning == "alphabet" || claim_.meaning == "one-of") return add_choices(place);
    if (claim_.meaning == "count") return add_count(place);
    if (claim_.meaning == "brackets") field.is_balanced = true;
    if (claim_.meaning == "decimals" && !claim_.arguments.empty())
      field.decimals = static_cast<int>(
          std::clamp<long double>(value_of(claim_.arguments[0]).value_or(0), 0, 9));
    return claim_.meaning != "brackets" || place.is_text();
  }

  bool make_distinct(const Place& place) {
    const bool is_a_grid = place.is_list() && place.dimensions().size() > 1 &&
                           place.scope.back()->kind == format::DraftItem::Kind::rows;
    if (is_a_grid) return plan_.require(place.case_scope(), "distinct(" + place.name() + ")");
    if (place.is_list() || (place.is_text() && place.is_many() && place.line->fields.size() == 1)) {
      plan_.fields[&place].modifiers.insert("distinct");
      return true;
    }
    if (!place.is_many() && !place.is_text()) return false;
    return (!place.is_text() || !place.is_many()) &&
           plan_.require(place.is_many() ? scope_of_its_list(place) : place.scope,
                         "distinct(" + place.name() + ")");
  }

  /// "The points are distinct" is said of whole lines, and "u and v are distinct" of one line's
  /// values.
  bool add_distinct(const Places& places) {
    const Place& first = *places[0];
    const bool is_of_lines = claim_.value == "lines" || claim_.terms[0].kind == Term::Kind::tuple;
    if (plan_.graph_with(first) != nullptr)
      return add_graph(fitting_, {.meaning = "graph",
                                  .value = is_of_lines ? "no-parallel" : "loopless",
                                  .origin = claim_.origin});
    if (places.size() == 1) return make_distinct(first);
    if (is_of_lines)
      return first.is_many() &&
             plan_.require(scope_of_its_list(first), "distinct(" + listed_names(places) + ")");
    const auto is_single = [&](const Place* one) {
      return !one->is_list() && one->scope == first.scope;
    };
    if (!std::ranges::all_of(places, is_single))
      return std::ranges::all_of(places, [&](const Place* one) { return make_distinct(*one); });
    for (std::size_t one = 0; one < places.size(); ++one) {
      for (std::size_t other = 0; other < one; ++other) {
        if (!plan_.require(first.scope, places[other]->name() + " != " + places[one]->name()))
          return false;
      }
    }
    return true;
  }

  bool add_order(const Place& place) {
    if (!place.is_many() || claim_.value == "=" || claim_.value == "!=") return false;
    const bool rises = claim_.value.starts_with('<');
    if (place.is_list()) plan_.fields[&place].modifiers.insert(rises ? "sorted" : "descending");
    if (!place.is_list() &&
        (place.is_text() ||
         !plan_.require(scope_of_its_list(place),
                        fmt::format("sorted({}{})", rises ? "" : "-", place.name()))))
      return false;
    if (claim_.value.ends_with('=')) return true;
    if (place.is_list()) plan_.fields[&place].modifiers.insert("distinct");
    return place.is_list() || make_distinct(place);
  }

  bool add_permutation(const Place& place) {
    if (!place.is_many() || place.is_text() || place.dimensions().size() > 1) return false;
    const std::int64_t first = place.field->low == "0" ? 0 : 1;
    FieldPlan& field = plan_.fields[&place];
    field.values =
        fmt::format("{}..{}{}", first, place.dimensions().back(), first == 0 ? " - 1" : "");
    if (place.is_list()) field.modifiers.insert("distinct");
    return place.is_list() || make_distinct(place);
  }

  bool add_remainder() const {
    const Term divisor = claim_.arguments.empty() ? Term::number(2) : claim_.arguments[0];
    return std::ranges::all_of(claim_.terms, [&](const Term& subject) {
      Claim comparison = claim_;
      comparison.meaning = "compare";
      comparison.value = "=";
      comparison.terms = {Term::operation("%", {subject, divisor}),
                          Term::number(claim_.meaning == "odd" ? 1 : 0)};
      return add_comparison(fitting_, comparison);
    });
  }

  /// The arguments as words, with any range such as a, ..., z written out. Empty if one is a
  /// formula.
  std::vector<std::string> choices() const {
    std::vector<std::string> all;
    bool follows_dots = false;
    for (const Term& term : claim_.arguments) {
      if (term.kind == Term::Kind::dots) {
        follows_dots = true;
        continue;
      }
      const std::optional<long double> value =
          term.kind == Term::Kind::operation ? value_of(term) : std::nullopt;
      if (!value && !term.parts.empty()) return {};
      const std::string word =
          value ? std::to_string(static_cast<std::int64_t>(std::clamp(*value, -1e18L, 1e18L)))
                : term.text;
      if (std::exchange(follows_dots, false) && !all.empty()) {
        if (word.size() != 1 || all.back().size() != 1 || term.is_name()) return {};
        for (int next = all.back()[0] + 1; next < word[0]; ++next)
          all.emplace_back(1, static_cast<char>(next));
      }
      if (std::ranges::count(all, word) == 0) all.push_back(word);
    }
    return all;
  }

  bool add_range(const Place& place) const {
    const Term name = place.variable->term();
    return claim_.arguments.size() > 2 && claim_.arguments.end()[-2].kind == Term::Kind::dots &&
           add_comparison(
               fitting_,
               {"compare", "<=", {claim_.arguments.front(), name}, {}, {}, claim_.origin}) &&
           add_comparison(
               fitting_, {"compare", "<=", {name, claim_.arguments.back()}, {}, {}, claim_.origin});
  }

  bool add_choices(const Place& place) {
    if (!claim_.conditions.empty()) return false;
    const std::vector<std::string> all = choices();
    FieldPlan& field = plan_.fields[&place];
    if (all.empty() && !claim_.arguments.empty()) return !place.is_text() && add_range(place);
    if (!place.is_text()) {
      if (claim_.value == "0-9" && !field.highs.empty()) return true;
      if (claim_.value == "0-9" && all.empty() && place.field->high.size() == 1)
        field.values = "0..9";
      if (claim_.value.empty()) field.values = fmt::format("{{{}}}", fmt::join(all, ", "));
      return !field.values.empty();
    }
    const bool are_letters =
        std::ranges::all_of(all, [](const std::string& word) { return word.size() == 1; });
    if (!are_letters) {
      std::vector<std::string> escaped;
      for (const std::string& word : all) {
        const std::string quoted = format::inference::in_quotes(word, "\"\\[](){}|?*+.");
        escaped.push_back(quoted.substr(1, quoted.size() - 2));
      }
      field.values = fmt::format("word(\"{}\")", fmt::join(escaped, "|"));
      return claim_.value.empty();
    }
    // The first alphabet that is said of a field is the one that was said nearest to it.
    if (!field.alphabet.empty()) return true;
    std::string letters = fmt::format("{}", fmt::join(all, ""));

    const std::string as_listed = letters;
    std::erase_if(letters, [&](char one) {
      return one == ' ' ||
             (std::islower(one) != 0 && claim_.value.find("a-z") != std::string::npos) ||
             (std::isupper(one) != 0 && claim_.value.find("A-Z") != std::string::npos) ||
             (std::isdigit(one) != 0 && claim_.value.find("0-9") != std::string::npos);
    });
    // "Capital letters 'M' and 'F'" are those two alone.
    const bool is_narrowed = letters.empty() && as_listed.size() > 1 && as_listed.size() < 26 &&
                             claim_.value.size() == 3;
    if (is_narrowed) letters = as_listed;
    for (const std::string_view kind : {"a-z", "A-Z", "0-9", "01"}) {
      if (!is_narrowed && claim_.value.find(kind) != std::string::npos &&
          (kind != "01" || letters.empty()))
        field.alphabet += kind;
    }
    field.alphabet += with_ranges(letters);
    return !field.alphabet.empty();
  }

  bool add_count(const Place& place) {
    if (!place.is_text() || claim_.arguments.size() < 2) return false;
    const std::optional<std::string> count =
        spelled(claim_.arguments.back(), [](const Term&) { return std::nullopt; });
    return count &&
           std::all_of(claim_.arguments.begin(), claim_.arguments.end() - 1,
                       [&](const Term& letter) {
                         return letter.text.size() == 1 &&
                                plan_.require(place.case_scope(),
                                              fmt::format("count({}, {}) {} {}", place.name(),
                                                          format::inference::in_quotes(letter.text),
                                                          claim_.value, *count));
                       });
  }

  const Fitting& fitting_;
  Plan& plan_;
  const Claim& claim_;
};

/// A field of a kind of query has a value for each query of that kind.
bool add_some_query(const Fitting& fitting, const Claim& claim) {
  for (const Place& place : fitting.layout.places()) {
    if (place.variable == nullptr || !place.variable->query || place.is_text() ||
        fitting.facts.variables.query_tags[*place.variable->query] != claim.value)
      continue;
    fitting.credit(claim, place);
    return fitting.plan.require(place.case_scope(), fmt::format("len({}) > 0", place.name()));
  }
  return false;
}

}  // namespace

bool add_property(const Fitting& fitting, const Claim& claim) {
  if (claim.meaning == "some-query") return add_some_query(fitting, claim);
  // Only a comparison can stand under a condition on values.
  const auto is_of_values = [&](const Claim& condition) {
    return std::ranges::any_of(condition.terms, [&](const Term& side) {
      return !fitting.facts.variables.is_an_index(side) && !value_of(side);
    });
  };
  if (!is_listed(claim.meaning, "multiple odd text") &&
      std::ranges::any_of(claim.conditions, is_of_values))
    return false;
  return PropertyFitter(fitting, claim).add();
}

}  // namespace upsolve::statement
