// A narrower format than the statement's can only miss a fault, while a wider one can accuse a
// right program. So what all examples share is kept where the story could be what promises it, and
// a gap is never filled by a guess without an `assume`.
#include "statement/functions/rules.hpp"

#include <algorithm>
#include <limits>

#include "format/read/read.hpp"
#include "statement/fitting/rules.hpp"
#include "statement/functions/claims.hpp"
#include "statement/functions/plan.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"

namespace upsolve::statement::functions {
namespace {

using Kind = Slot::Kind;
using Shape = SlotPlan::Shape;

/// Each trial reads all samples, so there are fewer trials for larger ones.
constexpr std::size_t kMostBytesTried = 20 << 20;
constexpr std::size_t kBytesOfOneTrial = 16 << 10;
/// Examples with fewer letters than this may be showing a small alphabet.
constexpr std::size_t kLettersOfFreeText = 7;

bool is_a_letter(char byte) { return std::isalpha(static_cast<unsigned char>(byte)) != 0; }
bool is_a_digit(char byte) { return std::isdigit(static_cast<unsigned char>(byte)) != 0; }

class ArgumentFitter {
 public:
  ArgumentFitter(const Slots& slots, std::vector<Said> sentences, std::span<const Sample> samples,
                 Language language)
      : slots_(slots.all()),
        sentences_(std::move(sentences)),
        claims_(claims_of(sentences_, slots, language)),
        samples_(samples),
        plan_{&slots, std::vector<SlotPlan>(slots_.size())} {
    std::size_t bytes = kBytesOfOneTrial;
    for (const Sample& sample : samples) bytes += sample.input.size();
    trials_left_ = kMostBytesTried / bytes;
  }

  InputRules fit() {
    if (!fits(plan_))
      return {.why_none = std::string(tr("its examples have values that no format describes"))};
    add_claims();
    keep_shared_lengths();
    add_graphs();
    for (const Slot& slot : slots_) keep_the_shape_of_a_text(slot);
    tidy_requirements();
    for (const Said& said : sentences_) {
      if (!said.is_understood) add_assumed(plan_.assumed, said.sentence.text);
    }
    for (const Slot& slot : slots_) assume_what_is_missing(slot);
    InputRules rules{.format = printed(plan_, sentences_), .assumed = plan_.assumed};
    if (!plan_.assumed.empty() && keep_what_the_samples_share())
      rules.cautious_format = printed(plan_);
    return rules;
  }

  /// Whether an argument may have a number of more than 32 bits.
  bool is_long(std::size_t argument) const {
    constexpr long double kLimit = std::numeric_limits<std::int32_t>::max() + 1.0L;
    const Slot* outermost = nullptr;
    for (const Slot& slot : slots_) {
      if (slot.parent == nullptr && argument-- == 0) outermost = &slot;
    }
    return std::ranges::any_of(leaves_of(any_of(*outermost)), [&](const Reference& leaf) {
      return plan_.extreme(measure_of(*leaf.slot), true) >= kLimit ||
             plan_.extreme(measure_of(*leaf.slot), false).value_or(0) < -kLimit;
    });
  }

 private:
  bool fits(const Plan& plan) const {
    try {
      const format::Format parsed = format::parse(printed(plan));
      for (const Sample& sample : samples_) format::read(parsed, sample.input);
      return true;
    } catch (const UserError&) {
      return false;
    }
  }

  /// Keeps a change to the plan if it can be made, and the format then still reads every sample.
  template <class Change>
  bool attempt(const Change& change, const Claim* claim = nullptr) {
    Plan trial = plan_;
    trial.sentence = claim != nullptr ? claim->origin.sentence : sentences_.size();
    if (trials_left_ == 0 || !change(trial)) return false;
    --trials_left_;
    if (!fits(trial)) return false;
    plan_ = std::move(trial);
    return true;
  }

