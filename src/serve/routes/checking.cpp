// Starting and cancelling checks.
#include <algorithm>

#include "app/check.hpp"
#include "app/solutions.hpp"
#include "run/text_search.hpp"
#include "serve/own_parts.hpp"
#include "serve/routes/routes.hpp"
#include "serve/served_folder.hpp"
#include "support/files.hpp"

namespace upsolve::serve {
namespace {

constexpr std::size_t kMostPrograms = 500;
constexpr double kMostSecondsOfABudget = 600;

/// The check that a request asks for, and the files that were typed for it.
struct TypedCheck {
  app::CheckRequest request;
  std::shared_ptr<TemporaryFolder> typed = std::make_shared<TemporaryFolder>();
  std::vector<std::string> left_out;

  void take_the_programs_in(const std::string& folder) {
    const app::Solutions solutions =
        app::find_solutions(std::vector{served(folder).string()}, false);
    for (const app::Solution& found : solutions.found) {
      if (found.path != folder)
        (found.fault.empty() && is_served(found.path) ? request.solutions : left_out)
            .push_back(found.path);
    }
    for (const std::string& skipped : solutions.skipped) {
      const std::filesystem::path path = skipped.substr(0, skipped.rfind(": "));
      if (!path.filename().string().starts_with('.')) left_out.push_back(path);
    }
    if (request.solutions.empty()) throw UserError(tr("There are no programs in {}.", folder));
    if (request.solutions.size() > kMostPrograms)
      throw Refusal(413, tr("{} holds more than {} programs.", folder, kMostPrograms));
  }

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
                      update([&](JobState& state) {
                        state.programs = plan.programs.size();
                        state.left_out = left_out;
                      });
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

}  // namespace

Reply start_a_check(Site& site, const Json& fields) {
  TypedCheck check{{.problem = problem_named(site, fields.at("problem")), .reveal = true}};
  app::CheckRequest& request = check.request;
  if (fields.contains("folder")) {
    check.take_the_programs_in(fields["folder"]);
    request.reveal = false;
  } else if (fields.contains("path")) {
    request.solutions = {served(fields["path"])};
    if (!std::filesystem::is_regular_file(request.solutions.front()))
      throw Refusal(403, "that path is no program");
  } else {
    request.solutions = {
        check.put(file_in_language("solution", fields.at("language")), fields.at("code"))};
    request.known_as = "pasted on the page";
  }
  if (fields.contains("language")) request.language = fields["language"];
  if (fields.contains("input")) request.problem.input = check.put("input.txt", fields["input"]);
  if (fields.contains("runs")) request.runs = std::max<std::int64_t>(1, fields["runs"]);
  request.diagnose = request.problem.input ? 0 : site.diagnose;
  if (fields.contains("budget")) {
    request.budget = std::clamp(fields["budget"].get<double>(), 0.1, kMostSecondsOfABudget);
    if (request.diagnose != 0) request.diagnose = request.budget;
  }
  return json_reply({{"job", site.jobs.start([check](const auto& stop, const Update& update) {
                        check.run(stop, update);
                      })}});
}

Reply cancel_a_job(Site& site, const Json& fields) {
  site.jobs.cancel(fields.at("job"));
  return json_reply(Json::object());
}

}  // namespace upsolve::serve
