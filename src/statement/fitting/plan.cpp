#include "statement/fitting/plan.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "format/infer/values.hpp"
#include "support/text.hpp"

namespace upsolve::statement {
namespace {

using format::DraftField;
using format::DraftItem;

constexpr std::size_t kLongestComment = 200;
constexpr std::size_t kDigitsOfATrial = 1000;

DraftItem rule(std::string text) {
  return {.kind = DraftItem::Kind::rule, .text = std::move(text)};
}

std::string after_spaces(const std::set<std::string>& modifiers) {
  return modifiers.empty() ? "" : fmt::format(" {}", fmt::join(modifiers, " "));
}

class Drafter {
 public:
  Drafter(const Layout& layout, const Plan& plan, std::span<const Said> sentences)
      : layout_(layout), plan_(plan), sentences_(sentences) {}

  std::vector<DraftItem> block(const std::vector<DraftItem>& items, const Scope& scope) {
    std::vector<DraftItem> made;
    for (const DraftItem& item : items) {
      Scope inner = scope;
      inner.push_back(&item);
      const auto graph = std::ranges::find(plan_.graphs, inner,
                                           [](const GraphPlan& one) { return one.from->scope; });
      const bool is_one_line = item.kind != DraftItem::Kind::choice && item.body.size() == 1;
      add_comments(is_one_line ? item.body[0] : item, made);
      if (graph != plan_.graphs.end()) {
        made.push_back(edges(*graph, item));
      } else if (item.kind == DraftItem::Kind::choice) {
        for (const DraftItem& option : item.body) add_comments(option, made);
        made.push_back(choice(item, scope));
      } else if (item.kind == DraftItem::Kind::line) {
        made.push_back(line(item));
      } else {
        DraftItem& repeat =
            made.emplace_back(DraftItem{item.kind, {}, item.text, block(item.body, inner)});
        // As rows, the words of a repeat can be distinct.
        const bool is_one_text = repeat.body.size() == 1 && repeat.body[0].fields.size() == 1 &&
                                 repeat.body[0].fields[0].form != DraftField::Form::number &&
                                 repeat.body[0].fields[0].length.empty() &&
                                 repeat.text.find("until") == std::string::npos;
        if (is_one_text) repeat.kind = DraftItem::Kind::rows;
        if (repeat.body.size() > 1) repeat.kind = DraftItem::Kind::repeat;
      }
    }
    add_requirements(scope, made);
    return made;
  }

 private:
  void add_comments(const DraftItem& line, std::vector<DraftItem>& items) {
    const auto sources = plan_.sources.find(&line);
    if (sources == plan_.sources.end() || sentences_.empty()) return;
    for (const std::size_t sentence : sources->second) {
      if (!quoted_.insert(sentence).second) continue;
      items.push_back(rule(as_a_comment(sentences_[sentence].sentence)));
    }
  }

  void add_requirements(const Scope& scope, std::vector<DraftItem>& items) const {
    for (const auto& [where, condition] : plan_.requirements) {
      if (where == scope) items.push_back(rule("require " + condition));
    }
  }

  DraftItem choice(const DraftItem& item, Scope scope) const {
    DraftItem made{DraftItem::Kind::choice};
    for (const DraftItem& option : item.body) {
      scope.push_back(&option);
      add_requirements(scope, made.body.emplace_back(line(option)).body);
      scope.pop_back();
    }
    return made;
  }

  DraftItem edges(const GraphPlan& graph, const DraftItem& repeat) const {
    DraftItem made = line(repeat.body[0]);
    made.fields.erase(made.fields.begin());
    const auto number = &graph - plan_.graphs.data() + 1;
    made.fields[0] = {.name = number == 1 ? "edges" : fmt::format("edges_{}", number),
                      .values = graph.is_tree
                                    ? fmt::format("tree({})", graph.vertices)
                                    : fmt::format("graph({}, {})", graph.vertices, repeat.text),
                      .modifiers = after_spaces(graph.modifiers)};
    return made;
  }

  /// The constant that the lows or the highs of a field come to, at the least.
  std::optional<long double> constant_of(const std::vector<Term>& bounds, bool is_high) const {
    std::optional<long double> tightest;
    for (const Term& bound : bounds) {
      std::optional<long double> value = value_of(bound);
      const auto field = plan_.fields.find(bound.is_name() ? layout_.place(bound.text) : nullptr);
      if (field != plan_.fields.end())
        value = constant_of(is_high ? field->second.highs : field->second.lows, is_high);
      if (const auto added =
              bound.is("+") || bound.is("-") ? value_of(bound.parts[1]) : std::nullopt;
          added && !value) {
        value = constant_of({bound.parts[0]}, is_high);
        if (value) *value += bound.is("+") ? *added : -*added;
      }
      if (value && (!tightest || (*value < *tightest) == is_high)) tightest = value;
    }
    return tightest;
  }

