// A noun stands for the variables on whose line it was used: after "the second line has the
// heights", "the heights" are the values of that line. The phrase's `noun` is the stem to look for.
// Without one, as in "these numbers", any line will do. The phrase's value may ask for a "number"
// or a "text".
#include "statement/facts/indirect.hpp"

#include <algorithm>
#include <utility>

#include "support/text.hpp"

namespace upsolve::statement {
namespace {

/// The new item stands at the phrase's last byte, where no placeholder starts.
void add_argument(Said& said, Phrase& phrase, const std::string& name, Term term) {
  const std::size_t at = phrase.extent.to - 1;
  const Item::Kind kind = term.is_name() ? Item::Kind::variable : Item::Kind::expression;
  said.sentence.items.push_back({.kind = kind, .term = std::move(term), .at = at});
  phrase.arguments[name] = {at, at + 1};
}

std::string_view words_in(const Said& said, Extent extent) {
  return std::string_view(said.sentence.skeleton).substr(0, extent.to).substr(extent.from);
}

/// Whether the phrase that declares a variable has a stem, which tells it from its neighbours.
bool is_called(const Variable& variable, std::string_view stem, const Facts& facts) {
  if (!variable.origin || stem.empty()) return false;
  const Said& said = facts.sentences[variable.origin->sentence];
  return std::ranges::any_of(said.phrases, [&](const Phrase& phrase) {
    return phrase.meaning == "values" && phrase.extent.from == variable.origin->at &&
           words_in(said, phrase.extent).find(stem) != std::string_view::npos;
  });
}

/// The part of a variable's sentence that speaks of its line.
std::string_view words_around(const Variable& variable, const Facts& facts) {
  if (!variable.origin) return "";
  const Said& said = facts.sentences[variable.origin->sentence];
  Extent around{0, said.rest.size()};
  for (const Phrase& phrase : said.phrases) {
    if (!is_listed(phrase.meaning, "line rows")) continue;
    if (phrase.extent.from <= variable.origin->at) {
      around.from = phrase.extent.from;
    } else {
      around.to = std::min(around.to, phrase.extent.from);
    }
  }
  return words_in(said, around);
}

/// A single number that has a name is called by that name, so a noun seldom means it.
enum class Likeness { none, named_number, named_list, unnamed, called_so };

Likeness likeness_of(const Variable& variable, std::string_view wanted_kind) {
  using format::Known;
  const bool is_text = variable.known.kind == Known::Kind::text;
  if (variable.base == kQueries || (wanted_kind == "number" && is_text) ||
      (wanted_kind == "text" && variable.known.kind == Known::Kind::number))
    return Likeness::none;
  if (variable.is_unnamed) return Likeness::unnamed;
  if (is_text || variable.rows || variable.known.amount != Known::Amount::one)
    return Likeness::named_list;
  return wanted_kind == "number" ? Likeness::named_number : Likeness::none;
}

std::vector<const Variable*> meant_by(const Phrase& noun, std::size_t sentence,
                                      const Facts& facts) {
  const Said& said = facts.sentences[sentence];
  const auto argument = noun.arguments.find("noun");
  const std::string_view stem =
      argument == noun.arguments.end() ? "" : words_in(said, argument->second);
  const bool is_among_lines = said.section == Section::input;
  std::vector<const Variable*> meant;
  Likeness best = Likeness::named_number;
  for (const Variable& variable : facts.variables.all) {
    const Likeness likeness =
        is_called(variable, stem, facts) ? Likeness::called_so : likeness_of(variable, noun.value);
    const bool is_later = is_among_lines && variable.origin > Origin{sentence, noun.extent.from};
    if (likeness < best || is_later || variable.known.is_doubtful ||
        words_around(variable, facts).find(stem) == std::string_view::npos)
      continue;
    // Among the sentences on the lines, "these numbers" are those that were described last.
    const bool is_nearer = is_among_lines && stem.empty() && !meant.empty() && variable.origin &&
                           meant.back()->origin->sentence < variable.origin->sentence;
    if (std::exchange(best, likeness) < likeness || is_nearer) meant.clear();
    meant.push_back(&variable);
  }
  return meant;
}

}  // namespace

void work_out_numbers(Said& said, Language language) {
  constexpr long double kLastLineThatStartsRows = 100;
  for (Phrase& phrase : said.phrases) {
    const std::optional<Term> count = said.term_of(phrase, "n", language);
    const std::optional<Term> times = said.term_of(phrase, "times", language);
    if (count && times) {
      add_argument(said, phrase, "n", Term::operation("*", {*count, *times}));
    } else if (count && phrase.meaning == "digits") {
      phrase.meaning = "below";
      add_argument(said, phrase, "n", Term::operation("^", {Term::number(10), *count}));
    } else if (phrase.meaning == "rows") {
      const std::optional<Term> first = said.term_of(phrase, "first", language);
      const std::optional<Term> last = said.term_of(phrase, "last", language);
      const long double start = first ? value_of(*first).value_or(0) : 0;
      if (last && start >= 1 && start <= kLastLineThatStartsRows)
        add_argument(said, phrase, "n", shifted(*last, 1 - static_cast<std::int64_t>(start)));
    }
  }
}

void resolve_nouns(Facts& facts) {
  for (std::size_t sentence = 0; sentence < facts.sentences.size(); ++sentence) {
    Said& said = facts.sentences[sentence];
    for (Phrase& phrase : said.phrases) {
      if (phrase.meaning != "noun") continue;
      const std::vector<const Variable*> meant = meant_by(phrase, sentence, facts);
      for (const Variable* variable : meant) add_argument(said, phrase, "who", variable->term());
      const std::size_t length = phrase.extent.to - phrase.extent.from;
      if (meant.empty()) {
        said.rest.replace(phrase.extent.from, length, said.sentence.skeleton, phrase.extent.from,
                          length);
      } else {
        phrase.meaning = "them";
      }
    }
  }
}

}  // namespace upsolve::statement
