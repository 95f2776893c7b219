// Finding problems and programs.
#include <algorithm>

#include "load/collections/catalogue.hpp"
#include "load/collections/collection_list.hpp"
#include "load/collections/manage.hpp"
#include "load/load_problem.hpp"
#include "load/parts.hpp"
#include "problems/problems.hpp"
#include "run/program.hpp"
#include "serve/routes/routes.hpp"
#include "serve/served_folder.hpp"
#include "support/files.hpp"
#include "support/normal_text.hpp"
#include "support/text.hpp"
#include "view/terminal/problem.hpp"
#include "view/text/wording.hpp"

namespace upsolve::serve {
namespace {

constexpr std::size_t kMostProblemsFound = 40;
constexpr std::size_t kMostFoldersRead = 300;

/// A folder that cannot be read is listed all the same, and says why once it is chosen.
load::Parts parts_or_nothing(const std::string& path) {
  try {
    return std::filesystem::is_directory(path) ? load::read_parts(path) : load::Parts();
  } catch (const UserError&) {
    return {};
  }
}

}  // namespace

Reply find_problems(Site& /*site*/, const Json& fields) {
  const std::string wanted = fields.value("q", "");
  Json found = Json::array();
  const auto add = [&](const std::string& id, const std::string& title, std::string_view source) {
    const auto is_the_same = [&](const Json& other) { return other["id"] == id; };
    if (found.size() < kMostProblemsFound && std::ranges::none_of(found, is_the_same))
      found.push_back({{"id", id}, {"title", title}, {"source", source}});
  };
  const auto add_listed = [&](const model::ListedProblem& problem) {
    add(problem.id, problem.title,
        problem.collection.name.empty() ? tr("built in") : problem.collection.name);
  };

  const load::Catalogue catalogue;
  if (const problems::BuiltIn* built_in = problems::find(wanted))
    add_listed({built_in->name, problems::describe(*built_in).title});
  if (!words(wanted).empty()) std::ranges::for_each(catalogue.matches(wanted), add_listed);
  std::vector<std::string> paths = list_the_folder().problems;
  paths.resize(std::min(paths.size(), kMostFoldersRead));
  for (const std::string& path : paths) {
    const load::Parts parts = parts_or_nothing(path);
    const std::string known = folded(fmt::format("{} {} {}", path, parts.title, parts.url));
    const auto is_known = [&](std::string_view word) {
      return known.find(folded(word)) != known.npos;
    };
    if (std::ranges::all_of(words(wanted), is_known))
      add(path == "." ? path : "./" + path, parts.title, tr("this folder"));
  }
  for (const model::ListedProblem& problem : catalogue.search(wanted)) {
    if (!words(wanted).empty() || problem.collection.name.empty()) add_listed(problem);
  }
  return json_reply({{"problems", found}, {"has_a_collection", !load::read_collections().empty()}});
}

Reply describe_a_problem(Site& site, const Json& fields) {
  const check::Problem problem =
      load::load_problem(problem_named(site, fields.at("id")), {}, load::Purpose::describing);
  const model::Description& description = problem.description;
  const bool is_a_web_page =
      description.url.starts_with("https://") || description.url.starts_with("http://");
  std::string page = view::problem_page(description, run::listed_allowances(), {});
  if (problem.parts) page += "\n" + tr("Used: {}", view::in_words(*problem.parts));
  return json_reply({{"id", fields.at("id")},
                     {"title", description.title},
                     {"url", is_a_web_page ? description.url : ""},
                     {"page", page}});
}

Reply list_files(Site& /*site*/, const Json& /*fields*/) {
  const FolderListing listing = list_the_folder();
  return json_reply({{"root", std::filesystem::current_path().string()},
                     {"programs", listing.programs},
                     {"folders", listing.folders}});
}

Reply read_a_program(Site& /*site*/, const Json& fields) {
  const std::filesystem::path path = served(fields.at("path"));
  if (!run::looks_like_program(path) || !is_regular_file(path))
    throw Refusal(403, path.string() + " is no program");
  const std::string bytes = read_file(path, run::kLargestSourceBytes);
  return json_reply(
      {{"text", from_utf16(bytes).value_or(std::string(without_byte_order_mark(bytes)))},
       {"saved", std::to_string(last_write_time(path).time_since_epoch().count())},
       {"language", run::language_of({path})}});
}

Reply add_the_collection(Site& site, const Json& /*fields*/) {
  const int job = site.jobs.start([](const std::stop_token& stop, const Update& update) {
    load::add_collection(std::string(load::kTestcaseAc.name), std::nullopt,
                         [&](std::string_view progress) {
                           Deadline(stop).enforce();
                           update([&](JobState& state) { state.stage = progress; });
                         });
  });
  return json_reply({{"job", job}});
}

}  // namespace upsolve::serve
