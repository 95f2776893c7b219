// What the server answers. kRoutes in routes.cpp lists the routes.
#pragma once

#include <nlohmann/json.hpp>

#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "load/problem_request.hpp"
#include "serve/jobs.hpp"
#include "serve/refusal.hpp"
#include "support/translation.hpp"

namespace upsolve::serve {

using Json = nlohmann::ordered_json;

/// A problem that Competitive Companion has sent. Those of one contest share a batch.
struct Arrival {
  std::string problem;
  std::string title;
  std::string batch;
};

/// What lasts from one request to the next.
struct Site {
  bool sandbox = true;
  std::optional<double> diagnose;
  Jobs jobs;
  std::mutex writing;  ///< Guards the arrivals, the drafts' files and the problems' files.
  std::vector<Arrival> arrivals;
};

struct Reply {
  std::string body;
  std::string type = "application/json";
  int status = 200;
};

Reply json_reply(const Json& value);
Reply error_reply(int status, std::string_view cause);
/// Throws Refusal for anything but an object that is not deeply nested.
Json parsed_body(const std::string& body);

/// `fields` are a GET's parameters, or a POST's body. Throws Refusal, Json::exception and
/// UserError.
Reply route(Site& site, std::string_view method, std::string_view path, const Json& fields);

/// A request for the problem with this id: a served path, or a built-in one or a collection's. It
/// includes the parts that were added to it. Throws Refusal.
load::ProblemRequest problem_named(const Site& site, const std::string& id);
/// Where the user's parts of it go. The folder may not exist yet.
std::filesystem::path own_folder_of(const std::string& id);
/// JSON holds no bytes, so each becomes the character with its number. The page decodes them.
std::string byte_string(std::string_view bytes);

using Route = Reply(Site& site, const Json& fields);

// page.cpp
Route the_page, the_script;
// drafts.cpp
Route load_drafts, save_a_draft;
// browsing.cpp
Route find_problems, list_files, read_a_program, add_a_collection;
// describing.cpp
Route describe_a_problem;
// saving.cpp
Route save_parts, keep_a_test;
// authoring.cpp
Route try_the_parts, fetch_a_statement, draft_a_format, preview_a_format, draft_a_checker;
// checking.cpp
Route start_a_check, cancel_a_job;
// results.cpp
Route follow_a_job, explain_an_input, report_of_a_job;
// companion.cpp
Route receive_a_problem, list_arrivals;

}  // namespace upsolve::serve
