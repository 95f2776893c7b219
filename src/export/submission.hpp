#pragma once

#include "export/files.hpp"
#include "run/program.hpp"

namespace upsolve::packaging {

/// A reference as a judge can build it, by paths from submissions/accepted: one file, or a folder
/// with its headers or modules. Empty if a judge's plain command would not build or start it.
Files as_a_submission(const run::Source& reference);

}  // namespace upsolve::packaging
