// Competitive Companion posts a problem when its button is pressed on a judge's page. That request
// has no secret, so all it can do is make a new folder of samples, and it learns nothing.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "load/parts.hpp"
#include "problems/problems.hpp"
#include "serve/routes/routes.hpp"
#include "serve/served_folder.hpp"

namespace upsolve::serve {
namespace {

constexpr std::size_t kMostArrivals = 200;
constexpr std::size_t kMostSamplesSent = 200;
constexpr std::size_t kLongestHeading = 500;

bool is_interactive(const Json& task) { return task.value("interactive", Json()) == true; }

std::string metadata_of(const Json& task, const std::string& url) {
  // A string of JSON is one of YAML too.
  std::string text =
      fmt::format("title: {}\n", Json(task.at("name").get<std::string>().substr(0, kLongestHeading))
                                     .dump(-1, ' ', false, Json::error_handler_t::ignore));
  if (!url.empty()) text += fmt::format("externalLink: {}\n", Json(url).dump());
  if (is_interactive(task)) text += "interactive: true\n";
  const auto add_limit = [&](const char* given, const char* key, double most) {
    const double value =
        task.contains(given) && task[given].is_number() ? task[given].get<double>() : 0;
    if (value >= 1) text += fmt::format("{}: {}\n", key, std::llround(std::min(value, most)));
  };
  add_limit("timeLimit", "timeLimitMs", 60'000);
  add_limit("memoryLimit", "memoryLimitMb", 4096);
  const auto type_of = [&](const char* stream) {
    return task.contains(stream) && task[stream].is_object() ? task[stream].value("type", "") : "";
  };
  // An input whose name is a pattern is one that the contestant downloads and runs at home.
  for (const char* stream : {"input", "output"}) {
    if (type_of(stream) != "file" || type_of("input") == "regex") continue;
    const std::string name = task[stream].value("fileName", "").substr(0, kLongestHeading);
    text += fmt::format("{}_file: {}\n", stream,
                        Json(name).dump(-1, ' ', false, Json::error_handler_t::ignore));
  }
  return text;
}

std::vector<run::File> files_of(const Json& task, const std::string& url) {
  const Json& tests = task.at("tests");
  if (!tests.is_array() || tests.size() > kMostSamplesSent)
    throw Refusal(400, fmt::format("tests must be a list of {} at most", kMostSamplesSent));
  // The samples of an interactive problem are dialogues, and no tests.
  const bool are_dialogues = is_interactive(task);
  std::vector<run::File> files{{"metadata.yaml", metadata_of(task, url)}};
  for (int number = 0; const Json& test : tests) {
    const std::string stem = fmt::format("{}_{}", are_dialogues ? "dialogue" : "sample", ++number);
    files.push_back({stem + (are_dialogues ? "_judge.txt" : ".in"), test.at("input")});
    files.push_back({stem + (are_dialogues ? "_program.txt" : ".out"), test.at("output")});
  }
  return files;
}

bool is_the_folder_of(const std::string& name, const std::string& url) {
  try {
    return !url.empty() && is_served(name) && std::filesystem::is_directory(name) &&
           load::read_parts(name).url == url;
  } catch (const UserError&) {
    return false;
  }
}

}  // namespace

Reply receive_a_problem(Site& site, const Json& fields) {
  const std::string url = fields.value("url", "");
  if (url.size() > kLongestHeading) throw Refusal(400, "the URL is too long");
  const std::vector<run::File> files = files_of(fields, url);
  const std::string title = fields.at("name").get<std::string>().substr(0, kLongestHeading);
  const std::string batch = fields.value("/batch/id"_json_pointer, "").substr(0, kLongestHeading);

  const std::lock_guard lock(site.writing);
  if (site.arrivals.size() == kMostArrivals)
    throw Refusal(429, "too many problems were sent; start upsolve serve again");
  const auto will_do = [&](const std::string& name) { return is_the_folder_of(name, url); };
  const problems::BuiltIn* built_in = problems::find(url);
  site.arrivals.push_back(
      {built_in != nullptr ? built_in->name : "./" + make_folder(title, files, will_do), title,
       batch});
  return json_reply(Json::object());
}

Reply list_arrivals(Site& site, const Json& /*fields*/) {
  const std::lock_guard lock(site.writing);
  Json all = Json::array();
  for (const auto& [problem, title, batch] : site.arrivals)
    all.push_back({{"problem", problem}, {"title", title}, {"batch", batch}});
  return json_reply({{"arrivals", all}});
}

}  // namespace upsolve::serve
