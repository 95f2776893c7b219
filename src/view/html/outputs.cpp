#include "view/html/outputs.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "support/text.hpp"
#include "view/html/document.hpp"
#include "view/text/spacing.hpp"

namespace upsolve::view {
namespace {

std::string bytes_left_out(std::size_t count) {
  return fmt::format("<i>({} left out)</i>", counted(static_cast<std::int64_t>(count), "byte"));
}

std::string head_html(std::string_view text, std::size_t limit) {
  if (text.size() <= limit) return html_text(text);
  const std::size_t end = letter_start(text, limit);
  return html_text(text.substr(0, end)) + bytes_left_out(text.size() - end);
}

std::string tail_html(std::string_view text, std::size_t limit) {
  if (text.size() <= limit) return html_text(text);
  const std::size_t begin = letter_start(text, text.size() - limit);
  return bytes_left_out(begin) + html_text(text.substr(begin));
}

std::string both_ends_html(std::string_view text, std::size_t limit) {
  const std::size_t middle = letter_start(text, std::min(text.size(), limit / 2));
  return html_text(text.substr(0, middle)) + tail_html(text.substr(middle), limit / 2);
}

std::string box_html(std::string_view title, std::string_view content) {
  // A browser drops one line end after <pre>. This is that one, so the text keeps its own.
  return fmt::format("<div class=\"text\">{}<pre tabindex=\"0\">\n{}</pre></div>",
                     title.empty() ? "" : fmt::format("<h3>{}</h3>", title),
                     content.empty() ? "<i>(nothing)</i>" : content);
}

/// An empty span stands for the end of the text.
std::string with_span_marked(std::string_view text, model::ByteRange span, std::size_t limit) {
  if (span.begin == span.end) {
    return tail_html(text, limit) + "<mark class=\"end\">(the output ends here)</mark>";
  }
  return fmt::format("{}<mark>{}</mark>{}", tail_html(text.substr(0, span.begin), limit / 2),
                     head_html(text.substr(span.begin, span.end - span.begin), limit / 4),
                     head_html(text.substr(span.end), limit / 4));
}

std::string with_word_marked(std::string_view text, std::size_t position, std::size_t limit) {
  const auto all = words(text);
  if (position >= all.size()) return with_span_marked(text, {}, limit);
  const auto begin = static_cast<std::size_t>(all[position].data() - text.data());
  return with_span_marked(text, {begin, begin + all[position].size()}, limit);
}

std::string with_extra_marked(std::string_view text, model::ByteRange answer, std::size_t limit) {
  const auto marked = [](std::string_view extra, const std::string& html) {
    return words(extra).empty() ? html : "<mark>" + html + "</mark>";
  };
  const std::string_view before = text.substr(0, answer.begin);
  const std::string_view after = text.substr(answer.end);
  return marked(before, tail_html(before, limit / 2)) +
         head_html(text.substr(answer.begin, answer.end - answer.begin), limit / 2) +
         marked(after, head_html(after, limit / 2));
}

}  // namespace

std::string text_html(std::string_view title, std::string_view text, std::size_t limit) {
  return box_html(title, head_html(text, limit));
}

std::string outputs_html(const model::Counterexample& found, std::size_t limit) {
  std::string html = text_html("Actual", found.actual, limit);
  if (found.transcript) {
    html = box_html("Dialogue", both_ends_html(*found.transcript, limit)) +
           "<p class=\"aside\">&lt; is from the interactor, and &gt; from the program.</p>";
  } else if (found.expected) {
    const std::string right = found.expected_with_heading();
    std::string expected = head_html(right, limit);
    std::string note;
    if (const auto& answer = found.difference.answer) {
      html = box_html("Actual", with_extra_marked(found.actual, *answer, limit));
      note = "The extra text is marked.";
    } else if (const auto& position = found.difference.word) {
      expected = with_word_marked(right, *position, limit);
      html = box_html("Actual", with_word_marked(found.actual, *position, limit));
      note = "The first difference is marked.";
    } else if (const auto spacing = visible_spacing(found)) {
      expected = with_span_marked(spacing->expected.text, spacing->expected.mark, limit);
      html =
          box_html("Actual", with_span_marked(spacing->actual.text, spacing->actual.mark, limit));
      note = fmt::format("The first difference is marked. {}", kSpacingLegend);
    }
    html = fmt::format(R"(<div class="pair outputs">{}{}</div><p class="aside">{}</p>)",
                       box_html("Expected", expected), html, note);
  }
  if (!words(found.errors).empty()) {
    // Java names the exception at the start of a trace, and Python at the end.
    html += box_html("Standard error", both_ends_html(found.errors, limit));
  }
  if (found.truncated) {
    html += "<p class=\"aside\">Only the first 64 KB of what the program printed were kept.</p>";
  }
  return html;
}

}  // namespace upsolve::view
