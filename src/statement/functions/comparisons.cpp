// A comparison becomes a bound of the side that is read later, where that side is one slot and the
// other has one value by then. Any other becomes a `require`.
#include <algorithm>
#include <cmath>

#include "statement/functions/plan.hpp"
#include "support/text.hpp"

namespace upsolve::statement::functions {
namespace {

using Kind = Slot::Kind;
using Part = Reference::Part;
using Terms = std::vector<Term>;

/// Turns a statement's term into a plan's. There are several where a name has several meanings, and
/// none where it has none.
class Binder {
 public:
  /// With `compares_texts`, a text stands for its letters, and else for its length.
  Binder(const Plan& plan, bool compares_texts) : plan_(plan), compares_texts_(compares_texts) {}

  Terms bind(const Term& term) const {
    if (const auto value = value_of(term); value && *value == std::floor(*value) &&
                                           std::abs(*value) < kLargestWhole &&
                                           term.text.find('.') == std::string::npos)
      return {Term::number(static_cast<std::int64_t>(*value))};
    if (term.is_name()) return bind_a_name(term);
    if (term.kind != Term::Kind::operation) return term.parts.empty() ? Terms{term} : Terms();
    if (term.parts.size() == 1 && is_listed(term.text, "sum min max"))
      return over_all(term.text, term.parts[0]);
    // The parser does not tell len(s) from |s|.
    if (term.is("abs") && term.parts[0].is_name()) {
      if (Terms lengths = bind(with_member(term.parts[0], ".length")); !lengths.empty())
        return lengths;
    }
    Terms made = {Term::operation(term.text, {})};
    for (const Term& part : term.parts) made = with_operand(std::move(made), bind(part));
    return made;
  }

  /// Pairs each term with the operand at its place, or with the only one.
  static Terms with_operand(Terms terms, const Terms& operands) {
    if (terms.size() == 1) terms.resize(operands.size(), Term(terms[0]));
    if (operands.size() != 1 && operands.size() != terms.size()) return {};
    for (std::size_t which = 0; which < terms.size(); ++which)
      terms[which].parts.push_back(operands[which % operands.size()]);
    return terms;
  }

 private:
  Terms over_all(const std::string& function, const Term& name) const {
    Terms made;
    for (Term& values : name.is_name() ? bind(name) : Terms()) {
      const Slot* slot = plan_.slot_of(values);
      if (slot == nullptr || slot->depth == 0) return {};
      made.push_back(Term::operation(function, {Term::operation("each", {measure_of(*slot)})}));
    }
    return made.size() == 1 ? made : Terms();
  }

  Terms bind_a_name(Term name) const {
    if (plan_.slots->is_an_index(name)) return {name};
    if (const auto alias = plan_.aliases.find(name.text); alias != plan_.aliases.end())
      return name.parts.empty() ? Terms{alias->second} : Terms();
    if (!name.parts.empty() && name.parts.back().text == ".sum") {
      name.parts.pop_back();
      return over_all("sum", name);
    }
    Terms made;
    for (const Reference& reference : plan_.slots->resolve(name)) {
      for (const Reference& leaf : leaves_of(reference)) {
        const std::optional<Term> term = bind_a_leaf(leaf);
        if (!term) return {};
        made.push_back(*term);
      }
    }
    return made;
  }

  std::optional<Term> bind_a_leaf(Reference leaf) const {
    const Slot& slot = *leaf.slot;
    if (slot.is(Kind::record)) return Term::number(std::ssize(slot.children));
    for (Term& index : leaf.indices) {
      const Terms bound = bind(index);
      if (bound.size() != 1) return std::nullopt;
      index = bound[0];
    }
    if (slot.is(Kind::text) && leaf.part == Part::itself) {
      if (compares_texts_) return whole(slot, leaf.indices);
      // A bound on a string of digits may be on the number that they spell.
      const auto is_a_numeral = [](const Value* value) {
        return value->text.find_first_not_of("0123456789") == std::string::npos;
      };
      if (std::ranges::all_of(slot.seen, is_a_numeral)) return std::nullopt;
    }
    if (leaf.part == Part::letter && !compares_texts_) return std::nullopt;
    // The length of the first row is that of every row, which the name without subscripts says.
    if (leaf.part == Part::length && !leaf.indices.empty() &&
        leaf.indices.back() == Term::number(0))
      leaf.indices.clear();
    return measure_of(slot, leaf.indices);
  }

