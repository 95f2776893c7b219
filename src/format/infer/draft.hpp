// A format that is still being put together. A parsed Format holds compiled expressions and cannot
// be changed, so whatever makes or refines a format works on a draft, and prints that.
#pragma once

#include <string>
#include <vector>

namespace upsolve::format {

/// Its bounds, lengths and modifiers are written in the format language.
struct DraftField {
  enum class Form {
    number,
    text,    ///< One word over an alphabet.
    line,    ///< The rest of a line, spaces included.
    literal  ///< The name is the very word or number that the input holds.
  };

  std::string name;
  Form form = Form::number;
  std::string length;  ///< Of a list: "n", or "1..5" where it is free. Empty for one value.
  /// The bounds of a number, or of the length of a text. A text with only `low` has that length.
  std::string low, high;
  std::string alphabet;   ///< With its quotes.
  std::string values;     ///< Such as "tree(n)" or "{-1, 1}". It replaces the form and the bounds.
  std::string modifiers;  ///< Each after a space: " sorted distinct".
  std::vector<std::string> seen;  ///< The words that the samples have here.
};

struct DraftItem {
  enum class Kind {
    line,
    repeat,  ///< `text` stands between the keyword and the body.
    rows,    ///< A repeat around one field, printed as that field's first length: g[n][m].
    choice,  ///< Each line of the body is an option, and the body of that line has its rules.
    rule     ///< `text` is a whole statement, such as a `require`, or a comment.
  };

  Kind kind = Kind::line;
  std::vector<DraftField> fields;
  std::string text;
  std::vector<DraftItem> body;
  std::string comment;  ///< Printed at the end of its line.
};

struct Draft {
  std::vector<DraftItem> items;
  bool has_a_layout = true;  ///< Otherwise no layout fits the samples, and it takes any values.
};

/// The source of the format.
std::string print(const Draft& draft);

}  // namespace upsolve::format
