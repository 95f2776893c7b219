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

/// What lasts from one request to the next.
struct Site {
  bool sandbox = true;
  std::optional<double> diagnose;
  Jobs jobs;
  std::mutex arrivals_mutex;
  std::vector<std::string> arrivals;  ///< The problems that Competitive Companion has sent.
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
/// includes the tests that were kept for it. Throws Refusal.
load::ProblemRequest problem_named(const Site& site, const std::string& id);
/// Where the tests that are kept for it go.
std::filesystem::path folder_for_tests(const std::string& id);
/// The name of a file with a program in this language. Throws UserError.
std::string file_in_language(const std::string& stem, const std::string& language);

using Route = Reply(Site& site, const Json& fields);

// page.cpp
Route the_page, the_script, load_the_draft, save_the_draft;
// browsing.cpp
Route find_problems, describe_a_problem, list_files, read_a_program, add_the_collection;
// checking.cpp
Route start_a_check, follow_a_job, cancel_a_job, keep_a_test, explain_an_input, report_of_a_job;
// authoring.cpp
Route draft_a_format, preview_a_format, create_a_problem;
// companion.cpp
Route receive_a_problem, list_arrivals;

}  // namespace upsolve::serve
