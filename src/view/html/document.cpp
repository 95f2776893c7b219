#include "view/html/document.hpp"

#include <fmt/format.h>

#include <initializer_list>

#include "support/text.hpp"
#include "support/translation.hpp"
#include "view/embedded.hpp"
#include "view/html/explanation_json.hpp"
#include "view/text/columns.hpp"

namespace upsolve::view {
namespace {

std::string page_files(std::initializer_list<std::string_view> names) {
  std::string text;
  for (const std::string_view name : names) text += embedded(fmt::format("html/assets/{}", name));
  return text;
}

void append_escaped(std::string& html, std::string_view line) {
  for (const char letter : one_line(line)) {
    switch (letter) {
      case '&': html += "&amp;"; break;
      case '<': html += "&lt;"; break;
      case '>': html += "&gt;"; break;
      case '"': html += "&quot;"; break;
      default: html += letter;
    }
  }
}

}  // namespace

std::string html_text(std::string_view bytes) {
  std::string html;
  for (auto end = bytes.find('\n'); end != std::string_view::npos; end = bytes.find('\n')) {
    const std::string_view line = bytes.substr(0, end);
    append_escaped(html, line.ends_with('\r') ? line.substr(0, end - 1) : line);
    html += '\n';
    bytes.remove_prefix(end + 1);
  }
  append_escaped(html, bytes);
  return html;
}

std::string distinct_name(std::string_view bytes) {
  constexpr std::size_t kLongestLetter = 4;
  std::string name;
  while (!bytes.empty()) {
    std::string letter;
    append_utf8(letter, code_points(bytes.substr(0, kLongestLetter)).front());
    const bool is_valid = bytes.starts_with(letter);
    name += is_valid ? letter : fmt::format("\\x{:02x}", static_cast<unsigned char>(bytes[0]));
    bytes.remove_prefix(is_valid ? letter.size() : 1);
  }
  return name;
}

std::string html_data(std::string_view id, std::string_view json) {
  return fmt::format("<script type=\"application/json\" id=\"{}\">{}</script>\n", id, json);
}

std::string html_document(std::string_view title, std::string_view body) {
  const std::string script =
      page_files({"dom.js", "unpack.js", "palette.js", "sketch.js", "scene.js", "focus.js",
                  "overview.js", "figure.js", "grid.js", "bars.js", "number_line.js", "stage.js",
                  "player.js", "roster.js", "main.js"});
  return fmt::format(
      fmt::runtime(embedded("html/assets/frame.html")), fmt::arg("lang", code_of(current_locale())),
      fmt::arg("title", html_text(title)), fmt::arg("body", body),
      fmt::arg("needs_script", tr("The pictures need JavaScript. Open this file in a browser.")),
      fmt::arg("styles", page_files({"page.css", "picture.css", "report.css"})),
      fmt::arg("words", packed(translations_used_in(script))), fmt::arg("script", script));
}

std::string explanation_html(const model::Description& problem,
                             const model::Explanation& explanation) {
  const std::string title = tr("{}, step by step", problem.name);
  return html_document(
      title, fmt::format(R"(<h1>{}</h1><p class="aside">{}</p>)"
                         R"(<section class="card player" data-explanation="steps"></section>{})",
                         html_text(title), html_text(tr(problem.summary)),
                         html_data("steps", packed(explanation))));
}

}  // namespace upsolve::view
