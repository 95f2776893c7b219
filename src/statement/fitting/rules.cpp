// A narrower format than the statement's can only miss a fault, while a wider one can accuse a
// right program. So a doubtful promise is kept wherever the samples allow it, and a gap is never
// filled by a guess without an `assume`.
#include "statement/fitting/rules.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "format/generate/draw.hpp"
#include "format/infer/values.hpp"
#include "statement/fitting/fitting.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"

namespace upsolve::statement {
namespace {

constexpr std::size_t kMostAssumed = 20;
constexpr std::size_t kLongestAssumed = 400;
/// Each trial reads all samples, so there are fewer trials for larger ones.
constexpr std::size_t kMostBytesRead = 20 << 20;
constexpr std::size_t kBytesOfATrial = 16 << 10;

class Fitter {
 public:
  Fitter(const Facts& facts, std::span<const format::Sample> samples)
      : facts_(facts), layout_(facts.variables, samples) {
    std::size_t bytes = kBytesOfATrial;
    for (const format::Sample& sample : samples) bytes += sample.text.size();
    trials_left_ = kMostBytesRead / bytes;
    for (const Said& said : facts.sentences) is_understood_.push_back(said.is_understood);
  }

  InputRules fit() {
    if (!layout_.draft().has_a_layout)
      return {.why_none = std::string(tr("no layout that upsolve knows fits all of its samples"))};
    add_lengths_of_words();
    add_graphs();
    for (const Claim& claim : facts_.claims) {
      if (!claim.is_a_hint && claim.meaning != "graph") add(claim);
    }
    add_implied();
    for (const Claim& claim : facts_.claims) {
      if (claim.is_a_hint && claim.meaning != "graph" && fills_a_gap(claim)) add(claim);
    }
    add_implied();
    add_plain_graph();
    for (const Place& place : layout_.places()) keep_lone_letters(place);
    drop_what_cannot_be_drawn();
    for (std::size_t sentence = 0; sentence < is_understood_.size(); ++sentence) {
      if (!is_understood_[sentence]) assume(facts_.sentences[sentence].sentence.text);
    }
    for (const Place& place : layout_.places()) {
      assume_missing_bounds(place);
      assume_an_untold_shape(place);
    }
    assume_an_unknown_number_of_passes(layout_.draft().items);

    InputRules rules{.format = print(drafted(layout_, plan_, facts_.sentences)),
                     .assumed = plan_.assumed};
    if (!plan_.assumed.empty() && keep_what_the_samples_share())
      rules.cautious_format = print(drafted(layout_, plan_));
    return rules;
  }

 private:
  /// Keeps a change to the plan if it can be made, and the format then still reads every sample.
  template <class Change>
  bool attempt(const Change& change) {
    if (trials_left_ == 0) return false;
    --trials_left_;
    Plan trial = plan_;
    if (!change(Fitting{facts_, layout_, trial}) || !layout_.fits(drafted(layout_, trial)))
      return false;
    plan_ = std::move(trial);
    return true;
  }

  bool try_claim(const Claim& claim) {
    return attempt([&](const Fitting& fitting) {
      return claim.meaning == "compare" ? add_comparison(fitting, claim)
             : claim.meaning == "graph" ? add_graph(fitting, claim)
                                        : add_property(fitting, claim);
    });
  }

  void add(const Claim& claim) {
    const std::size_t requirements = plan_.requirements.size();
    if (!try_claim(claim)) {
      if (!claim.is_a_hint) is_understood_[claim.origin.sentence] = false;
      return;
    }
    if (claim.meaning == "compare") comparisons_.push_back(&claim);
    for (std::size_t which = requirements; which < plan_.requirements.size(); ++which)
      required_by_[plan_.requirements[which].second] = claim.origin.sentence;
  }

  void add_lengths_of_words() {
    for (const Place& place : layout_.places()) {
      if (place.variable == nullptr || !place.variable->letters || !place.is_text()) continue;
      const Term length = Term::operation("abs", {place.variable->term()});
      const Origin origin = place.variable->origin.value_or(Origin{facts_.sentences.size()});
      const Claim claim{
          "compare", "=", {length, facts_.variables.normalised(*place.variable->letters)},
          {},        {},  origin};
      attempt([&](const Fitting& fitting) {
        const bool is_added = add_comparison(fitting, claim);
        fitting.plan.sources.clear();
        return is_added;
      });
    }
  }

