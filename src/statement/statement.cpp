#include "statement/statement.hpp"

#include <filesystem>

#include "statement/facts/facts.hpp"
#include "statement/fitting/rules.hpp"
#include "statement/functions/function.hpp"
#include "statement/judging.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"

namespace upsolve::statement {
namespace {

/// Of all that a statement says outside its samples. The longest real ones have a tenth of that.
constexpr std::size_t kMostBytesOfText = 100'000;

Page page_of(std::string_view text, Markup markup) {
  switch (markup) {
    case Markup::html: return page_of_html(text);
    case Markup::markdown: return page_of_markdown(text);
    case Markup::latex: return page_of_latex(text);
    case Markup::plain: break;
  }
  return page_of_plain_text(text);
}

void refuse_too_much_text(const Sections& sections) {
  std::size_t bytes = 0;
  for (const auto& [section, blocks] : sections.blocks) {
    for (const Block& block : blocks) bytes += section == Section::other ? 0 : block.text.size();
  }
  if (bytes > kMostBytesOfText)
    throw UserError(tr("it has too much text for one problem's statement"));
}

void refuse_what_is_no_statement(const Sections& sections) {
  refuse_too_much_text(sections);
  if (!sections.blocks.contains(Section::input) &&
      !sections.blocks.contains(Section::interaction) && sections.samples.empty())
    throw UserError(
        tr("it has neither a section on the input nor a sample, so it is no statement"));
}

}  // namespace

Markup markup_of(std::string_view file_name, std::string_view text) {
  const std::string extension = in_lower_case(std::filesystem::path(file_name).extension());
  if (is_listed(extension, ".html .htm .xhtml")) return Markup::html;
  if (is_listed(extension, ".md .markdown")) return Markup::markdown;
  if (extension == ".tex") return Markup::latex;
  const auto has = [&](std::string_view part) { return text.find(part) != std::string_view::npos; };
  if (has("\\InputFile") || has("\\section*{") || has("\\section{")) return Markup::latex;
  if (has("\n## ") || has("\n```")) return Markup::markdown;
  return has("</p>") || has("</div>") ? Markup::html : Markup::plain;
}

Statement read(std::string_view text, Markup markup, std::vector<Sample> samples,
               const std::optional<model::Signature>& function) {
  if (text.size() > kMostBytes)
    throw UserError(tr("it is larger than the limit of {} MB", kMostBytes >> 20));
  const std::optional<std::string> converted = from_utf16(text);
  if (converted) text = *converted;
  if (text.find('\0') != std::string_view::npos) throw UserError(tr("it is not text"));
  const Page page = page_of(without_marks(valid_utf8(without_byte_order_mark(text))), markup);
  if (page.blocks.empty()) throw UserError(tr("it has no text"));
  refuse_if_too_long(0, page.blocks.size());
  if (auto description = functions::description_of(page, text, function && !samples.empty())) {
    refuse_too_much_text(description->sections);
    return functions::read_function(std::move(*description), samples, function);
  }
  Sections sections = sections_of(page);
  if (sections.samples.empty()) sections.samples = std::move(samples);
  refuse_what_is_no_statement(sections);

  Statement statement{page.title, page.url, as_markdown(sections), sections.samples,
                      judging_of(page, sections)};
  if (statement.title.empty() && page.blocks.front().kind == Block::Kind::heading &&
      meaning_of_a_heading(page.blocks.front().text).empty())
    statement.title = without_marks(page.blocks.front().text);
  statement.notes = page.notes;
  if (statement.judging.is_interactive) {
    statement.rules.why_none =
        tr("the problem is interactive, so its samples do not show its input");
  } else {
    statement.rules = rules_of(facts_of(sections), statement.samples);
  }
  return statement;
}

}  // namespace upsolve::statement
