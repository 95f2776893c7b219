#pragma once

#include <span>
#include <string>

#include "model/description.hpp"
#include "view/text/style.hpp"

namespace upsolve::view {

/// One line a problem: its name, its judge's id and its task.
std::string problem_list(std::span<const model::Description> problems, const Style& style);

/// The statement, the input's format, the limits, the methods' names and an example with its
/// answer. It gives nothing away.
std::string problem_page(const model::Description& problem,
                         std::span<const model::Allowance> languages, const Style& style);

/// The idea, why it is right, its cost, and what each method does.
std::string solution_page(const model::Description& problem, const Style& style);

}  // namespace upsolve::view