  /// Several bounds make a min or a max, without those that the others imply.
  std::string bound(const std::vector<Term>& bounds, bool is_high, int decimals) const {
    std::vector<Term> varying = bounds;
    std::erase_if(varying, [](const Term& one) { return value_of(one).has_value(); });
    const std::optional<long double> constant = constant_of(bounds, is_high);
    std::vector<std::string> parts;
    if (constant && (varying.empty() || constant != constant_of(varying, is_high))) {
      parts.push_back(decimals > 0
                          ? fmt::format("{:.{}f}", static_cast<double>(*constant), decimals)
                          : spelled(is_high ? std::floor(*constant) : std::ceil(*constant)));
    }
    const auto plain = [](const Term& term) {
      return term.is_name() ? std::optional(term.text) : std::nullopt;
    };
    for (const Term& term : varying) {
      const auto is_tighter = [&](const Term& other) {
        const auto field = plan_.fields.find(other.is_name() ? layout_.place(other.text) : nullptr);
        return other == shifted(term, is_high ? -1 : 1) ||
               (field != plan_.fields.end() &&
                std::ranges::count(is_high ? field->second.highs : field->second.lows, term) > 0);
      };
      if (std::ranges::none_of(varying, is_tighter))
        parts.push_back(spelled(term, plain).value_or("?"));
    }
    if (parts.size() == 1) return parts[0];
    return fmt::format("{}({})", is_high ? "min" : "max", fmt::join(parts, ", "));
  }

  DraftField field(const DraftField& seen) const {
    DraftField made{seen.name, seen.form,     seen.length, seen.low,
                    seen.high, seen.alphabet, seen.values, seen.modifiers};
    const Place* place = layout_.place(seen.name);
    const auto found = plan_.fields.find(place);
    if (found == plan_.fields.end()) return made;
    const FieldPlan& plan = found->second;
    const int decimals = place->is_text() ? 0 : std::max(place->decimals(), plan.decimals);
    // A length that the samples tie to a count stays tied to it.
    const bool is_tied = place->is_text() && seen.high.empty() && plan.lows != plan.highs;
    if (!plan.highs.empty() && !is_tied) made.high = bound(plan.highs, true, decimals);
    if (!plan.lows.empty() && !is_tied) made.low = bound(plan.lows, false, decimals);
    if (plan.is_open) made.high.clear();
    const auto is_also_a_low = [&](const Term& high) {
      return std::ranges::count(plan.lows, high) > 0;
    };
    if (const auto exact = std::ranges::find_if(plan.highs, is_also_a_low);
        place->is_text() && exact != plan.highs.end()) {
      made.low = bound({*exact}, false, 0);
      made.high.clear();
    }
    if (!plan.alphabet.empty())
      made.alphabet = '"' + plan.alphabet + (seen.form == DraftField::Form::line ? " \"" : "\"");
    if (plan.is_balanced)
      made.values = fmt::format("brackets({}{}{}, \"()\")", made.low, made.high.empty() ? "" : "..",
                                made.high);
    if (plan.digits > 0) {
      // A long pattern is slow to compile, and a trial needs no more than the samples have.
      const std::size_t digits =
          sentences_.empty() ? std::min(plan.digits, kDigitsOfATrial) : plan.digits;
      made.values =
          fmt::format(R"(word("{}[1-9][0-9]{{0,{}}}"))", plan.may_be_zero ? "0|" : "", digits - 1);
    }
    if (!plan.values.empty()) made.values = plan.values;
    if (!plan.parents_of.empty()) {
      made.length.clear();
      made.values = fmt::format("parents({}) ordered", plan.parents_of);
    }
    made.modifiers += after_spaces(plan.modifiers);
    return made;
  }

  DraftItem line(const DraftItem& seen) const {
    DraftItem made;
    for (const DraftField& one : seen.fields) made.fields.push_back(field(one));
    return made;
  }

  const Layout& layout_;
  const Plan& plan_;
  std::span<const Said> sentences_;
  std::set<std::size_t> quoted_;
};

}  // namespace

std::string as_a_comment(const Sentence& sentence) {
  const std::string text = printable(sentence.text);
  const std::size_t end =
      text.size() <= kLongestComment ? text.size() : letter_start(text, kLongestComment);
  return "# " + text.substr(0, end) + (end < text.size() ? "…" : "");
}

GraphPlan* Plan::graph_with(const Place& end) {
  const auto found = std::ranges::find_if(
      graphs, [&](const GraphPlan& one) { return one.from == &end || one.to() == &end; });
  return found == graphs.end() ? nullptr : &*found;
}

bool Plan::require(const Scope& scope, std::string condition) {
  if (std::ranges::any_of(graphs, [&](const GraphPlan& one) { return one.from->scope == scope; }))
    return false;
  std::pair requirement{scope, std::move(condition)};
  if (std::ranges::count(requirements, requirement) == 0)
    requirements.push_back(std::move(requirement));
  return true;
}

format::Draft drafted(const Layout& layout, const Plan& plan, std::span<const Said> sentences) {
  format::Draft draft{Drafter(layout, plan, sentences).block(layout.draft().items, {})};
  for (const std::string& sentence : plan.assumed)
    draft.items.push_back(rule("assume " + format::inference::in_quotes(sentence)));
  return draft;
}

}  // namespace upsolve::statement
