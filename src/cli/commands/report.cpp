#include "view/html/report.hpp"

#include <fmt/format.h>

#include <memory>

#include "app/built_in.hpp"
#include "cli/arguments.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/output_file.hpp"
#include "support/errors.hpp"
#include "support/translation.hpp"
#include "view/data/csv.hpp"
#include "view/data/json.hpp"
#include "view/terminal/table.hpp"

namespace upsolve::cli {
namespace {

struct ReportArguments {
  std::vector<std::string> files;
  bool csv = false;
  OutputArguments page;
};

std::vector<model::Report> reports_in(const InputFile& file) {
  try {
    return view::read_json_lines(file.text);
  } catch (const UserError& error) {
    throw UserError(fmt::format("{}: {}", file.name, error.what()));
  }
}

Status run_report(ReportArguments arguments) {
  if (arguments.files.empty()) arguments.files = {"-"};
  const OutputFile page(arguments.page, arguments.files);
  std::vector<model::Report> reports;
  std::vector<view::Background> backgrounds;
  for (const std::string& path : arguments.files) {
    const InputFile file = read_input_file(path);
    const std::vector<model::Report> more = reports_in(file);
    if (more.empty()) tell(tr("note: {} is empty", file.name));
    reports.insert(reports.end(), more.begin(), more.end());
    backgrounds.resize(reports.size(),
                       {.results_file = arguments.files.size() > 1 ? file.name : ""});
  }
  if (reports.empty())
    throw UserError(tr("there are no results; upsolve check --json prints them"));
  for (model::Report& report : reports) app::mark_saved(report);

  if (page.wanted())
    page.write(view::reports_html(reports, {app::explain_counterexample, app::hint_for_mistake},
                                  backgrounds));
  if (arguments.csv) {
    print(view::csv_table(reports));
    return Status::done;
  }
  view::Table table(reports, output_style());
  std::string text = table.heading();
  for (const model::Report& report : reports) text += table.row(report);
  print(text + table.footing());
  return Status::done;
}

}  // namespace

Command report_command() {
  const auto arguments = std::make_shared<ReportArguments>();
  return {
      .name = "report",
      .summary = "Join saved results of check --json into one table",
      .examples = {"upsolve report monday.jsonl tuesday.jsonl",
                   "upsolve check rain class --json | upsolve report --csv > class.csv"},
      .options =
          {
              {"RESULTS", "Files of JSON lines (default: standard input)", &arguments->files},
              {"--csv", "Print the table for a spreadsheet", &arguments->csv},
              html_option(arguments->page),
              force_option(arguments->page),
          },
      .run = [arguments] { return run_report(*arguments); },
  };
}

}  // namespace upsolve::cli
