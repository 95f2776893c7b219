#include "statement/functions/description.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>
#include <utility>

#include "statement/maths/tokens.hpp"
#include "statement/regex.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"

namespace upsolve::statement::functions {
namespace {

constexpr std::size_t kMostArguments = 16;

std::string with_plain_spaces(std::string_view text) {
  std::string plain;
  for (const char32_t point : code_points(without_marks(std::string(text)))) {
    if (point != 0x200B) append_utf8(plain, is_invisible(point) ? U' ' : point);
  }
  return plain;
}

std::string meaning_of_a_block(const Block& block, Language language) {
  if (block.text.starts_with("Input:")) return "examples";
  if (block.kind == Block::Kind::preformatted) return "";
  const std::string own = Table::of(language).meaning_of(
      "function-headings", on_one_line(folded(with_plain_spaces(block.text))));
  return own.empty() ? meaning_of_a_heading(block.text) : own;
}

/// None where the input has a section of its own.
std::optional<Sections> sorted_blocks(const Page& page) {
  const auto is_korean = [](const Block& block) {
    return !meaning_of_a_heading(block.text).empty() && is_hangul(code_points(block.text)[0]);
  };
  Sections sections;
  if (std::ranges::any_of(page.blocks, is_korean)) sections.language = Language::korean;
  Section section = Section::story;
  for (const Block& block : page.blocks) {
    const std::string meaning = meaning_of_a_block(block, sections.language);
    const bool has_examples = sections.blocks.contains(Section::notes);
    const bool has_constraints = sections.blocks.contains(Section::constraints);
    if (meaning == "input" && (!has_examples || block.kind == Block::Kind::heading))
      return std::nullopt;
    if (is_listed(meaning, "examples sample-input sample-output")) {
      section = Section::notes;
    } else if (meaning == "constraints" ||
               (meaning == "notes" && has_examples && !has_constraints &&
                folded(block.text).starts_with("note"))) {
      section = Section::constraints;
      continue;
    } else if (meaning == "story" && section == Section::story) {
      // What stands before the story is the site's own.
      sections.blocks[Section::other] = std::exchange(sections.blocks[Section::story], {});
      continue;
    } else if (meaning == "end" && (has_examples || has_constraints)) {
      section = Section::other;
    }
    if (block.kind != Block::Kind::heading || section != Section::constraints)
      sections.blocks[section].push_back(block);
  }
  return sections;
}

/// Reads what follows one "Input:". Returns whether it names an argument.
bool add_labelled_example(std::string_view text, Description& description) {
  static const RE2 name_label(R"([\s,]*([A-Za-z_]\w*)\s*=)");
  static const RE2 output_label(R"([\s,.]*(?:Output:?\s*)+)");
  static const RE2 more_output(R"(^ *,)");
  const auto take = [&](const RE2& label, auto*... parts) {
    re2::StringPiece rest = for_re2(text);
    const bool is_there = RE2::Consume(&rest, label, parts...);
    text = {rest.data(), rest.size()};
    return is_there;
  };
  Example example;
  std::vector<std::string> names;
  for (std::string name; names.size() < kMostArguments && take(name_label, &name);) {
    std::optional<Value> value = take_value(text);
    if (!value) return true;
    names.push_back(name);
    example.arguments.push_back(std::move(*value));
  }
  if (names.empty() || !take(output_label)) return !names.empty();
  example.result = take_value(text);
  description.has_an_odd_result |= !example.result || RE2::PartialMatch(for_re2(text), more_output);
  if (description.names.empty()) description.names = names;
  if (names.size() == description.names.size()) description.examples.push_back(std::move(example));
  return true;
}

/// Returns whether any example has the shape of a call, of the calls of a class, or of
/// the tables of a database.
bool add_labelled_examples(Description& description) {
  static const RE2 calls(R"(^\s*\[\s*"[A-Z]\w*"\s*,[^\]]*\]\s*\[\s*\[|^\s*\w+ table:\s*\+-)");
  std::string text;
  for (const Block& block : description.sections.of(Section::notes)) {
    const bool is_a_label = block.kind == Block::Kind::heading && block.text.starts_with("Sample ");
    text += with_plain_spaces(block.text).substr(is_a_label ? block.text.find(' ') : 0) + "\n";
  }
  constexpr std::string_view kLabel = "Input";
  bool has_a_call = false;
  for (std::size_t at = 0; (at = text.find(kLabel, at)) != std::string::npos;) {
    at = std::min(text.find_first_not_of(": ", at + kLabel.size()), text.size());
    const std::string_view rest = std::string_view(text).substr(at);
    has_a_call |=
        add_labelled_example(rest, description) || RE2::PartialMatch(for_re2(rest), calls);
  }
  return has_a_call;
}

std::optional<Value> value_in_a_cell(const std::string& cell) {
  static const RE2 grouped(R"(\s*-?\d{1,3}(,\d{3})+\s*)");
  std::string plain = with_plain_spaces(cell);
  if (RE2::FullMatch(plain, grouped)) std::erase(plain, ',');
  std::string_view rest = plain;
  std::optional<Value> value = take_value(rest);
  return words(rest).empty() ? value : std::nullopt;
}

/// A table has a column for each argument, and a last one for the result.
bool add_table_of_examples(const Grid& grid, Description& description) {
  static const RE2 identifier(R"([A-Za-z_]\w*)");
  if (grid.rows.size() < 2 || grid.rows[0].size() < 2 || grid.rows[0].size() > kMostArguments)
    return false;
  std::vector<std::string> names;
  for (const std::string& header : std::span(grid.rows[0]).first(grid.rows[0].size() - 1)) {
    names.push_back(on_one_line(header));
    if (!RE2::FullMatch(names.back(), identifier))
      names.back() = fmt::format("argument{}", names.size());
  }
  for (const std::vector<std::string>& row : std::span(grid.rows).subspan(1)) {
    Example example;
    for (const std::string& cell : row) {
      if (example.result) example.arguments.push_back(std::move(*example.result));
      example.result = value_in_a_cell(cell);
      if (!example.result) break;
    }
    if (example.result && example.arguments.size() == names.size())
      description.examples.push_back(std::move(example));
  }
  if (!description.examples.empty()) description.names = std::move(names);
  return !description.examples.empty();
}

bool add_tabled_examples(const Page& page, Description& description) {
  const auto follows_its_heading = [&](const Grid& grid) {
    return meaning_of_a_heading(grid.caption) == "examples" &&
           add_table_of_examples(grid, description);
  };
  const auto ends_with_a_result = [&](const Grid& grid) {
    return !grid.rows.empty() && !grid.rows[0].empty() &&
           is_listed(in_lower_case(on_one_line(grid.rows[0].back())), "result return answer") &&
           add_table_of_examples(grid, description);
  };
  return description.sections.language == Language::korean &&
         (std::ranges::any_of(page.grids, follows_its_heading) ||
          std::ranges::any_of(page.grids, ends_with_a_result));
}

std::string title_of(const Page& page) {
  static const RE2 numbered(R"(\d+\. [^.]{1,100}|\[[^\]]+\] .+ - \d+)");
  static const RE2 labels(R"(^\[[^\]]+\] |^코딩테스트 연습 - | - (\d+|LeetCode)$)");
  const auto first = std::ranges::find_if(page.blocks, [&](const Block& block) {
    return block.kind != Block::Kind::list_item && RE2::FullMatch(block.text, numbered);
  });
  std::string title = page.title;
  if (title.empty() && first != page.blocks.end()) title = without_marks(first->text);
  RE2::GlobalReplace(&title, labels, "");
  return title;
}

}  // namespace

std::optional<Description> description_of(const Page& page, std::string_view source,
                                          bool has_tests) {
  static const RE2 link(
      R"(\]\((https://(?:leetcode\.com/problems|[a-z.]*programmers\.co\.kr/learn/courses)/[^)\s]+)\))");
  std::optional<Sections> sections = sorted_blocks(page);
  if (!sections) return std::nullopt;
  Description description{title_of(page), page.url, std::move(*sections), page.notes};
  if (description.url.empty()) RE2::PartialMatch(for_re2(source), link, &description.url);
  // Every problem of LeetCode is one, though those on SQL and the shell show no call.
  if (!add_labelled_examples(description) && !add_tabled_examples(page, description) &&
      !description.url.starts_with("https://leetcode.") && !has_tests)
    return std::nullopt;
  // Where an output ends is plain from its brackets.
  std::erase_if(description.notes,
                [](const std::string& note) { return note.starts_with(tr("A sample's output")); });
  return description;
}

}  // namespace upsolve::statement::functions
