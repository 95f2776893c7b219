// A constraint, or a sentence with a guarantee, must be understood to its last word. A sentence of
// the story that introduces an argument is read up to where it sets the task, and is understood if
// no word is left that hints at a promise. The rest of the story only gives hints.
#include "statement/functions/claims.hpp"

#include <algorithm>
#include <functional>

#include "support/text.hpp"

namespace upsolve::statement::functions {
namespace {

constexpr std::size_t kMostClaims = 500;
constexpr std::string_view kLimits = "least most above below exactly between differs";
constexpr std::string_view kOfTexts = "brackets spaced no-leading-zero";
constexpr std::string_view kOfLists = "distinct order permutation graph tree";
/// What any sentence of the story may hint at.
constexpr std::string_view kHints = "graph tree alphabet length dimensions same-length";

struct Subject {
  Extent extent;
  std::vector<Term> terms;
  bool is_used = false;
};

class SentenceReader {
 public:
  SentenceReader(std::size_t index, Said& said, const Slots& slots, Language language)
      : index_(index),
        said_(said),
        slots_(slots),
        language_(language),
        table_(Table::of(language)) {}

  std::vector<Claim> read() {
    const Phrase* guarantee = said_.first("guarantee");
    if (said_.first("aside") != nullptr && guarantee == nullptr) return {};
    is_strict_ = said_.section == Section::constraints || guarantee != nullptr;
    const Phrase* task = said_.section == Section::story ? said_.first("task") : nullptr;
    if (task != nullptr && !is_strict_) end_ = task->extent.from;
    const Phrase* given = said_.first("given");
    introduces_ = given != nullptr && given->extent.from < end_;
    find_subjects();
    for (const Item& item : said_.sentence.items) {
      if (item.kind == Item::Kind::relation && said_.is_free(item)) add_chain(item);
    }
    for (const Phrase& phrase : said_.phrases) {
      if (is_strict_ || (introduces_ && phrase.extent.from < end_) ||
          is_listed(phrase.meaning, kHints))
        add_phrase(phrase);
    }
    said_.is_understood &= is_strict_ ? is_accounted_for() : !has_a_cue();
    for (Claim& claim : claims_) {
      const bool is_a_promise =
          is_strict_ || (introduces_ && is_listed(claim.meaning, "order permutation"));
      // In a sentence that says more, a bound may hold only in one case, or for something else.
      claim.is_a_hint = !is_a_promise || (!said_.is_understood && claim.meaning == "compare");
    }
    return std::move(claims_);
  }

 private:
  using Test = std::function<bool(const Slot&)>;

  Claim& add(std::string meaning, std::string value, std::vector<Term> terms) {
    return claims_.emplace_back(
        Claim{std::move(meaning), std::move(value), std::move(terms), {}, {}, {index_}});
  }

  /// Every relation but "=" and "!=" is turned so that it rises.
  void compare(Term left, std::string relation, Term right) {
    if (relation.starts_with('>')) {
      std::swap(left, right);
      relation[0] = '<';
    }
    add("compare", std::move(relation), {std::move(left), std::move(right)});
  }

  bool has_an_index_inside(const Term& term) const {
    return std::ranges::any_of(term.parts, [&](const Term& part) {
      return (term.is_name() && slots_.is_an_index(part)) || has_an_index_inside(part);
    });
  }