  /// These come first, since the ends of an edge take no bounds of their own. Lines that make a
  /// tree in every sample, and that are one fewer than a count, are taken for one without a word of
  /// it.
  void add_graphs() {
    for (const Place& place : layout_.places()) {
      const auto is_for_it = [&](const Claim& claim) {
        return claim.meaning == "compare" && !claim.is_a_hint && place.is_list();
      };
      for (const Claim& claim : facts_.claims) {
        const bool has_an_index = std::ranges::any_of(claim.terms, [&](const Term& side) {
          return std::ranges::any_of(names_in(side), [&](const Term* name) {
            return facts_.variables.is_an_index(*name);
          });
        });
        if (is_for_it(claim) && has_an_index && place.field->length.ends_with(" - 1"))
          try_claim(claim);
      }
    }
    attempt([](const Fitting& fitting) {
      const auto sources = fitting.plan.sources;
      const bool is_added = add_graph(fitting, {"graph", "tree"});
      fitting.plan.sources = sources;
      return is_added;
    });
    const auto is_a_promise = [](const Claim& claim) {
      return claim.meaning == "graph" && !is_listed(claim.value, "any directed parents");
    };
    for (const bool is_the_direction : {true, false}) {
      for (const Claim& claim : facts_.claims) {
        if (claim.meaning != "graph" || claim.value == "any" ||
            (claim.value == "directed") != is_the_direction)
          continue;
        if (is_the_direction && std::ranges::none_of(facts_.claims, is_a_promise)) continue;
        // Two edges between the same vertices are no parallel ones if they have directions.
        const bool may_be_directed = is_listed(claim.value, "simple no-parallel acyclic");
        if (!try_claim(claim) && may_be_directed && !claim.is_a_hint)
          attempt([&](const Fitting& fitting) {
            return add_graph(fitting, {"graph", "directed", {}, {}, {}, claim.origin}) &&
                   add_graph(fitting, claim);
          });
        if (!is_listed(claim.value, "any directed")) add(claim);
      }
    }
  }

  /// Edges of which nothing is promised but their range are still better drawn as a graph.
  void add_plain_graph() {
    const auto is_of_a_graph = [](const Claim& claim) { return claim.meaning == "graph"; };
    if (!plan_.graphs.empty() || std::ranges::none_of(facts_.claims, is_of_a_graph)) return;
    attempt([&](const Fitting& fitting) {
      if (!add_graph(fitting, {.meaning = "graph", .value = "any", .is_a_hint = true}))
        return false;
      GraphPlan& graph = fitting.plan.graphs[0];
      if (std::ranges::count(facts_.claims, "directed", &Claim::value) > 0)
        graph.modifiers.insert("directed");
      return std::ranges::all_of(std::array{graph.from, graph.to()}, [&](const Place* end) {
        const FieldPlan& field = plan_.fields[end];
        return field.lows == std::vector{Term::number(1)} &&
               field.highs == std::vector{Term::name(graph.vertices)};
      });
    });
  }

  void add_implied() {
    // A chain hands its bound down one link at a time, from its latest field.
    for (int round = 0; round < 2; ++round) {
      std::for_each(comparisons_.rbegin(), comparisons_.rend(), [&](const Claim* claim) {
        if (value_of(claim->terms[0]) && claim->terms[1].is_name()) return;
        attempt([&](const Fitting& fitting) {
          add_implied_bounds(fitting, *claim);
          return true;
        });
      });
    }
  }

  bool has_all_bounds(const Place& place) {
    const FieldPlan& field = plan_.fields[&place];
    return !field.values.empty() || !field.parents_of.empty() || field.digits > 0 ||
           !place.field->values.empty() || plan_.graph_with(place) != nullptr ||
           (place.is_text() && place.field->high.empty());
  }

  bool lacks(const Place& place, bool is_high) {
    const FieldPlan& field = plan_.fields[&place];
    return !has_all_bounds(place) && (is_high ? field.highs : field.lows).empty();
  }

