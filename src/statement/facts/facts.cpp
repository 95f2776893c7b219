#include "statement/facts/facts.hpp"

#include <algorithm>

#include "statement/facts/indirect.hpp"
#include "support/text.hpp"

namespace upsolve::statement {
namespace {

constexpr std::size_t kMostSentences = 400;

/// The section on the output may also promise something of the input, as the story may.
bool has_a_guarantee(const Sentence& of_the_output, Language language) {
  return std::ranges::count(Table::of(language).find("output", of_the_output.skeleton), "guarantee",
                            &Phrase::meaning) > 0;
}

void add_sentences(const Sections& sections, Section section, Facts& facts) {
  for (const Block& block : sections.of(section)) {
    if (block.kind == Block::Kind::preformatted && section != Section::constraints) continue;
    for (Sentence& sentence : sentences_of(block.text, facts.language)) {
      if (section == Section::output && !has_a_guarantee(sentence, facts.language)) continue;
      if (facts.sentences.size() == kMostSentences) {
        facts.sentences.back().is_understood = false;
        return;
      }
      Said said{.section = section == Section::output ? Section::story : section,
                .rest = sentence.skeleton};
      said.phrases = Table::of(facts.language).take("input", said.rest);
      said.sentence = std::move(sentence);
      work_out_numbers(said, facts.language);
      const auto matters = [](const Phrase& phrase) {
        return is_listed(phrase.meaning, "guarantee line rows");
      };
      const bool is_an_aside =
          said.first("aside") != nullptr && std::ranges::none_of(said.phrases, matters);
      if (said.first("skip") == nullptr && !is_an_aside) facts.sentences.push_back(std::move(said));
    }
  }
}

/// N = |S| defines N, where the input does not hold it.
void add_aliases(Facts& facts) {
  for (const Said& said : facts.sentences) {
    for (const Item& item : said.sentence.items) {
      if (item.relations != std::vector<std::string>{"="}) continue;
      for (const std::size_t side : {0, 1}) {
        const Term& name = item.groups[side][0];
        const Term& length = item.groups[1 - side][0];
        if (name.is_name() && facts.variables.named(name).empty() && length.is("abs"))
          facts.variables.aliases.emplace(name.text, length);
      }
    }
  }
}

/// "If t = 1, ... If t = 2, ..." may be all that is said of the values of t.
void add_tested_values(Facts& facts) {
  std::vector<Claim> sets;
  for (std::size_t sentence = 0; sentence < facts.sentences.size(); ++sentence) {
    const Said& said = facts.sentences[sentence];
    for (const Item& item : said.sentence.items) {
      if (said.section != Section::input || item.relations != std::vector<std::string>{"="} ||
          !item.groups[0][0].is_name() || !value_of(item.groups[1][0]))
        continue;
      auto set = std::ranges::find(sets, item.groups[0], &Claim::terms);
      if (set == sets.end())
        set = sets.insert(set, {.meaning = "one-of",
                                .terms = item.groups[0],
                                .origin = {sentence, item.at},
                                .is_a_hint = true});
      set->arguments.push_back(item.groups[1][0]);
    }
  }
  std::ranges::copy_if(sets, std::back_inserter(facts.claims),
                       [](const Claim& set) { return set.arguments.size() > 1; });
}

/// Tells the layout guess what the claims show of each variable: that it is a text, or its bounds.
void note_kinds_and_bounds(Facts& facts) {
  using Kind = format::Known::Kind;
  const auto for_each = [&](const Term& name, const auto& change) {
    for (const Variable* variable :
         name.is_name() ? facts.variables.named(name) : std::vector<const Variable*>())
      change(facts.variables.all[variable - facts.variables.all.data()].known);
  };
  for (const Claim& claim : facts.claims) {
    // A name that a formula bounds is a number, even if it is said to consist of digits.
    if (claim.is_a_formula && claim.meaning == "compare" && !claim.is_a_hint &&
        claim.value.starts_with('<') && value_of(claim.terms[1]) > 9)
      for_each(claim.terms[0], [](format::Known& known) {
        known.kind = known.kind == Kind::any ? Kind::number : known.kind;
      });
  }
  for (const Claim& claim : facts.claims) {
    if (!is_listed(claim.meaning, "text alphabet brackets") || claim.is_a_hint) continue;
    for (const Term& subject : claim.terms)
      for_each(subject, [](format::Known& known) {
        known.kind = known.kind == Kind::any ? Kind::text : known.kind;
      });
  }
  for (const Claim& claim : facts.claims) {
    if (claim.meaning != "compare" || !claim.value.starts_with('<') || claim.is_a_hint) continue;
    for (const bool is_high : {false, true}) {
      const Term& side = claim.terms[is_high ? 0 : 1];
      const std::optional<long double> bound = value_of(claim.terms[is_high ? 1 : 0]);
      // Nobody gives a least absolute value, so that is a length.
      if (side.is("abs") && !is_high && bound >= 1)
        for_each(side.parts[0], [](format::Known& known) {
          known.kind = known.kind == Kind::any ? Kind::text : known.kind;
        });
      for_each(side.is("abs") ? side.parts[0] : side,
               [](format::Known& known) { known.is_doubtful = false; });
      if (!bound || !claim.conditions.empty() || !side.is_name() ||
          facts.variables.named(side).size() != 1)
        continue;
      for_each(side, [&](format::Known& known) {
        if (is_high) known.most = std::min(known.most, static_cast<double>(*bound));
        if (!is_high) known.least = std::max(known.least, static_cast<double>(*bound));
      });
    }
  }
}

}  // namespace

const Phrase* Said::first(std::string_view meaning) const {
  const auto found = std::ranges::find(phrases, meaning, &Phrase::meaning);
  return found == phrases.end() ? nullptr : &*found;
}

std::vector<const Item*> Said::argument(const Phrase& phrase, const std::string& name) const {
  const auto found = phrase.arguments.find(name);
  return found == phrase.arguments.end() ? std::vector<const Item*>()
                                         : sentence.items_in(found->second);
}

std::optional<Term> Said::term_of(const Phrase& phrase, const std::string& name,
                                  Language language) const {
  for (const Item* item : argument(phrase, name)) return item->term;
  const auto found = phrase.arguments.find(name);
  if (found == phrase.arguments.end()) return std::nullopt;
  const std::string number = Table::of(language).meaning_of(
      "numbers",
      std::string_view(sentence.skeleton).substr(0, found->second.to).substr(found->second.from));
  return number.empty() ? std::nullopt : std::optional(Term{Term::Kind::number, number});
}

bool Said::is_in_a_description(std::size_t at) const {
  if (section == Section::constraints) return false;
  bool is_inside = false;
  for (const Phrase& phrase : phrases) {
    if (phrase.extent.from > at) break;
    if (phrase.meaning == "description") is_inside = true;
    if (is_listed(phrase.meaning, "line rows guarantee")) is_inside = false;
  }
  return is_inside;
}

Facts facts_of(const Sections& sections) {
  Facts facts{sections.language};
  for (const Section section :
       {Section::input, Section::constraints, Section::story, Section::output})
    add_sentences(sections, section, facts);
  if (!declare_from_blocks(sections.of(Section::input), facts)) declare_from_prose(facts);
  resolve_nouns(facts);
  add_aliases(facts);
  for (std::size_t sentence = 0; sentence < facts.sentences.size(); ++sentence)
    add_claims(sentence, facts);
  add_tested_values(facts);
  note_kinds_and_bounds(facts);
  return facts;
}

}  // namespace upsolve::statement