  void add_chain(const Item& chain) {
    bool has_an_index = false;
    bool has_an_item = false;
    for (const std::vector<Term>& group : chain.groups) {
      has_an_index |= slots_.is_an_index(group[0]);
      has_an_item |= has_an_index_inside(group[0]);
    }
    // What holds for a range of indices is claimed of all, which is narrower. The tables see <I0>.
    if (has_an_index && !has_an_item) {
      said_.rest[chain.at + 1] = 'I';
      return;
    }
    // The table has marked "x = 0 or 1".
    if (const Phrase* others = said_.first("or");
        others != nullptr && chain.relations == std::vector<std::string>{"="}) {
      Claim& choice = add("one-of", "", chain.groups[0]);
      choice.arguments = listed_values(*others);
      std::ranges::copy(chain.groups[1], std::back_inserter(choice.arguments));
      return;
    }
    for (std::size_t link = 0; link < chain.relations.size(); ++link) {
      const std::vector<Term>& rights = chain.groups[link + 1];
      for (const Term& left : chain.groups[link]) {
        if (chain.relations[link] == "\\in") {
          add("one-of", "", {left}).arguments = rights[0].parts;
          continue;
        }
        for (const Term& right : rights) compare(left, chain.relations[link], right);
      }
    }
  }

  std::vector<Term> terms_of(const std::vector<const Item*>& items) const {
    std::vector<Term> terms;
    for (const Item* item : items) {
      if (item->kind != Item::Kind::relation && !slots_.is_an_index(item->term))
        terms.push_back(item->term);
    }
    return terms;
  }

  void find_subjects() {
    for (const Phrase& names : table_.find("subjects", said_.rest)) {
      Subject subject{names.extent, terms_of(said_.sentence.items_in(names.extent))};
      if (!subject.terms.empty()) subjects_.push_back(std::move(subject));
    }
  }

  /// Whether a term has a slot that passes a test, in itself or among its values.
  bool suits(const Term& term, const Test& test) const {
    if (!test) return true;
    if (term.kind == Term::Kind::tuple) return suits(term.parts[0], test);
    return std::ranges::any_of(slots_.resolve(term), [&](const Reference& reference) {
      return reference.part != Reference::Part::length &&
             (test(*reference.slot) || test(*leaves_of(reference)[0].slot));
    });
  }

  /// An adjective stands right before its subject, and any other phrase after it.
  std::vector<Term> subject_of(const Phrase& phrase, const Test& test = {}) {
    if (std::vector<Term> who = terms_of(said_.argument(phrase, "who")); !who.empty()) {
      // In "spans is sorted by start_i", the phrase speaks of the list too.
      for (Subject& subject : subjects_) {
        subject.is_used |= std::ranges::any_of(slots_.resolve(who[0]), [&](const Reference& part) {
          return slots_.all()[part.slot->argument].written == subject.terms[0];
        });
      }
      return who;
    }
    Subject* chosen = nullptr;
    for (Subject& subject : subjects_) {
      if (std::ranges::none_of(subject.terms, [&](const Term& one) { return suits(one, test); }))
        continue;
      if (subject.extent.from < phrase.extent.to) {
        chosen = &subject;
        continue;
      }
      const std::string between =
          on_one_line(said_.rest.substr(phrase.extent.to, subject.extent.from - phrase.extent.to));
      if ((is_strict_ && chosen == nullptr) || !table_.meaning_of("links", between).empty())
        chosen = &subject;
      break;
    }
    if (chosen == nullptr) return {};
    chosen->is_used = true;
    return chosen->terms;
  }

  std::optional<Term> argument(const Phrase& phrase, const std::string& name) const {
    return said_.term_of(phrase, name, language_);
  }

  /// The ends of "from 1 to n", "[1, n]" or "1, 2, ..., n".
  std::vector<Term> range_of(const Phrase& phrase) const {
    for (const Item* range : said_.argument(phrase, "range")) {
      if (range->first) return {*range->first, *range->last};
      if (range->term.parts.size() == 2) return range->term.parts;
    }
    const std::optional<Term> low = argument(phrase, "low");
    const std::optional<Term> high = argument(phrase, "high");
    return low && high ? std::vector{*low, *high} : std::vector<Term>();
  }

