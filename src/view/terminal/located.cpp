#include "view/terminal/located.hpp"

#include <fmt/format.h>

#include "support/text.hpp"
#include "support/translation.hpp"
#include "view/text/columns.hpp"

namespace upsolve::view {
namespace {

constexpr std::size_t kColumnsOfCode = 100;

std::string code(std::string_view line) { return clipped(one_line(line), kColumnsOfCode); }

}  // namespace

std::string located_lines(const model::Diagnosis& diagnosis, const std::string& grounds,
                          const Style& style) {
  if (diagnosis.lines.empty()) return "";
  const std::vector<std::string_view> source = lines(diagnosis.source);
  std::string text;
  for (const int number : diagnosis.lines) {
    std::string_view line = number > 0 && number <= std::ssize(source) ? source[number - 1] : "";
    line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
    text += fmt::format("{} {}\n", style.paint(Ink::bold, tr("Line {}:", number)), code(line));
  }
  text += one_line(grounds);
  if (diagnosis.hides_an_edit) text += fmt::format(" {}", tr("--reveal shows it."));
  if (const auto& edit = diagnosis.edit) {
    text += fmt::format("\n  {}\n  {}", style.paint(Ink::red, "- " + code(edit->from)),
                        style.paint(Ink::green, "+ " + code(edit->to)));
  }
  return text + (text.ends_with('\n') ? "\n" : "\n\n");
}

}  // namespace upsolve::view
