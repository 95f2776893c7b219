// Lists the variables of an input that is described in sentences. It need not understand them: the
// names in their order of mention, with any counts that stand near them, leave the samples few
// layouts, and the layout guess forgives a name too many.
#include <algorithm>
#include <utility>

#include "statement/facts/facts.hpp"
#include "support/text.hpp"

namespace upsolve::statement {
namespace {

using format::Known;

constexpr std::size_t kMostVariables = 60;
/// "Three integers" without names are three fields, and "nine integers" a list.
constexpr long double kMostUnnamedSingles = 4;

class ProseReader {
 public:
  explicit ProseReader(Facts& facts) : facts_(facts), variables_(facts.variables) {}

  void read() {
    for (; sentence_ < facts_.sentences.size(); ++sentence_) {
      if (said().section == Section::input && variables_.all.size() < kMostVariables)
        read_sentence();
    }
    add_queries();
    end_rows();
    if (variables_.all.empty()) variables_.add_unnamed("s");
    name_from_constraints();
    std::erase_if(variables_.all, [](const Variable& variable) { return variable.base.empty(); });
  }

 private:
  const Said& said() const { return facts_.sentences[sentence_]; }

  void read_sentence() {
    first_of_the_sentence_ = variables_.all.size();
    done_until_ = 0;
    has_a_line_ = false;
    for (const Phrase& phrase : said().phrases) {
      add_mentions(phrase.extent.from);
      if (phrase.meaning == "line") begin_line(phrase);
      if (phrase.meaning == "rows") begin_rows(phrase);
      if (phrase.meaning == "values" && declares(phrase)) add_values(phrase);
      if (phrase.meaning == "cases") mark_cases(phrase);
      if (phrase.meaning == "exactly") name_the_length(phrase);
    }
    add_mentions(said().rest.size());
    name_from_relations();
  }

  /// A line of each record or each case belongs to the rows that have begun.
  void begin_line(const Phrase& phrase) {
    if (phrase.value == "case" && variables_.all.size() == 1)
      variables_.all[0].known.counts_cases = true;
    is_in_a_record_ |=
        phrase.value == "case" && !variables_.all.empty() && !variables_.all[0].known.counts_cases;
    if (phrase.value != "same" && phrase.value != "case") end_rows();
    if (phrase.value != "same") rows_.reset();
    // The line may be named after its values: "two integers are given in the first line".
    const bool is_late = !has_a_line_ && variables_.all.size() > first_of_the_sentence_;
    if (phrase.value != "same" && !is_late) first_of_the_line_ = variables_.all.size();
    starts_a_line_ = !is_late;
    has_a_line_ = true;
  }

  /// Lines that are only said to "describe the grid" hold something all the same.
  void end_rows() {
    if (!rows_ || !queries_.empty() || variables_.all.size() > first_of_the_rows_) return;
    Variable& lines = variables_.add_unnamed("gh");
    lines.origin = rows_origin_;
    lines.rows = rows_;
    lines.known.is_doubtful = true;
  }

  void begin_rows(const Phrase& phrase) {
    first_of_the_rows_ = has_a_line_ ? variables_.all.size() : first_of_the_sentence_;
    first_of_the_line_ = first_of_the_rows_;
    rows_origin_ = {sentence_, phrase.extent.from};
    rows_ = said().term_of(phrase, "n", facts_.language);
    starts_a_line_ = true;
    // The count may follow what it counts: "a and b are given in m lines".
    if (!std::exchange(has_a_line_, true)) {
      for (Variable& variable : std::span(variables_.all).subspan(first_of_the_sentence_))
        variable.rows = rows_;
    }
  }

  void name_the_length(const Phrase& phrase) {
    const std::optional<Term> length = said().term_of(phrase, "n", facts_.language);
    if (length && length->is_name() && variables_.named(*length).empty() &&
        variables_.all.size() > first_of_the_sentence_ &&
        variables_.all.back().known.kind == Known::Kind::text)
      variables_.aliases.emplace(length->text,
                                 Term::operation("abs", {variables_.all.back().term()}));
  }