  bool fills_a_gap(const Claim& hint) {
    const auto any_place = [&](const Term& side, const auto& test) {
      const Term& name = side.is("abs") ? side.parts[0] : side;
      return name.is_name() && std::ranges::any_of(layout_.places_of(name, hint.origin), test);
    };
    if (!hint.conditions.empty() || hint.terms.empty()) return false;
    if (hint.meaning == "compare") {
      return hint.value != "!=" &&
             (any_place(hint.terms[0], [&](const Place* one) { return lacks(*one, true); }) ||
              any_place(hint.terms[1], [&](const Place* one) { return lacks(*one, false); }));
    }
    if (is_listed(hint.meaning, "alphabet one-of"))
      return any_place(hint.terms[0], [&](const Place* one) {
        return one->is_text() ? plan_.fields[one].alphabet.empty() : lacks(*one, true);
      });
    return is_listed(hint.meaning, "distinct permutation order brackets") &&
           any_place(hint.terms[0],
                     [](const Place* one) { return one->is_many() || one->is_text(); });
  }

  /// A letter that each sample's grid has exactly once is a start or a goal, whatever is said of
  /// it.
  void keep_lone_letters(const Place& place) {
    const bool is_of_any_letters = plan_.fields[&place].alphabet.find("a-z") != std::string::npos ||
                                   plan_.fields[&place].alphabet.find("A-Z") != std::string::npos;
    if (!place.is_text() || !place.is_many() || !place.field->high.empty() || is_of_any_letters)
      return;
    std::string all;
    for (const std::string& word : place.field->seen) all += word;
    const std::set<char> letters(all.begin(), all.end());
    for (const char letter : letters.size() <= 8 && all.size() >= 12 ? letters : std::set<char>()) {
      if (std::isalpha(static_cast<unsigned char>(letter)) == 0 && letter != '@') continue;
      attempt([&](const Fitting& fitting) {
        return fitting.plan.require(place.case_scope(),
                                    fmt::format("count({}, \"{}\") == 1", place.name(), letter));
      });
    }
  }

  bool is_drawable() const { return can_be_drawn(print(drafted(layout_, plan_))); }

  /// Conditions such as a fixed product are read exactly, but no draw may ever meet them.
  void drop_what_cannot_be_drawn() {
    if (plan_.requirements.empty() || is_drawable()) return;
    for (const bool only_equations : {true, false}) {
      std::erase_if(plan_.requirements, [&](const auto& requirement) {
        const std::string& condition = requirement.second;
        if (only_equations && condition.find("==") == std::string::npos) return false;
        if (required_by_.contains(condition)) is_understood_[required_by_.at(condition)] = false;
        return true;
      });
      if (only_equations && is_drawable()) return;
    }
  }

  void assume(const std::string& sentence) { add_assumed(plan_.assumed, sentence); }

  void assume_missing_bounds(const Place& place) {
    const auto is_one_letter = [](const std::string& word) { return word.size() == 1; };
    const bool lacks_high = lacks(place, true);
    const bool counts_cases = place.variable != nullptr && place.variable->known.counts_cases;
    if (place.field->form == format::DraftField::Form::line)
      assume(tr("The words and spaces of {} may come in any order.", place.name()));
    const FieldPlan& field = plan_.fields[&place];
    if (field.digits > 0 && std::ranges::any_of(field.lows, [](const Term& low) {
          return value_of(low).value_or(2) > 1;
        }))
      assume(tr("{} is too long a number for its lower bound to be kept.", place.name()));
    if (place.is_text() && !place.field->seen.empty() && lacks_high &&
        std::ranges::all_of(place.field->seen, is_one_letter))
      return;
    if (lacks(place, false)) {
      const long double seen = std::strtold(place.field->low.c_str(), nullptr);
      attempt([&](const Fitting& fitting) {
        if (seen > 1) fitting.plan.fields[&place].lows = {Term::number(1)};
        return true;
      });
      // A word has at least one letter, and an input at least one case.

      if (!lacks_high && !place.is_text() && !counts_cases)
        assume(tr("No lower bound was found for {}.", place.name()));
    }
    if (!lacks_high) return;
    if (!place.is_text())
      attempt([&](const Fitting& fitting) { return fitting.plan.fields[&place].is_open = true; });
    // Many statements leave the number of cases open, and a few cases are legal under any of them.
    if (counts_cases) return;
    assume(tr("No upper bound was found for {}.",
              place.is_text() ? tr("the length of {}", place.name()) : place.name()));
  }

