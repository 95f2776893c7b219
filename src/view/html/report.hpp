#pragma once

#include <span>
#include <string>

#include "model/report.hpp"
#include "view/html/details.hpp"

namespace upsolve::view {

/// The page of one program or, for several, a table whose rows open, under the mistakes that the
/// group makes most.
std::string reports_html(std::span<const model::Report> reports, const ProblemLookup& lookup);

}  // namespace upsolve::view
