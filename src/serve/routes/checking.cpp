// Checks, and their results as the page shows them.
#include <algorithm>

#include "app/built_in.hpp"
#include "app/check.hpp"
#include "app/saved_tests.hpp"
#include "app/solutions.hpp"
#include "problems/problems.hpp"
#include "run/text_search.hpp"
#include "serve/routes/routes.hpp"
#include "serve/served_folder.hpp"
#include "support/files.hpp"
#include "view/html/details.hpp"
#include "view/html/document.hpp"
#include "view/html/report.hpp"
#include "view/terminal/table.hpp"
#include "view/text/verdict.hpp"
#include "view/text/wording.hpp"

namespace upsolve::serve {
namespace {

constexpr std::size_t kMostPrograms = 500;
constexpr double kMostSecondsOfABudget = 600;
constexpr view::PageLimits kLimitsOfAResult{.text = 16 << 10};

int whole_number(const Json& field) {
  return field.is_string() ? std::atoi(field.get<std::string>().c_str()) : field.get<int>();
}

std::vector<std::string> programs_in(const std::string& folder) {
  std::vector<std::string> programs;
  for (const app::Solution& found :
       app::find_solutions(std::vector{served(folder).string()}, false).found) {
    if (!found.fault.empty()) throw UserError(found.fault);
    if (is_served(found.path)) programs.push_back(found.path);
  }
  if (programs.size() > kMostPrograms)
    throw Refusal(413, fmt::format("{} holds more than {} programs", folder, kMostPrograms));
  return programs;
}

/// The check that a request asks for, and the files that were typed for it.
struct TypedCheck {
  app::CheckRequest request;
  std::shared_ptr<TemporaryFolder> typed = std::make_shared<TemporaryFolder>();

  std::string put(const std::string& name, const std::string& text) const {
    write_file(typed->path() / name, text);
    return typed->path() / name;
  }

  /// The user has never heard of the temporary folder.
  model::Report shown(model::Report report) const {
    const std::string folder = typed->path() / "";
    const auto hide = [&](std::string& text) { text = upsolve::run::replaced(text, folder, ""); };
    hide(report.solution);
    if (report.counterexample) hide(report.counterexample->errors);
    if (report.message && report.message->id == "verbatim")
      hide(std::get<std::string>(report.message->values.front()));
    return report;
  }