  /// A graph with exactly as many edges as vertices is hardly ever an arbitrary one. It is a ring,
  /// or a tree with one more edge, and the story may be all that says so.
  void assume_an_untold_shape(const Place& from) {
    if (!from.is_many() || from.is_list() || from.line->fields.size() < 2 ||
        from.field != from.line->fields.data())
      return;
    const std::string& count = from.scope.back()->text;
    const std::pair loopless{from.scope, from.name() + " != " + from.line->fields[1].name};
    const GraphPlan* graph = plan_.graph_with(from);
    const bool is_untold = graph != nullptr
                               ? graph->vertices == count && !graph->modifiers.contains("connected")
                               : plan_.fields[&from].highs == std::vector{Term::name(count)} &&
                                     std::ranges::count(plan_.requirements, loopless) > 0;
    if (is_untold) assume(tr("The {} edges may join the {} vertices in any shape.", count, count));
  }

  /// A closing line allows any number of passes before it. Lines that only the end of the input
  /// closes may just as well be a fixed number.
  void assume_an_unknown_number_of_passes(const std::vector<format::DraftItem>& items) {
    for (const format::DraftItem& item : items) {
      if (item.text.ends_with(" until end"))
        assume(std::string(
            tr("No bound was found for the number of lines, so there are at most as many as in the "
               "samples.")));
      assume_an_unknown_number_of_passes(item.body);
    }
  }

  /// Returns whether they share anything that the plan lacks.
  bool keep_what_the_samples_share() {
    const std::string before = print(drafted(layout_, plan_));
    const Origin nowhere{facts_.sentences.size()};
    for (const char* property : {"loopless", "simple", "connected", "acyclic"})
      attempt([&](const Fitting& fitting) {
        return add_graph(fitting, {"graph", "any"}) && add_graph(fitting, {"graph", property});
      });
    for (const Place& place : layout_.places()) {
      if (place.variable == nullptr || !place.is_many() || place.field->seen.size() < 4 ||
          plan_.graph_with(place) != nullptr)
        continue;
      const Origin origin = place.variable->origin.value_or(nowhere);
      try_claim({"distinct", "", {place.variable->term()}, {}, {}, origin});
      try_claim({"order", "<=", {place.variable->term()}, {}, {}, origin});
    }
    return print(drafted(layout_, plan_)) != before && is_drawable();
  }

  const Facts& facts_;
  const Layout layout_;
  Plan plan_;
  std::size_t trials_left_ = 0;
  std::vector<bool> is_understood_;  ///< For each sentence.
  std::vector<const Claim*> comparisons_;
  std::map<std::string, std::size_t> required_by_;  ///< The sentence behind each condition.
};

}  // namespace

void add_assumed(std::vector<std::string>& assumed, const std::string& sentence) {
  std::string text = printable(sentence);
  if (text.size() > kLongestAssumed)
    text = text.substr(0, letter_start(text, kLongestAssumed)) + "…";
  if (assumed.size() < kMostAssumed && std::ranges::count(assumed, text) == 0)
    assumed.push_back(std::move(text));
}

bool can_be_drawn(const std::string& format) {
  try {
    Random random(1);
    format::draw(format::parse(format), random, {});
    return true;
  } catch (const UserError&) {
    return false;
  }
}

InputRules rules_of(const Facts& facts, std::span<const Sample> samples) {
  std::vector<format::Sample> inputs;
  for (const Sample& sample : samples) {
    if (!sample.input.empty()) inputs.push_back({tr("sample {}", inputs.size() + 1), sample.input});
  }
  if (inputs.empty())
    return {.why_none = std::string(tr("it has no sample input to test a reading against"))};
  try {
    return Fitter(facts, inputs).fit();
  } catch (const UserError& error) {
    return {.why_none = error.what()};
  }
}

}  // namespace upsolve::statement