  void mark_cases(const Phrase& phrase) {
    if (variables_.all.empty()) {
      const auto is_a_name = [&](const Item& item) {
        return item.at > phrase.extent.from && item.kind == Item::Kind::variable;
      };
      counts_cases_ = true;
      if (has_a_line_ && std::ranges::none_of(said().sentence.items, is_a_name))
        place(variables_.add_unnamed("t"), phrase.extent.from);
    } else if (variables_.all.size() == 1) {
      variables_.all[0].known.counts_cases = true;
    }
  }

  Variable& place(Variable& variable, std::size_t at) {
    variable.origin = Origin{sentence_, at};
    variable.rows = rows_;
    if (std::exchange(starts_a_line_, false)) variable.known.starts_a_line = true;
    variable.known.counts_cases = std::exchange(counts_cases_, false);
    return variable;
  }

  static void forget(Variable& mention) { mention.known.name = mention.base = ""; }

  /// The value of this line that was announced without a name, if the item can be its name.
  Variable* waiting_for(const Item& item) {
    for (Variable& variable :
         std::span(variables_.all).subspan(std::min(first_of_the_line_, variables_.all.size()))) {
      const bool is_many = variable.length || variable.rows;
      const bool is_near =
          variable.origin && variable.origin->sentence + (is_many ? 2 : 0) >= sentence_;
      const bool is_a_list =
          variable.length && value_of(*variable.length).value_or(HUGE_VALL) > kMostUnnamedSingles;
      if (variable.is_unnamed && is_near &&
          (!item.term.parts.empty() || (!is_a_list && !variable.letters)))
        return &variable;
    }
    return nullptr;
  }

  Variable& declare(const Item& item) {
    // An earlier, passing mention of the name makes way.
    for (const Variable* earlier : variables_.named(item.term)) {
      if (earlier->known.is_doubtful && earlier->fixed.empty())
        forget(variables_.all[earlier - variables_.all.data()]);
    }
    if (Variable* unnamed = waiting_for(item)) {
      variables_.give_name(*unnamed, item.term);
      unnamed->origin = Origin{sentence_, item.at};
      starts_a_line_ = false;
      return *unnamed;
    }
    Variable& variable = place(variables_.add(item.term), item.at);
    if (item.first) {
      variable.first_index = static_cast<std::int64_t>(
          std::clamp<long double>(value_of(*item.first).value_or(1), 0, 9));
      variable.length = shifted(*item.last, 1 - variable.first_index);
      // Only a word can end without a count: "s_1 ... s_n", where the input holds no n.
      if (variable.length->is_name() &&
          variables_.named(variables_.normalised(*variable.length)).empty()) {
        variables_.aliases.emplace(std::exchange(variable.length, {})->text,
                                   Term::operation("abs", {variable.term()}));
        variable.known.kind = Known::Kind::text;
      }
    } else if (variable.fixed.size() == item.term.parts.size() && !is_in_a_record_) {
      variable.known.amount = Known::Amount::one;
    }
    return variable;
  }

  bool is_new(const Item& item) const {
    const std::vector<const Variable*> known = variables_.named(item.term);
    if (item.first && known.size() == 1 && known[0]->known.is_doubtful) return true;
    return item.kind == Item::Kind::variable && !variables_.is_an_index(item.term) &&
           variables_.named(variables_.normalised(item.term)).empty() &&
           variables_.normalised(item.term).is_name();
  }

  /// Names that no phrase introduces. They may be values of the input, or only of the story.
  void add_mentions(std::size_t until) {
    for (const Item* item : said().sentence.items_in({done_until_, until})) {
      if (!said().is_free(*item)) continue;
      if (item->kind == Item::Kind::query) queries_.emplace_back(item, Origin{sentence_, item->at});
      if (item->kind == Item::Kind::query && queries_.size() == 1)
        first_query_ = {variables_.all.size(), rows_};
      const bool is_k = item->kind == Item::Kind::variable && item->term == Term::name("k") &&
                        variables_.named(item->term).empty();
      if (!is_new(*item) && !is_k) continue;
      const std::size_t before = variables_.all.size();
      Variable& variable = declare(*item);
      if (variables_.all.size() > before)
        variable.known.is_doubtful = said().is_in_a_description(item->at) || !has_a_line_;
    }
    done_until_ = std::max(done_until_, until);
  }

