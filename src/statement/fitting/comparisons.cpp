// A comparison becomes a bound where it can, since a bound is drawn directly and a condition only
// by repair. That needs one field alone on a side, and only earlier values on the other. Any other
// becomes a property of a list or a graph where it is one, and else a `require`.
#include <algorithm>
#include <cmath>

#include "statement/fitting/binding.hpp"
#include "support/text.hpp"

namespace upsolve::statement {
namespace {

constexpr std::size_t kMostDigitsOfAnInteger = 18;
constexpr std::size_t kMostDigits = 200'000;

/// How many digits a number may have and still be below a limit.
std::size_t digits_below(const Term& limit) {
  if (limit.is("-") && value_of(limit.parts[1]) == 1) return digits_below(limit.parts[0]);
  const long double exponent = limit.is("^") && value_of(limit.parts[0]) == 10
                                   ? value_of(limit.parts[1]).value_or(0)
                                   : std::floor(std::log10(value_of(limit).value_or(1)));
  return exponent >= 1 && exponent <= kMostDigits ? static_cast<std::size_t>(exponent) : 0;
}

bool is_all_digits(const Place& place) {
  return std::ranges::all_of(place.field->seen, [](const std::string& word) {
    return word.find_first_not_of("0123456789") == std::string::npos;
  });
}

class Comparer {
 public:
  explicit Comparer(const Binding& binding)
      : fitting_(binding.fitting),
        variables_(fitting_.facts.variables),
        plan_(fitting_.plan),
        claim_(binding.claim),
        binding_(binding),
        left_(claim_.terms[0]),
        right_(claim_.terms[1]) {}

  bool add() {
    const Place* latest = std::ranges::max(binding_.places, {}, [](const auto& one) {
                            return one.second->order;
                          }).second;
    fitting_.credit(claim_, *latest);
    if (left_.kind == Term::Kind::tuple || right_.kind == Term::Kind::tuple)
      return add_for_tuples();
    if (left_.is_name() && right_.is_name() && left_ != right_ &&
        binding_.alone(left_) != nullptr && binding_.place(left_) == binding_.place(right_) &&
        add_for_one_list())
      return true;
    if (std::ranges::any_of(binding_.places, [&](const auto& one) {
          return plan_.graph_with(*one.second) != nullptr;
        }))
      return add_for_edges();
    if (claim_.conditions.empty() && claim_.value != "!=" &&
        (add_bound(left_, right_, true) || add_bound(right_, left_, false)))
      return true;
    return (claim_.conditions.empty() && (add_for_parents() || add_for_digits())) ||
           (!claim_.is_a_hint && add_requirement(binding_));
  }

  void add_implied() {
    if (!claim_.conditions.empty() || claim_.value == "!=") return;
    for (const bool is_high : {true, false}) {
      const Term& own = is_high ? left_ : right_;
      const Term& other = is_high ? right_ : left_;
      const std::int64_t step = claim_.value != "<" ? 0 : is_high ? -1 : 1;
      if (const Place* place = binding_.alone(own)) {
        // What is at most its index is at most the number of its values.
        const Place* count =
            place->is_many() ? fitting_.layout.place(place->dimensions()[0]) : nullptr;
        if (is_high && count != nullptr &&
            variables_.is_an_index(other.is("-") ? other.parts[0] : other))
          keep(*place, true, Term::name(count->name()));
        if (const Place* later = binding_.alone(other);
            later != nullptr && later->order > place->order)
          inherit(*place, *later, is_high, step);
        if (const std::optional<Term> limit = resolved(other, nullptr);
            limit && binding_.alone(other) == nullptr)
          inherit_through(*place, *limit, is_high, step);
        continue;
      }
      // No part of a sum or a product of counts can pass the bound of the whole.
      const bool is_monotone = own.is("*") || (is_high && (own.is("+") || own.is("sum")));
      for (const Term* name : is_monotone ? names_in(own) : std::vector<const Term*>()) {
        const Place* place = binding_.place(*name);
        const std::optional<Term> limit = place == nullptr ? std::nullopt : resolved(other, place);
        if (limit && bounds_of(*place, is_high).empty() && (is_high || value_of(*limit) >= 1))
          bounds_of(*place, is_high).push_back(is_high ? shifted(*limit, step) : Term::number(1));
      }
    }
  }

 private:
  std::vector<Term>& bounds_of(const Place& place, bool is_high) const {
    FieldPlan& field = plan_.fields[&place];
    return is_high ? field.highs : field.lows;
  }

  void keep(const Place& place, bool is_high, Term bound) const {
    std::vector<Term>& bounds = bounds_of(place, is_high);
    if (std::ranges::count(bounds, bound) == 0) bounds.push_back(std::move(bound));
  }

  void inherit(const Place& place, const Place& later, bool is_high, std::int64_t step) {
    for (const Term& bound : std::vector(bounds_of(later, is_high)))
      inherit_through(place, bound, is_high, step);
  }

