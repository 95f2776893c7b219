#pragma once

#include <span>
#include <string>

#include "model/report.hpp"
#include "view/html/details.hpp"

namespace upsolve::view {

/// What a page can say about a report that the report does not hold.
struct Background {
  FollowUp follow_up;
  std::string results_file;  ///< That it was read from, where several were joined.
};

/// What a row of a table says of the failure.
std::string finding_html(const model::Report& report, const ProblemLookup& lookup);

/// The page of one program or, for several, a table whose rows open, under the mistakes that the
/// group makes most. `backgrounds` is empty, or has one for each report. `notes` stand at the top.
std::string reports_html(std::span<const model::Report> reports, const ProblemLookup& lookup,
                         std::span<const Background> backgrounds = {},
                         std::span<const std::string> notes = {});

}  // namespace upsolve::view
