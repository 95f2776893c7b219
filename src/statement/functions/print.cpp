// Writes a plan in the format language. What cannot be said is written as "?", which does not
// parse.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <functional>

#include "format/infer/values.hpp"
#include "statement/fitting/plan.hpp"
#include "statement/functions/plan.hpp"
#include "support/text.hpp"

namespace upsolve::statement::functions {
namespace {

using Kind = Slot::Kind;
using Shape = SlotPlan::Shape;
using format::inference::in_quotes;

constexpr std::size_t kMostDecimals = 9;

std::string quoted_alphabet(std::set<char> letters) {
  std::string ranges;
  for (const std::string_view range : {"a-z", "A-Z", "0-9"}) {
    const auto is_inside = [&](char letter) { return range[0] <= letter && letter <= range[2]; };
    if (std::ranges::count_if(letters, is_inside) <= range[2] - range[0]) continue;
    std::erase_if(letters, is_inside);
    ranges += range;
  }
  return in_quotes(std::string(letters.begin(), letters.end()), "\"\\-").insert(1, ranges);
}

class Printer {
 public:
  Printer(const Plan& plan, std::span<const Said> sentences) : plan_(plan), sentences_(sentences) {}

  std::string print() {
    text_ = "arguments\n";
    add_sizes([&](const Slot& slot) { return plan_[slot].comes_first; });
    for (const Slot& slot : plan_.slots->all()) {
      if (slot.parent != nullptr) continue;
      add_comments(slot);
      add_sizes(
          [&](const Slot& own) { return own.argument == slot.id && !plan_[own].comes_first; });
      text_ += declaration(slot) + "\n";
      for (const Requirement& requirement : plan_.requirements) {
        if (last_argument_in({Term::Kind::tuple, "", requirement.parts}) == slot.id)
          add_requirement(requirement);
      }
    }
    for (const std::string& sentence : plan_.assumed)
      text_ += "assume " + in_quotes(sentence) + "\n";
    return std::move(text_);
  }

 private:
  void add_comments(const Slot& argument) {
    const auto sources = plan_.sources.find(argument.id);
    if (sources == plan_.sources.end()) return;
    for (const std::size_t sentence : sources->second) {
      if (sentence < sentences_.size() && quoted_.insert(sentence).second)
        text_ += as_a_comment(sentences_[sentence].sentence) + "\n";
    }
  }

  /// A tree of edges whose vertices no other argument counts declares those, and not its edges.
  std::int64_t size_offset(const Slot& slot) const {
    return plan_[slot].shape == Shape::tree && plan_[slot].vertices == shifted(measure_of(slot), 1)
               ? 1
               : 0;
  }

  bool has_a_size(const Slot& slot) const {
    return (plan_[slot].is_a_size || size_offset(slot) > 0) && plan_[slot].exact() == nullptr;
  }

  std::string size_name(const Slot& slot) const {
    for (const auto& [name, meaning] : plan_.aliases) {
      if (meaning == shifted(measure_of(slot), size_offset(slot))) return name;
    }
    const char* noun = size_offset(slot) > 0 ? "_vertices"
                       : slot.depth == 0     ? "_length"
                       : slot.depth == 1     ? "_width"
                                             : "_depth";
    return plan_.slots->free_name(slot.name + noun);
  }

  void add_sizes(const std::function<bool(const Slot&)>& is_due) {
    std::vector<std::string> sizes;
    for (const Slot& slot : plan_.slots->all()) {
      if (is_due(slot) && has_a_size(slot))
        sizes.push_back(size_name(slot) + ": " + range(slot, size_offset(slot)));
    }
    if (!sizes.empty()) text_ += fmt::format("size {}\n", fmt::join(sizes, ", "));
  }

  /// With each length that is tied to another, or is declared, put in its place.
  Term substituted(Term term) const {
    if (const Slot* slot = plan_.slot_of(term);
        slot != nullptr && slot->has_a_length() && term.parts.size() <= slot->depth) {
      if (const Term* exact = plan_[*slot].exact()) return substituted(*exact);
      if (has_a_size(*slot)) return shifted(Term::name(size_name(*slot)), -size_offset(*slot));
    }
    for (Term& part : term.is("whole") || term.is("each") ? term.parts[0].parts : term.parts)
      part = substituted(std::move(part));
    const auto amount = term.is("+") || term.is("-") ? value_of(term.parts[1]) : std::nullopt;
    if (!amount || *amount != std::floor(*amount) || std::abs(*amount) > 1e9L) return term;
    return shifted(term.parts[0], static_cast<std::int64_t>(term.is("+") ? *amount : -*amount));
  }