  /// Takes a bound whose one later field, if it has any, is replaced by that field's own bounds.
  void inherit_through(const Place& place, const Term& bound, bool is_high, std::int64_t step) {
    std::vector<const Place*> unseen;
    for (const Term* name : names_in(bound)) {
      const Place* other = fitting_.layout.place(name->text);
      if (!place.sees(*other)) unseen.push_back(other);
    }
    if (place.decimals() > 0 || plan_.fields[&place].digits > 0) step = 0;
    if (unseen.empty()) return keep(place, is_high, shifted(bound, step));
    const bool is_a_shift =
        (bound.is("+") || bound.is("-")) && bound.parts[0].is_name() && value_of(bound.parts[1]);
    if (unseen.size() > 1 || unseen[0]->order <= place.order || ++inherited_ > 20 ||
        !(bound.is_name() || is_a_shift))
      return;
    const auto shift =
        is_a_shift ? static_cast<std::int64_t>(std::min(*value_of(bound.parts[1]), 1e9L)) : 0;
    inherit(place, *unseen[0], is_high, step + (bound.is("-") ? -shift : shift));
  }

  /// The term with the names of fields, if `user` can see them all.
  std::optional<Term> resolved(const Term& term, const Place* user) const {
    if (const Place* place = binding_.alone(term)) {
      const bool is_another_row =
          user != nullptr && place->is_many() && place->line != user->line &&
          place->scope !=
              Scope(user->scope.begin(),
                    user->scope.begin() + std::min(place->scope.size(), user->scope.size()));
      if (user != nullptr && (!user->sees(*place) || is_another_row)) return std::nullopt;
      return place->is_text() ? Term::operation("len", {Term::name(place->name())})
                              : Term::name(place->name());
    }
    if (term.kind == Term::Kind::number) return term;
    if (term.kind != Term::Kind::operation || term.is("sum") || term.is("gcd")) return std::nullopt;
    Term whole{term.kind, term.text};
    for (const Term& part : term.parts) {
      std::optional<Term> one = resolved(part, user);
      if (!one) return std::nullopt;
      whole.parts.push_back(std::move(*one));
    }
    return whole;
  }

  bool add_bound(const Term& own, const Term& other, bool is_high) {
    const Place* inside =
        own.is("abs") && is_high && claim_.value != "=" ? binding_.alone(own.parts[0]) : nullptr;
    const Place* place = binding_.alone(own) != nullptr ? binding_.alone(own) : inside;
    if (place == nullptr) return false;
    const std::size_t digits = is_high && own.is_name() ? digits_below(other) : 0;
    if (own.is_name() && claim_.is_a_formula && place->is_text() && value_of(other) &&
        value_of(other) <= 1 && !is_high) {
      plan_.fields[place].may_be_zero = claim_.value == "<=" && value_of(other) == 0;
      return is_all_digits(*place);
    }
    if (digits > kMostDigitsOfAnInteger ||
        (digits > 0 && claim_.is_a_formula && place->is_text())) {
      plan_.fields[place].digits = digits;
      plan_.fields[place].may_be_zero |=
          !place->is_text() && std::ranges::count(bounds_of(*place, false), Term::number(0)) > 0;
      return true;
    }
    std::optional<Term> limit = resolved(other, place);
    const bool compares_words = place->is_text() && own.is_name() && other.is_name() &&
                                binding_.alone(other) != nullptr &&
                                binding_.alone(other)->is_text();
    // Division rounds down, which would loosen a lower bound.
    if (!limit || compares_words || (!is_high && limit->is("/") && !value_of(*limit)) ||
        std::abs(value_of(*limit).value_or(0)) > kLargestWhole)
      return false;
    if (claim_.value == "<" && place->decimals() == 0) limit = shifted(*limit, is_high ? -1 : 1);
    if (claim_.value == "<" && place->decimals() > 0) {
      const Term step = Term::operation("^", {Term::number(10), Term::number(-place->decimals())});
      limit = Term::operation(is_high ? "-" : "+", {*limit, step});
    }
    keep(*place, is_high, *limit);
    if (claim_.value == "=") keep(*place, !is_high, *limit);
    if (place != binding_.alone(own))
      keep(*place, false, Term::operation("-", {Term::number(0), *limit}));
    return true;
  }

  bool add_as_a_property(std::string meaning, std::string value, Term subject) const {
    return add_property(fitting_, {.meaning = std::move(meaning),
                                   .value = std::move(value),
                                   .terms = {std::move(subject)},
                                   .origin = claim_.origin});
  }

  bool has_only_conditions_on_indices() const {
    return std::ranges::all_of(claim_.conditions, [&](const Claim& condition) {
      return std::ranges::all_of(names_of(condition),
                                 [&](const Term* name) { return variables_.is_an_index(*name); });
    });
  }

  /// a_i != a_j, and a_i < a_{i+1}.
  bool add_for_one_list() const {
    if (left_.parts.empty() || left_.parts.size() != right_.parts.size() ||
        !has_only_conditions_on_indices())
      return false;
    const Term& one = left_.parts.back();
    const Term& other = right_.parts.back();
    if (claim_.value == "!=" && one.is_name() && other.is_name())
      return add_as_a_property("distinct", "", left_);
    if (!claim_.value.starts_with('<') || left_.parts.size() > 1) return false;
    if (shifted(one, 1) == other || (one.is_name() && other.is_name()))
      return add_as_a_property("order", claim_.value, left_);
    return false;
  }