  bool try_property(const Claim& claim, const Reference& subject) {
    const auto as = [&](const std::string& value) {
      Claim changed = claim;
      changed.value = value;
      return attempt([&](Plan& plan) { return add_property(plan, changed, subject); }, &claim);
    };
    // The values of a whole grid are compared with each other, and not row by row.
    const auto is_an_index = [&](const Term& part) { return plan_.slots->is_an_index(part); };
    const bool names_a_row =
        !claim.terms.empty() && std::ranges::count_if(claim.terms[0].parts, is_an_index) == 1;
    if (claim.meaning == "distinct" && leaves_of(subject)[0].slot->depth > 1 && !names_a_row)
      return as("all");
    // "Increasing" is strict where the examples allow.
    if (claim.meaning == "order" && claim.value.ends_with('?'))
      return as(claim.value.substr(0, 1)) || as(claim.value.substr(0, 1) + "=");
    return as(claim.value);
  }

  /// A phrase without a subject is said of each list that it is true of.
  bool try_on_any_list(const Claim& claim) {
    bool is_added = false;
    for (const Slot& slot : slots_) {
      if (slot.parent != nullptr || slot.children.empty()) continue;
      is_added |= try_property(claim, any_of(slot));
      // Queries look like edges, and come after them.
      if (is_added && claim.meaning == "graph" && claim.value != "tree") break;
    }
    return is_added;
  }

  /// "a, b and c are distinct" compares them with each other, and "a and b have the same length"
  /// too.
  bool try_pairs(const Claim& claim, const std::string& relation, const char* member) {
    return attempt(
        [&](Plan& plan) {
          bool is_added = true;
          for (std::size_t second = 1; second < claim.terms.size(); ++second) {
            for (const Term& first : std::span(claim.terms).first(second))
              is_added &= add_comparison(
                  plan, {"compare",
                         relation,
                         {with_member(first, member), with_member(claim.terms[second], member)}});
          }
          return is_added;
        },
        &claim);
  }

  bool try_claim(const Claim& claim) {
    if (claim.meaning == "compare")
      return attempt([&](Plan& plan) { return add_comparison(plan, claim); }, &claim);
    if (claim.terms.empty()) return try_on_any_list(claim);
    std::vector<Reference> subjects;
    for (const Term& term : claim.terms) {
      const std::vector<Reference> found =
          plan_.slots->resolve(term.kind == Term::Kind::tuple ? term.parts[0] : term);
      if (found.empty()) return false;
      subjects.insert(subjects.end(), found.begin(), found.end());
    }
    const Slot& first = *subjects[0].slot;
    if (claim.meaning == "same-length") {
      const Slot& rows = first.depth == 0 && !first.children.empty() ? *first.children[0] : first;
      if (claim.terms.size() > 1) return try_pairs(claim, "=", ".length");
      return rows.depth > 0 && rows.has_a_length() &&
             attempt([&](Plan& plan) { return plan[rows].is_a_size = true; });
    }
    if (claim.meaning == "distinct" && claim.terms.size() > 1 && first.is_a_number() &&
        (first.depth == 0 || first.is_a_place()))
      return try_pairs(claim, "!=", ".val");
    // No condition compares the values at different places of different records.
    if (claim.meaning == "distinct" && subjects.size() > 1 && first.is_a_place() &&
        subjects[1].slot->parent == first.parent)
      return false;
    bool is_added = true;
    for (const Reference& subject : subjects) is_added &= try_property(claim, subject);
    return is_added;
  }

  void add(const Claim& claim) {
    if (!try_claim(claim) && !claim.is_a_hint)
      sentences_[claim.origin.sentence].is_understood = false;
  }

  bool lacks(const Slot& slot, bool is_high) const {
    const SlotPlan& field = plan_[slot];
    const Shape around = plan_.fields[slot.argument].shape;
    const bool is_a_vertex = slot.is_a_number() && around != Shape::plain &&
                             (!slot.is_a_place() || slot.id < slot.parent->id + 3);
    const bool is_counted =
        field.shape == Shape::tree && field.vertices != shifted(measure_of(slot), 1);
    return (slot.is_a_number() || slot.has_a_length()) && !is_a_vertex && !is_counted &&
           field.values.empty() && (is_high ? field.highs : field.lows).empty();
  }

