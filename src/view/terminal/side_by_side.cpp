// Outputs are compared by words, so the word that differs may stand on a different line in each.
// Each side is therefore a pane of its own, scrolled so that the two words come out on one row.

#include "view/terminal/side_by_side.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "support/text.hpp"
#include "support/translation.hpp"
#include "view/text/columns.hpp"

namespace upsolve::view {
namespace {

constexpr std::size_t kPaneColumns = 36;
constexpr std::ptrdiff_t kPaneRows = 7;

/// One output, and the place in it that has to be in view.
struct Pane {
  std::vector<std::string_view> lines;
  std::optional<std::string_view> word;  ///< None where the output ends before it.
  std::ptrdiff_t line = 0;
  std::size_t column = 0;
  std::size_t skipped = 0;  ///< The columns of the word that lie before `column`.

  std::size_t word_width() const { return word ? width(one_line(*word)) - skipped : 1; }

  /// Moves the mark past the start that a long word shares with the other pane's.
  void skip_shared_start(const Pane& other) {
    if (!word || !other.word) return;
    const std::size_t shared = shared_width(one_line(*word), one_line(*other.word));
    if (shared < kPaneColumns / 2 - 2) return;
    skipped = shared;
    column += shared;
  }

  /// Where this output ends a line too soon, marks the line that it lacks.
  void mark_a_missing_line(const Pane& other) {
    if (word || lines.empty() || !other.word || other.column > 0) return;
    ++line;
    column = 0;
  }

  std::size_t first_column() const {
    const bool in_view = column + std::min(word_width(), kPaneColumns / 2) < kPaneColumns;
    return in_view ? 0 : column - kPaneColumns / 3;
  }

  /// The row at a distance from the word's own.
  std::string row(std::ptrdiff_t distance) const {
    if (lines.empty() && distance == 0) return std::string(tr("(nothing)"));
    const std::ptrdiff_t at = line + distance;
    if (at < 0 || at >= std::ssize(lines)) return "";
    return clipped(one_line(lines[at]), kPaneColumns, first_column());
  }

  std::string carets() const {
    const std::size_t indent = column - first_column();
    return std::string(indent, ' ') +
           std::string(std::clamp<std::size_t>(word_width(), 1, kPaneColumns - indent), '^');
  }
};

Pane pane_at(std::string_view output, std::optional<std::size_t> position) {
  const auto all_words = words(output);
  if (all_words.empty()) return {};
  Pane pane{.lines = lines(output)};
  while (words(pane.lines.back()).empty()) pane.lines.pop_back();
  if (!position) return pane;

  if (*position < all_words.size()) pane.word = all_words[*position];
  const char* place = pane.word ? pane.word->begin() : all_words.back().end();
  pane.line = std::count(output.begin(), place, '\n');
  pane.column = width(one_line({pane.lines[pane.line].begin(), place})) + (pane.word ? 0 : 1);
  return pane;
}

Pane pane_at(const VisibleOutput& output) {
  const std::string_view text = output.text;
  const std::string_view before = text.substr(0, output.mark.begin);
  return {.lines = lines(text),
          .word = text.substr(output.mark.begin, output.mark.end - output.mark.begin),
          .line = std::ranges::count(before, '\n'),
          .column = width(one_line(before.substr(before.rfind('\n') + 1)))};
}

std::string name_difference(const Pane& expected, const Pane& actual) {
  const auto quoted = [](const Pane& pane, const Pane& other) {
    return '"' +
           clipped_at_difference(one_line(*pane.word), one_line(other.word.value_or("")), 24) + '"';
  };
  const std::string wanted =
      expected.word ? quoted(expected, actual) : std::string(tr("nothing more"));
  if (actual.lines.empty()) return tr("Expected {}, but nothing was printed.", wanted);
  if (!actual.word) return tr("Expected {} next, but the output ends.", wanted);
  return tr("First difference, on line {}: expected {}, got {}.", actual.line + 1, wanted,
            quoted(actual, expected));
}

struct PaneRow {
  std::string left;
  std::string right;
  std::optional<Ink> left_ink;
  std::optional<Ink> right_ink;
};

std::string draw_rows(const std::vector<PaneRow>& rows, const Style& style) {
  const auto inked = [&](std::optional<Ink> ink, const std::string& text) {
    return ink ? style.paint(*ink, text) : text;
  };
  std::size_t left_width = 0;
  for (const PaneRow& row : rows) left_width = std::max(left_width, width(row.left));

  std::string text;
  for (const PaneRow& row : rows) {
    text += fmt::format("  {} |{}{}\n", inked(row.left_ink, padded(row.left, left_width)),
                        row.right.empty() ? "" : " ", inked(row.right_ink, row.right));
  }
  return text;
}

std::string draw_panes(const Pane& left, const Pane& right, bool marked, const Style& style) {
  // Rows are counted from the marked one, which stays in the middle where both ends are far.
  const auto rest = [](const Pane& pane) { return std::ssize(pane.lines) - pane.line; };
  const std::ptrdiff_t top = -std::max(left.line, right.line);
  const std::ptrdiff_t bottom = std::max({rest(left), rest(right), std::ptrdiff_t{1}});
  const std::ptrdiff_t first = std::max(top, std::min(-kPaneRows / 2, bottom - kPaneRows));
  const std::ptrdiff_t end = std::min(bottom, first + kPaneRows);

  std::vector<PaneRow> rows = {
      {std::string(tr("Expected")), std::string(tr("Actual")), Ink::bold, Ink::bold}};
  if (first > top) {
    rows.push_back(
        {lines_above(left.line + first), lines_above(right.line + first), Ink::faint, Ink::faint});
  }
  for (std::ptrdiff_t distance = first; distance < end; ++distance) {
    rows.push_back({left.row(distance), right.row(distance)});
    if (marked && distance == 0) {
      rows.push_back({left.carets(), right.carets(), Ink::green, Ink::red});
    }
  }
  if (end < bottom) {
    rows.push_back(
        {lines_below(rest(left) - end), lines_below(rest(right) - end), Ink::faint, Ink::faint});
  }
  return draw_rows(rows, style);
}

}  // namespace

std::string lines_above(std::ptrdiff_t count) {
  return count > 0 ? tr("({} above)", tr_counted(count, "line")) : "";
}

std::string lines_below(std::ptrdiff_t count) {
  return count > 0 ? tr("({} below)", tr_counted(count, "line")) : "";
}

std::string side_by_side(std::string_view expected, std::string_view actual,
                         std::optional<std::size_t> difference, const Style& style) {
  Pane left = pane_at(expected, difference);
  Pane right = pane_at(actual, difference);
  left.mark_a_missing_line(right);
  right.mark_a_missing_line(left);
  left.skip_shared_start(right);
  right.skip_shared_start(left);
  return draw_panes(left, right, difference.has_value(), style) +
         (difference ? "  " + name_difference(left, right) + '\n' : "");
}

std::string side_by_side(const SpacingDifference& difference, const Style& style) {
  return draw_panes(pane_at(difference.expected), pane_at(difference.actual), true, style) +
         fmt::format("  {}\n  {}\n",
                     tr("First difference, on line {}: expected {}, got {}.", difference.line,
                        difference.expected.naming, difference.actual.naming),
                     style.paint(Ink::faint, tr(kSpacingLegend)));
}

}  // namespace upsolve::view
