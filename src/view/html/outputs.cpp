#include "view/html/outputs.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/text.hpp"
#include "support/translation.hpp"
#include "view/html/cutting.hpp"
#include "view/html/document.hpp"
#include "view/text/columns.hpp"
#include "view/text/spacing.hpp"

namespace upsolve::view {
namespace {

/// A box scrolls if it has more.
constexpr std::ptrdiff_t kLinesOfABox = 13;

std::string italic_html(std::string_view text) { return fmt::format("<i>{}</i>", html_text(text)); }

/// The content of a box, and whether that is the whole text.
struct BoxContent {
  std::string html;
  bool is_cut = false;
  std::ptrdiff_t lines = 0;

  void add(std::string_view text) {
    html += html_text(text);
    lines += std::ranges::count(text, '\n');
  }

  void leave_out(std::size_t bytes) {
    if (bytes == 0) return;
    html += italic_html(tr("({} left out)", tr_counted(static_cast<std::int64_t>(bytes), "byte")));
    is_cut = true;
  }

  void add_head(std::string_view text, std::string_view head) {
    add(head);
    leave_out(text.size() - head.size());
  }

  void add_tail(std::string_view text, std::string_view tail) {
    leave_out(text.size() - tail.size());
    add(tail);
  }

  void add_head(std::string_view text, std::size_t limit) {
    add_head(text, matching_heads({text, ""}, limit)[0]);
  }