  bool add_for_tuples() {
    if (claim_.value != "!=" || left_.parts.size() != right_.parts.size() ||
        !has_only_conditions_on_indices())
      return false;
    const auto same_field = [&](const Term& one, const Term& other) {
      return one.is_name() && one.text == other.text && binding_.alone(one) != nullptr &&
             binding_.alone(one) == binding_.alone(other);
    };
    if (std::ranges::is_permutation(left_.parts, right_.parts, same_field)) {
      const bool is_turned = !std::ranges::equal(left_.parts, right_.parts, same_field);
      if (is_turned)
        return add_graph(fitting_,
                         {.meaning = "graph", .value = "simple", .origin = claim_.origin});
      return add_as_a_property("distinct", "", left_);
    }
    return add_requirement(binding_);
  }

  bool add_for_edges() const {
    if (!claim_.conditions.empty()) return false;
    const Place* left = binding_.alone(left_);
    const Place* right = binding_.alone(right_);
    GraphPlan* graph = left != nullptr ? plan_.graph_with(*left) : nullptr;
    if (graph != nullptr && right == graph->to() && claim_.value != "=") {
      if (claim_.value != "!=") graph->modifiers.insert("ordered");
      if (claim_.value != "<=" && !graph->is_tree && !graph->modifiers.contains("simple"))
        graph->modifiers.insert("loopless");
      return true;
    }
    if (graph != nullptr && left == graph->to() && right == graph->from) return false;
    // Otherwise it must be the range of the vertices, which the graph already has.
    const bool is_high = graph != nullptr;
    if (!is_high && right != nullptr) graph = plan_.graph_with(*right);
    const std::optional<Term> limit = resolved(is_high ? right_ : left_, nullptr);
    if (graph == nullptr || !limit || !claim_.value.starts_with('<')) return false;
    const std::int64_t first = graph->modifiers.contains("from 0") ? 0 : 1;
    const Term last = shifted(*limit, claim_.value == "<" ? (is_high ? -1 : 1) : 0);
    return is_high ? shifted(last, 1 - first) == Term::name(graph->vertices)
                   : value_of(last) == first;
  }

  /// p_i < i for i from 2 to n makes a list the parents of a tree.
  bool add_for_parents() const {
    const Place* place = binding_.alone(left_);
    if (place == nullptr || !place->is_list() || !place->field->length.ends_with(" - 1") ||
        left_.parts.size() != 1)
      return false;
    const Term highest =
        shifted(right_, (claim_.value == "<" ? -1 : 0) + place->variable->first_index - 1);
    if (highest != left_.parts[0] || !claim_.value.starts_with('<')) return false;
    const std::string& length = place->field->length;
    plan_.fields[place].parents_of = length.substr(0, length.size() - 4);
    return true;
  }

  /// 1 <= s_i <= 9 is the alphabet of a text of digits.
  bool add_for_digits() const {
    const bool is_high = left_.is_name();
    const Place* place = binding_.place(is_high ? left_ : right_);
    const std::optional<long double> digit = value_of(is_high ? right_ : left_);
    if (place == nullptr || !place->is_text() || !is_all_digits(*place) || claim_.value != "<=" ||
        !(digit >= 0 && digit <= 9))
      return false;
    std::string& alphabet = plan_.fields[place].alphabet;
    if (alphabet.size() != 3 || alphabet[1] != '-') alphabet = "0-9";
    alphabet[is_high ? 2 : 0] = static_cast<char>('0' + *digit);
    return true;
  }

  const Fitting& fitting_;
  const Variables& variables_;
  Plan& plan_;
  const Claim& claim_;
  const Binding& binding_;
  const Term& left_;
  const Term& right_;
  int inherited_ = 0;
};

}  // namespace

bool add_comparison(const Fitting& fitting, const Claim& claim) {
  // "A string s of length n" says no more where n is only a name for that length.
  if (claim.value == "=" && Term::operation("abs", {claim.terms[0]}) == claim.terms[1]) return true;
  // The range of an index restricts nothing.
  const auto is_an_index = [&](const Term& side) {
    return fitting.facts.variables.is_an_index(side);
  };
  const auto has_subscripts = [](const Term* name) { return !name->parts.empty(); };
  if (std::ranges::any_of(claim.terms, is_an_index) &&
      std::ranges::none_of(names_of(claim), has_subscripts))
    return true;
  const std::optional<std::vector<Binding>> bindings = bindings_of(fitting, claim);
  return bindings && std::ranges::all_of(*bindings, [&](const Binding& binding) {
           return Comparer(binding).add();
         });
}

void add_implied_bounds(const Fitting& fitting, const Claim& claim) {
  for (const Binding& binding : bindings_of(fitting, claim).value_or(std::vector<Binding>()))
    Comparer(binding).add_implied();
}

}  // namespace upsolve::statement
