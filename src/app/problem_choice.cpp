// Which problem a check is about, where the user has named only a program.

#include <utility>

#include "app/check.hpp"
#include "load/collections/program_name.hpp"
#include "problems/problems.hpp"

namespace upsolve::app {

CheckRequest with_problem_left_out(CheckRequest request) {
  std::string& first = request.problem.name;
  std::error_code missing;
  const bool is_a_program =
      !load::names_a_problem(first) &&
      (run::looks_like_program(first) ||
       (request.language && std::filesystem::is_regular_file(first, missing)));
  const bool is_a_class = request.solutions.empty() && !request.command &&
                          load::gives_inputs(request.problem) && problems::find(first) == nullptr &&
                          std::filesystem::is_directory(first, missing);
  if (!is_a_program && !is_a_class) return request;
  request.solutions.insert(request.solutions.begin(), std::exchange(first, ""));
  if (!load::gives_a_part(request.problem))
    first = load::problem_in_name_of(request.solutions.front(), request.problem);
  return request;
}

}  // namespace upsolve::app
