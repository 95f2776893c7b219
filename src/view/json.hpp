#pragma once

#include <string>

#include "model/report.hpp"

namespace upsolve::view {

/// The report as one line of JSON, with its line end. docs/commands.md describes the keys.
std::string json_line(const model::Report& report);

}  // namespace upsolve::view
