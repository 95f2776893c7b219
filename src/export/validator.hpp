#pragma once

#include <span>
#include <string>

#include "export/test_set.hpp"
#include "model/description.hpp"

namespace upsolve::packaging {

/// A Python program that exits with 42 on a legal input in the exact layout, and otherwise with
/// 43. It knows lines, lists and grids of integers. Throws UserError for any other form, or if
/// it would reject one of the tests. `guarantee` is Python code that tests what a format cannot
/// say.
std::string input_validator(const model::Description& problem,
                            std::span<const std::string> narrowings, const TestSet& tests,
                            std::string_view guarantee);

}  // namespace upsolve::packaging