  bool fills_a_gap(const Claim& hint) const {
    const auto any_slot = [&](const Term& side, const auto& test) {
      if (const auto alias = plan_.aliases.find(side.text);
          side.is_name() && alias != plan_.aliases.end())
        return test(*plan_.slot_of(*names_in(alias->second)[0]));
      return std::ranges::any_of(plan_.slots->resolve(side), [&](const Reference& one) {
        return test(*leaves_of(one)[0].slot);
      });
    };
    const auto is_a_length = [](const Term& side) {
      return side.is_name() && !side.parts.empty() && side.parts.back().text == ".length";
    };
    if (is_listed(hint.meaning, "alphabet one-of"))
      return any_slot(hint.terms[0], [&](const Slot& slot) {
        return slot.is(Kind::text) ? plan_[slot].values.empty() : lacks(slot, true);
      });
    if (hint.meaning != "compare" || hint.terms[0].is("%")) return true;
    if (!hint.value.starts_with('<'))
      return hint.value == "=" && std::ranges::any_of(hint.terms, is_a_length);
    return any_slot(hint.terms[0], [&](const Slot& slot) { return lacks(slot, true); }) ||
           any_slot(hint.terms[1], [&](const Slot& slot) { return lacks(slot, false); });
  }

  void add_implied() {
    attempt([](Plan& plan) {
      add_implied_bounds(plan);
      return true;
    });
  }

  /// Rows of one length in every example are taken for a grid. One example's words may be so by
  /// chance.
  static bool looks_like_a_grid(const Slot& row) {
    if (row.depth == 0 || !row.has_a_length() || row.is_a_place() || row.has_nodes) return false;
    const auto has_rows = [](const Value* list) { return list->items.size() > 1; };
    const auto is_a_word = [](const Value* value) {
      return std::ranges::all_of(value->text,
                                 [](char letter) { return letter >= 'a' && letter <= 'z'; });
    };
    const bool are_words = row.is(Kind::text) && std::ranges::all_of(row.seen, is_a_word);
    return std::ranges::count_if(row.parent->seen, has_rows) > (are_words ? 1 : 0);
  }

  void add_claims() {
    // These give names their meanings, and take a list of parents out of the reach of its bounds.
    std::erase_if(claims_, [&](const Claim& claim) {
      return claim.meaning == "compare" && claim.value == "=" &&
             attempt([&](Plan& plan) { return add_alias(plan, claim); }, &claim);
    });
    for (const Slot& slot : slots_) {
      const auto tree = std::ranges::find(claims_, "tree", &Claim::value);
      if (tree != claims_.end() && slot.parent == nullptr && slot.is(Kind::list) &&
          slot.children[0]->is(Kind::integer))
        try_property(*tree, any_of(slot));
      if (looks_like_a_grid(slot)) attempt([&](Plan& plan) { return plan[slot].is_a_size = true; });
    }
    for (const bool are_hints : {false, true}) {
      for (const Claim& claim : claims_) {
        if (claim.meaning != "graph" && claim.is_a_hint == are_hints &&
            (!are_hints || fills_a_gap(claim)))
          add(claim);
      }
      add_implied();
    }
  }

  /// Whether the story may promise that a list is as long as an earlier one, or as an n says.
  static bool may_be_tied(const Slot& list, const Slot& other) {
    if (list.parent != nullptr || other.parent != nullptr || !list.is(Kind::list) || list.has_nodes)
      return false;
    const Slot& item = *list.children[0];
    if (other.is(Kind::integer)) return is_listed(other.name, "n m N M") && !item.is(Kind::record);
    return other.is(Kind::list) && other.id < list.id && other.children[0]->is(item.kind);
  }

  /// Lengths that are equal in every example stay so, and so does a string of one letter.
  void keep_shared_lengths() {
    for (const Slot& list : slots_) {
      for (const Slot& other : slots_) {
        if (may_be_tied(list, other) && plan_[list].exact() == nullptr &&
            list.measures() == other.measures())
          attempt([&](Plan& plan) {
            return add_relation(plan, measure_of(list), "=", measure_of(other));
          });
      }
      const auto is_one = [](long double length) { return length == 1; };
      if (list.is(Kind::text) && lacks(list, true) && !list.seen.empty() &&
          std::ranges::all_of(list.measures(), is_one))
        attempt([&](Plan& plan) {
          return add_relation(plan, measure_of(list, any_of(list).indices), "=", Term::number(1));
        });
    }
    add_implied();
  }

