// What a statement says of its input, before any of it is tested against the samples.
#pragma once

#include <string>
#include <vector>

#include "statement/facts/variables.hpp"
#include "statement/maths/items.hpp"
#include "statement/sections.hpp"

namespace upsolve::statement {

struct Claim {
  /// "compare", or the meaning of a phrase such as "distinct".
  std::string meaning;
  std::string value;        ///< The relation, or the value of the phrase.
  std::vector<Term> terms;  ///< The two sides, or what the phrase is said of.
  std::vector<Term> arguments;
  std::vector<Claim> conditions;  ///< The comparisons under which it holds.
  Origin origin;
  bool is_over_all_cases = false;
  bool is_a_formula = false;  ///< Otherwise a phrase says it.
  /// It may be misread, or speak of something else. It fills a gap where the samples allow, and
  /// nothing is assumed where they do not.
  bool is_a_hint = false;
};

/// A sentence, with the phrases that were found in it.
struct Said {
  Sentence sentence;
  Section section = Section::input;
  std::vector<Phrase> phrases;
  std::string rest;  ///< The skeleton without those phrases.
  bool is_understood = true;

  const Phrase* first(std::string_view meaning) const;
  std::vector<const Item*> argument(const Phrase& phrase, const std::string& name) const;
  /// The one term of an argument, which may be a number that is written as a word.
  std::optional<Term> term_of(const Phrase& phrase, const std::string& name,
                              Language language) const;
  /// Whether no phrase has taken an item.
  bool is_free(const Item& item) const { return rest[item.at] == '<'; }
  /// Whether a place lies in the words that only explain a value: "— the number of ...".
  bool is_in_a_description(std::size_t at) const;
};

struct Facts {
  Language language = Language::english;
  std::vector<Said> sentences;
  Variables variables;
  std::vector<Claim> claims;
};

Facts facts_of(const Sections& sections);

// The steps of that, each in a file of its own.

/// From the blocks that show the layout, as AtCoder's do. False if there are none.
bool declare_from_blocks(const std::vector<Block>& input, Facts& facts);
void declare_from_prose(Facts& facts);
void add_claims(std::size_t sentence, Facts& facts);

}  // namespace upsolve::statement
