// Turns one sentence's relations and phrases into claims, and decides whether that is all that it
// says. A phrase such as "distinct" or "at most 100" is said of the nearest subject.
//
// A sentence that promises something must be understood to its last word, since "the degree of v is
// at most 3" has a bound and a subject too. One that describes the layout is mostly story, so it is
// enough that it has no word which hints at a promise.
#include <algorithm>
#include <utility>

#include "statement/facts/subjects.hpp"
#include "support/text.hpp"

namespace upsolve::statement {
namespace {

constexpr std::string_view kProperties =
    "distinct order permutation multiple odd one-of alphabet text decimals brackets count";
constexpr std::string_view kPropertiesOfTexts = "alphabet text brackets count";
constexpr std::size_t kMostClaims = 2000;

class ClaimReader {
 public:
  ClaimReader(std::size_t sentence, Facts& facts)
      : index_(sentence),
        said_(facts.sentences[sentence]),
        facts_(facts),
        variables_(facts.variables),
        table_(Table::of(facts.language)),
        subjects_(sentence, facts) {}

  void read() {
    read_conditions();
    for (const Item& item : said_.sentence.items) {
      if (item.kind == Item::Kind::relation && said_.is_free(item)) add_chain(item, claims_);
    }
    doubt_equations();
    for (const Phrase& phrase : said_.phrases) {
      if (phrase.meaning == "either") add_alternatives(phrase);
    }
    const std::size_t relations = claims_.size();
    // What follows "if t = 1" among the sentences on the layout is what such a line means.
    const bool explains = said_.section == Section::input && said_.first("if") != nullptr &&
                          said_.first("guarantee") == nullptr && !subjects_.declares();
    for (const Phrase& phrase : said_.phrases) {
      if (!explains) add_phrase(phrase);
    }
    const bool is_story = said_.section == Section::story && said_.first("guarantee") == nullptr;
    if (!is_story && !is_accounted_for(claims_.size() > relations)) said_.is_understood = false;
    for (std::size_t which = 0; which < claims_.size() && facts_.claims.size() < kMostClaims;
         ++which) {
      Claim& claim = claims_[which];
      std::ranges::copy(conditions_, std::back_inserter(claim.conditions));
      claim.is_a_formula = which < relations;
      claim.is_over_all_cases = said_.first("all-cases") != nullptr;
      const bool may_be_misread =
          !said_.is_understood && which >= relations && claim.meaning == "compare";
      claim.is_a_hint |= is_story || may_be_misread;
      facts_.claims.push_back(std::move(claim));
    }
  }

 private:
  Claim claim_at(std::size_t at, std::string meaning, std::string value,
                 std::vector<Term> terms) const {
    return {.meaning = std::move(meaning),
            .value = std::move(value),
            .terms = std::move(terms),
            .origin = {index_, at}};
  }

  /// Every relation but "=" and "!=" is turned so that it rises.
  void add_comparison(std::size_t at, Term left, std::string relation, Term right,
                      std::vector<Claim>& claims) const {
    if (relation.starts_with('>')) {
      std::swap(left, right);
      relation[0] = '<';
    }
    if (relation == "\\in") {
      claims.push_back(claim_at(at, "one-of", "", {variables_.normalised(left)}));
      claims.back().arguments = right.kind == Term::Kind::set ? right.parts : std::vector{right};
      return;
    }
    claims.push_back(claim_at(at, "compare", relation,
                              {variables_.normalised(left), variables_.normalised(right)}));
  }

  /// Among the sentences on the layout, an equation mostly explains what a value means.
  void doubt_equations() {
    if (said_.section != Section::input || said_.first("guarantee") != nullptr) return;
    const auto explains = [&](const Claim& claim) {
      const std::string_view before =
          std::string_view(said_.sentence.skeleton).substr(0, claim.origin.at);
      return claim.value == "=" &&
             std::ranges::count(before, '(') == std::ranges::count(before, ')');
    };
    std::erase_if(claims_,
                  [&](const Claim& claim) { return explains(claim) && value_of(claim.terms[1]); });
    for (Claim& claim : claims_) claim.is_a_hint = explains(claim);
  }