  /// The names that follow a phrase such as "two integers".
  std::vector<const Item*> names_after(const Phrase& phrase) const {
    std::vector<const Item*> names = said().argument(phrase, "who");
    if (!names.empty()) return names;
    const std::vector<Phrase> lists =
        Table::of(facts_.language).find("names", "  " + said().rest.substr(phrase.extent.to));
    if (lists.empty() || lists[0].extent.from > 3) return {};
    for (const Item* item :
         said().sentence.items_in({phrase.extent.to, phrase.extent.to + lists[0].extent.to - 2})) {
      const auto is_the_same = [&](const Item* other) { return other->term == item->term; };
      const bool is_a_name = item->kind == Item::Kind::variable || item->kind == Item::Kind::tuple;
      if (is_a_name && said().is_free(*item) && std::ranges::none_of(names, is_the_same))
        names.push_back(item);
    }
    return names;
  }

  /// "An integer" also stands in explanations, and in sentences about values that are known.
  bool declares(const Phrase& phrase) const {
    const std::vector<const Item*> names = names_after(phrase);
    const auto is_unknown = [&](const Item* name) {
      const Term& first = name->kind == Item::Kind::tuple ? name->term.parts[0] : name->term;
      return first.is_name() && variables_.named(first).empty() &&
             ((has_a_line_ && phrase.arguments.contains("n")) || !variables_.is_an_index(first));
    };
    if (std::ranges::any_of(names, is_unknown)) return true;
    if (said().is_in_a_description(phrase.extent.from) || said().first("guarantee") != nullptr)
      return false;
    const bool is_the_first = variables_.all.size() == first_of_the_sentence_;
    if (!names.empty()) return starts_a_line_ && has_a_line_;
    if (has_a_line_ && variables_.all.size() == first_of_the_line_ && phrase.value == "text")
      return true;
    return phrase.arguments.contains("n") &&
           (has_a_line_ || (starts_a_line_ && is_the_first) || variables_.all.empty());
  }

  void add_values(const Phrase& phrase) {
    const std::vector<const Item*> names = names_after(phrase);
    const std::optional<Term> count = said().term_of(phrase, "n", facts_.language);
    const std::optional<long double> constant = count ? value_of(*count) : 1;
    const std::size_t first = variables_.all.size();
    // "A string of n characters" is one value.
    const bool spells_the_last = phrase.value == "letter" && names.size() <= 1 && constant != 1 &&
                                 first > first_of_the_sentence_ &&
                                 variables_.all.back().known.kind == Known::Kind::text;
    if (spells_the_last) {
      variables_.all.back().letters = count;
      return;
    }
    for (const Item* name : names) {
      if (name->kind != Item::Kind::tuple) declare(*name);
      for (const Term& part :
           name->kind == Item::Kind::tuple ? name->term.parts : std::vector<Term>()) {
        if (part.is_name()) declare({.term = part, .at = name->at});
      }
    }
    if (!names.empty()) done_until_ = names.back()->at + 1;
    const bool are_singles =
        constant && *constant <= kMostUnnamedSingles && phrase.value != "letter";
    for (int made = 0; names.empty() && made < (are_singles ? *constant : 1); ++made)
      place(variables_.add_unnamed(phrase.value != "number" ? "stw"
                                   : are_singles            ? "xyzw"
                                                            : "abcd"),
            phrase.extent.from);
    const std::span<Variable> added = std::span(variables_.all).subspan(first);
    for (Variable& variable : added) {
      // Among several names, as in "a string s and an integer k", the noun is the first one's
      // alone.
      if (phrase.value == "number") variable.known.kind = Known::Kind::number;
      if (phrase.value == "text" || phrase.value == "letter")
        variable.known.kind = Known::Kind::text;
      if (added.size() == 1 && constant != 1 && !variable.length) variable.length = count;
      if (variable.length) variable.known.amount = Known::Amount::many;
      if (phrase.value != "letter") continue;
      variable.letters = variable.length.value_or(Term::number(1));
      variable.length.reset();
      variable.known.amount = Known::Amount::any;
    }
  }