  bool add_bound(const Phrase& phrase) {
    const bool is_of_a_length = phrase.value == "length";
    const std::vector<Term> range = range_of(phrase);
    std::optional<Term> limit = phrase.value.empty() || is_of_a_length
                                    ? argument(phrase, "n")
                                    : Term{Term::Kind::number, phrase.value};
    for (const char* sign : {"+", "-"}) {
      if (const auto amount = argument(phrase, *sign == '+' ? "more" : "less"); amount && limit)
        limit = Term::operation(sign, {*limit, *amount});
    }
    const std::vector<Term> subjects =
        subject_of(phrase, is_of_a_length ? Test(&Slot::has_a_length) : Test());
    for (Term subject : subjects) {
      if (is_of_a_length) subject = with_member(subject, ".length");
      if (!range.empty()) {
        compare(range[0], "<=", subject);
        compare(subject, "<=", range[1]);
      } else if (limit) {
        compare(subject,
                phrase.meaning == "least"     ? ">="
                : phrase.meaning == "most"    ? "<="
                : phrase.meaning == "above"   ? ">"
                : phrase.meaning == "below"   ? "<"
                : phrase.meaning == "differs" ? "!="
                                              : "=",
                *limit);
      }
    }
    return !subjects.empty() && (limit || !range.empty());
  }

  bool add_lengths(const Phrase& phrase) {
    const std::vector<Term> subjects = subject_of(phrase, &Slot::has_a_length);
    const std::optional<Term> size = argument(phrase, "n");
    for (const Term& subject : subjects) {
      const Term length = with_member(subject, ".length");
      if (phrase.meaning == "length" && size) {
        compare(length, "=", *size);
      } else if (phrase.meaning == "dimensions" && size && size->is("*")) {
        compare(length, "=", size->parts[0]);
        compare(with_member(with_member(subject, ".item"), ".length"), "=", size->parts[1]);
      } else if (phrase.meaning == "same-length") {
        add("same-length", "", subjects);
      } else {
        return false;
      }
    }
    return !subjects.empty();
  }

  bool add_remainder(const Phrase& phrase) {
    const bool is_of_a_length = phrase.value == "length";
    const std::vector<Term> subjects =
        subject_of(phrase, is_of_a_length ? Test(&Slot::has_a_length) : Test());
    for (const Term& subject : subjects) {
      compare(Term::operation("%", {is_of_a_length ? with_member(subject, ".length") : subject,
                                    argument(phrase, "n").value_or(Term::number(2))}),
              "=", Term::number(phrase.meaning == "odd" ? 1 : 0));
    }
    return !subjects.empty();
  }

  /// The values that a phrase lists, with dots between the ends of a range.
  std::vector<Term> listed_values(const Phrase& phrase) const {
    std::vector<Term> values;
    for (const Item* item : said_.argument(phrase, "these")) {
      if (item->first) {
        values.insert(values.end(), {*item->first, {Term::Kind::dots}, *item->last});
      } else if (item->kind == Item::Kind::tuple || item->kind == Item::Kind::set) {
        std::ranges::copy(item->term.parts, std::back_inserter(values));
      } else {
        values.push_back(item->term);
      }
    }
    if (const std::vector<Term> range = range_of(phrase); !range.empty())
      values.insert(values.end(), {range[0], {Term::Kind::dots}, range[1]});
    if (const std::optional<Term> count = argument(phrase, "n")) values.push_back(*count);
    return values;
  }

