#include "view/data/csv.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "support/text.hpp"
#include "support/translation.hpp"
#include "view/text/crash_cause.hpp"
#include "view/text/hints.hpp"
#include "view/text/sentences.hpp"
#include "view/text/verdict.hpp"

namespace upsolve::view {
namespace {

/// Excel holds 32,767 characters in a cell, and spills the rest into new rows.
constexpr std::size_t kMostCellBytes = 16'000;

/// Spreadsheets set up for East Asia take the full-width signs too.
constexpr auto kFormulaSigns =
    std::to_array<std::string_view>({"=", "+", "-", "@", "＝", "＋", "－", "＠"});

bool starts_formula(std::string_view text) {
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t\n\"")));
  return std::ranges::any_of(kFormulaSigns,
                             [&](std::string_view sign) { return text.starts_with(sign); });
}

std::string csv_cell(std::string_view bytes) {
  std::string text = printable(fmt::format("{}", fmt::join(lines(bytes), "\n")));
  if (text.size() > kMostCellBytes) text = valid_utf8(text.substr(0, kMostCellBytes)) + "…";

  // A spreadsheet that expects semicolons or tabs does not see our quotes. It starts a cell after
  // each of those and on each line.
  std::string cell = "\"";
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool may_start_cell =
        at == 0 || text[at - 1] == ';' || text[at - 1] == '\t' || text[at - 1] == '\n';
    if (may_start_cell && starts_formula(std::string_view(text).substr(at))) cell += '\'';
    cell.append(text[at] == '"' ? 2 : 1, text[at]);
  }
  return cell + '"';
}

using CsvField = std::pair<std::string_view, std::string>;

std::vector<CsvField> csv_fields(const model::Report& report) {
  const auto found = report.counterexample.value_or(model::Counterexample{});
  const auto diagnosis = report.diagnosis.value_or(model::Diagnosis{});
  const Sentences said(report);
  std::vector<std::string> notes = hints_for(report);
  for (const std::string& sentence : found.assumed) notes.push_back("assumed: " + sentence);
  if (report.guess) notes.insert(notes.begin(), said.guess);
  if (std::string limit = limit_of_pass(report); !limit.empty()) notes.push_back(std::move(limit));
  return {
      {"problem", report.problem},
      {"solution", report.solution},
      {"language", report.language},
      {"verdict", std::string(model::name(report.verdict))},
      {"inputs", fmt::to_string(report.inputs)},
      {"runs", fmt::to_string(report.runs)},
      {"seconds", fmt::to_string(report.seconds)},
      {"seed", fmt::to_string(report.seed)},
      {"sandbox", fmt::to_string(report.sandbox)},
      {"input", found.input},
      {"expected", found.expected.value_or("")},
      {"actual", found.actual},
      {"ending", said.ending},
      {"mistake", diagnosis.mistake.value_or("")},
      {"diagnosis", said.diagnosis},
      {"message", said.message},
      {"adaptations", fmt::to_string(fmt::join(said.adaptations, "\n"))},
      {"warnings", fmt::to_string(fmt::join(said.warnings, "\n"))},
      {"earlier_failure_fixed", fmt::to_string(report.earlier_failure_fixed)},
      {"judged", report.judged ? fmt::to_string(*report.judged) : ""},
      {"exception", exception_of(report)},
      {"notes", fmt::to_string(fmt::join(notes, "\n"))},
      {"reason", report.reason ? std::string(model::name(*report.reason)) : ""},
  };
}

}  // namespace

std::string csv_table(std::span<const model::Report> reports) {
  const InLocale english(Locale::english);
  std::vector<std::string> cells;
  for (const auto& [title, value] : csv_fields({})) cells.emplace_back(title);
  // Without the byte-order mark, Excel reads the file in the system's own encoding.
  std::string table = fmt::format("\uFEFF{}\r\n", fmt::join(cells, ","));
  for (const model::Report& report : reports) {
    cells.clear();
    for (const auto& [title, value] : csv_fields(report)) cells.push_back(csv_cell(value));
    table += fmt::format("{}\r\n", fmt::join(cells, ","));
  }
  return table;
}

}  // namespace upsolve::view
