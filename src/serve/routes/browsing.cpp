// Finding problems and programs.
#include <algorithm>

#include "load/collections/catalogue.hpp"
#include "load/collections/collection_list.hpp"
#include "load/collections/manage.hpp"
#include "load/parts.hpp"
#include "problems/problems.hpp"
#include "run/program.hpp"
#include "serve/routes/routes.hpp"
#include "serve/served_folder.hpp"
#include "support/files.hpp"
#include "support/normal_text.hpp"
#include "support/text.hpp"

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

std::vector<model::ListedProblem> served_problems_with(const std::string& wanted) {
  std::vector<std::string> paths = list_the_folder().problems;
  paths.resize(std::min(paths.size(), kMostFoldersRead));
  std::vector<model::ListedProblem> found;
  for (const std::string& path : paths) {
    const load::Parts parts = parts_or_nothing(path);
    const std::string id = path == "." ? path : "./" + path;
    const std::string known = folded(fmt::format("{} {} {}", id, parts.title, parts.url));
    const auto is_known = [&](std::string_view word) {
      return known.find(folded(word)) != known.npos;
    };
    if (std::ranges::all_of(words(wanted), is_known))
      found.push_back({id, parts.title, {std::string(tr("this folder"))}});
  }
  return found;
}

bool lacks_a_reference(const model::ListedProblem& problem) {
  if (problem.folder.empty()) return false;
  const load::Parts parts = parts_or_nothing(problem.folder);
  const std::filesystem::path own = own_folder_of(problem.id);
  return parts.references.empty() && !parts.interactor && !parts.is_package &&
         (!is_served(own) || parts_or_nothing(own).references.empty());
}

Json listed_json(const model::ListedProblem& problem) {
  return {{"id", problem.id},
          {"title", problem.title},
          {"source", problem.collection.name.empty() ? tr("built in") : problem.collection.name},
          {"lacks_a_reference", lacks_a_reference(problem)}};
}

}  // namespace

Reply find_problems(Site& /*site*/, const Json& fields) {
  const std::string wanted = fields.value("q", "");
  std::vector<model::ListedProblem> found;
  const auto add = [&](const model::ListedProblem& problem) {
    if (found.size() < kMostProblemsFound &&
        std::ranges::count(found, problem.id, &model::ListedProblem::id) == 0)
      found.push_back(problem);
  };
  const load::Catalogue catalogue;
  std::vector<model::ListedProblem> others = served_problems_with(wanted);
  for (model::ListedProblem& problem : catalogue.search(wanted)) {
    if (!words(wanted).empty() || problem.collection.name.empty())
      others.push_back(std::move(problem));
  }
  if (const problems::BuiltIn* built_in = problems::find(wanted))
    add({built_in->name, built_in->title});
  // A small number ends many paths, and a search puts the problem of that number first.
  if (wanted.find_first_not_of("0123456789 ") != wanted.npos)
    std::ranges::for_each(catalogue.matches(wanted), add);
  std::ranges::stable_partition(
      others, [title = load::searchable(wanted)](const model::ListedProblem& problem) {
        return load::searchable(problem.title) == title || load::searchable(problem.id) == title;
      });
  std::ranges::for_each(others, add);

  Json reply{{"problems", Json::array()}, {"missing_collections", Json::array()}};
  for (const model::ListedProblem& problem : found)
    reply["problems"].push_back(listed_json(problem));
  const std::vector<load::Collection> added = load::read_collections();
  for (const load::KnownCollection* known : {&load::kTestcaseAc, &load::kLeetCode}) {
    const auto is_it = [&](const load::Collection& one) {
      return one.name == known->name || load::known_collection(one.source) == known;
    };
    if (std::ranges::none_of(added, is_it)) reply["missing_collections"].push_back(known->name);
  }
  return json_reply(reply);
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
  return json_reply({{"bytes", byte_string(read_file(path, run::kLargestSourceBytes))},
                     {"saved", std::to_string(last_write_time(path).time_since_epoch().count())},
                     {"language", run::language_of({path})}});
}

Reply add_a_collection(Site& site, const Json& fields) {
  const load::KnownCollection* known = load::known_collection(fields.at("name").get<std::string>());
  if (known == nullptr) throw Refusal(404, "there is no such collection");
  const int job = site.jobs.start([known](const std::stop_token& stop, const Update& update) {
    load::add_collection(std::string(known->name), std::nullopt, [&](std::string_view progress) {
      Deadline(stop).enforce();
      update([&](JobState& state) { state.stage = progress; });
    });
  });
  return json_reply({{"job", job}});
}

}  // namespace upsolve::serve