  bool add_property(const Phrase& phrase) {
    const auto is_a_text = [](const Slot& slot) { return slot.is(Slot::Kind::text); };
    const bool is_of_texts =
        is_listed(phrase.meaning, kOfTexts) ||
        (phrase.meaning == "alphabet" && !is_listed(phrase.value, "01") && !phrase.value.empty());
    const Test test = is_of_texts ? Test(is_a_text) : [&](const Slot& slot) {
      return !is_listed(phrase.meaning, kOfLists) || slot.has_a_length() || slot.depth > 0 ||
             (phrase.meaning == "distinct" && is_strict_);
    };
    std::vector<Term> subjects = subject_of(phrase, test);
    if (subjects.empty() && is_of_texts && (is_strict_ || introduces_))
      subjects = {Term::name("@string")};
    if (subjects.empty() && !is_listed(phrase.meaning, kOfLists)) return false;
    // "Lowercase letters, digits and '_'" is one alphabet.
    const auto is_a_choice = [](const std::string& meaning) {
      return is_listed(meaning, "alphabet one-of");
    };
    const auto earlier = std::ranges::find_if(claims_, [&](const Claim& one) {
      return is_a_choice(phrase.meaning) && is_a_choice(one.meaning) && one.terms == subjects;
    });
    Claim& claim =
        earlier != claims_.end() ? *earlier : add(phrase.meaning, "", std::move(subjects));
    if (phrase.meaning == "alphabet") claim.meaning = phrase.meaning;
    claim.value += phrase.value;
    std::ranges::copy(listed_values(phrase), std::back_inserter(claim.arguments));
    return true;
  }

  void add_phrase(const Phrase& phrase) {
    const std::string& meaning = phrase.meaning;
    if (is_listed(meaning, "harmless given task guarantee aside places or")) return;
    const bool is_added = meaning == "unread"           ? false
                          : is_listed(meaning, kLimits) ? add_bound(phrase)
                          : is_listed(meaning, "length dimensions same-length")
                              ? add_lengths(phrase)
                          : is_listed(meaning, "multiple odd") ? add_remainder(phrase)
                                                               : add_property(phrase);
    if (!is_added && (is_strict_ || meaning == "unread")) said_.is_understood = false;
  }

  /// In "a is in b" every word is a filler, but the names stand in a relation that no claim has.
  bool has_a_loose_subject(std::size_t from) const {
    const auto is_used = [&](const Term& term) {
      return std::ranges::any_of(subjects_, [&](const Subject& subject) {
        return subject.is_used && std::ranges::count(subject.terms, term.text, &Term::text) > 0;
      });
    };
    const bool is_alone = subjects_.size() == 1 && claims_.empty();
    return std::ranges::any_of(subjects_, [&](const Subject& subject) {
      return !subject.is_used && subject.extent.from >= from && !is_used(subject.terms[0]) &&
             (!is_alone || slots_.resolve(subject.terms[0]).empty());
    });
  }

  bool is_accounted_for() const {
    const bool is_story = said_.section == Section::story;
    const std::size_t from = is_story ? said_.first("guarantee")->extent.from : 0;
    // The list that follows is made of guarantees, which nothing marks as such.
    if (has_a_loose_subject(from) || (is_story && said_.rest.ends_with(": "))) return false;
    std::string rest = " " + said_.rest.substr(from);
    table_.take("argument-fillers", rest);
    return std::ranges::all_of(words(rest), [](std::string_view word) {
      return word[0] == '~' || is_listed(word, ", . ; : ( ) !");
    });
  }

  bool has_a_cue() const {
    return std::ranges::any_of(
        table_.find("argument-cues", said_.rest.substr(0, end_) + " "),
        [&](const Phrase& cue) { return introduces_ || cue.meaning == "strong"; });
  }

  std::size_t index_;
  Said& said_;
  const Slots& slots_;
  Language language_;
  const Table& table_;
  bool is_strict_ = false;
  bool introduces_ = false;
  std::size_t end_ = std::string::npos;  ///< Where the task starts.
  std::vector<Subject> subjects_;
  std::vector<Claim> claims_;
};

}  // namespace

std::vector<Claim> claims_of(std::vector<Said>& sentences, const Slots& slots, Language language) {
  std::vector<Claim> claims;
  for (std::size_t index = 0; index < sentences.size(); ++index) {
    std::vector<Claim> more = SentenceReader(index, sentences[index], slots, language).read();
    if (claims.size() + more.size() > kMostClaims) {
      sentences[index].is_understood = false;
    } else {
      std::ranges::move(more, std::back_inserter(claims));
    }
  }
  return claims;
}

}  // namespace upsolve::statement::functions
