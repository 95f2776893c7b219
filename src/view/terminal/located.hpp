// Where a fault is. Each place is a line `path:line:column: text`, which editors can jump to.
#pragma once

#include <string>
#include <vector>

#include "model/report.hpp"
#include "view/text/style.hpp"

namespace upsolve::view {

/// The lines that a diagnosis points at, why it does, and the edits if they are revealed.
std::string located_lines(const model::Diagnosis& diagnosis, const std::string& path,
                          const std::string& grounds, const Style& style);

/// "Change line 3", "Delete line 3" or "Add before line 3".
std::string what_it_does(const model::LineEdit& edit);

/// A sentence for the lines that run only on the failing input, and one for those on the right one.
std::vector<std::string> how_the_runs_differ(const model::RightInput& right);

}  // namespace upsolve::view
