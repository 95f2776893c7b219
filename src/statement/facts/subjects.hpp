// What a sentence's phrases are said of: the names in it, the values that it declares, a sum, or
// words such as "these numbers", which stand for the values that were declared last.
#pragma once

#include <algorithm>
#include <vector>

#include "statement/facts/facts.hpp"

namespace upsolve::statement {

/// The meanings of the phrases that give a bound.
constexpr std::string_view kBounds = "least most above below exactly between";

struct Subject {
  Extent extent;
  std::vector<Term> terms;
  bool is_declared = false;
  bool is_a_pronoun = false;
};

class Subjects {
 public:
  Subjects(std::size_t sentence, const Facts& facts)
      : index_(sentence),
        said_(facts.sentences[sentence]),
        variables_(facts.variables),
        language_(facts.language) {
    find();
  }

  /// An adjective stands inside or before its noun, and any other phrase after its subject. Null
  /// where the sentence has no subject.
  const Subject* of(const Phrase& phrase) const;
  /// The variables that were declared together last, at or before a place.
  std::vector<Term> last_declared(std::size_t at, bool wants_text) const;
  /// The terms of those items that name a variable.
  std::vector<Term> terms_of(const std::vector<const Item*>& items) const;
  bool is_known(const Term& term) const;
  /// Whether a noun only says what kind of thing a known variable is, as in "S is a string".
  bool tells_a_kind(const Phrase& noun) const { return std::ranges::count(kinds_, &noun) > 0; }
  /// Whether the sentence declares any variable.
  bool declares() const;
  /// Whether the input has a variable that is known to be a text.
  bool has_a_text() const;

 private:
  void find();
  void add_declared(const Phrase& values);
  bool has_a_bound_between(const Subject& earlier, const Subject& later) const;

  std::size_t index_;
  const Said& said_;
  const Variables& variables_;
  Language language_;
  std::vector<Subject> subjects_;  ///< In the order of the sentence.
  std::vector<const Phrase*> kinds_;
};

}  // namespace upsolve::statement
