#include "view/terminal/table.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "support/text.hpp"
#include "support/translation.hpp"
#include "view/terminal/extra_output.hpp"
#include "view/text/columns.hpp"
#include "view/text/crash_cause.hpp"
#include "view/text/credit.hpp"
#include "view/text/hints.hpp"
#include "view/text/sentences.hpp"
#include "view/text/spacing.hpp"
#include "view/text/verdict.hpp"

namespace upsolve::view {
namespace {

/// A longer name is not cut, since any part of a path may be what tells two learners apart. It only
/// pushes its own row aside.
constexpr std::size_t kMostNameColumns = 60;
constexpr std::size_t kVerdictColumns = 13;
constexpr std::size_t kInputsColumns = 7;
constexpr std::size_t kExampleColumns = 22;
constexpr std::size_t kFindingColumns = 72;

/// A text's words on one line, with "/" for its line ends.
std::string in_short(std::string_view text, std::size_t columns) {
  std::string joined;
  for (const std::string_view line : lines(text)) {
    const auto parts = words(line);
    if (parts.empty()) continue;
    joined += fmt::format("{}{}", joined.empty() ? "" : " / ", fmt::join(parts, " "));
  }
  return clipped(one_line(joined), columns);
}

/// Empty past the last word.
std::string word_at(std::string_view output, std::size_t position) {
  const auto all = words(output);
  return position < all.size() ? one_line(all[position]) : "";
}

std::string word_in_short(std::string_view word, std::string_view other) {
  return word.empty() ? std::string(tr("nothing"))
                      : '"' + clipped_at_difference(word, other, 20) + '"';
}

std::string what_went_wrong(const model::Counterexample& found) {
  if (const auto& answer = found.difference.answer) {
    return tr("also printed \"{}\"", in_short(extra_text(found.actual, *answer), 40));
  }
  if (const auto spacing = visible_spacing(found)) {
    return tr("line {}: expected {}, got {}", spacing->line, spacing->expected.naming,
              spacing->actual.naming);
  }
  const auto& position = found.difference.word;
  if (!position) return "";
  const std::string wanted = word_at(found.expected_with_heading(), *position);
  const std::string printed = word_at(found.actual, *position);
  return tr("expected {}, got {}", word_in_short(wanted, printed), word_in_short(printed, wanted));
}

/// Compilers often lead with "In function…", and Python with the place alone.
std::string_view first_error_line(std::string_view message) {
  const auto all = lines(message);
  const auto error = std::ranges::find_if(all, [](std::string_view line) {
    return line.find("error:") != line.npos || line.find("Error:") != line.npos;
  });
  return error == all.end() ? message : *error;
}

}  // namespace

std::string marks_of(const model::Report& report, const Style& style) {
  std::string marks;
  if (report.earlier_failure_fixed) {
    marks += style.paint(Ink::green, tr("[the earlier failure is fixed]")) + ' ';
  }
  if (const std::string limit = limit_of_pass(report); !limit.empty()) {
    marks += style.paint(Ink::yellow, '[' + limit + ']') + ' ';
  }
  if (may_be_another_problem(report))
    marks += style.paint(Ink::yellow, tr("[is this the right problem?]")) + ' ';
  if (report.counterexample && report.counterexample->near_miss != model::NearMiss::none) {
    marks +=
        style.paint(Ink::yellow, fmt::format("[{}]", in_words(report.counterexample->near_miss))) +
        ' ';
  }
  if (report.diagnosis && !report.diagnosis->lines.empty())
    marks += style.paint(Ink::bold, tr("[line {}]",
                                       fmt::to_string(fmt::join(report.diagnosis->lines, ", ")))) +
             ' ';
  if (!report.adaptations.empty()) marks += style.paint(Ink::yellow, tr("[adapted]")) + ' ';
  if (!report.warnings.empty()) {
    const std::string count = tr_counted(std::ssize(report.warnings), "warning");
    marks += style.paint(Ink::yellow, '[' + count + ']') + ' ';
  }
  if (!report.sandbox) marks += style.paint(Ink::yellow, tr("[no sandbox]")) + ' ';
  return marks;
}

std::string finding_in_short(const model::Report& report) {
  if (const std::string_view reason = reason_in_short(report); !reason.empty())
    return std::string(reason);
  const Sentences said(report);
  std::string text;
  if (report.message) {
    text = first_error_line(said.message);
  } else if (report.verdict == model::Verdict::undefined_behaviour) {
    text = said.ending;
  } else if (const std::string exception = exception_of(report);
             !exception.empty() && report.counterexample) {
    text = fmt::format("{} ({})", exception, said.ending);
    if (!said.diagnosis.empty()) text += ". " + said.diagnosis;
  } else if (report.diagnosis && (report.diagnosis->mistake || !report.counterexample)) {
    text = said.diagnosis;
  } else if (report.counterexample) {
    text = said.ending.empty() ? what_went_wrong(*report.counterexample) : said.ending;
    if (!said.diagnosis.empty()) text += ". " + said.diagnosis;
  }
  return in_short(text, kFindingColumns);
}

Table::Table(std::span<const model::Report> rows, const Style& style)
    : style_(style), guesses_(guesses_in(rows)) {
  const auto widest = [&](std::string_view title, std::string model::Report::*name) {
    std::size_t columns = width(title);
    for (const model::Report& report : rows)
      columns = std::max(columns, width(one_line(report.*name)));
    return std::min(columns, kMostNameColumns);
  };
  solution_width_ = widest(tr("program"), &model::Report::solution);
  if (std::ranges::adjacent_find(rows, std::not_equal_to(), &model::Report::problem) !=
      rows.end()) {
    problem_width_ = widest(tr("problem"), &model::Report::problem);
  }
}

std::string Table::heading() const {
  const std::string titles =
      fmt::format("{}  {}  {:>{}}  {}  {}", names(tr("problem"), tr("program")),
                  padded(tr("verdict"), kVerdictColumns), tr("inputs"), kInputsColumns,
                  padded(tr("counterexample"), kExampleColumns), tr("notes"));
  std::string text;
  for (const std::string& guess : guesses_) text += one_line(guess) + '\n';
  return text + (text.empty() ? "" : "\n") + style_.paint(Ink::bold, titles) + '\n';
}

std::string Table::row(const model::Report& report) {
  ++verdicts_[report.verdict];
  const std::string problem = problem_width_ > 0 ? one_line(report.problem) + ", " : "";
  if (report.diagnosis && report.diagnosis->mistake) {
    groups_[{problem + one_line(*report.diagnosis->mistake), ""}].push_back(
        one_line(report.solution));
  } else if (const auto& found = report.counterexample; is_refuted(report)) {
    groups_[{problem + tr("the input \"{}\"", in_short(found->input, kExampleColumns)),
             found->input}]
        .push_back(one_line(report.solution));
  }
  if (report.collection) credits_.insert(in_words(*report.collection));
  const std::string example =
      is_refuted(report) ? in_short(report.counterexample->input, kExampleColumns) : "";
  // A verdict that is wider than its column takes the spare room of the next two.
  const std::string verdict = in_words(report.verdict);
  const std::size_t room =
      kVerdictColumns + kInputsColumns - std::min(width(verdict), kVerdictColumns + kInputsColumns);
  const std::string middle = fmt::format("{:>{}}  {}", with_commas(report.inputs), room, example);
  std::string line = fmt::format("{}  {}  {}  {}{}", names(report.problem, report.solution),
                                 style_.paint(ink_of(report.verdict), verdict),
                                 padded(middle, room + 2 + kExampleColumns),
                                 marks_of(report, style_), finding(report));
  line.erase(line.find_last_not_of(' ') + 1);
  return line + '\n';
}

std::string Table::footing(std::span<const std::string> skipped) const {
  std::int64_t programs = 0;
  std::vector<std::string> tallies;
  for (const auto& [verdict, count] : verdicts_) {
    programs += count;
    tallies.push_back(in_words(model::message("tally", count, in_words(verdict))));
  }
  std::string text =
      fmt::format("\n{}: {}\n", tr_counted(programs, "program"), fmt::join(tallies, ", "));
  std::multimap<std::size_t, std::string, std::greater<>> shared;
  for (const auto& [cause, members] : groups_) {
    if (members.size() > 1)
      shared.emplace(members.size(), tr("{} share {}: {}", members.size(), cause.first,
                                        fmt::to_string(fmt::join(members, ", "))));
  }
  for (const auto& [size, line] : shared) text += line + '\n';
  for (std::size_t at = 0; at < notes_.size(); ++at) {
    text += tr("Note {}: {}", at + 1, notes_[at]) + '\n';
  }
  for (const std::string& credit : credits_)
    text += fmt::format("{} {}\n", tr("From:"), one_line(credit));
  for (const std::string& file : skipped) text += tr("Skipped {}", one_line(file)) + '\n';
  return text;
}

std::string Table::names(std::string_view problem, std::string_view solution) const {
  const std::string first =
      problem_width_ > 0 ? padded(one_line(problem), problem_width_) + "  " : "";
  return first + padded(one_line(solution), solution_width_);
}

std::string Table::finding(const model::Report& report) {
  if (report.message && report.verdict == model::Verdict::not_run) {
    // A long cause goes under the table, once: cut short, it would lose its remedy.
    std::string cause = in_short(Sentences(report).message, 2000);
    if (width(cause) <= kFindingColumns) return cause;
    const auto number = std::ranges::find(notes_, cause) - notes_.begin();
    if (number == std::ssize(notes_)) notes_.push_back(std::move(cause));
    return tr("see note {}", number + 1);
  }
  return finding_in_short(report);
}

}  // namespace upsolve::view