  /// "x = 0 or x = 1" is a set, and "x_i != x_j or y_i != y_j" compares two points.
  void add_alternatives(const Phrase& phrase) {
    std::vector<Claim> options;
    for (const Item* item : said_.sentence.items_in(phrase.extent)) {
      if (item->kind == Item::Kind::relation) add_chain(*item, options);
      if (item->kind != Item::Kind::relation && !options.empty())
        add_comparison(item->at, options[0].terms[0], "=", item->term, options);
    }
    const auto all_are = [&](std::string_view relation) {
      return std::ranges::count(options, relation, &Claim::value) == std::ssize(options);
    };
    Term lefts{Term::Kind::tuple};
    Term rights{Term::Kind::tuple};
    for (const Claim& option : all_are("=") || all_are("!=") ? options : std::vector<Claim>()) {
      lefts.parts.push_back(option.terms[0]);
      rights.parts.push_back(option.terms[1]);
    }
    if (!options.empty() && all_are("!=")) {
      add_comparison(phrase.extent.from, lefts, "!=", rights, claims_);
    } else if (!lefts.parts.empty() &&
               std::ranges::count(lefts.parts, lefts.parts[0]) == std::ssize(options)) {
      add_comparison(phrase.extent.from, lefts.parts[0], "\\in",
                     {Term::Kind::set, "", rights.parts}, claims_);
    } else {
      said_.is_understood &= said_.section == Section::story;
    }
  }

  /// a_1 < a_2 < ... < a_n says that a list is in order, and then stands for any of its values.
  void collapse_dots(Item& chain, std::vector<Claim>& claims) const {
    const auto dots = std::ranges::find_if(
        chain.groups, [](const auto& group) { return group[0].kind == Term::Kind::dots; });
    if (dots == chain.groups.begin() || dots >= chain.groups.end() - 1 || !dots[-1][0].is_name())
      return;
    Term list = dots[-1][0];
    if (!list.parts.empty()) list.parts.back() = Term::name(list.parts.size() == 1 ? "i" : "j");
    const auto is_of_the_list = [&](const auto& group) {
      return group[0].kind == Term::Kind::dots || group[0].text == list.text;
    };
    const auto first = std::ranges::find_if(chain.groups, is_of_the_list);
    const auto end = std::find_if_not(first, chain.groups.end(), is_of_the_list);
    const auto relations = chain.relations.begin() + (first - chain.groups.begin());
    claims.push_back(
        claim_at(chain.at, "order", chain.relations[dots - chain.groups.begin()], {list}));
    chain.relations.erase(relations, relations + (end - first - 1));
    *first = {list};
    chain.groups.erase(first + 1, end);
  }

  void add_chain(Item chain, std::vector<Claim>& claims) const {
    collapse_dots(chain, claims);
    for (std::size_t link = 0; link < chain.relations.size(); ++link) {
      const std::vector<Term>& rights = chain.groups[link + 1];
      for (const Term& left : chain.groups[link]) {
        if (chain.relations[link] == "=" && rights.size() > 1 && !subjects_.is_known(rights[0])) {
          add_comparison(chain.at, left, "\\in", {Term::Kind::set, "", rights}, claims);
          continue;
        }
        for (const Term& right : rights)
          add_comparison(chain.at, left, chain.relations[link], right, claims);
      }
    }
  }

  void read_conditions() {
    for (const Phrase& phrase : said_.phrases) {
      if (phrase.meaning != "if") continue;
      for (const Item* item : said_.sentence.items_in(phrase.extent)) {
        if (item->kind == Item::Kind::relation) add_chain(*item, conditions_);
      }
    }
    // A range of indices goes without saying.
    std::erase_if(conditions_, [&](const Claim& one) {
      return one.meaning == "compare" && one.value.starts_with('<') &&
             std::ranges::any_of(one.terms,
                                 [&](const Term& side) { return variables_.is_an_index(side); });
    });
  }

  /// In "n is at most 9, and the values are at most 99 by absolute value", only the last bound is.
  bool is_of_absolute_values(const Phrase& bound) const {
    const Phrase* absolute = said_.first("absolute");
    return absolute != nullptr && std::ranges::none_of(said_.phrases, [&](const Phrase& one) {
             return one.meaning == "them" &&
                    Extent{bound.extent.to, absolute->extent.from}.holds(one.extent.from);
           });
  }

