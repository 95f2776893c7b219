// Markdown becomes HTML, which may already be most of it. Markdown knows no maths, and would take
// the underscores and backslashes of a formula for its own, so those are hidden from it first.
#include <cmark.h>
#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <memory>

#include "statement/markup/page.hpp"
#include "support/text.hpp"

namespace upsolve::statement {
namespace {

/// Where the formula that starts a text ends. Zero if no formula starts it.
std::size_t length_of_a_formula(std::string_view text) {
  text = text.substr(0, kLongestFormula);
  const std::string_view opening =
      text.substr(0, text.starts_with("\\(") ? 2 : text.find_first_not_of('$'));
  if (opening.empty()) return 0;
  const std::size_t end = text.find(opening == "\\(" ? "\\)" : opening, opening.size());
  if (end == std::string_view::npos || text.substr(0, end).find("</") != std::string_view::npos)
    return 0;
  return end + opening.size();
}

std::string with_formulas_hidden(std::string_view markdown) {
  std::string hidden;
  bool is_fenced = false;
  bool is_in_a_pre = false;
  for (const std::string_view line : lines(markdown)) {
    if (line.starts_with("```")) is_fenced = !is_fenced;
    std::size_t formula_end = 0;
    bool is_code = is_fenced;
    for (std::size_t at = 0; at < line.size(); ++at) {
      if (at >= formula_end && !is_fenced && line[at] == '`') is_code = !is_code;
      if (at >= formula_end && !is_code) formula_end = at + length_of_a_formula(line.substr(at));
      if (at < formula_end && std::string_view("_*\\[]<>`").find(line[at]) != std::string::npos) {
        hidden += fmt::format("&#{};", static_cast<int>(line[at]));
      } else {
        hidden += line[at];
      }
    }
    // An empty line would end a block of HTML, and leave the rest of a sample to Markdown.
    const std::size_t last_pre = is_fenced ? std::string_view::npos : line.rfind("<pre");
    if (last_pre != std::string_view::npos) is_in_a_pre = line.starts_with('<');
    if (line.find("</pre>", last_pre == std::string_view::npos ? 0 : last_pre) !=
        std::string_view::npos)
      is_in_a_pre = false;
    hidden += is_in_a_pre ? "&#10;" : "\n";
  }
  return hidden;
}

}  // namespace

Page page_of_markdown(std::string_view markdown) {
  // doocs/leetcode has the site's HTML between these, and then solutions, which are left out.
  constexpr std::string_view kStart = "<!-- description:start -->";
  markdown = markdown.substr(0, markdown.find("<!-- description:end -->"));
  refuse_if_too_long(markdown.size());
  const std::size_t html_start = std::min(markdown.find(kStart), markdown.size());
  const std::string source = with_formulas_hidden(markdown.substr(0, html_start));
  const std::unique_ptr<char, decltype(&std::free)> html(
      cmark_markdown_to_html(source.data(), source.size(), CMARK_OPT_UNSAFE), &std::free);
  return page_of_html(std::string(html.get()).append(markdown.substr(html_start)));
}

}  // namespace upsolve::statement
