#pragma once

// Reports as lines of JSON. docs/reference/json.md describes the keys.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/description.hpp"
#include "model/listed_problem.hpp"
#include "model/report.hpp"
#include "model/verification.hpp"

namespace upsolve::view {

constexpr int kJsonVersion = 1;

/// The report as one line, with its line end.
std::string json_line(const model::Report& report);
std::string json_line(const model::Verification& verification);
std::string json_line(const model::Description& problem,
                      const std::optional<model::Message>& parts);
std::string json_line(const model::ListedProblem& problem);
/// `fault` is why the input is illegal, if it is.
std::string json_line_of_validation(const std::string& file,
                                    const std::optional<model::Message>& fault,
                                    const std::vector<std::string>& assumed);
std::string json_line_of_error(const model::Message& cause);

/// The reports in a text of such lines. Unknown keys are ignored, so that keys can be added without
/// a new version. Throws a UserError that begins with the number of the line at fault. A sentence
/// comes back as its message if the line has that, or else verbatim. Differences are not yet
/// marked.
std::vector<model::Report> read_json_lines(std::string_view text);

}  // namespace upsolve::view
