// What phrases say of lists, strings and trees: their order, their letters, their shape.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "statement/functions/plan.hpp"
#include "support/text.hpp"

namespace upsolve::statement::functions {
namespace {

using Kind = Slot::Kind;
using Part = Reference::Part;
using Terms = std::vector<Term>;

/// One of the things that a phrase on a list compares. For a whole list, those are its items.
Reference item_meant_by(const Reference& subject) {
  const Slot& slot = *subject.slot;
  if (slot.is(Kind::list) || slot.is(Kind::tree)) return any_of(*slot.children[0]);
  if (!slot.is(Kind::text) || subject.part == Part::letter || slot.depth > 0) return subject;
  return {&slot, {Term::name("i")}, Part::letter};
}

Term call(const char* function, Terms arguments) {
  return Term::operation(function, std::move(arguments));
}

/// The places that a tuple such as (x_i, y_i) names, or else the one place.
Terms places_meant_by(const Plan& plan, const Claim& claim, const Slot& place) {
  Terms places;
  for (const Term& tuple : claim.terms) {
    for (const Term& name : tuple.kind == Term::Kind::tuple ? tuple.parts : Terms()) {
      for (const Reference& one : plan.slots->resolve(name)) {
        if (one.slot->parent == place.parent) places.push_back(whole(*one.slot));
      }
    }
  }
  return places.empty() ? Terms{whole(place)} : places;
}

bool add_distinct(Plan& plan, const Claim& claim, const Reference& subject) {
  const Reference item = item_meant_by(subject);
  const Slot& slot = *item.slot;
  if (item.part == Part::letter) {
    plan.require({call("distinct", {whole(slot, any_of(slot).indices)})});
  } else if (slot.depth == 0) {
    if (!slot.is(Kind::record) || slot.children.size() != 2) return false;
    plan.require({measure_of(*slot.children[0]), symbol("!="), measure_of(*slot.children[1])});
  } else if (slot.is_a_place()) {
    const Terms places = places_meant_by(plan, claim, slot);
    if (places.size() == slot.parent->children.size())
      return add_distinct(plan, {}, any_of(*slot.parent));
    plan.require({call("distinct", places)});
  } else if (slot.is(Kind::list) || (slot.depth > 1 && claim.value == "all")) {
    // Distinct rows and distinct items both follow where no value comes twice.
    plan.require({call("distinct", {whole(plan.slots->all()[slot.argument])})});
  } else {
    plan[*slot.parent].words.insert("distinct");
  }
  return true;
}

bool add_order(Plan& plan, const Claim& claim, const Reference& subject) {
  const Reference item = item_meant_by(subject);
  const Slot& slot = *item.slot;
  const bool is_strict = claim.value.size() == 1;
  const bool is_first = !slot.is_a_place() || slot.parent->children[0] == &slot;
  if (item.part == Part::letter || (!is_first && claim.value[0] == '<')) {
    plan.require({call("sorted",
                       {whole(slot, item.part == Part::letter ? any_of(slot).indices : Terms())})});
  } else if (slot.depth == 0 || slot.is(Kind::list) || !is_first) {
    return false;
  } else {
    const Slot& list = slot.is_a_place() ? *slot.parent->parent : *slot.parent;
    plan[list].words.insert(claim.value[0] == '<' ? "sorted" : "descending");
  }
  return !is_strict || add_distinct(plan, {}, item);
}

/// It starts at 0 or at 1, as the examples show.
bool add_permutation(Plan& plan, const Claim& claim, const Reference& subject) {
  const Slot& slot = *item_meant_by(subject).slot;
  if (!slot.is(Kind::integer) || slot.depth == 0 || slot.is_a_place() || slot.seen.empty())
    return false;
  const std::int64_t first = std::ranges::min(slot.measures()) == 0 ? 0 : 1;
  const Term value = measure_of(slot, any_of(slot).indices);
  const Term last = shifted(measure_of(*slot.parent), first - 1);
  if (!claim.arguments.empty()) {
    // The n of "a permutation of 1 to n" is the length.
    const Term length = with_member(claim.terms[0], ".length");
    const Claim tie{"compare", "=", {length, shifted(claim.arguments.back(), 1 - first)}};
    if (!add_alias(plan, tie) && !add_comparison(plan, tie)) return false;
  }
  return add_distinct(plan, {}, any_of(slot)) &&
         add_relation(plan, Term::number(first), "<=", value) &&
         add_relation(plan, value, "<=", last);
}

/// Those of a set such as "a-z_", in which \s is a space.
void add_letters(std::string_view set, std::set<char>& letters) {
  for (std::size_t at = 0; at < set.size(); ++at) {
    if (set.substr(at).starts_with("\\s")) {
      letters.insert(' ');
      ++at;
      continue;
    }
    const bool is_a_range = at + 2 < set.size() && set[at + 1] == '-' && set[at] < set[at + 2];
    const int last = set[is_a_range ? at + 2 : at] & 0xFF;
    for (int letter = set[at] & 0xFF; letter <= last; ++letter)
      letters.insert(static_cast<char>(letter));
    if (is_a_range) at += 2;
  }
}

bool add_choice_of_numbers(Plan& plan, const Claim& claim, const Reference& leaf) {
  std::set<std::int64_t> numbers;
  Terms options = claim.arguments;
  if (claim.value == "01") options.insert(options.end(), {Term::number(0), Term::number(1)});
  bool has_dots = false;
  for (const Term& option : options) {
    const std::optional<long double> value =
        option.kind == Term::Kind::literal ? std::nullopt : value_of(option);
    has_dots |= option.kind == Term::Kind::dots;
    if (option.kind != Term::Kind::dots && (!value || std::abs(*value) >= kLargestWhole))
      return false;
    if (value) numbers.insert(static_cast<std::int64_t>(*value));
  }
  // Digits say what a number is written with, and "1, 2, 4, ..., 64" is no range.
  if (numbers.empty() || claim.value.size() > 2 || (has_dots && numbers.size() > 2)) return false;
  if (!has_dots && *numbers.rbegin() >= *numbers.begin() + std::ssize(numbers))
    plan[*leaf.slot].values = fmt::format("{{{}}}", fmt::join(numbers, ", "));
  const Term value = measure_of(*leaf.slot, leaf.indices);
  return add_relation(plan, Term::number(*numbers.begin()), "<=", value) &&
         add_relation(plan, value, "<=", Term::number(*numbers.rbegin()));
}

bool add_choice_of_words(Plan& plan, const Claim& claim, const Slot& slot) {
  std::string pattern;
  for (const Term& option : claim.arguments) {
    if (!pattern.empty()) pattern += '|';
    for (const char letter : option.text) {
      if (std::string_view(R"("\[](){}|?*+.)").find(letter) != std::string_view::npos)
        pattern += '\\';
      pattern += letter;
    }
  }
  plan[slot].values = fmt::format("word(\"{}\")", pattern);
  return true;
}

bool add_choice(Plan& plan, const Claim& claim, const Reference& leaf) {
  const Slot& slot = *leaf.slot;
  const auto is_an_index = [&](const Term& index) { return plan.slots->is_an_index(index); };
  if (leaf.part == Part::length || !std::ranges::all_of(leaf.indices, is_an_index)) return false;
  if (slot.is(Kind::integer)) return add_choice_of_numbers(plan, claim, leaf);
  if (!slot.is(Kind::text)) return slot.is(Kind::boolean) && claim.arguments.empty();
  const auto is_an_option = [&](const Value* value) {
    return std::ranges::count(claim.arguments, value->text, &Term::text) > 0;
  };
  const auto is_long = [](const Term& option) { return option.text.size() > 1; };
  const bool are_whole = claim.value.empty() && leaf.part == Part::itself &&
                         std::ranges::all_of(slot.seen, is_an_option);
  if (are_whole && std::ranges::any_of(claim.arguments, is_long))
    return add_choice_of_words(plan, claim, slot);
  std::set<char> letters;
  for (std::size_t at = 0; at < claim.arguments.size(); ++at) {
    const Term& option = claim.arguments[at];
    if (option.kind == Term::Kind::dots && at > 0 && at + 1 < claim.arguments.size()) {
      add_letters(claim.arguments[at - 1].text + "-" + claim.arguments[at + 1].text, letters);
    } else if (!option.parts.empty() || (option.kind != Term::Kind::literal && is_long(option))) {
      return false;
    } else if (is_listed(option.text, "a-z A-Z 0-9 1-9")) {
      add_letters(option.text, letters);
    } else {
      letters.insert(option.text.begin(), option.text.end());
    }
  }
  // In "the lowercase letters 'a' to 'j'", the listed letters stand in for their class.
  std::string classes = claim.value;
  for (const std::string_view one : {"a-z", "A-Z", "0-9"}) {
    const auto listed = letters.lower_bound(one[0]);
    if (const std::size_t at = classes.find(one);
        at != std::string::npos && listed != letters.end() && *listed <= one[2])
      classes.erase(at, one.size());
  }
  add_letters(classes, letters);
  std::set<char>& alphabet = plan[slot].alphabet;
  if (!alphabet.empty())
    std::erase_if(letters, [&](char letter) { return !alphabet.contains(letter); });
  alphabet = letters;
  const bool is_one_letter = claim.meaning == "one-of" && leaf.part == Part::itself;
  return !letters.empty() && (!is_one_letter || add_relation(plan, measure_of(slot, leaf.indices),
                                                             "=", Term::number(1)));
}

bool add_to_a_text(Plan& plan, const Claim& claim, const Slot& slot) {
  if (!slot.is(Kind::text)) return claim.meaning == "no-leading-zero";
  const Terms indices = any_of(slot).indices;
  const Term length = measure_of(slot, indices);
  const auto letter = [&](Term index) {
    Term name = length;
    name.parts.push_back(std::move(index));
    return name;
  };
  const Term first = letter(Term::number(0));
  if (claim.meaning == "brackets") {
    plan[slot].shape = SlotPlan::Shape::brackets;
    return true;
  }
  if (claim.meaning == "no-leading-zero") {
    Terms condition = {first, symbol("!="), {Term::Kind::literal, "0"}};
    if (std::ranges::count(slot.seen, "0", &Value::text) > 0)
      condition.insert(condition.end(), {symbol("or"), length, symbol("== 1")});
    plan.require(std::move(condition));
    return true;
  }
  const Term space{Term::Kind::literal, " "};
  const Term index = Term::name(slot.depth == 0 ? "i" : "j");
  plan.require({first, symbol("!="), space, symbol("and"), letter(shifted(length, -1)),
                symbol("!="), space});
  plan.require({letter(index), symbol("!="), space, symbol("or"), letter(shifted(index, 1)),
                symbol("!="), space});
  return slot.depth <= 1;
}

bool add_count(Plan& plan, const Claim& claim, const Slot& slot) {
  if (claim.arguments.size() < 2 || !value_of(claim.arguments.back()) || slot.children.size() > 1)
    return false;
  for (const Term& value : std::span(claim.arguments).first(claim.arguments.size() - 1)) {
    if (value.kind != Term::Kind::literal && !value_of(value)) return false;
    plan.require({call("count", {whole(slot, any_of(slot).indices), value}), symbol(claim.value),
                  claim.arguments.back()});
  }
  return true;
}

/// "a is in b", where the claim's argument is b.
bool add_membership(Plan& plan, const Claim& claim, const Reference& subject) {
  const std::vector<Reference> lists =
      claim.arguments.empty() ? std::vector<Reference>() : plan.slots->resolve(claim.arguments[0]);
  if (lists.size() != 1 || lists[0].slot->depth > 0 || !subject.slot->is(Kind::integer) ||
      subject.slot->depth > 0)
    return false;
  plan.require({call("count", {whole(*lists[0].slot), measure_of(*subject.slot)}), symbol("> 0")});
  return true;
}

}  // namespace

bool add_property(Plan& plan, const Claim& claim, const Reference& subject) {
  const Slot& slot = *subject.slot;
  plan.credit(slot);
  if (claim.meaning == "distinct")
    return subject.part != Part::length && add_distinct(plan, claim, subject);
  if (claim.meaning == "order")
    return subject.part != Part::length && add_order(plan, claim, subject);
  if (claim.meaning == "permutation") return add_permutation(plan, claim, subject);
  if (claim.meaning == "count") return add_count(plan, claim, slot);
  if (claim.meaning == "member") return add_membership(plan, claim, subject);
  if (claim.meaning == "graph")
    return add_graph(plan, plan.slots->all()[slot.argument], claim.value);
  if (claim.meaning == "tree") {
    plan[slot].words.insert(claim.value);
    return slot.is(Kind::tree);
  }
  return std::ranges::all_of(leaves_of(subject), [&](const Reference& leaf) {
    if (is_listed(claim.meaning, "alphabet one-of")) return add_choice(plan, claim, leaf);
    return is_listed(claim.meaning, "brackets spaced no-leading-zero") &&
           add_to_a_text(plan, claim, *leaf.slot);
  });
}

}  // namespace upsolve::statement::functions