  /// Edges that are one fewer than a count, and make a tree in every example, are taken for one.
  void add_graphs() {
    for (const Slot& slot : slots_) {
      const Term* count = plan_[slot].exact();
      const auto counts_vertices = [&](const auto& alias) {
        return alias.second == shifted(measure_of(slot), 1);
      };
      if (slot.parent == nullptr && ((count != nullptr && count->is("-")) ||
                                     std::ranges::any_of(plan_.aliases, counts_vertices)))
        attempt([&](Plan& plan) { return add_graph(plan, slot, "tree"); });
    }
    const auto rank = [](const Claim& claim) {
      return claim.value == "tree" ? 0 : claim.value == "directed" ? 1 : 2;
    };
    std::ranges::stable_sort(claims_, {}, rank);
    for (Claim& claim : claims_) {
      if (claim.meaning != "graph") continue;
      // The story may name the count of the vertices, or another list, beside its words on the
      // graph.
      if (try_claim(claim)) continue;
      claim.terms.clear();
      claim.is_a_hint |= is_listed(claim.value, "any directed");
      // Two edges between the same vertices are no parallel ones if they have directions.
      const auto with_directions = [&](const Slot& slot) {
        return slot.parent == nullptr && attempt(
                                             [&](Plan& plan) {
                                               return add_graph(plan, slot, "directed") &&
                                                      add_graph(plan, slot, claim.value);
                                             },
                                             &claim);
      };
      if (try_claim(claim) || claim.is_a_hint) continue;
      if (!is_listed(claim.value, "simple no-parallel acyclic") ||
          std::ranges::none_of(slots_, with_directions))
        sentences_[claim.origin.sentence].is_understood = false;
    }
  }

  /// Spaces stay single and brackets balanced. Other marks that only ever stand between letters or
  /// digits show a syntax, such as that of a time or a formula.
  void keep_the_shape_of_a_text(const Slot& slot) {
    if (!slot.is(Kind::text) || !plan_[slot].values.empty() ||
        plan_.extreme(measure_of(slot), true) == 1)
      return;
    std::set<char> seen;
    for (const Value* value : slot.seen) seen.insert(value->text.begin(), value->text.end());
    const auto is_lower = [](char letter) { return letter >= 'a' && letter <= 'z'; };
    if (plan_[slot].alphabet.empty() && slot.depth == 0 && seen.size() >= kLettersOfFreeText &&
        std::ranges::all_of(seen, is_a_letter)) {
      const char* letters = std::ranges::all_of(seen, is_lower)    ? "a-z"
                            : std::ranges::none_of(seen, is_lower) ? "A-Z"
                                                                   : "a-zA-Z";
      try_property({"alphabet", letters, {}, {}, {}, {sentences_.size()}}, any_of(slot));
    }
    const std::set<char> alphabet = plan_[slot].alphabet;
    const auto keep = [&](const char* meaning) {
      try_property({meaning, "", {}, {}, {}, {sentences_.size()}}, any_of(slot));
    };
    if (seen == std::set{'(', ')'} && alphabet.size() <= 2) keep("brackets");
    const bool is_any_text = alphabet.contains('~');
    if (alphabet.contains(' ') && !is_any_text && plan_.extreme(measure_of(slot), false) >= 1)
      keep("spaced");
    const std::string_view marks =
        std::ranges::any_of(seen, is_a_digit) ? ":,./-+@()[]{}=<> " : ":,./-+@()[]{}=<>";
    const auto is_a_mark = [&](char letter) {
      return marks.find(letter) != std::string_view::npos;
    };
    const auto has_a_mark = [&](const Value* value) {
      return std::ranges::any_of(value->text, is_a_mark);
    };
    const bool is_mixed =
        std::ranges::any_of(seen, is_a_letter) || std::ranges::any_of(seen, is_a_digit);
    const bool is_a_picture = slot.depth > 0 && plan_[slot].is_a_size && alphabet.size() < 10;
    const bool has_brackets = seen.contains('(') || seen.contains('[') || seen.contains('{');
    if (!alphabet.empty() && !is_any_text && is_mixed && !is_a_picture &&
        (has_brackets || std::ranges::all_of(slot.seen, has_a_mark)) &&
        (alphabet.size() > 4 || has_brackets))
      with_a_syntax_.insert(slot.id);
  }

