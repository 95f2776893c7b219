// Programs that no language of ours builds: an ELF binary, a script with a shebang, a checktestdata
// grammar, and a folder with its own build or run script, as in ICPC packages.
#pragma once

#include "run/build/artifact.hpp"
#include "run/program.hpp"

namespace upsolve::run {

/// Throws as build() does.
Artifact ready_artifact(const Source& source, const BuildOptions& options);

}  // namespace upsolve::run
