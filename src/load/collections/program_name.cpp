#include "load/collections/program_name.hpp"

#include <algorithm>

#include "load/collections/catalogue.hpp"
#include "load/gather_parts.hpp"
#include "load/packages/folder.hpp"
#include "problems/problems.hpp"

namespace upsolve::load {
namespace {

constexpr const char* kDigits = "0123456789";
/// Shorter numbers are more often a place in a contest than a judge's id.
constexpr std::size_t kShortestJudgeNumber = 4;

/// Of "1753", "boj1753", "BOJ_1753" and "1753_dijkstra". Empty for other names.
std::string judge_id_in(const std::string& stem) {
  const std::size_t start = stem.find_first_of(kDigits);
  if (start == std::string::npos) return "";
  const std::size_t end = std::min(stem.find_first_not_of(kDigits, start), stem.size());
  // 1753A is a problem of Codeforces.
  if (end - start < kShortestJudgeNumber ||
      (end < stem.size() && stem.find_first_of("-_ .", end) != end))
    return "";
  std::string judge = in_lower_case(stem.substr(0, start));
  judge.erase(judge.find_last_not_of("-_ ") + 1);
  return (judge.empty() ? "" : judge + ':') + stem.substr(start, end - start);
}

}  // namespace

std::string problem_in_name_of(const std::string& program, const ProblemRequest& request) {
  const std::filesystem::path path = program;
  std::string stem = path.stem();
  if (const problems::BuiltIn* built_in = problems::find(stem))
    return stem == built_in->name ? "" : stem;
  if (std::error_code missing; !is_regular_file(path, missing)) return "";

  // Only a name that is all a judge's id outranks the tests that lie beside the program.
  std::string id = judge_id_in(stem);
  const bool is_just_an_id = !id.empty() && stem.ends_with(id.substr(id.find(':') + 1));
  const std::string folder = path.has_parent_path() ? path.parent_path() : ".";
  const auto has_its_own = [&] { return request.input || has_inputs(read_parts(folder, path)); };
  if (!is_just_an_id && has_its_own()) return "";
  if (problems::find(id) != nullptr) return has_its_own() ? "" : id;

  const Catalogue catalogue;
  if (const auto listed = catalogue.find(id)) return listed->id;
  if (has_its_own()) return "";
  if (const auto listed = catalogue.find(stem)) return listed->id;
  const std::optional<model::Message> advice = catalogue.advice_on(id);
  if (id.empty() || !advice) return "";
  const model::Message place =
      folder == "." ? model::message("this-folder") : model::verbatim(folder);
  throw model::ProblemError(
      model::message("id-in-name-is-unknown", model::message("no-parts", place), id, *advice));
}

}  // namespace upsolve::load
