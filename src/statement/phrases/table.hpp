// The phrases of each language are data: a file NAME.phrases, which english.phrases explains.
#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace upsolve::statement {

enum class Language { english, korean, romanian };
constexpr Language kLanguages[] = {Language::english, Language::korean, Language::romanian};

/// A part of a text, in bytes.
struct Extent {
  std::size_t from = 0;
  std::size_t to = 0;

  bool holds(std::size_t at) const { return from <= at && at < to; }
};

/// One place where a row of a table has matched.
struct Phrase {
  std::string meaning;  ///< The row's first word, up to any colon.
  std::string value;    ///< What follows that colon.
  Extent extent;
  std::map<std::string, Extent> arguments;
};

/// Any thread may use it.
class Table {
 public:
  static const Table& of(Language language);
  ~Table();

  /// Finds the phrases of one part of the table in a text whose words each stand between single
  /// spaces. The rows are tried in order, and each match is overwritten with tildes, so that a
  /// later row can neither use its words again nor be stopped by them. The result is in the order
  /// of the text.
  std::vector<Phrase> take(std::string_view part, std::string& text) const;
  /// The same for a text that is not needed afterwards.
  std::vector<Phrase> find(std::string_view part, std::string text) const {
    return take(part, text);
  }
  /// The first word of the first row that matches all of a text. Empty if none does.
  std::string meaning_of(std::string_view part, std::string_view text) const;

 private:
  struct Row;

  explicit Table(std::string_view source);
  std::span<const std::unique_ptr<Row>> rows(std::string_view part) const;

  std::map<std::string, std::vector<std::unique_ptr<Row>>, std::less<>> parts_;
};

/// In lower case and without Romanian's diacritics, which statements spell in several ways.
std::string folded(std::string_view word);

}  // namespace upsolve::statement
