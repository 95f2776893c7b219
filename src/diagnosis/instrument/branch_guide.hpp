#pragma once

#include "check/search/branch_guide.hpp"

namespace upsolve::diagnosis {

/// A guide that runs instrumented builds of the solution and the reference. They are built in the
/// background, and until they are ready no input counts as reaching a new branch.
std::unique_ptr<check::BranchGuide> instrumented_guide(const check::Subject& subject);

}  // namespace upsolve::diagnosis
