#include "view/terminal/located.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <span>

#include "support/text.hpp"
#include "support/translation.hpp"
#include "view/text/columns.hpp"

namespace upsolve::view {
namespace {

constexpr std::size_t kColumnsOfCode = 100;
constexpr std::size_t kMostLinesListed = 12;

std::string code(std::string_view line) { return clipped(one_line(line), kColumnsOfCode); }

std::string edit_lines(const std::optional<model::LineEdit>& edit, const Style& style) {
  if (!edit) return "";
  std::string text = fmt::format("  {}:\n", what_it_does(*edit));
  if (!edit->from.empty()) text += "  " + style.paint(Ink::red, "- " + code(edit->from)) + '\n';
  if (!edit->to.empty()) text += "  " + style.paint(Ink::green, "+ " + code(edit->to)) + '\n';
  return text;
}

std::string listed_lines(std::span<const int> numbers) {
  const bool are_too_many = numbers.size() > kMostLinesListed;
  return fmt::format("{}{}",
                     fmt::join(are_too_many ? numbers.first(kMostLinesListed) : numbers, ", "),
                     are_too_many ? ", …" : "");
}

}  // namespace

std::string located_lines(const model::Diagnosis& diagnosis, const std::string& path,
                          const std::string& grounds, const Style& style) {
  if (diagnosis.lines.empty()) return "";
  const std::vector<std::string_view> source = lines(diagnosis.source);
  std::string text;
  for (const int number : diagnosis.lines) {
    const std::string_view line =
        number > 0 && number <= std::ssize(source) ? source[number - 1] : "";
    const std::size_t indent = std::min(line.find_first_not_of(" \t"), line.size());
    const bool is_a_gap = diagnosis.lacks_a_statement && text.empty();
    text += fmt::format(
        "{} {}\n",
        style.paint(Ink::bold, fmt::format("{}:{}:{}:", one_line(path), number, indent + 1)),
        is_a_gap ? tr("a statement may be missing between lines {} and {}", number - 1, number)
                 : code(line.substr(indent)));
  }
  if (!grounds.empty()) text += one_line(grounds) + '\n';
  return text + edit_lines(diagnosis.edit, style) + edit_lines(diagnosis.second_edit, style) + '\n';
}

std::string what_it_does(const model::LineEdit& edit) {
  if (edit.from.empty()) return tr("Add before line {}", edit.line);
  return edit.to.empty() ? tr("Delete line {}", edit.line) : tr("Change line {}", edit.line);
}

std::vector<std::string> how_the_runs_differ(const model::RightInput& right) {
  std::vector<std::string> sentences;
  if (const auto& more = right.lines_only_in_the_failure; !more.empty())
    sentences.push_back(tr("Lines that run only on the failing input: {}.", listed_lines(more)));
  if (const auto& more = right.lines_only_here; !more.empty())
    sentences.push_back(tr("Lines that run only on this one: {}.", listed_lines(more)));
  return sentences;
}

}  // namespace upsolve::view
