// Which problem a check is about, where the user has named only programs.

#include <algorithm>
#include <span>
#include <utility>

#include "app/check.hpp"
#include "app/solutions.hpp"
#include "load/collections/program_name.hpp"
#include "problems/problems.hpp"

namespace upsolve::app {
namespace {

/// Whether a further program has another problem than the first, and so must not share its check.
bool differs(const load::ProblemChoice& first, const load::ProblemChoice& other,
             bool lie_together) {
  if (!other.unknown_id.empty()) return !first.name.empty();
  const bool has_a_problem = !other.name.empty() || !other.folder.empty();
  if (!has_a_problem) return lie_together && !first.folder.empty();
  return first.name != other.name || first.folder != other.folder ||
         first.own_inputs != other.own_inputs;
}

void choose_the_problem(CheckRequest& request) {
  const std::vector<Solution> programs =
      find_solutions(request.solutions, request.language.has_value()).found;
  const std::filesystem::path first = programs.front().path;
  if (programs.size() == 1 && !programs.front().fault.empty())
    throw UserError(programs.front().fault);
  const auto problem_of = [&](const std::filesystem::path& path) {
    return load::problem_of({path, request.language}, load::gives_a_part(request.problem));
  };
  const load::ProblemChoice choice = problem_of(first);
  if (!choice.unknown_id.empty() && !request.problem.input)
    load::advise_on_unknown_id(first, choice.unknown_id);
  for (const Solution& other : std::span(programs).subspan(1)) {
    const std::filesystem::path path = other.path;
    std::error_code missing;
    if (!other.fault.empty() || !is_regular_file(path, missing)) continue;
    const bool lie_together =
        equivalent(absolute(first).parent_path(), absolute(path).parent_path(), missing);
    if (differs(choice, problem_of(path), lie_together))
      throw model::ProblemError(model::message("programs-differ", first.string(), other.path));
  }
  request.problem.name = choice.name;
  request.problem.guess = choice.guess;
}

}  // namespace

CheckRequest with_problem_left_out(CheckRequest request) {
  std::string& first = request.problem.name;
  // No program is a page, so a statement may just as well come after it.
  const auto page = std::ranges::find_if(request.solutions, load::names_a_statement);
  if (page != request.solutions.end() && !request.language && !page->ends_with(".txt") &&
      !load::names_a_statement(first) && !load::names_a_problem(first) &&
      run::looks_like_program(first))
    std::swap(first, *page);
  std::error_code missing;
  const bool is_a_program =
      !load::names_a_problem(first) &&
      (request.solutions.empty() || !load::names_a_statement(first)) &&
      (run::looks_like_program(first) ||
       (request.language && std::filesystem::is_regular_file(first, missing)));
  const bool is_a_class = request.solutions.empty() && !request.command &&
                          load::gives_inputs(request.problem) && problems::find(first) == nullptr &&
                          std::filesystem::is_directory(first, missing);
  if (!is_a_program && !is_a_class) return request;
  request.solutions.insert(request.solutions.begin(), std::exchange(first, ""));
  if (!load::gives_inputs(request.problem)) choose_the_problem(request);
  return request;
}

}  // namespace upsolve::app
