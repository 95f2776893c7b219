#include "serve/routes/routes.hpp"

#include <algorithm>
#include <array>

#include "load/collections/catalogue.hpp"
#include "load/load_problem.hpp"
#include "load/parts.hpp"
#include "problems/problems.hpp"
#include "serve/served_folder.hpp"
#include "support/json/parse.hpp"
#include "support/text.hpp"

namespace upsolve::serve {
namespace {

constexpr std::size_t kDeepestBody = 16;

struct Entry {
  std::string_view method;
  std::string_view path;
  Route* answer;
};

constexpr auto kRoutes = std::to_array<Entry>({
    {"GET", "/", the_page},
    {"GET", "/page.js", the_script},
    {"GET", "/drafts", load_drafts},
    {"POST", "/draft", save_a_draft},
    {"GET", "/problems", find_problems},
    {"GET", "/problem", describe_a_problem},
    {"GET", "/files", list_files},
    {"GET", "/file", read_a_program},
    {"POST", "/collection", add_a_collection},
    {"POST", "/check", start_a_check},
    {"GET", "/job", follow_a_job},
    {"POST", "/cancel", cancel_a_job},
    {"POST", "/keep", keep_a_test},
    {"GET", "/explanation", explain_an_input},
    {"GET", "/report", report_of_a_job},
    {"POST", "/init", draft_a_format},
    {"POST", "/preview", preview_a_format},
    {"POST", "/skeleton", draft_a_checker},
    {"POST", "/statement", fetch_a_statement},
    {"POST", "/parts", save_parts},
    {"POST", "/trial", try_the_parts},
    {"POST", "/", receive_a_problem},
    {"GET", "/arrivals", list_arrivals},
});

/// The ids of served problems start so, and no other does.
bool is_a_path(const std::string& id) { return id == "." || id.starts_with("./"); }

}  // namespace

Reply json_reply(const Json& value) {
  return {value.dump(-1, ' ', false, Json::error_handler_t::replace)};
}

Reply error_reply(int status, std::string_view cause) {
  Reply reply = json_reply({{"error", cause}});
  reply.status = status;
  return reply;
}

Json parsed_body(const std::string& body) {
  const auto shallow = [](std::size_t depth) {
    if (depth > kDeepestBody) throw Refusal(400, "the body is nested too deeply");
  };
  try {
    if (Json parsed = parse_json(body, shallow); parsed.is_object()) return parsed;
  } catch (const Json::exception&) {
    throw Refusal(400, "the body is no JSON");
  }
  throw Refusal(400, "the body is no JSON object");
}

Reply route(Site& site, std::string_view method, std::string_view path, const Json& fields) {
  for (const Entry& entry : kRoutes) {
    if (entry.method == method && entry.path == path) return entry.answer(site, fields);
  }
  throw Refusal(404, "there is no such page");
}

std::filesystem::path own_folder_of(const std::string& id) {
  if (is_a_path(id) && is_directory(served(id)) && !load::read_parts(id).is_package) return id;
  return std::filesystem::path(kKeptParts) / folder_name_for(id);
}

load::ProblemRequest problem_named(const Site& site, const std::string& id) {
  load::ProblemRequest request{.no_sandbox = !site.sandbox};
  if (is_a_path(id)) {
    request.name = served(id);
  } else if (problems::find(id) != nullptr) {
    request.name = id;
  } else if (const auto listed = load::Catalogue().find(id);
             listed && !std::filesystem::exists(listed->id)) {
    request.name = listed->id;
  } else {
    throw Refusal(404, tr("There is no problem {}.", id));
  }
  const std::filesystem::path own = own_folder_of(id);
  if (own != id && is_served(own)) request.additions = own;
  return request;
}

std::string byte_string(std::string_view bytes) {
  std::string text;
  for (const char byte : bytes) append_utf8(text, static_cast<unsigned char>(byte));
  return text;
}

}  // namespace upsolve::serve