  /// The names of a sentence's relations that are not known yet, each once.
  std::vector<Term> new_names_in(const Said& one, std::vector<Term> found = {}) const {
    for (const Item& item : one.sentence.items) {
      for (const std::vector<Term>& group : item.groups) {
        for (const Term& side : group) {
          const Term whole = variables_.normalised(side);
          for (const Term* name : names_in(whole)) {
            const auto is_the_same = [&](const Term& other) { return other.text == name->text; };
            if (variables_.named(*name).empty() && !variables_.is_an_index(*name) &&
                std::ranges::none_of(found, is_the_same))
              found.push_back(*name);
          }
        }
      }
    }
    return found;
  }

  /// Gives the names to the unnamed variables from one on, if there are as many of each.
  bool give_names(const std::vector<Term>& names, std::size_t first) {
    std::vector<Variable*> unnamed;
    for (Variable& variable : std::span(variables_.all).subspan(first)) {
      if (variable.is_unnamed) unnamed.push_back(&variable);
    }
    if (unnamed.size() != names.size()) return false;
    for (std::size_t which = 0; which < names.size(); ++which)
      variables_.give_name(*unnamed[which], names[which]);
    return true;
  }

  void name_from_relations() {
    if (!queries_.empty()) return;
    const std::vector<Term> names = new_names_in(said());
    if (give_names(names, first_of_the_sentence_) || !has_a_line_) return;
    for (const Term& name : names)
      place(variables_.add(name), said().rest.size()).known.is_doubtful = true;
  }

  void name_from_constraints() {
    std::vector<Term> names;
    for (const Said& one : facts_.sentences) {
      if (one.section != Section::story && one.first("if") == nullptr)
        names = new_names_in(one, std::move(names));
    }
    give_names(names, 0);
  }

  /// The kinds of query take the place of whatever else was mentioned of their lines.
  void add_queries() {
    const bool has_open_rows =
        rows_ && !variables_.all.empty() && variables_.all.back().rows != rows_;
    if (queries_.size() < 2 && has_open_rows) {
      first_query_ = {variables_.all.size(), rows_};
      for (const Said& one : facts_.sentences) {
        for (const Item& item : one.sentence.items) {
          if (one.section == Section::story && item.kind == Item::Kind::query)
            queries_.emplace_back(&item, std::nullopt);
        }
      }
    }
    const auto& [first, rows] = first_query_;
    const auto is_a_column = [&](const Variable& one) {
      return one.rows == first_query_.second && !one.known.is_doubtful && !one.is_unnamed;
    };
    if (queries_.empty() || !rows ||
        std::count_if(variables_.all.begin(), variables_.all.begin() + first, is_a_column) > 1)
      return;
    std::size_t kept = first;
    while (kept > 0 && variables_.all[kept - 1].rows == rows && !variables_.all[kept - 1].length)
      --kept;
    variables_.all.resize(kept);
    Variable& lines = variables_.add(Term::name(std::string(kQueries)));
    lines.known.kind = Known::Kind::whole_line;
    lines.rows = rows;
    for (const auto& [item, origin] : queries_) variables_.add_query(item->term, origin);
  }

  Facts& facts_;
  Variables& variables_;
  std::size_t sentence_ = 0;
  std::size_t first_of_the_sentence_ = 0;  ///< Among the variables.
  std::size_t done_until_ = 0;             ///< In the skeleton.
  std::optional<Term> rows_;               ///< How many lines the sentences now speak of.
  std::size_t first_of_the_rows_ = 0;
  std::size_t first_of_the_line_ = 0;
  Origin rows_origin_;
  bool has_a_line_ = false;    ///< This sentence has named a line.
  bool starts_a_line_ = true;  ///< The next variable is the first of its line.
  bool counts_cases_ = false;  ///< The next variable is the number of cases.
  bool is_in_a_record_ = false;
  std::vector<std::pair<const Item*, std::optional<Origin>>> queries_;
  /// How many variables came before the first kind of query, and the rows that it stood in.
  std::pair<std::size_t, std::optional<Term>> first_query_;
};

}  // namespace

void declare_from_prose(Facts& facts) { ProseReader(facts).read(); }

}  // namespace upsolve::statement
