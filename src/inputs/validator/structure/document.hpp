#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/input.hpp"

namespace upsolve::inputs::editing {

/// The positions from `from` up to, but without, `to`.
struct Span {
  std::size_t from = 0;
  std::size_t to = 0;

  std::size_t size() const { return to - from; }
};

/// 2.50 is {250, 2}. It has at most 19 digits.
struct Number {
  std::int64_t units = 0;
  int decimals = 0;

  /// The units of the number 1.
  std::int64_t one() const;
  long double value() const { return static_cast<long double>(units) / one(); }
  std::string spelling() const;
};

/// None unless the word is the number's own spelling, so "007" and "+7" are strings.
std::optional<Number> number_in(std::string_view word);

/// A text with an index of its lines and words. Words are numbered through the whole text.
class Document {
 public:
  explicit Document(model::Input input);

  static std::shared_ptr<const Document> of(std::string text);

  const model::Input& input() const { return input_; }
  const std::string& text() const { return input_.text(); }
  /// Blank lines at the end do not count.
  std::size_t lines() const { return lines_.size() - 1; }
  std::size_t words() const { return words_.size(); }

  /// These two also take the line after the last.
  std::size_t line_start(std::size_t line) const { return lines_[line].start; }
  std::size_t first_word(std::size_t line) const { return lines_[line].first_word; }
  std::size_t width(std::size_t line) const { return first_word(line + 1) - first_word(line); }

  Span bytes_of(std::size_t word) const { return {words_[word].from, words_[word].to}; }
  std::string_view word(std::size_t word) const;
  std::optional<Number> number(std::size_t which) const { return number_in(word(which)); }
  /// The value of a word that is a whole number and not negative.
  std::optional<std::size_t> natural(std::size_t word) const;

 private:
  struct Word {
    std::uint32_t from, to;
  };
  struct Line {
    std::uint32_t start, first_word;
  };

  model::Input input_;
  std::vector<Word> words_;
  std::vector<Line> lines_;
};

/// Changes to a document, which leave all its other bytes as they are. A change inside a part that
/// is dropped has no effect.
class Edit {
 public:
  explicit Edit(const Document& document) : document_(document) {}

  void replace(Span bytes, std::string with) { splices_.push_back({bytes, std::move(with)}); }
  void set(std::size_t word, std::string with);
  void set(std::size_t word, std::size_t value) { set(word, std::to_string(value)); }
  void swap_lines(std::size_t one, std::size_t other);
  void drop_lines(Span lines);
  /// `places` are counted from the start of the line.
  void drop_words(std::size_t line, Span places);

  std::string result();

 private:
  struct Splice {
    Span bytes;
    std::string with;
  };

  const Document& document_;
  std::vector<Splice> splices_;
};

}  // namespace upsolve::inputs::editing
