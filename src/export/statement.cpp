// Both statements are rendered from one Markdown text. What a user wrote enters it only as code
// blocks and text nodes, which cmark escapes.

#include "export/statement.hpp"

#include <cmark.h>
#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <memory>

#include "support/text.hpp"

namespace upsolve::packaging {
namespace {

constexpr std::string_view kLostText = "[?]";

using MarkdownNode = std::unique_ptr<cmark_node, decltype(&cmark_node_free)>;

std::string adopted(char* rendered) {
  const std::unique_ptr<char, decltype(&std::free)> owner(rendered, std::free);
  return owner.get();
}

MarkdownNode parsed_markdown(const std::string& markdown) {
  return {cmark_parse_document(markdown.data(), markdown.size(), CMARK_OPT_DEFAULT),
          cmark_node_free};
}

MarkdownNode text_node(const std::string& text) {
  MarkdownNode node(cmark_node_new(CMARK_NODE_TEXT), cmark_node_free);
  cmark_node_set_literal(node.get(), text.c_str());
  return node;
}

std::string as_html(const MarkdownNode& node) {
  return adopted(cmark_render_html(node.get(), CMARK_OPT_DEFAULT));
}

std::string as_tex(const MarkdownNode& node) {
  return adopted(cmark_render_latex(node.get(), CMARK_OPT_DEFAULT, 0));
}

/// Indented, since no text can end such a block as it could end a fenced one.
std::string code_block(std::string_view text) {
  std::string block = "\n";
  for (const std::string_view line : lines(text)) block += "    " + printable(line) + "\n";
  return block + "\n";
}

std::string replaced_everywhere(std::string text, std::string_view from, std::string_view to) {
  for (std::size_t at = text.find(from); at != std::string::npos;
       at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

std::string statement_markdown(const check::Problem& problem,
                               std::span<const std::string> narrowings) {
  std::string markdown = problem.description.statement;
  if (!problem.description.format.empty())
    markdown += "\n## Input format and bounds\n" + code_block(problem.description.format);
  if (!narrowings.empty()) markdown += "These tests also keep to:\n";
  for (const std::string& narrowing : narrowings) markdown += code_block(narrowing);
  if (const auto comparison = problem.checker->comparison(); comparison && comparison->tolerance) {
    const model::Tolerance& error = *comparison->tolerance;
    markdown += error.is_one_number()
                    ? fmt::format("\nAn absolute or relative error of at most {} is accepted.\n",
                                  error.absolute)
                    : fmt::format(
                          "\nAn absolute error of at most {} is accepted, and so is a relative one "
                          "of at most {}.\n",
                          error.absolute, error.relative);
  }
  return markdown;
}

/// pdflatex stops at a character that it has no glyph for. It has those of Latin alphabets, whose
/// first byte is at most 0xC5, and common punctuation. A run of any others becomes "[?]".
std::string settable(std::string text) {
  text = replaced_everywhere(replaced_everywhere(std::move(text), "≤", "<="), "≥", ">=");
  std::string kept;
  for (std::size_t at = 0, end = 0; at < text.size(); at = end) {
    for (end = at + 1; end < text.size() && (text[end] & 0xC0) == 0x80;) ++end;
    const std::string_view letter = std::string_view(text).substr(at, end - at);
    if ((letter.front() & 0xFF) <= 0xC5 || is_listed(letter, "– — ‘ ’ “ ” …")) {
      kept += letter;
    } else if (!kept.ends_with(kLostText)) {
      kept += kLostText;
    }
  }
  return kept;
}

/// The name of a user's problem is a path, such as "." or "contest/b/".
std::string last_part_of(const std::string& name) {
  const std::filesystem::path path = std::filesystem::absolute(name).lexically_normal();
  return (path.has_filename() ? path : path.parent_path()).filename();
}

}  // namespace

std::string title_of(const model::Description& problem) {
  std::string title = printable(problem.title.empty() ? last_part_of(problem.name) : problem.title);
  std::ranges::replace(title, '\n', ' ');
  return title;
}

std::string ascii_title_of(const model::Description& problem) {
  const std::string title = title_of(problem);
  const bool ascii = std::ranges::all_of(title, [](unsigned char byte) { return byte <= '~'; });
  return ascii ? title : settable(printable(last_part_of(problem.name)));
}

std::string statement_html(const check::Problem& problem, std::span<const std::string> narrowings,
                           std::span<const TestCase> samples) {
  std::string markdown = statement_markdown(problem, narrowings);
  for (const TestCase& sample : samples) {
    markdown += "\n## Sample input\n" + code_block(sample.input);
    markdown += "## Sample output\n" + code_block(sample.answer);
  }
  return fmt::format(
      "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
      "<title>{0}</title>\n</head>\n<body>\n<h1>{0}</h1>\n{1}</body>\n</html>\n",
      as_html(text_node(title_of(problem.description))), as_html(parsed_markdown(markdown)));
}

std::string statement_tex(const check::Problem& problem, std::span<const std::string> narrowings,
                          std::vector<std::string>& notes) {
  // A picture's file is not in the package, so only its caption stays.
  const std::string markdown =
      settable(replaced_everywhere(statement_markdown(problem, narrowings), "![", "["));
  if (markdown.find(kLostText) != markdown.npos)
    notes.push_back(
        fmt::format("the statement has {} for text that pdflatex cannot set", kLostText));
  std::string body = as_tex(parsed_markdown(markdown));
  body = replaced_everywhere(std::move(body), "\\subsection{", "\\section*{");
  body = replaced_everywhere(std::move(body), "×", "$\\times$");
  return fmt::format(
      "\\problemname{{{}}}\n\n{}",
      replaced_everywhere(as_tex(text_node(ascii_title_of(problem.description))), "\n", ""), body);
}

}  // namespace upsolve::packaging
