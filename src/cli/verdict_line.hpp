#pragma once

#include "model/report.hpp"

namespace upsolve::cli {

/// The report as it is shown. A program may print its problem's verdict line, so one that does is
/// set beside an answer that has it too.
model::Report with_verdict_line(model::Report report);

}  // namespace upsolve::cli
