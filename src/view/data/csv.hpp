#pragma once

#include <span>
#include <string>

#include "model/report.hpp"

namespace upsolve::view {

/// A heading and a record for each report, for a spreadsheet. No cell of it can be a formula.
std::string csv_table(std::span<const model::Report> reports);

}  // namespace upsolve::view