  void run(const std::stop_token& stop, const Update& update) const {
    const auto on_progress = [&](const check::Progress& progress) {
      update([&](JobState& state) {
        state.stage = progress.stage;
        state.inputs = progress.inputs;
        state.runs = progress.runs;
      });
    };
    app::check(request, stop,
               {.on_plan =
                    [&](const app::Plan& plan) {
                      update([&](JobState& state) { state.programs = plan.programs.size(); });
                    },
                .on_progress = on_progress,
                .on_refuted =
                    [&](const model::Report& report) {
                      update([&](JobState& state) { state.refuted = shown(report); });
                    },
                .on_result =
                    [&](const app::Result& result) {
                      update([&](JobState& state) {
                        state.refuted.reset();
                        state.reports.push_back(shown(result.report));
                      });
                    }});
  }
};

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

Json result_json(model::Report report) {
  Json result{{"solution", report.solution},
              {"verdict", model::name(report.verdict)},
              {"verdict_html", view::verdict_html(report.verdict, report.judged == 0)},
              {"finding", view::marks_of(report, {}) + view::finding_in_short(report)},
              {"is_refuted", view::is_refuted(report)},
              {"inputs", report.inputs},
              {"lines", Json::array()}};
  if (report.diagnosis) {
    result["lines"] = report.diagnosis->lines;
    result["mistake"] = report.diagnosis->mistake.value_or("");
    // The page keeps the edit behind a button.
    if (const auto edit = std::exchange(report.diagnosis->edit, std::nullopt))
      result["edit"] = {{"line", edit->line}, {"from", edit->from}, {"to", edit->to}};
  }
  if (const auto& shown = report.counterexample ? report.counterexample : report.run) {
    result["input"] = shown->input;
    if (shown->expected) result["expected"] = *shown->expected;
    result["is_known_legal"] = shown->is_known_legal;
    if (shown->figure) result["figure"] = figure_json(*shown->figure);
    result["has_an_explanation"] =
        report.counterexample && problems::find(report.problem) != nullptr;
  }
  const view::ProblemLookup nothing{
      [](const model::Report&) { return std::optional<model::Explanation>(); },
      app::hint_for_mistake};
  result["html"] = view::Details(nothing, kLimitsOfAResult).html(report);
  return result;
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

Reply start_a_check(Site& site, const Json& fields) {
  TypedCheck check{{.problem = problem_named(site, fields.at("problem")), .reveal = true}};
  app::CheckRequest& request = check.request;
  if (fields.contains("folder")) {
    request.solutions = programs_in(fields["folder"]);
    request.reveal = false;
  } else if (fields.contains("path")) {
    request.solutions = {served(fields["path"])};
    if (!std::filesystem::is_regular_file(request.solutions.front()))
      throw Refusal(403, "that path is no program");
  } else {
    request.solutions = {
        check.put(file_in_language("solution", fields.at("language")), fields.at("code"))};
  }
  if (fields.contains("language")) request.language = fields["language"];
  if (fields.contains("input")) request.problem.input = check.put("input.txt", fields["input"]);
  if (fields.contains("budget"))
    request.budget = std::clamp(fields["budget"].get<double>(), 0.1, kMostSecondsOfABudget);
  request.diagnose = request.problem.input ? 0 : site.diagnose;
  return json_reply({{"job", site.jobs.start([check](const auto& stop, const Update& update) {
                        check.run(stop, update);
                      })}});
}

Reply follow_a_job(Site& site, const Json& fields) {
  const auto known =
      static_cast<std::size_t>(std::max(0, whole_number(fields.value("known", Json(0)))));
  JobState news;
  site.jobs.inspect(whole_number(fields.at("job")), [&](const JobState& state) {
    news = {state.stage,
            state.inputs,
            state.runs,
            state.programs,
            {state.reports.begin() + std::min(known, state.reports.size()), state.reports.end()},
            fields.contains("early") ? state.refuted : std::nullopt,
            state.error,
            state.is_done,
            state.was_cancelled};
  });
  Json reply{{"stage", news.stage},     {"inputs", news.inputs},
             {"runs", news.runs},       {"programs", news.programs},
             {"done", news.is_done},    {"cancelled", news.was_cancelled},
             {"results", Json::array()}};
  for (const model::Report& report : news.reports) reply["results"].push_back(result_json(report));
  if (news.refuted) reply["early"] = result_json(*news.refuted);
  if (news.error) {
    // A typed input has no name that the user would know.
    const bool is_of_the_input =
        news.error->id == "test-is-illegal" || news.error->id == "test-is-malformed";
    reply["failure"] = is_of_the_input
                           ? tr("This input is not legal: {}",
                                view::in_words(std::get<model::Message>(news.error->values.at(1))))
                           : view::in_words(*news.error);
  }
  return json_reply(reply);
}

Reply cancel_a_job(Site& site, const Json& fields) {
  site.jobs.cancel(whole_number(fields.at("job")));
  return json_reply(Json::object());
}

Reply keep_a_test(Site& site, const Json& fields) {
  problem_named(site, fields.at("problem"));
  const std::filesystem::path folder = folder_for_tests(fields.at("problem"));
  for (const std::filesystem::path& part : {folder.parent_path(), folder}) {
    if (exists(symlink_status(part))) served(part);
  }
  model::Counterexample test{.input = fields.at("input")};
  if (fields.contains("expected")) test.expected = fields["expected"];
  return json_reply({{"path", app::save_as_test(folder, test).lexically_normal().string()}});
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
  return {view::reports_html(reports_of(site, fields),
                             {app::explain_counterexample, app::hint_for_mistake}),
          "text/html"};
}

}  // namespace upsolve::serve
