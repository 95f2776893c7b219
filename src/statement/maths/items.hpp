// Groups a sentence's tokens into items: a whole chain of inequalities, a list such as a_1, ...,
// a_n, a number. The sentence is then written with a placeholder for each item, as in " the line
// contains <V0> integers <V1> ( <R2> ) ", and the phrase tables match that skeleton.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "statement/maths/term.hpp"

namespace upsolve::statement {

struct Item {
  enum class Kind : char {
    variable = 'V',  ///< Also a list of it, such as a_1, ..., a_n.
    number = 'N',
    expression = 'E',
    literal = 'Q',
    tuple = 'T',
    set = 'S',
    range = 'G',  ///< Numbers such as 1, 2, ..., n.
    relation = 'R',
    query = 'L',   ///< The layout of a line, such as "1 l r": a tuple that starts with its tag.
    unread = 'X',  ///< A picture, or a relation whose sides do not parse.
  };

  Kind kind = Kind::variable;
  Term term;
  /// Of a list, the first and the last value of the subscript that changes. The term has an index
  /// in its place.
  std::optional<Term> first, last;
  std::optional<Term> last_term;  ///< Of a list, as it was written.
  bool is_one_word = false;       ///< The values of the list touch, as the letters of a word do.
  /// A chain has a group of terms on each side of each relation: 1 <= n, m <= 10.
  std::vector<std::vector<Term>> groups;
  std::vector<std::string> relations;
  std::size_t at = 0;  ///< In the skeleton.
};

struct Sentence {
  std::string text;  ///< As a person would read it.
  std::string skeleton;
  std::vector<Item> items;

  /// Those whose placeholders start within a part of the skeleton.
  std::vector<const Item*> items_in(Extent extent) const;
};

/// The tokens of each sentence.
std::vector<std::span<const Token>> split_into_sentences(std::span<const Token> tokens);
Sentence sentence_of(std::span<const Token> tokens, Language language);
std::vector<Sentence> sentences_of(std::string_view text, Language language);

/// The items on one line of a block that shows the input's layout.
std::vector<Item> cells_of(std::string_view line, Language language);

}  // namespace upsolve::statement
