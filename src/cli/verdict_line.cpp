#include "cli/verdict_line.hpp"

#include "judging/compare.hpp"
#include "problems/problems.hpp"
#include "support/text.hpp"

namespace upsolve::cli {

model::Report with_verdict_line(model::Report report) {
  const model::Problem* problem = problems::find(report.problem);
  auto& found = report.counterexample;
  if (problem == nullptr || !problem->verdict_lines || !found || !found->expected) return report;
  const std::string& line = problem->verdict_lines->legal;
  const auto has_line = [&](std::string_view output) {
    const auto difference = judging::first_difference(line, output);
    return !difference || *difference == words(line).size();
  };
  if (has_line(found->actual) && !has_line(*found->expected)) {
    found->expected->insert(0, line + '\n');
  }
  return report;
}

}  // namespace upsolve::cli
