#include "statement/functions/slots.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/text.hpp"

namespace upsolve::statement::functions {
namespace {

using TypeKind = model::ValueType::Kind;

constexpr std::size_t kMostPlaces = 8;
constexpr std::string_view kKeywords = "repeat require assume and or not size arguments i j";

bool is_a_member(const Term& part) { return part.is_name() && part.text.starts_with('.'); }

Term index_at(std::size_t depth) {
  return Term::name(depth == 0 ? "i" : depth == 1 ? "j" : fmt::format("i{}", depth));
}

std::vector<const Value*> items_of(const std::vector<const Value*>& lists) {
  std::vector<const Value*> items;
  for (const Value* list : lists) {
    for (const Value& item : list->items) {
      if (item.kind != Value::Kind::null) items.push_back(&item);
    }
  }
  return items;
}

/// The length that all of some lists have. Zero if they differ.
std::size_t common_length(const std::vector<const Value*>& lists) {
  const auto differs = [&](const Value* list) {
    return list->items.size() != lists[0]->items.size();
  };
  return lists.empty() || std::ranges::any_of(lists, differs) ? 0 : lists[0]->items.size();
}

/// Finds out whether the innermost lists of one argument are records.
class PlaceFinder {
 public:
  PlaceFinder(std::string argument, std::size_t depth, std::vector<const Value*> lists)
      : argument_(std::move(argument)), depth_(depth), outer_length_(common_length(lists)) {
    for (std::size_t level = 1; level < depth; ++level) lists = items_of(lists);
    length_ = common_length(lists);
  }

  /// The name of each place, or a number for one that has none. Empty for plain lists.
  std::vector<Term> places(std::span<const Said> sentences) {
    if (length_ < 2 || length_ > kMostPlaces) return {};
    for (const Said& said : sentences) {
      for (const Item& item : said.sentence.items) look_at_a_chain(item);
      for (const Phrase& phrase : said.phrases) {
        const std::vector<const Item*> who = said.argument(phrase, "who");
        const std::vector<const Item*> these = said.argument(phrase, "these");
        if (phrase.meaning == "places" && !these.empty() &&
            (who.empty() ? depth_ > 1 : who[0]->term.text == argument_))
          look_at_names(these[0]->term);
      }
    }
    const bool is_a_square = depth_ > 1 && outer_length_ == length_ && length_ > 2;
    if (names_.empty() && is_fixed_ && (is_indexed_ || (depth_ > 1 && !is_a_square))) {
      for (std::size_t place = 0; place < length_; ++place)
        names_.push_back(Term::number(static_cast<std::int64_t>(place)));
    }
    return names_;
  }

 private:
  void look_at_names(const Term& tuple) {
    const auto is_new = [&](const Term& part) { return part.is_name() && part.text != argument_; };
    if (names_.empty() && tuple.kind == Term::Kind::tuple && tuple.parts.size() == length_ &&
        std::ranges::all_of(tuple.parts, is_new))
      names_ = tuple.parts;
  }

  void look_at_a_chain(const Item& chain) {
    const bool is_an_equation =
        std::ranges::count(chain.relations, "=") == std::ssize(chain.relations);
    for (const std::vector<Term>& group : chain.groups) {
      for (const Term& term : group) {
        if (!term.is_name() || term.text != argument_) continue;
        const Term& last = chain.groups.back()[0];
        if (is_an_equation && term.parts.size() < depth_) look_at_names(last);
        if (term.parts.size() != depth_) continue;
        is_indexed_ |= term.parts.back().kind == Term::Kind::number;
        is_fixed_ |= is_an_equation && term.parts.back().text == ".length" && value_of(last);
      }
    }
  }

