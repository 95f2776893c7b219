#include "view/terminal/problem.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "support/text.hpp"
#include "support/translation.hpp"
#include "view/text/columns.hpp"
#include "view/text/credit.hpp"

namespace upsolve::view {
namespace {

std::string indented(std::string_view text) {
  std::string block;
  for (const std::string_view line : lines(text)) {
    block += line.empty() ? "\n" : "  " + printable(line) + '\n';
  }
  return block;
}

/// Markdown reads well as it is, except for the marks of its headings.
std::string statement_text(std::string_view markdown, const Style& style) {
  std::string text;
  for (const std::string_view line : lines(markdown)) {
    const std::size_t marks = line.find_first_not_of('#');
    const bool heading = marks > 0 && marks < line.size() && line[marks] == ' ';
    text += heading ? style.paint(Ink::bold, printable(line.substr(marks + 1))) : printable(line);
    text += '\n';
  }
  return text;
}

std::string limits_table(const model::JudgeLimits& judge,
                         std::span<const model::Allowance> languages) {
  std::string table;
  for (const model::Allowance& language : languages) {
    const model::Limits limits = judge.for_language(language);
    table +=
        tr("{:<10} {:>5g} s {:>5} MB", language.title, limits.seconds, limits.megabytes) + '\n';
  }
  if (judge.assumed) table += tr("The judge publishes no limits, so these are assumed.");
  return table;
}

std::string methods_table(std::span<const model::Description::Method> methods) {
  std::size_t name_width = 0;
  for (const model::Description::Method& method : methods)
    name_width = std::max(name_width, method.name.size());
  std::string table;
  for (const model::Description::Method& method : methods) {
    table += fmt::format("{}  {}\n", padded(method.name, name_width), method.summary);
  }
  return table;
}

std::string_view judge_id(const model::Description& problem) {
  return problem.aliases.empty() ? std::string_view() : problem.aliases.front();
}

std::string title_line(const model::Description& problem, const Style& style) {
  std::string line = style.paint(
      Ink::bold,
      one_line(problem.title.empty() ? problem.name : problem.name + ": " + problem.title));
  if (!problem.aliases.empty()) line += fmt::format(" ({})", judge_id(problem));
  return line + '\n';
}

std::string method_names(const model::Description& problem) {
  std::string names;
  for (const model::Description::Method& method : problem.methods) {
    names += (names.empty() ? "" : ", ") + method.name;
  }
  return problem.solution.empty() ? names : tr("{}; --solution explains them", names);
}

}  // namespace

std::string problem_list(std::span<const model::Description> problems, const Style& style) {
  std::size_t name_width = 0;
  std::size_t id_width = 0;
  for (const model::Description& problem : problems) {
    name_width = std::max(name_width, problem.name.size());
    id_width = std::max(id_width, judge_id(problem).size());
  }
  std::string list;
  for (const model::Description& problem : problems) {
    list += fmt::format("{}  {}  {}\n", style.paint(Ink::bold, padded(problem.name, name_width)),
                        padded(judge_id(problem), id_width), problem.summary);
  }
  return list;
}

std::string problem_page(const model::Description& problem,
                         std::span<const model::Allowance> languages, const Style& style) {
  std::string page = title_line(problem, style);
  if (!problem.statement.empty()) page += '\n' + statement_text(problem.statement, style);

  const auto section = [&](std::string_view title, std::string_view text) {
    page += fmt::format("\n{}\n{}", style.paint(Ink::bold, title), indented(text));
  };
  if (!problem.url.empty()) section(tr("Statement"), one_line(problem.url));
  if (problem.collection)
    section(tr("From"), one_line(in_words(*problem.collection)) + '\n' + one_line(problem.folder));
  if (!problem.format.empty()) section(tr("Input format"), problem.format);
  std::string limits = limits_table(problem.limits, languages);
  if (const auto& derived = problem.rules.derived_time) {
    limits = tr("{} MB, and {:g} times the time of the slowest accepted submission",
                problem.limits.base.megabytes, derived->multiplier);
  }
  section(tr("Limits"), limits);
  if (!problem.methods.empty()) {
    section(tr("Methods (the first is the default)"), method_names(problem));
  }
  for (const model::Description::Example& example : problem.examples) {
    section(tr("Example input"), example.input);
    section(tr("Example output"), example.output);
    if (!problem.methods.empty()) break;  // A built-in problem's further examples are its tests.
  }
  return page;
}

std::string solution_page(const model::Description& problem, const Style& style) {
  return fmt::format("{}\n{}\n{}\n{}", title_line(problem, style),
                     statement_text(problem.solution, style),
                     style.paint(Ink::bold, tr("Methods (the first is the default)")),
                     indented(methods_table(problem.methods)));
}

}  // namespace upsolve::view