  const Plan& plan_;
  bool compares_texts_;
};

/// Whether a name stands for every value of its slot.
bool is_general(const Plan& plan, const Term& name) {
  const Slot* slot = plan.slot_of(name);
  return slot != nullptr && name.parts.size() <= slot->depth &&
         std::ranges::all_of(name.parts, [&](const Term& index) {
           return plan.slots->is_an_index(index) && std::ranges::count(name.parts, index) == 1;
         });
}

/// A size is not written, so it may be declared before any argument that it does not depend on.
bool can_come_first(const Plan& plan, const Slot& slot) {
  const auto is_constant = [](const Term& bound) { return value_of(bound).has_value(); };
  return slot.depth == 0 && plan[slot].is_a_size &&
         std::ranges::all_of(plan[slot].lows, is_constant) &&
         std::ranges::all_of(plan[slot].highs, is_constant);
}

/// Whether a term has one value, already read, wherever a name is read. The length of an inner list
/// has that if it is made a size, which the examples may refuse.
bool is_seen_from(const Plan& plan, const Term& term, const Term& name) {
  if (term.is("whole") || term.kind == Term::Kind::literal) return false;
  if (term.is("each")) return plan.slot_of(term.parts[0])->argument < plan.slot_of(name)->argument;
  if (!term.is_name())
    return std::ranges::all_of(term.parts,
                               [&](const Term& part) { return is_seen_from(plan, part, name); });
  if (!is_general(plan, term)) return false;
  const Slot& slot = *plan.slot_of(term);
  const Slot& from = *plan.slot_of(name);
  const bool is_beside = slot.is_a_place() && slot.parent == from.parent && slot.is_a_number() &&
                         (term.parts == name.parts || term.parts.empty());
  if (plan[from].comes_first) return false;
  if (slot.argument > from.argument) return can_come_first(plan, slot);
  return slot.id < from.id && (slot.depth == 0 || is_beside || plan[slot].is_a_size);
}

Term without_subscripts(Term term) {
  if (term.is_name()) term.parts.clear();
  for (Term& part : term.parts) part = without_subscripts(std::move(part));
  return term;
}

/// Rewrites `side <= bound`, or with `is_high` false `side >= bound`, so that one name is its side.
std::optional<std::pair<Term, Term>> isolated(const Plan& plan, const Term& side, const Term& bound,
                                              bool is_high) {
  if (side.is_name())
    return is_general(plan, side) ? std::optional(std::pair{side, bound}) : std::nullopt;
  if (side.kind != Term::Kind::operation || side.parts.size() != 2) return std::nullopt;
  const bool is_first = !value_of(side.parts[0]);
  const long double constant = value_of(side.parts[is_first ? 1 : 0]).value_or(0);
  if (constant < 1 || constant > 1e9L || constant != std::floor(constant)) return std::nullopt;
  const auto amount = static_cast<std::int64_t>(constant);
  const Term& rest = side.parts[is_first ? 0 : 1];
  if (side.is("+") || (side.is("-") && is_first))
    return isolated(plan, rest, shifted(bound, side.is("+") ? -amount : amount), is_high);
  if (side.is("/") && is_first)
    return isolated(plan, rest, Term::operation("*", {Term::number(amount), bound}), is_high);
  if (!side.is("*")) return std::nullopt;
  const Term rounded = is_high ? bound : shifted(bound, amount - 1);
  return isolated(plan, rest, Term::operation("/", {rounded, Term::number(amount)}), is_high);
}

bool add_bound(Plan& plan, const Term& side, const Term& other, bool is_high) {
  const auto found = isolated(plan, side, other, is_high);
  if (!found || !is_seen_from(plan, found->second, found->first)) return false;
  const Slot& slot = *plan.slot_of(found->first);
  Term bound = without_subscripts(found->second);
  if (const auto value = value_of(bound);
      value && !slot.is(Kind::real) && std::abs(*value) < kLargestWhole)
    bound = Term::number(static_cast<std::int64_t>(std::floor(*value)));
  // Statements write 2^31 for the largest value of a parameter of 32 bits.
  if (is_high && bound == Term::number(std::int64_t{1} << 31)) bound = shifted(bound, -1);
  for (const Term* name : names_in(bound)) {
    const Slot& earlier = *plan.slot_of(*name);
    if (earlier.has_a_length() && earlier.argument == slot.argument) plan[earlier].is_a_size = true;
    plan[earlier].comes_first |= earlier.argument > slot.argument;
  }
  Terms& bounds = is_high ? plan[slot].highs : plan[slot].lows;
  if (std::ranges::count(bounds, bound) == 0) bounds.push_back(std::move(bound));
  return true;
}

/// Returns false if it is no bound of either side.
bool add_inequality(Plan& plan, const Term& low, const Term& high) {
  plan.inequalities.emplace_back(low, high);
  if (low.is("abs") && value_of(high) && low.parts[0].is_name())
    return add_inequality(plan, low.parts[0], high) &&
           add_inequality(plan, Term::operation("-", {Term::number(0), high}), low.parts[0]);
  if (add_bound(plan, high, low, false) || add_bound(plan, low, high, true)) return true;
  // In m * n <= 100, neither is more than 100 by itself.
  if ((low.is("*") || low.is("+")) && value_of(high)) {
    for (const Term& part : low.parts) {
      if (plan.extreme(part, false).value_or(0) >= 0 && !plan.extreme(part, true))
        add_bound(plan, part, high, true);
    }
  }
  return false;
}

/// Reads a[i] != a[j] and a[i] <= a[i + 1] as words of the list.
bool add_as_a_word(Plan& plan, const Term& left, const std::string& relation, const Term& right) {
  const Slot* slot = plan.slot_of(left);
  if (slot == nullptr || left.text != right.text || slot->depth != 1 || left.parts.size() != 1 ||
      right.parts.size() != 1)
    return false;
  if (relation == "!=" && is_general(plan, left) && is_general(plan, right))
    return add_property(plan, {"distinct"}, any_of(*slot));
  return relation.starts_with('<') && shifted(left.parts[0], 1) == right.parts[0] &&
         add_property(plan, {"order", relation}, any_of(*slot));
}

bool compares_texts(const Plan& plan, const Claim& claim) {
  return std::ranges::all_of(claim.terms, [&](const Term& side) {
    const std::vector<Reference> found = plan.slots->resolve(side);
    return side.kind == Term::Kind::literal ||
           (!found.empty() && found[0].slot->is(Kind::text) && found[0].part != Part::length);
  });
}

/// edges[i] = [a, b] has been used where it names the places, and [a_i, b_i] != [a_j, b_j] says
/// that the records are distinct.
bool add_comparison_of_tuples(Plan& plan, const Claim& claim) {
  const Term& tuple = claim.terms[1];
  const std::vector<Reference> left = plan.slots->resolve(claim.terms[0]);
  if (claim.value == "=") {
    if (left.size() != 1 || left[0].slot->children.empty()) return false;
    const Slot& record = *leaves_of(left[0])[0].slot->parent;
    return record.is(Kind::record) && std::ranges::equal(record.children, tuple.parts,
                                                         [](const Slot* place, const Term& name) {
                                                           return name.is_name() &&
                                                                  place->written->text == name.text;
                                                         });
  }
  const std::vector<Reference> first = plan.slots->resolve(tuple.parts[0]);
  return claim.value == "!=" && !first.empty() && first[0].slot->is_a_place() &&
         std::ranges::equal(claim.terms[0].parts, tuple.parts, {}, &Term::text, &Term::text) &&
         add_property(plan, {"distinct", "", {tuple}}, first[0]);
}

}  // namespace

bool add_relation(Plan& plan, const Term& left, const std::string& relation, const Term& right) {
  bool has_a_real = false;
  bool is_of_parents = false;
  const Term both = Term::operation(relation, {left, right});
  for (const Term* name : names_in(both)) {
    const Slot* slot = plan.slot_of(*name);
    if (slot == nullptr) continue;
    plan.credit(*slot);
    has_a_real |= slot->is(Kind::real);
    if (slot->parent == nullptr || plan[*slot->parent].shape != SlotPlan::Shape::parents) continue;
    is_of_parents = true;
    if (relation == "<" && plan.slots->is_an_index(right))
      plan[*slot->parent].words.insert("ordered");
  }
  if (is_of_parents || add_as_a_word(plan, left, relation, right)) return true;
  if (left == right) return is_listed(relation, "= <=");
  bool is_a_bound = false;
  if (relation == "=") {
    is_a_bound = add_inequality(plan, left, right);
    is_a_bound &= add_inequality(plan, right, left);
  } else if (relation == "<" && !has_a_real) {
    is_a_bound = value_of(left) ? add_inequality(plan, shifted(left, 1), right)
                                : add_inequality(plan, left, shifted(right, -1));
  } else if (relation != "!=") {
    is_a_bound = add_inequality(plan, left, right) && relation == "<=";
  }
  if (!is_a_bound) plan.require({left, symbol(relation == "=" ? "==" : relation), right});
  return true;
}

bool add_alias(Plan& plan, const Claim& claim) {
  for (const std::size_t side : {0, 1}) {
    const Term& length = claim.terms[1 - side];
    const Terms bound = Binder(plan, false).bind(length);
    const Slot* slot = bound.empty() ? nullptr : plan.slot_of(bound[0]);
    const std::vector<const Term*> names = names_in(claim.terms[side]);
    if (slot == nullptr || !slot->has_a_length() || names.size() != 1 || !names[0]->parts.empty() ||
        !Binder(plan, false).bind(*names[0]).empty() ||
        plan.slots->free_name(names[0]->text) != names[0]->text)
      continue;
    const Term& formula = claim.terms[side];
    Term meaning = measure_of(*slot);
    if (formula.is("*") && formula.parts[0].kind == Term::Kind::number &&
        formula.parts[0].text.size() == 1 && formula.parts[1].is_name()) {
      const Term& factor = formula.parts[0];
      plan.require({Term::operation("%", {meaning, factor}), symbol("=="), Term::number(0)});
      meaning = Term::operation("/", {meaning, factor});
    } else if ((formula.is("-") || formula.is("+")) && formula.parts[0].is_name() &&
               formula.parts[1].kind == Term::Kind::number && formula.parts[1].text.size() == 1) {
      meaning = shifted(meaning, (formula.is("-") ? 1 : -1) * std::stoi(formula.parts[1].text));
    } else if (!formula.is_name()) {
      continue;
    }
    plan.aliases.emplace(names[0]->text, meaning);
    plan[*slot].is_a_size |= formula.is_name() || slot->depth > 0;
    plan.credit(*slot);
    // Where it is said of several lists, the others are tied to the first.
    for (const Term& other : std::span(bound).subspan(1))
      add_relation(plan, other, "=", measure_of(*slot));
    return true;
  }
  return false;
}

bool add_comparison(Plan& plan, const Claim& claim) {
  if (claim.terms[1].kind == Term::Kind::tuple) return add_comparison_of_tuples(plan, claim);
  const Binder binder(plan, compares_texts(plan, claim));
  Terms pairs = {Term::operation(claim.value, {})};
  for (const Term& side : claim.terms)
    pairs = Binder::with_operand(std::move(pairs), binder.bind(side));
  for (Term& pair : pairs) {
    // The length of one row is that of all, where the name has lost its subscripts or is a size.
    for (Term& side : pair.parts) {
      const Slot* slot = plan.slot_of(side);
      if (slot == nullptr || !slot->has_a_length() || !is_general(plan, side)) continue;
      plan[*slot].is_a_size |= slot->depth > 0 && side.parts.empty();
      if (plan[*slot].is_a_size) side.parts.clear();
    }
    if (!add_relation(plan, pair.parts[0], claim.value, pair.parts[1])) return false;
  }
  return !pairs.empty();
}

void add_implied_bounds(Plan& plan) {
  constexpr int kLongestChain = 3;
  // The bounds of the later side are handed to the earlier one, which may hand them on.
  const auto hand_down = [&](const Term& side, const Term& other, bool is_high) {
    const auto target = isolated(plan, side, other, is_high);
    if (!target || is_seen_from(plan, target->second, target->first)) return;
    if (const auto limit = plan.extreme(other, is_high); limit && std::abs(*limit) < kLargestWhole)
      add_bound(
          plan, side,
          Term::number(static_cast<std::int64_t>(is_high ? std::floor(*limit) : std::ceil(*limit))),
          is_high);
    const auto source = isolated(plan, other, Term::number(0), is_high);
    if (!source || other.is("*") || other.is("/")) return;
    const auto offset = -static_cast<std::int64_t>(value_of(source->second).value_or(0));
    const SlotPlan& later = plan[*plan.slot_of(source->first)];
    for (const Term& bound : Terms(is_high ? later.highs : later.lows))
      add_bound(plan, side, shifted(bound, offset), is_high);
  };
  for (int round = 0; round < kLongestChain; ++round) {
    for (const auto& [low, high] : plan.inequalities) {
      hand_down(low, high, true);
      hand_down(high, low, false);
    }
  }
}

}  // namespace upsolve::statement::functions