  void tidy_requirements() {
    std::erase_if(plan_.requirements, [&](const Requirement& one) {
      if (one.parts.size() != 3 || one.parts[1].text != "<=") return false;
      const std::optional<long double> most = plan_.extreme(one.parts[0], true);
      return most && most <= plan_.extreme(one.parts[2], false);
    });
    // A length that is tied to another has only that written for it.
    for (const Slot& slot : slots_) {
      const Term* exact = slot.has_a_length() ? plan_[slot].exact() : nullptr;
      const std::optional<long double> most = plan_.extreme(measure_of(slot), true);
      if (exact != nullptr && most && !(plan_.extreme(*exact, true).value_or(*most + 1) <= *most))
        attempt([&](Plan& plan) {
          plan.require({*exact, symbol("<="),
                        Term::number(static_cast<std::int64_t>(std::min(*most, kLargestWhole)))});
          return true;
        });
    }
    // A condition such as a fixed product is read exactly, but no draw may ever meet it.
    while (!plan_.requirements.empty() && !can_be_drawn(printed(plan_))) {
      const auto equation = std::ranges::find_if(plan_.requirements, [](const Requirement& one) {
        return one.parts.size() > 1 && one.parts[1].text == "==";
      });
      const auto dropped =
          equation != plan_.requirements.end() ? equation : plan_.requirements.end() - 1;
      if (dropped->sentence < sentences_.size())
        sentences_[dropped->sentence].is_understood = false;
      plan_.requirements.erase(dropped);
    }
  }

  void assume_what_is_missing(const Slot& slot) {
    const auto assume = [&](const std::string& sentence) { add_assumed(plan_.assumed, sentence); };
    const std::string name =
        slot.has_a_length() && slot.depth > 0 && !slot.is_a_place() ? slot.name + "[i]" : slot.name;
    if (lacks(slot, true)) {
      assume(tr("No upper bound was found for {}.",
                slot.has_a_length() ? tr("the length of {}", name) : name));
    } else if (lacks(slot, false) && slot.is_a_number()) {
      assume(tr("No lower bound was found for {}.", name));
    }
    const bool lacks_its_letters = slot.is(Kind::text) && plan_[slot].alphabet.empty() &&
                                   plan_[slot].values.empty() && plan_[slot].shape == Shape::plain;
    if (lacks_its_letters || with_a_syntax_.contains(slot.id))
      assume(tr("The characters of {} may come in any order.", name));
  }

  /// Returns whether they share anything that the plan lacks.
  bool keep_what_the_samples_share() {
    const std::string before = printed(plan_);
    const Origin nowhere{sentences_.size()};
    for (const Slot& slot : slots_) {
      if (slot.children.empty() || slot.children[0]->seen.size() < 4) continue;
      for (const char* promise : {"loopless", "simple", "connected", "acyclic"}) {
        if (plan_[slot].shape == Shape::graph)
          attempt([&](Plan& plan) { return add_graph(plan, slot, promise); });
      }
      if (plan_[slot].shape != Shape::plain || slot.is(Kind::record)) continue;
      try_property({"distinct", "", {}, {}, {}, nowhere}, any_of(slot));
      try_property({"order", "<=", {}, {}, {}, nowhere}, any_of(slot));
    }
    return printed(plan_) != before && can_be_drawn(printed(plan_));
  }

  const std::deque<Slot>& slots_;
  std::vector<Said> sentences_;
  std::vector<Claim> claims_;
  std::span<const Sample> samples_;
  Plan plan_;
  std::size_t trials_left_ = 0;
  std::set<std::size_t> with_a_syntax_;  ///< The texts whose examples show one.
};

}  // namespace

InputRules rules_of_arguments(const Description& description, std::vector<Said> sentences,
                              std::span<const Sample> samples, model::Signature& signature) {
  using TypeKind = model::ValueType::Kind;
  const Slots slots(description, signature, sentences);
  ArgumentFitter fitter(slots, std::move(sentences), samples, description.sections.language);
  InputRules rules = fitter.fit();
  for (std::size_t which = 0; which < signature.parameters.size(); ++which) {
    TypeKind& kind = signature.parameters[which].type.kind;
    if (kind == TypeKind::integer && fitter.is_long(which)) kind = TypeKind::long_integer;
  }
  return rules;
}

}  // namespace upsolve::statement::functions
