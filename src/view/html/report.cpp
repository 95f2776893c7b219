#include "view/html/report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "support/text.hpp"
#include "view/embedded.hpp"
#include "view/html/document.hpp"
#include "view/terminal/table.hpp"
#include "view/text/crash_cause.hpp"

namespace upsolve::view {
namespace {

/// One program's page holds the largest input of any built-in problem whole.
constexpr PageLimits kLimitsForOne{.text = 128 << 10, .explanations = 2'400'000};
constexpr PageLimits kLimitsForMany{.text = 2 << 10, .explanations = 1'000'000};

/// A named mistake, and how many programs make it.
struct CommonMistake {
  std::string problem;
  std::string mistake;
  std::int64_t programs = 0;
};

std::vector<CommonMistake>::const_iterator mistake_of(const std::vector<CommonMistake>& mistakes,
                                                      const model::Report& report) {
  return std::ranges::find_if(mistakes, [&](const CommonMistake& common) {
    return report.diagnosis && common.problem == report.problem &&
           common.mistake == report.diagnosis->mistake;
  });
}

/// The most common first.
std::vector<CommonMistake> mistakes_in(std::span<const model::Report> reports) {
  std::map<std::pair<std::string, std::string>, std::int64_t> counts;
  for (const model::Report& report : reports) {
    if (report.diagnosis && report.diagnosis->mistake) {
      ++counts[{report.problem, *report.diagnosis->mistake}];
    }
  }
  std::vector<CommonMistake> mistakes;
  mistakes.reserve(counts.size());
  for (const auto& [names, count] : counts) mistakes.push_back({names.first, names.second, count});
  std::ranges::stable_sort(mistakes, std::greater(), &CommonMistake::programs);
  return mistakes;
}

/// A long path wraps after a slash.
std::string path_html(std::string_view path) {
  std::string html;
  for (const char letter : html_text(path))
    html += letter == '/' ? "/<wbr>" : std::string(1, letter);
  return html;
}

std::string problem_tag(const std::string& problem, bool mixed) {
  return mixed ? fmt::format("<span class=\"aside\">{}</span> ", html_text(problem)) : "";
}

std::string mistakes_html(const std::vector<CommonMistake>& mistakes, const ProblemLookup& lookup,
                          bool mixed) {
  if (mistakes.empty()) return "";
  std::string html = "<section class=\"card\"><h2>The most common mistakes</h2>\n";
  for (std::size_t at = 0; at < mistakes.size(); ++at) {
    const CommonMistake& common = mistakes[at];
    html += fmt::format(
        R"(<button class="habit" data-filter="mistake-{}"><span>{}<code>{}</code></span>)"
        R"(<span class="share"><i style="width:{}%"></i>{}</span>)"
        R"(<span class="aside">{}</span></button>)",
        at, problem_tag(common.problem, mixed), html_text(common.mistake),
        1 + 70 * common.programs / mistakes.front().programs, with_commas(common.programs),
        html_text(lookup.hint(common.problem, common.mistake)));
  }
  return html + "</section>\n";
}

std::string tallies_html(std::span<const model::Report> reports) {
  std::map<model::Verdict, std::int64_t> counts;
  for (const model::Report& report : reports) ++counts[report.verdict];
  std::string html;
  for (const auto& [verdict, count] : counts) {
    html += fmt::format("<button data-filter=\"{}\">{} {}</button>", model::name(verdict),
                        verdict_html(verdict), with_commas(count));
  }
  return fmt::format("<div class=\"tallies\">{}</div>\n", html);
}

std::string finding_html(const model::Report& report) {
  const bool named = report.diagnosis && report.diagnosis->mistake;
  std::string html = html_text(marks_of(report, Style{}));
  if (named) html += fmt::format("<code>{}</code>", html_text(*report.diagnosis->mistake));
  if (named && exception_of(report).empty()) return html;
  return html + (named ? " " : "") + html_text(finding_in_short(report));
}

std::string class_html(std::span<const model::Report> reports, const ProblemLookup& lookup) {
  std::set<std::string> problems;
  for (const model::Report& report : reports) problems.insert(report.problem);
  const bool mixed = problems.size() > 1;
  const std::vector<CommonMistake> mistakes = mistakes_in(reports);

  Details details(lookup, kLimitsForMany);
  std::string rows;
  for (const model::Report& report : reports) {
    // A report with no named mistake gets the position past the last, which no filter has.
    rows += fmt::format(
        R"(<details data-tags="{} mistake-{}"><summary><span class="name">{}{}</span>{})"
        R"(<span class="inputs">{}</span><span class="finding">{}</span></summary>)"
        "<div class=\"detail\">{}</div></details>\n",
        model::name(report.verdict), mistake_of(mistakes, report) - mistakes.begin(),
        problem_tag(report.problem, mixed), path_html(report.solution),
        verdict_html(report.verdict), with_commas(report.inputs), finding_html(report),
        details.html(report));
  }

  const std::string title =
      fmt::format("{}: {}", fmt::join(problems, ", "), counted(std::ssize(reports), "program"));
  return html_document(
      title,
      fmt::format(fmt::runtime(embedded("html/assets/roster.html")),
                  fmt::arg("title", html_text(title)), fmt::arg("tallies", tallies_html(reports)),
                  fmt::arg("habits", mistakes_html(mistakes, lookup, mixed)),
                  fmt::arg("rows", rows)) +
          details.data());
}

}  // namespace

std::string reports_html(std::span<const model::Report> reports, const ProblemLookup& lookup) {
  if (reports.size() != 1) return class_html(reports, lookup);
  const model::Report& report = reports.front();
  Details details(lookup, kLimitsForOne);
  const std::string detail = details.html(report);
  return html_document(report.solution, fmt::format("<h1>{}</h1>\n{}{}", path_html(report.solution),
                                                    detail, details.data()));
}

}  // namespace upsolve::view