  std::string argument_;
  std::size_t depth_;
  std::size_t outer_length_;
  std::size_t length_ = 0;
  std::vector<Term> names_;
  bool is_fixed_ = false;    ///< The statement gives their length as a number.
  bool is_indexed_ = false;  ///< It speaks of one place by its number.
};

Slot::Kind kind_of_a_slot(model::ValueType type) {
  if (type.depth > 0) return Slot::Kind::list;
  switch (type.kind) {
    case TypeKind::real: return Slot::Kind::real;
    case TypeKind::boolean: return Slot::Kind::boolean;
    case TypeKind::character:
    case TypeKind::string: return Slot::Kind::text;
    case TypeKind::linked_list: return Slot::Kind::list;
    case TypeKind::binary_tree: return Slot::Kind::tree;
    default: return Slot::Kind::integer;
  }
}

}  // namespace

std::vector<long double> Slot::measures() const {
  std::vector<long double> found;
  found.reserve(seen.size());
  for (const Value* value : seen) {
    found.push_back(is_a_number()    ? std::strtold(value->text.c_str(), nullptr)
                    : is(Kind::text) ? value->text.size()
                                     : items_of({value}).size());
  }
  return found;
}

Slots::Slots(const Description& description, const model::Signature& signature,
             std::span<const Said> sentences)
    : arguments_(description.names) {
  for (std::size_t which = 0; which < arguments_.size(); ++which) {
    const std::string& name = arguments_[which];
    const model::ValueType type = signature.parameters[which].type;
    Slot slot{.name = is_listed(name, kKeywords) ? free_name(name) : name,
              .argument = slots_.size(),
              .written = Term::name(name)};
    for (const Example& example : description.examples)
      slot.seen.push_back(&example.arguments[which]);
    const bool may_have_places = type.depth > 0 && type.kind < TypeKind::linked_list;
    const std::vector<Term> places =
        may_have_places ? PlaceFinder(name, type.depth, slot.seen).places(sentences)
                        : std::vector<Term>();
    add(std::move(slot), type, places);
  }
}

Slot& Slots::add(Slot slot, model::ValueType type, const std::vector<Term>& places) {
  slot.id = slots_.size();
  slot.kind = type.depth == 1 && !places.empty() ? Slot::Kind::record : kind_of_a_slot(type);
  slot.has_nodes = type.depth == 0 && type.kind >= TypeKind::linked_list;
  Slot& added = slots_.emplace_back(std::move(slot));
  if (type.depth == 0 && !added.has_nodes) return added;
  const model::ValueType inner = added.has_nodes ? model::ValueType{TypeKind::integer}
                                                 : model::ValueType{type.kind, type.depth - 1};
  Slot child{
      .name = added.name, .argument = added.argument, .depth = added.depth, .parent = &added};
  if (!added.is(Slot::Kind::record)) {
    ++child.depth;
    child.seen = items_of(added.seen);
    added.children.push_back(&add(child, inner, places));
    return added;
  }
  for (const Term& place : places) {
    child.written = place;
    child.name = free_name(place.is_name() ? place.text : added.name + "_" + place.text);
    child.seen.clear();
    for (const Value* record : added.seen)
      child.seen.push_back(&record->items[added.children.size()]);
    added.children.push_back(&add(child, inner, {}));
  }
  return added;
}

std::string Slots::free_name(std::string wanted) const {
  const auto is_taken = [&](const std::string& name) {
    return is_listed(name, kKeywords) || std::ranges::count(arguments_, name) > 0 ||
           std::ranges::count(slots_, name, &Slot::name) > 0;
  };
  const std::string stem = wanted;
  for (int number = 2; is_taken(wanted); ++number) wanted = fmt::format("{}_{}", stem, number);
  return wanted;
}

bool Slots::is_an_index(const Term& term) const {
  return term.is_name() && term.parts.empty() && is_listed(term.text, "i j i2 i3") &&
         std::ranges::count(arguments_, term.text) == 0;
}

std::vector<Reference> Slots::follow(std::vector<Reference> references,
                                     std::span<const Term> parts) const {
  if (parts.empty()) return references;
  const Term& part = parts[0];
  std::vector<Reference> next;
  for (Reference reference : references) {
    const Slot& slot = *reference.slot;
    const bool is_any = is_listed(part.text, ".item .val") ||
                        (is_listed(part.text, "r c k") && resolve(part).empty());
    const Term index = !is_any ? part : index_at(part.text == "k" ? 2 : reference.indices.size());
    if (reference.part != Reference::Part::itself) return {};
    if (part.text == ".length" && (slot.has_a_length() || slot.is(Slot::Kind::record))) {
      next.push_back({&slot, reference.indices, Reference::Part::length});
    } else if (is_a_member(index) || (slot.is_a_number() && !is_any)) {
      return {};
    } else if (slot.is(Slot::Kind::record)) {
      for (std::size_t place = 0; place < slot.children.size(); ++place) {
        if (is_any || is_an_index(part) || value_of(part) == place)
          next.push_back({slot.children[place], reference.indices});
      }
    } else {
      if (slot.has_a_length()) reference.indices.push_back(index);
      if (slot.is(Slot::Kind::text)) reference.part = Reference::Part::letter;
      if (!slot.children.empty()) reference.slot = slot.children[0];
      next.push_back(std::move(reference));
    }
  }
  return follow(std::move(next), parts.subspan(1));
}

/// The u_j of one record is preferred to the u_i of another, and either will do for a bare u.
std::vector<Reference> Slots::resolve_a_place(const Term& name) const {
  const auto members = std::ranges::find_if(name.parts, is_a_member);
  const std::vector<Term> subscripts(name.parts.begin(), members);
  std::vector<Reference> exact;
  std::vector<Reference> near;
  for (const Slot& slot : slots_) {
    if (!slot.is_a_place() || !slot.written->is_name() || slot.written->text != name.text) continue;
    Reference reference = any_of(slot);
    if (slot.written->parts == subscripts) {
      exact.push_back(reference);
    } else if (subscripts.empty()) {
      near.push_back(reference);
    } else if (subscripts.size() == 1 && slot.depth == 1 &&
               (slot.written->parts.empty() || is_an_index(slot.written->parts[0]))) {
      // Only a neighbour, as in end_{i + 1}, is told from any one item.
      if (!is_an_index(subscripts[0])) reference.indices = subscripts;
      near.push_back(reference);
    }
  }
  return follow(exact.empty() ? near : exact, {members, name.parts.end()});
}

std::vector<Reference> Slots::resolve(const Term& name) const {
  if (!name.is_name()) return {};
  const auto those = [&](const auto& test) {
    std::vector<Reference> found;
    for (const Slot& slot : slots_) {
      if (test(slot)) found.push_back(any_of(slot));
    }
    return follow(std::move(found), name.parts);
  };
  const auto is_argument = [](const Slot& slot, const std::string& called) {
    return slot.parent == nullptr && slot.written->text == called;
  };
  if (std::ranges::count(arguments_, name.text) > 0)
    return those([&](const Slot& slot) { return is_argument(slot, name.text); });
  if (std::vector<Reference> places = resolve_a_place(name); !places.empty()) return places;
  const auto lists = std::ranges::count_if(
      slots_, [](const Slot& slot) { return slot.parent == nullptr && !slot.children.empty(); });
  return those([&](const Slot& slot) {
    const bool is_a_list = slot.parent == nullptr && !slot.children.empty();
    // One of the words is a word.
    const bool is_its_singular = name.text.size() > 2 && slot.parent != nullptr &&
                                 !slot.is_a_place() && is_argument(*slot.parent, name.text + "s");
    // A statement may misspell a name, or call its one list by a usual one.
    const bool is_meant =
        slot.parent == nullptr &&
        ((name.text.size() > 2 && in_lower_case(slot.written->text) == in_lower_case(name.text)) ||
         (is_a_list && lists == 1 && is_listed(name.text, "arr array nums grid matrix mat")));
    return is_its_singular || is_meant ||
           (is_listed(name.text, "@node Node node") && slot.has_nodes) ||
           (name.text == "@number" && slot.parent == nullptr && slot.is_a_number()) ||
           (name.text == "@string" && slot.is(Slot::Kind::text)) ||
           (name.text == "@list" && is_a_list);
  });
}

Reference any_of(const Slot& slot) {
  Reference reference{&slot};
  for (std::size_t depth = 0; depth < slot.depth; ++depth)
    reference.indices.push_back(index_at(depth));
  return reference;
}

std::vector<Reference> leaves_of(const Reference& reference) {
  if (reference.part != Reference::Part::itself || reference.slot->children.empty())
    return {reference};
  std::vector<Reference> leaves;
  for (const Slot* child : reference.slot->children) {
    Reference inner{child, reference.indices};
    if (inner.indices.size() < child->depth)
      inner.indices.push_back(index_at(inner.indices.size()));
    std::ranges::copy(leaves_of(inner), std::back_inserter(leaves));
  }
  return leaves;
}

Term with_member(Term name, const char* member) {
  if (name.parts.empty() || name.parts.back().text != member)
    name.parts.push_back(Term::name(member));
  return name;
}

}  // namespace upsolve::statement::functions
