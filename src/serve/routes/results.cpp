// What a job has found so far, as the page shows it.
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>

#include "app/built_in.hpp"
#include "problems/problems.hpp"
#include "run/text_search.hpp"
#include "serve/routes/routes.hpp"
#include "support/text.hpp"
#include "view/html/document.hpp"
#include "view/html/failure_groups.hpp"
#include "view/html/remedies.hpp"
#include "view/html/report.hpp"
#include "view/text/wording.hpp"

namespace upsolve::serve {
namespace {

constexpr view::PageLimits kLimitsOfAResult{.text = 16 << 10};

int whole_number(const Json& field) {
  return field.is_string() ? std::atoi(field.get<std::string>().c_str()) : field.get<int>();
}

view::ProblemLookup hints_alone() {
  return {[](const model::Report&) { return std::optional<model::Explanation>(); },
          app::hint_for_mistake};
}

Json figure_json(const model::Figure& figure) {
  Json edges = Json::array();
  for (const model::Figure::Edge& edge : figure.edges)
    edges.push_back({{"from", edge.from}, {"to", edge.to}, {"label", edge.label}});
  Json nodes = Json::array();
  for (const model::Figure::Node& node : figure.nodes)
    nodes.push_back({{"label", node.label}, {"left", node.left}, {"right", node.right}});
  return {{"vertices", figure.vertices},
          {"edges", edges},
          {"directed", figure.directed},
          {"rows", figure.rows},
          {"nodes", nodes}};
}

/// The lines of a file at which a compiler's words say "FILE:LINE:COLUMN: ... error".
std::vector<int> lines_with_errors(const std::string& said, const std::filesystem::path& file) {
  const std::string start = file.filename().string() + ':';
  std::vector<int> found;
  for (const std::string_view line : lines(said)) {
    const std::size_t at = line.find(start);
    if (at == line.npos || line.find("warning:") != line.npos || line.find("note:") != line.npos)
      continue;
    int number = 0;
    std::from_chars(line.data() + at + start.size(), line.data() + line.size(), number);
    if (number > 0) found.push_back(number);
  }
  return found;
}

Json result_json(const model::Report& report) {
  Json result{{"solution", report.solution},
              {"verdict", model::name(report.verdict)},
              {"verdict_html", view::verdict_html(report.verdict, report.judged == 0)},
              {"finding_html", view::finding_html(report, hints_alone())},
              {"inputs", report.inputs},
              {"judged", report.judged.value_or(0)},
              {"lines", Json::array()}};
  if (report.verdict == model::Verdict::compile_error && report.message)
    result["lines"] = lines_with_errors(view::in_words(*report.message), report.solution);
  if (report.diagnosis) result["lines"] = report.diagnosis->lines;
  if (const auto& shown = report.counterexample ? report.counterexample : report.run) {
    result["input"] = shown->input;
    if (shown->expected) result["expected"] = *shown->expected;
    result["is_known_legal"] = shown->is_known_legal;
    if (shown->figure) result["figure"] = figure_json(*shown->figure);
    result["has_an_explanation"] =
        report.counterexample && problems::find(report.problem) != nullptr;
  }
  result["html"] = view::Details(hints_alone(), kLimitsOfAResult).html(report);
  return result;
}

Json groups_json(const std::vector<model::Report>& reports) {
  Json groups = Json::array();
  for (const view::FailureGroup& group : view::failure_groups(reports)) {
    groups.push_back({{"name", view::name_of_group(group)},
                      {"verdict_html", view::verdict_html(group.verdict)},
                      {"hint", view::hint_for_group(group, hints_alone())},
                      {"members", group.members}});
  }
  return groups;
}

Json fault_json(const model::Message& fault) {
  const view::Remedies remedies = view::remedies_for(fault);
  return {
      {"text", view::in_words(fault)},
      {"remedies", remedies},
      {"buttons_html", view::buttons_html(remedies.empty() ? view::Remedies{"parts"} : remedies)}};
}

/// A typed input has no name that the user would know.
Json failure_json(const model::Message& error) {
  if (!is_listed(error.id, "test-is-illegal test-is-malformed test-breaks-the-statement"))
    return fault_json(error);
  const std::string cause = view::in_words(std::get<model::Message>(error.values.back()));
  // testlib's words are English and terse, but they end with the line.
  const std::string_view line = run::following(cause, "(stdin, line ", ")");
  return {{"text", line.empty()
                       ? tr("This input is not legal: {}", cause)
                       : tr("Line {} of this input has a wrong value, or too few or too many: {}",
                            line, cause)},
          {"buttons_html", view::buttons_html({"input"})}};
}

/// What a table or a report of a class must say about the programs that it lacks.
std::vector<std::string> notes_on(const JobState& state) {
  std::vector<std::string> notes;
  if (state.is_done && state.programs > std::max<std::size_t>(state.reports.size(), 1))
    notes.push_back(tr("This is partial: only {} of {} programs were checked.",
                       state.reports.size(), state.programs));
  if (!state.left_out.empty()) {
    notes.push_back(tr("These files were left out, since upsolve cannot run them: {}",
                       fmt::to_string(fmt::join(state.left_out, ", "))));
  }
  return notes;
}

std::vector<model::Report> reports_of(Site& site, const Json& fields) {
  std::vector<model::Report> reports;
  site.jobs.inspect(whole_number(fields.at("job")), [&](const JobState& state) {
    reports = state.reports;
    if (state.refuted) reports.push_back(*state.refuted);
  });
  return reports;
}

}  // namespace

Reply follow_a_job(Site& site, const Json& fields) {
  const std::size_t known = std::max(0, whole_number(fields.value("known", Json(0))));
  Json reply;
  std::vector<model::Report> fresh;
  std::optional<model::Report> early;
  site.jobs.inspect(whole_number(fields.at("job")), [&](const JobState& state) {
    reply = {
        {"stage", state.stage},       {"inputs", state.inputs},  {"runs", state.runs},
        {"programs", state.programs}, {"done", state.is_done},   {"cancelled", state.was_cancelled},
        {"notes", notes_on(state)},   {"faults", Json::array()}, {"results", Json::array()}};
    for (const model::Message& fault : state.faults) reply["faults"].push_back(fault_json(fault));
    if (state.error) reply["failure"] = failure_json(*state.error);
    if (fields.contains("early")) early = state.refuted;
    if (known >= state.reports.size()) return;
    fresh.assign(state.reports.begin() + known, state.reports.end());
    reply["groups"] = groups_json(state.reports);
  });
  // The pages of results take a while to write, so the job does not wait for that.
  for (const model::Report& report : fresh) reply["results"].push_back(result_json(report));
  if (early) reply["early"] = result_json(*early);
  return json_reply(reply);
}

Reply explain_an_input(Site& site, const Json& fields) {
  const std::vector<model::Report> reports = reports_of(site, fields);
  const auto index = static_cast<std::size_t>(whole_number(fields.value("index", Json(0))));
  const auto explanation =
      index < reports.size() ? app::explain_counterexample(reports[index]) : std::nullopt;
  if (!explanation) throw Refusal(404, "there is no explanation of that input");
  return {view::explanation_html(problems::describe(*problems::find(reports[index].problem)),
                                 *explanation),
          "text/html"};
}

Reply report_of_a_job(Site& site, const Json& fields) {
  JobState copy;
  site.jobs.inspect(whole_number(fields.at("job")), [&](const JobState& state) { copy = state; });
  copy.is_done = true;  // A report that is opened meanwhile does not grow.
  return {view::reports_html(copy.reports, {app::explain_counterexample, app::hint_for_mistake}, {},
                             notes_on(copy)),
          "text/html"};
}

}  // namespace upsolve::serve