  void add_bound(const Phrase& phrase, Term subject) {
    if (is_of_absolute_values(phrase) && phrase.value.empty())
      subject = Term::operation("abs", {subject});
    const auto bound = [&](const std::string& relation, const char* argument) {
      const std::optional<Term> limit = phrase.value.empty()
                                            ? said_.term_of(phrase, argument, facts_.language)
                                            : Term{Term::Kind::number, phrase.value};
      if (limit) add_comparison(phrase.extent.from, subject, relation, *limit, claims_);
    };
    if (phrase.meaning == "between") {
      for (const Item* range : said_.argument(phrase, "range")) {
        add_comparison(range->at, *range->first, "<=", subject, claims_);
        add_comparison(range->at, subject, "<=", *range->last, claims_);
      }
      bound(">=", "low");
      return bound("<=", "high");
    }
    bound(phrase.meaning == "least"   ? ">="
          : phrase.meaning == "most"  ? "<="
          : phrase.meaning == "above" ? ">"
          : phrase.meaning == "below" ? "<"
                                      : "=",
          "n");
  }

  void add_property(const Phrase& phrase, std::vector<Term> subjects) {
    Claim claim = claim_at(phrase.extent.from, phrase.meaning, phrase.value, std::move(subjects));
    for (const Item* item : said_.argument(phrase, "these")) {
      const std::string_view before = std::string_view(said_.sentence.skeleton).substr(0, item->at);
      if (before.ends_with("... ") || before.ends_with("... , ") || before.ends_with("... , or ") ||
          before.ends_with("... , and "))
        claim.arguments.push_back({Term::Kind::dots});
      if (item->kind == Item::Kind::set) {
        std::ranges::copy(item->term.parts, std::back_inserter(claim.arguments));
      } else if (item->kind == Item::Kind::range) {
        claim.arguments.insert(claim.arguments.end(),
                               {*item->first, {Term::Kind::dots}, *item->last});
      } else if (item->kind == Item::Kind::relation) {
        claim.arguments.push_back(item->groups.back().front());
      } else {
        claim.arguments.push_back(item->term);
      }
    }
    if (phrase.value == "range" && claim.arguments.size() == 2) {
      claim.value.clear();
      claim.arguments.insert(claim.arguments.begin() + 1, {Term::Kind::dots});
    }
    if (const std::optional<Term> number = said_.term_of(phrase, "n", facts_.language))
      claim.arguments.push_back(variables_.normalised(*number));
    // "Lowercase letters, digits and '_'" is one alphabet.
    const auto is_a_choice = [](const Claim& one) {
      return is_listed(one.meaning, "alphabet one-of");
    };
    const auto earlier = std::ranges::find_if(
        claims_, [&](const Claim& one) { return is_a_choice(one) && one.terms == claim.terms; });
    if (!is_a_choice(claim) || earlier == claims_.end()) return claims_.push_back(std::move(claim));
    earlier->value += claim.value;
    if (claim.meaning == "alphabet") earlier->meaning = claim.meaning;
    std::ranges::copy(claim.arguments, std::back_inserter(earlier->arguments));
  }

  void add_phrase(const Phrase& phrase) {
    if (phrase.meaning == "some-query") {
      const Term kind = said_.term_of(phrase, "n", facts_.language).value_or(Term());
      return claims_.push_back(claim_at(phrase.extent.from, phrase.meaning,
                                        kind.parts.empty() ? kind.text : kind.parts[0].text, {}));
    }

    if (phrase.meaning == "graph")
      return claims_.push_back(claim_at(phrase.extent.from, "graph", phrase.value, {}));
    const bool is_a_kind = subjects_.tells_a_kind(phrase);
    const bool is_a_bound = is_listed(phrase.meaning, kBounds);
    if (!is_a_kind && !is_a_bound && !is_listed(phrase.meaning, kProperties)) return;
    const bool is_of_texts = is_a_kind || is_listed(phrase.meaning, kPropertiesOfTexts);
    const bool is_described = said_.is_in_a_description(phrase.extent.from);
    std::vector<Term> subjects = subjects_.terms_of(said_.argument(phrase, "who"));
    const Subject* subject = subjects_.of(phrase);
    if (subjects.empty() && subject != nullptr && !(is_of_texts && is_a_number(subject->terms[0])))
      subjects = subject->terms;
    const bool is_guessed = subjects.empty();
    // The story is full of words such as "distinct" that are said of other things.
    const bool is_far =
        is_guessed || (subject != nullptr && !phrase.arguments.contains("who") &&
                       (subject->is_a_pronoun || words_between(*subject, phrase) > 4));
    if (is_far && said_.section == Section::story && said_.first("guarantee") == nullptr &&
        !is_listed(phrase.meaning, "alphabet permutation"))
      return;
    if (is_guessed && is_a_kind) return;
    if (is_guessed) subjects = subjects_.last_declared(phrase.extent.from, is_of_texts);
    // The last values are a fair guess at the subject of "letters" or "distinct", and not of a
    // bound.
    if (is_guessed && is_a_bound && !is_described && said_.section != Section::story &&
        !subjects_.declares())
      said_.is_understood = false;

    const std::size_t first = claims_.size();
    if (is_a_kind) {
      claims_.push_back(claim_at(phrase.extent.from, "text", "", subjects));
      const std::optional<Term> count =
          phrase.value == "letter" ? said_.term_of(phrase, "n", facts_.language) : std::nullopt;
      for (const Term& one : count&& value_of(*count) != 1 ? subjects : std::vector<Term>())
        claims_.push_back(claim_at(phrase.extent.from, "compare", "=",
                                   {Term::operation("abs", {one}), variables_.normalised(*count)}));
    } else if (is_a_bound) {
      for (const Term& one : subjects) add_bound(phrase, one);
    } else if (!subjects.empty()) {
      add_property(phrase, std::move(subjects));
      // "They are distinct" is said of whole lines.
      if (phrase.meaning == "distinct" &&
          (is_guessed || (subject != nullptr && subject->is_a_pronoun)))
        claims_.back().value = "lines";
    }
    const bool is_doubtful = is_described || (is_guessed && is_of_texts && !subjects_.has_a_text());
    for (Claim& claim : std::span(claims_).subspan(first)) claim.is_a_hint |= is_doubtful;
  }

