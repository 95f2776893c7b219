#include "statement/facts/subjects.hpp"

#include "support/text.hpp"

namespace upsolve::statement {

bool Subjects::is_known(const Term& term) const {
  const std::vector<const Term*> names = names_in(term);
  return std::ranges::any_of(names,
                             [&](const Term* name) { return !variables_.named(*name).empty(); });
}

std::vector<Term> Subjects::terms_of(const std::vector<const Item*>& items) const {
  std::vector<Term> terms;
  for (const Item* item : items) {
    if (item->kind == Item::Kind::relation) continue;
    if (Term term = variables_.normalised(item->term); is_known(term))
      terms.push_back(std::move(term));
  }
  return terms;
}

std::vector<Term> Subjects::last_declared(std::size_t at, bool wants_text) const {
  const Variable* last = nullptr;
  const auto fits = [&](const Variable& one) {
    const bool is_text = one.known.kind == format::Known::Kind::text;
    const bool is_earlier =
        !one.origin || said_.section != Section::input || *one.origin <= Origin{index_, at};
    return is_earlier && (!one.known.is_doubtful || one.is_unnamed) && one.base != kQueries &&
           (!wants_text || is_text ||
            (!has_a_text() && one.known.kind == format::Known::Kind::any));
  };
  for (const Variable& variable : variables_.all) last = fits(variable) ? &variable : last;
  std::vector<Term> terms;
  for (const Variable& variable : variables_.all) {
    if (last == nullptr || !fits(variable)) continue;
    const bool is_beside =
        variable.origin && last->origin && variable.origin->sentence == last->origin->sentence &&
        variable.rows == last->rows && variable.length == last->length &&
        std::none_of(&variable + 1, last + 1,
                     [](const Variable& one) { return one.known.starts_a_line == true; });
    const bool is_another_text =
        wants_text && variable.known.kind == format::Known::Kind::text && !declares();
    if (&variable == last || (is_beside && !wants_text) || is_another_text ||
        (is_beside && variable.known.kind == last->known.kind))
      terms.push_back(variable.term());
  }
  return terms;
}

bool Subjects::has_a_text() const {
  return std::ranges::any_of(variables_.all, [](const Variable& one) {
    return one.known.kind == format::Known::Kind::text;
  });
}

bool Subjects::declares() const {
  return std::ranges::any_of(variables_.all, [&](const Variable& one) {
    return one.origin && one.origin->sentence == index_;
  });
}

void Subjects::find() {
  for (const Phrase& group : Table::of(language_).find("subjects", said_.rest)) {
    std::vector<Term> terms = terms_of(said_.sentence.items_in(group.extent));
    if (!terms.empty()) subjects_.push_back({group.extent, std::move(terms)});
  }
  for (const Phrase& phrase : said_.phrases) {
    std::vector<Term> named = terms_of(said_.argument(phrase, "who"));
    if (phrase.meaning == "values") add_declared(phrase);
    if (phrase.meaning == "them")
      subjects_.push_back(
          {phrase.extent,
           named.empty() ? last_declared(phrase.extent.from, phrase.value == "text") : named, false,
           named.empty()});
    if (phrase.meaning == "everything") {
      Subject& all = subjects_.emplace_back(Subject{phrase.extent});
      for (const Variable& variable : variables_.all) {
        if (variable.known.kind != format::Known::Kind::text && !variable.known.is_doubtful &&
            variable.base != kQueries)
          all.terms.push_back(variable.term());
      }
    }
    if (phrase.meaning != "sum") continue;
    if (!phrase.arguments.contains("who"))
      named = last_declared(phrase.extent.from, phrase.value == "text");
    for (Term& term : named) term = Term::operation("sum", {term});
    subjects_.push_back({phrase.extent, std::move(named)});
  }
  std::erase_if(subjects_, [](const Subject& subject) { return subject.terms.empty(); });
  std::ranges::stable_sort(subjects_, {},
                           [](const Subject& subject) { return subject.extent.from; });
  // "The sum of n and the sum of m" is one subject.
  for (std::size_t later = 1; later < subjects_.size(); ++later) {
    const Subject& earlier = subjects_[later - 1];
    Subject& own = subjects_[later];
    if (earlier.terms[0].is("sum") && own.terms[0].is("sum") && !has_a_bound_between(earlier, own))
      own.terms.insert(own.terms.begin(), earlier.terms.begin(), earlier.terms.end());
  }
}

bool Subjects::has_a_bound_between(const Subject& earlier, const Subject& later) const {
  return std::ranges::any_of(said_.phrases, [&](const Phrase& phrase) {
    return is_listed(phrase.meaning, kBounds) &&
           Extent{earlier.extent.to, later.extent.from}.holds(phrase.extent.from);
  });
}

void Subjects::add_declared(const Phrase& values) {
  Subject declared{values.extent, {}, true};
  const auto is_next = [&](const Phrase& other) {
    return other.extent.from > values.extent.from &&
           is_listed(other.meaning, "values line rows description");
  };
  const auto next = std::ranges::find_if(said_.phrases, is_next);
  const Extent reach{values.extent.from,
                     next == said_.phrases.end() ? said_.rest.size() : next->extent.from};
  for (const Variable& variable : variables_.all) {
    if (variable.origin && variable.origin->sentence == index_ &&
        reach.holds(variable.origin->at) && !variable.known.is_doubtful)
      declared.terms.push_back(variable.term());
  }
  if (!declared.terms.empty()) return subjects_.push_back(std::move(declared));
  // As in "S is a string", the noun says what kind of thing a known variable is.
  if (values.value == "text" || values.value == "letter") kinds_.push_back(&values);
}

const Subject* Subjects::of(const Phrase& phrase) const {
  const Subject* before = nullptr;
  for (const Subject& subject : subjects_) {
    if (subject.extent.holds(phrase.extent.from)) return &subject;
    if (subject.extent.from < phrase.extent.from) {
      before = &subject;
      continue;
    }
    const std::string_view between = std::string_view(said_.rest)
                                         .substr(0, subject.extent.from)
                                         .substr(std::min(phrase.extent.to, subject.extent.from));
    const bool leads_to_it =
        subject.is_declared && between.find_first_not_of("~ ") == std::string_view::npos;
    return before == nullptr || (leads_to_it && between.size() <= 1) ? &subject : before;
  }
  return before;
}

}  // namespace upsolve::statement
