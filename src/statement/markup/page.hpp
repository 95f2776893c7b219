// What is left of a statement once its markup is gone. Nothing after this knows a judge's HTML.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace upsolve::statement {

/// In a block's text, each of these stands before and after its kind of span. Maths is in TeX.
constexpr char kMathsMark = '\x01';
constexpr char kCodeMark = '\x02';
/// Stands for a picture, which may hold a formula that cannot be read.
constexpr std::string_view kPicture = "\uFFFC";

/// Refuses a source, or a part of one, that is too long to be read quickly. No statement is.
void refuse_if_too_long(std::size_t bytes, std::size_t lines_or_blocks = 0);
/// In bytes. A dollar with no partner within this distance starts no formula.
constexpr std::size_t kLongestFormula = 1500;

struct Block {
  enum class Kind { heading, paragraph, list_item, preformatted };

  Kind kind = Kind::paragraph;
  std::string text;  ///< Only a preformatted one has line ends.

  bool operator==(const Block&) const = default;
};

/// The cells of a table. Its text is among the blocks too.
struct Grid {
  std::string caption;  ///< The text that stands right before it.
  std::vector<std::vector<std::string>> rows;
};

struct Page {
  std::string title;
  std::string url;
  std::vector<Block> blocks;
  std::vector<std::string> notes;  ///< What had to be mended to read it.
  std::vector<Grid> grids;
};

/// Puts marks in place of the dollars and the \( \) around formulas.
std::string with_maths_marked(std::string_view text);

std::string without_marks(std::string text);

/// With single spaces between its words, and none at its ends.
std::string on_one_line(std::string_view text);

// Each kind of markup has a file of its own. These throw UserError.
Page page_of_html(std::string_view html);
Page page_of_markdown(std::string_view markdown);
Page page_of_latex(std::string_view latex);
Page page_of_plain_text(std::string_view text);

}  // namespace upsolve::statement
