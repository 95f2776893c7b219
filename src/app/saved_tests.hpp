#pragma once

#include <filesystem>

#include "model/report.hpp"

namespace upsolve::app {

/// Throws UserError if the path is taken by something that is no folder.
void require_a_place_for_tests(const std::filesystem::path& folder);

/// Writes counterexample-N.in, and its answer as counterexample-N.ans if it has one, under the
/// first free N. An input that is already there is not written again. Throws UserError.
std::filesystem::path save_as_test(const std::filesystem::path& folder,
                                   const model::Counterexample& found);

}  // namespace upsolve::app