  std::size_t words_between(const Subject& subject, const Phrase& phrase) const {
    const std::size_t from = std::min(subject.extent.to, phrase.extent.to);
    const std::size_t to = std::max({subject.extent.from, phrase.extent.from, from});
    return words(std::string_view(said_.rest).substr(from, to - from)).size();
  }

  bool is_a_number(const Term& term) const {
    const std::vector<const Variable*> found =
        term.is_name() ? variables_.named(term) : std::vector<const Variable*>();
    return !found.empty() && found[0]->known.kind == format::Known::Kind::number;
  }

  bool is_accounted_for(bool has_phrases) const {
    const Phrase* guarantee = said_.first("guarantee");
    const bool is_a_promise = guarantee != nullptr || said_.section == Section::constraints;
    if (is_a_promise && !conditions_.empty() && claims_.empty()) return false;
    const bool describes_lines =
        subjects_.declares() || said_.first("line") != nullptr || said_.first("rows") != nullptr;
    const bool only_explains = std::ranges::all_of(claims_, [](const Claim& claim) {
      return claim.is_a_hint || is_listed(claim.meaning, "alphabet text") ||
             is_listed(claim.value, "any directed");
    });
    std::size_t promise_from = guarantee != nullptr ? guarantee->extent.from : said_.rest.size();
    const bool promises = said_.section == Section::input && guarantee == nullptr &&
                          !describes_lines && has_phrases && !only_explains;
    if (said_.section == Section::constraints || promises) promise_from = 0;

    // A promise that names something of the story, and no value of the input, is about that.
    for (const Item* item : said_.sentence.items_in({promise_from, said_.rest.size()})) {
      if (item->kind == Item::Kind::variable && said_.is_free(*item) &&
          !variables_.is_an_index(item->term) &&
          !subjects_.is_known(variables_.normalised(item->term)) && said_.first("graph") == nullptr)
        return false;
    }
    std::string promise = " " + said_.rest.substr(promise_from);
    table_.take("fillers", promise);
    for (const std::string_view word : words(promise)) {
      const bool is_punctuation =
          word.size() == 1 && std::string_view(",.;:()-!\"").find(word[0]) != std::string::npos;
      if (word[0] != '~' && !is_punctuation) return false;
    }
    if (said_.section == Section::story) return true;
    for (const Phrase& cue : table_.find("cues", said_.rest.substr(0, promise_from) + " ")) {
      if (cue.meaning == "strong" || !said_.is_in_a_description(cue.extent.from)) return false;
    }
    return true;
  }

  std::size_t index_;
  Said& said_;
  Facts& facts_;
  const Variables& variables_;
  const Table& table_;
  const Subjects subjects_;
  std::vector<Claim> conditions_;
  std::vector<Claim> claims_;
};

}  // namespace

void add_claims(std::size_t sentence, Facts& facts) { ClaimReader(sentence, facts).read(); }

}  // namespace upsolve::statement