  std::string field_of(const Term& name) const {
    const Slot& slot = *plan_.slot_of(name);
    std::string text = slot.name;
    if (slot.is_a_place() && plan_.fields[slot.argument].shape != Shape::plain &&
        slot.id < slot.parent->id + 3)
      text = slot.parent->name + (slot.id == slot.parent->id + 1 ? ".u" : ".v");
    for (const Term& index : name.parts) text += "[" + written(index) + "]";
    return text;
  }

  std::string written(const Term& term) const {
    const Speller speller = [&](const Term& part) -> std::optional<std::string> {
      if (part.kind == Term::Kind::literal) return in_quotes(part.text);
      if (part.kind == Term::Kind::dots) return part.text;
      if (part.is("whole")) return field_of(part.parts[0]);
      const Term& name = part.is("each") ? part.parts[0] : part;
      const Slot* slot = plan_.slot_of(name);
      if (slot == nullptr) return part.is_name() ? std::optional(part.text) : std::nullopt;
      if (!slot->has_a_length() || name.parts.size() > slot->depth) return field_of(name);
      return fmt::format("{}({})", slot->depth == 0 && !slot->is(Kind::text) ? "count" : "len",
                         field_of(name));
    };
    return spelled(term, speller).value_or("?");
  }

  std::string spelling(const Term& term) const { return written(substituted(term)); }

  static std::string constant(const Slot& slot, long double value) {
    if (!slot.is(Kind::real)) return std::abs(value) < kLargestWhole ? spelled(value) : "?";
    std::size_t decimals = 2;
    for (const Value* seen : slot.seen) {
      const std::size_t point = std::min(seen->text.find('.'), seen->text.size() - 1);
      decimals = std::clamp(seen->text.size() - point - 1, decimals, kMostDecimals);
    }
    return fmt::format("{:.{}f}", static_cast<double>(value), decimals);
  }

  /// Several bounds make a min or a max, without those that the others imply.
  std::string bound(const Slot& slot, bool is_high, std::int64_t offset) const {
    const std::vector<Term>& bounds = is_high ? plan_[slot].highs : plan_[slot].lows;
    std::optional<long double> limit = plan_.extreme(measure_of(slot), is_high);
    if (bounds.empty()) {
      const std::vector<long double> seen =
          slot.seen.empty() ? std::vector<long double>{1} : slot.measures();
      limit = is_high ? std::max(std::ranges::max(seen),
                                 plan_.extreme(measure_of(slot), false).value_or(1))
                      : std::min<long double>(std::ranges::min(seen), 1);
    }
    // A length that another field bounds from below is still never negative.
    if (!is_high && slot.has_a_length() && limit.value_or(-1) < 0) limit = 0;
    std::vector<std::string> parts;
    for (const Term& one : bounds) {
      const auto is_tighter = [&](const Term& other) {
        const Slot* named = plan_.slot_of(other);
        return other == shifted(one, is_high ? -1 : 1) ||
               (named != nullptr &&
                std::ranges::count(is_high ? plan_[*named].highs : plan_[*named].lows, one) > 0);
      };
      if (value_of(one) || std::ranges::any_of(bounds, is_tighter)) continue;
      if (plan_.extreme(one, is_high) == limit) limit.reset();
      parts.push_back(spelling(shifted(one, offset)));
    }
    if (limit) parts.insert(parts.begin(), constant(slot, *limit + offset));
    if (parts.size() == 1) return parts[0];
    return fmt::format("{}({})", is_high ? "min" : "max", fmt::join(parts, ", "));
  }

  std::string range(const Slot& slot, std::int64_t offset = 0) const {
    return bound(slot, false, offset) + ".." + bound(slot, true, offset);
  }

  std::string length(const Slot& slot) const {
    return plan_[slot].exact() != nullptr || has_a_size(slot) ? spelling(measure_of(slot))
                                                              : range(slot);
  }

  std::string words_of(const Slot& slot) const {
    return plan_[slot].words.empty() ? "" : fmt::format(" {}", fmt::join(plan_[slot].words, " "));
  }

  std::string text_values(const Slot& slot) const {
    std::set<char> letters = plan_[slot].alphabet;
    for (const Value* seen : letters.empty() ? slot.seen : std::vector<const Value*>())
      letters.insert(seen->text.begin(), seen->text.end());
    if (plan_[slot].shape == Shape::brackets)
      return fmt::format("brackets({}, \"()\")", length(slot));
    return fmt::format("text({}, {})", length(slot),
                       quoted_alphabet(letters.empty() ? std::set{'a'} : letters));
  }

