#include "view/html/report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>
#include <set>

#include "support/text.hpp"
#include "support/translation.hpp"
#include "view/embedded.hpp"
#include "view/html/document.hpp"
#include "view/html/failure_groups.hpp"
#include "view/terminal/table.hpp"
#include "view/text/crash_cause.hpp"

namespace upsolve::view {
namespace {

/// One program's page holds the largest input of any built-in problem whole.
constexpr PageLimits kLimitsForOne{.text = 128 << 10, .explanations = 2'400'000};
constexpr PageLimits kLimitsForMany{.text = 2 << 10, .explanations = 1'000'000};

/// A long path wraps after a slash.
std::string path_html(std::string_view path) {
  std::string html;
  for (const char letter : html_text(distinct_name(path)))
    html += letter == '/' ? "/<wbr>" : std::string(1, letter);
  return html;
}

std::string problem_tag(const std::string& problem, bool mixed) {
  return mixed ? fmt::format("<span class=\"aside\">{}</span> ", html_text(problem)) : "";
}

std::string groups_html(const std::vector<FailureGroup>& groups, const ProblemLookup& lookup,
                        bool mixed) {
  if (groups.empty()) return "";
  std::string html =
      fmt::format("<section class=\"card\"><h2>{}</h2>\n", tr("The most common mistakes"));
  for (std::size_t at = 0; at < groups.size(); ++at) {
    const FailureGroup& group = groups[at];
    const std::string name = fmt::format("<code>{}</code>", html_text(name_of_group(group)));
    html += fmt::format(R"(<button class="habit" data-filter="group-{}"><span>{}{}</span>)"
                        R"(<span class="share"><i style="width:{}%"></i>{}</span>)"
                        R"(<span>{} <span class="aside">{}</span></span></button>)",
                        at, problem_tag(group.problem, mixed),
                        group.mistake ? name : tr("the input {}", name),
                        1 + 70 * group.members.size() / groups.front().members.size(),
                        with_commas(std::ssize(group.members)), verdict_html(group.verdict),
                        html_text(hint_for_group(group, lookup)));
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

std::string results_file_html(const Background& background) {
  if (background.results_file.empty()) return "";
  return fmt::format(" <span class=\"aside file\">{}</span>",
                     tr("in {}", fmt::format("<span class=\"origin\">{}</span>",
                                             path_html(background.results_file))));
}

std::string roster_html(std::string_view title, std::string_view guesses, std::string_view tallies,
                        std::string_view habits, std::string_view rows) {
  return fmt::format(
      fmt::runtime(embedded("html/assets/roster.html")), fmt::arg("title", html_text(title)),
      fmt::arg("guesses", guesses),
      fmt::arg("guide", tr("Choose a verdict or a mistake to list only its programs. Open a row "
                           "for its detail.")),
      fmt::arg("tallies", tallies), fmt::arg("habits", habits),
      fmt::arg("find", html_text(tr("Find a program"))), fmt::arg("program", tr("Program")),
      fmt::arg("verdict", tr("Verdict")), fmt::arg("inputs", tr("Inputs")),
      fmt::arg("finding", tr("Finding")), fmt::arg("rows", rows));
}

std::string class_html(std::span<const model::Report> reports, const ProblemLookup& lookup,
                       std::span<const Background> backgrounds, const std::string& notes) {
  std::set<std::string> problems;
  for (const model::Report& report : reports) problems.insert(report.problem);
  const bool mixed = problems.size() > 1;
  const std::vector<FailureGroup> groups = failure_groups(reports);
  std::vector<std::string> group_tags(reports.size());
  for (std::size_t at = 0; at < groups.size(); ++at) {
    for (const std::size_t member : groups[at].members)
      group_tags[member] = fmt::format(" group-{}", at);
  }

  Details details(lookup, kLimitsForMany);
  std::string rows;
  for (std::size_t at = 0; at < reports.size(); ++at) {
    const model::Report& report = reports[at];
    rows +=
        fmt::format(R"(<details data-tags="{}{}"><summary>)"
                    R"(<span class="name">{}<span class="program">{}</span>{}</span>{})"
                    R"(<span class="inputs">{}</span><span class="finding">{}</span></summary>)"
                    "<div class=\"detail\">{}</div></details>\n",
                    model::name(report.verdict), group_tags[at], problem_tag(report.problem, mixed),
                    path_html(report.solution), results_file_html(backgrounds[at]),
                    verdict_html(report.verdict, report.judged == 0), with_commas(report.inputs),
                    finding_html(report, lookup), details.html(report, backgrounds[at].follow_up));
  }

  const std::string title =
      fmt::format("{}: {}", fmt::join(problems, ", "), tr_counted(std::ssize(reports), "program"));
  return html_document(title,
                       roster_html(title, notes + guesses_html(reports), tallies_html(reports),
                                   groups_html(groups, lookup, mixed), rows) +
                           details.data());
}

}  // namespace

std::string finding_html(const model::Report& report, const ProblemLookup& lookup) {
  const std::string marks = html_text(marks_of(report, Style{}));
  if (!report.diagnosis || !report.diagnosis->mistake)
    return marks + html_text(finding_in_short(report));
  const std::string& mistake = *report.diagnosis->mistake;
  const std::string meaning = meaning_of_mistake(report.problem, mistake, lookup);
  const bool says_more = meaning.empty() || !exception_of(report).empty();
  return fmt::format("{}<code>{}</code> {}", marks, html_text(mistake),
                     html_text(says_more ? finding_in_short(report) : meaning));
}

std::string reports_html(std::span<const model::Report> reports, const ProblemLookup& lookup,
                         std::span<const Background> backgrounds,
                         std::span<const std::string> notes) {
  const std::vector<Background> none(reports.size());
  if (backgrounds.empty()) backgrounds = none;
  std::string top;
  for (const std::string& note : notes)
    top += fmt::format("<p class=\"why\">{}</p>\n", html_text(note));
  if (reports.size() != 1) return class_html(reports, lookup, backgrounds, top);
  const model::Report& report = reports.front();
  Details details(lookup, kLimitsForOne);
  const std::string detail = details.html(report, backgrounds.front().follow_up);
  return html_document(
      distinct_name(report.solution),
      fmt::format("<h1>{}</h1>\n{}{}{}", path_html(report.solution), top, detail, details.data()));
}

}  // namespace upsolve::view
