#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "inputs/validator/structure/layouts.hpp"

namespace upsolve::inputs::editing {

/// Items in a row. A dimension of size n has `scale` * n + `offset` of them.
struct Run {
  enum class Unit { cases, lines, words, letters };

  Unit unit = Unit::lines;
  Span lines;             ///< Words and letters repeat on each of these, as the columns of a table.
  std::size_t place = 0;  ///< On its line, of the first word, or of the word with the letters.
  std::size_t scale = 1;
  int offset = 0;
  std::vector<std::size_t> case_starts;  ///< The first line of each case, and the line after all.
};

/// Words that play one part: a single value, a list, or a column. No count is among them.
struct Field {
  enum class Kind { single, list, column };

  Kind kind = Kind::single;
  Span lines;
  std::size_t role = 0;  ///< The same for this part in every case, and mostly in other inputs.
  std::vector<std::uint32_t> words;
  /// The extremes, if every word is a whole number and not negative.
  std::optional<std::size_t> least, most;
  bool is_text = false;  ///< Its letters are counted, so even digits are no number.
};

/// One size of an input, such as n, with all that grows and shrinks with it.
struct Dimension {
  std::optional<std::size_t> count;  ///< The word that announces it.
  std::size_t size = 0;
  std::vector<Run> runs;
  Span fields;  ///< Those of its case, which may refer to its items.
  /// The first of two columns that may hold edges between its items.
  std::optional<std::size_t> edges;
  bool doubtful = false;  ///< Nothing suggests that the size can change.
};

/// A guess at the structure of a text. Only the validator can say whether it is right.
struct Reading {
  std::shared_ptr<const Document> document;
  std::vector<Dimension> dimensions;  ///< The cases come first, and lines before words and letters.
  std::vector<Field> fields;

  /// Whether the field's values could be positions in the dimension.
  static bool may_refer(const Field& field, const Dimension& dimension) {
    return field.most && !field.is_text && *field.most <= dimension.size;
  }
  /// The value of one of the field's words, unless it is a string.
  std::optional<Number> number(const Field& field, std::size_t word) const {
    return field.is_text ? std::nullopt : document->number(word);
  }
  /// Whether the field holds each of 0..n-1, or of 1..n, once.
  bool is_permutation(const Field& field) const;
  /// 0 or 1: the number of the dimension's first item.
  std::size_t first_number(const Dimension& dimension) const;
  /// The dimension whose items are these lines, if there is one.
  const Dimension* owner_of(Span lines) const;
};

constexpr int kReadings = 4;

/// Guess number `choice`, of which 0 is the likeliest. It is empty if there are not that many. The
/// guesses are the first two of the layouts that fit the text, the text's own layout, and one that
/// takes each line by itself.
Reading read(std::shared_ptr<const Document> document, const Layouts& layouts, int choice = 0);

}  // namespace upsolve::inputs::editing