  std::string places(const Slot& record, std::size_t first) const {
    std::vector<std::string> declared;
    for (const Slot* place : std::span(record.children).subspan(first))
      declared.push_back(declaration(*place));
    return fmt::format("{}", fmt::join(declared, ", "));
  }

  std::string values(const Slot& slot) const {
    const SlotPlan& field = plan_[slot];
    if (!field.values.empty()) return field.values;
    if (slot.is_a_number()) return range(slot);
    if (slot.is(Kind::boolean)) return "boolean";
    if (slot.is(Kind::text)) return text_values(slot);
    if (slot.is(Kind::record)) return "[" + places(slot, 0) + "]";
    const Slot& item = *slot.children[0];
    if (slot.is(Kind::tree))
      return fmt::format("binary_tree({}, {}){}", length(slot), values(item), words_of(slot));
    if (field.shape == Shape::parents)
      return fmt::format("parents({}){}", length(slot), words_of(slot));
    const std::string more = item.children.size() > 2 ? ", " + places(item, 2) : "";
    if (field.shape == Shape::tree)
      return fmt::format("tree({}){}{}", spelling(field.vertices), words_of(slot), more);
    return fmt::format("graph({}, {}){}{}", spelling(field.vertices), length(slot), words_of(slot),
                       more);
  }

  std::string declaration(const Slot& slot) const {
    std::string lengths;
    std::string words;
    const Slot* inner = &slot;
    for (; inner->is(Kind::list) && plan_[*inner].shape == Shape::plain;
         inner = inner->children[0]) {
      lengths += "[" + length(*inner) + "]";
      words = words_of(*inner);
    }
    return slot.name + lengths + ": " + values(*inner) + words;
  }

  std::size_t last_argument_in(const Term& term) const {
    const Slot* slot = plan_.slot_of(term);
    std::size_t last = slot == nullptr ? 0 : slot->argument;
    for (const Term& part : term.parts) last = std::max(last, last_argument_in(part));
    return last;
  }

  /// The values that an index takes: it stays inside the first list that it is used on.
  struct Loop {
    std::string index;
    Term length;
    std::int64_t lowest = 0;  ///< Of the offsets that are added to it.
    std::int64_t highest = 0;
  };

  void find_loops(const Term& term, std::vector<Loop>& loops) const {
    const Slot* slot = plan_.slot_of(term);
    for (std::size_t level = 0; level < term.parts.size(); ++level) {
      const Term& index = term.parts[level];
      find_loops(index, loops);
      const std::vector<const Term*> names = names_in(index);
      if (slot == nullptr || names.size() != 1 || !plan_.slots->is_an_index(*names[0])) continue;
      const Slot* list = slot;
      while (list->depth > level || !list->has_a_length()) list = list->parent;
      auto loop = std::ranges::find(loops, names[0]->text, &Loop::index);
      if (loop == loops.end())
        loop = loops.insert(
            loop,
            {names[0]->text, measure_of(*list, {term.parts.begin(), term.parts.begin() + level})});
      const auto offset = static_cast<std::int64_t>(
          std::clamp(value_of(index, [](const Term&) { return 0; }).value_or(0), -1e9L, 1e9L));
      loop->lowest = std::min(loop->lowest, offset);
      loop->highest = std::max(loop->highest, offset);
    }
  }

  void add_requirement(const Requirement& requirement) {
    const std::vector<Term>& parts = requirement.parts;
    if (parts.size() == 3 && parts[1].text == "==" && spelling(parts[0]) == spelling(parts[2]))
      return;
    std::vector<Loop> loops;
    text_ += "require";
    for (const Term& part : requirement.parts) {
      find_loops(substituted(part), loops);
      text_ += " " + spelling(part);
    }
    for (const Loop& loop : loops)
      text_ += fmt::format(" for {} in {}..{}", loop.index, -loop.lowest,
                           spelling(shifted(loop.length, -1 - loop.highest)));
    text_ += '\n';
  }

  const Plan& plan_;
  std::span<const Said> sentences_;
  std::set<std::size_t> quoted_;
  std::string text_;
};

}  // namespace

std::string printed(const Plan& plan, std::span<const Said> sentences) {
  return Printer(plan, sentences).print();
}

}  // namespace upsolve::statement::functions