  void add_tail(std::string_view text, std::size_t limit) {
    add_tail(text, matching_tails({text, ""}, limit)[0]);
  }
};

/// Expected, then actual.
using BoxPair = std::array<BoxContent, 2>;
using RangePair = std::array<model::ByteRange, 2>;

/// The heading tells of a cut, since the place of the cut may be scrolled out of sight.
std::string box_html(std::string_view title, const BoxContent& content) {
  std::string heading(title);
  if (content.is_cut) {
    heading += fmt::format(" <span class=\"cut\">{}</span>", tr("only a part is shown"));
  } else if (content.lines > kLinesOfABox) {
    heading += fmt::format(" <span class=\"length\">{}</span>", tr_counted(content.lines, "line"));
  }
  // A browser drops one line end after <pre>. This is that one, so the text keeps its own.
  return fmt::format("<div class=\"text\">{}<pre tabindex=\"0\">\n{}</pre></div>",
                     heading.empty() ? "" : fmt::format("<h3>{}</h3>", heading),
                     content.html.empty() ? italic_html(tr("(nothing)")) : content.html);
}

BoxContent both_ends(std::string_view text, std::size_t limit) {
  const std::size_t middle = letter_start(text, std::min(text.size(), limit / 2));
  BoxContent box;
  box.add(text.substr(0, middle));
  box.add_tail(text.substr(middle), limit / 2);
  return box;
}

void add_heads(BoxPair& boxes, TextPair texts, std::size_t limit) {
  const TextPair heads = matching_heads(texts, limit);
  for (std::size_t side = 0; side < 2; ++side) boxes[side].add_head(texts[side], heads[side]);
}

/// An empty range stands for the end of its text.
BoxPair with_ranges_marked(TextPair texts, RangePair ranges, std::size_t limit) {
  TextPair before;
  TextPair marked;
  TextPair after;
  for (std::size_t side = 0; side < 2; ++side) {
    const auto [begin, end] = ranges[side];
    before[side] = begin == end ? texts[side] : texts[side].substr(0, begin);
    marked[side] = texts[side].substr(begin, end - begin);
    after[side] = begin == end ? "" : texts[side].substr(end);
  }
  BoxPair boxes;
  const TextPair tails = matching_tails(before, limit / 2);
  for (std::size_t side = 0; side < 2; ++side) {
    BoxContent& box = boxes[side];
    box.add_tail(before[side], tails[side]);
    box.html += marked[side].empty()
                    ? fmt::format("<mark class=\"end\">{}", tr("(the output ends here)"))
                    : "<mark>";
    box.add_head(marked[side], limit / 4);
    box.html += "</mark>";
  }
  add_heads(boxes, after, limit / 4);
  return boxes;
}

/// The word at one position of each text. Empty past the last.
TextPair words_at(TextPair texts, std::size_t position) {
  for (std::string_view& text : texts) {
    const auto all = words(text);
    text = position < all.size() ? all[position] : text.substr(text.size());
  }
  return texts;
}

/// In words too long to take in at a glance, the mark starts where they differ.
RangePair ranges_to_mark(TextPair texts, TextPair wrong) {
  constexpr std::size_t kLongestMarkedStart = 20;
  const std::size_t shorter = std::min(wrong[0].size(), wrong[1].size());
  const std::size_t shared = std::ranges::mismatch(wrong[0], wrong[1]).in1 - wrong[0].begin();
  const std::size_t skipped =
      shared > kLongestMarkedStart ? letter_start(wrong[0], std::min(shared, shorter - 1)) : 0;
  RangePair ranges;
  for (std::size_t side = 0; side < 2; ++side) {
    const std::size_t begin = wrong[side].begin() - texts[side].begin();
    ranges[side] = {begin + skipped, begin + wrong[side].size()};
  }
  return ranges;
}

std::string wrong_word_note(std::string_view actual, TextPair wrong) {
  const auto quoted = [&](std::size_t side) {
    return '"' + clipped_at_difference(one_line(wrong[side]), one_line(wrong[1 - side]), 24) + '"';
  };
  const std::string wanted = wrong[0].empty() ? std::string(tr("nothing more")) : quoted(0);
  if (words(actual).empty()) return tr("Expected {}, but nothing was printed.", wanted);
  if (wrong[1].empty()) return tr("Expected {} next, but the output ends.", wanted);
  return tr("First difference, on line {}: expected {}, got {}.",
            std::count(actual.begin(), wrong[1].begin(), '\n') + 1, wanted, quoted(1));
}

BoxPair with_extra_marked(TextPair texts, model::ByteRange answer, std::size_t limit) {
  BoxPair boxes;
  BoxContent& actual = boxes[1];
  const auto mark = [&](std::string_view extra, std::string_view tag) {
    if (!words(extra).empty()) actual.html += tag;
  };
  const std::string_view before = texts[1].substr(0, answer.begin);
  const std::string_view after = texts[1].substr(answer.end);
  mark(before, "<mark>");
  actual.add_tail(before, limit / 2);
  mark(before, "</mark>");
  add_heads(boxes, {texts[0], texts[1].substr(answer.begin, answer.end - answer.begin)}, limit / 2);
  mark(after, "<mark>");
  actual.add_head(after, limit / 2);
  mark(after, "</mark>");
  return boxes;
}

std::string leniency_html(const model::Comparison& comparison, bool by_checker) {
  if (by_checker)
    return aside_html(
        tr("A checker judged the output, and may accept other answers than the expected one."));
  std::string html;
  if (const auto& tolerance = comparison.tolerance) {
    html = aside_html(
        tolerance->is_one_number()
            ? tr("Real numbers may be off by {}, absolute or relative.", tolerance->absolute)
            : tr("Real numbers may have an absolute error of {}, or a relative error of {}.",
                 tolerance->absolute, tolerance->relative));
  }
  return comparison.ignore_case ? html + aside_html(tr("Upper and lower case count as the same."))
                                : html;
}

std::string compared_html(const model::Counterexample& found, std::size_t limit) {
  const std::string expected = found.expected_with_heading();
  const TextPair texts = {expected, found.actual};
  const bool goes_on = found.truncated && found.actual.size() >= found.errors.size();
  BoxPair boxes;
  std::string note;
  if (const auto& answer = found.difference.answer) {
    boxes = with_extra_marked(texts, *answer, limit);
    note = tr("The extra text is marked.");
  } else if (const auto& position = found.difference.word) {
    const TextPair wrong = words_at(texts, *position);
    boxes = with_ranges_marked(texts, ranges_to_mark(texts, wrong), limit);
    note = wrong_word_note(found.actual, wrong);
  } else if (const auto spacing = visible_spacing(found)) {
    boxes = with_ranges_marked({spacing->expected.text, spacing->actual.text},
                               {spacing->expected.mark, spacing->actual.mark}, limit);
    note = tr("First difference, on line {}: expected {}, got {}.", spacing->line,
              spacing->expected.naming, spacing->actual.naming);
    note += fmt::format(" {}", tr(kSpacingLegend));
  } else {
    // The last word of an output that was not kept whole may be only a part of one.
    add_heads(boxes, texts, goes_on ? std::min(limit, found.actual.size() - 1) : limit);
  }
  if (goes_on) {
    boxes[1].html += italic_html(tr("(the rest was not kept)"));
    boxes[1].is_cut = true;
  }
  return fmt::format("<div class=\"pair outputs\">{}{}</div>{}", box_html(tr("Expected"), boxes[0]),
                     box_html(tr("Actual"), boxes[1]), aside_html(note));
}

}  // namespace

std::string aside_html(std::string_view note) {
  return fmt::format("<p class=\"aside\">{}</p>", html_text(note));
}

std::string text_html(std::string_view title, std::string_view text, std::size_t limit) {
  BoxContent box;
  box.add_head(text, limit);
  return box_html(title, box);
}

std::string outputs_html(const model::Counterexample& found, std::size_t limit, bool by_checker) {
  std::string html;
  if (found.transcript) {
    html = box_html(tr("Dialogue"), both_ends(*found.transcript, limit)) +
           aside_html(tr("< is from the interactor, and > from the program."));
  } else if (found.expected) {
    html = compared_html(found, limit) + leniency_html(found.comparison, by_checker);
  } else {
    html = text_html(tr("Actual"), found.actual, limit);
  }
  if (!words(found.errors).empty()) {
    // Java names the exception at the start of a trace, and Python at the end.
    html += box_html(tr("Standard error"), both_ends(found.errors, limit));
  }
  if (found.truncated)
    html += aside_html(tr("Only the first 64 KB of what the program printed were kept."));
  return html;
}

}  // namespace upsolve::view
