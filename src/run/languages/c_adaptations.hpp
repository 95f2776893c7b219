// Changes to a copy of a C or C++ program, so that it builds and runs here as it did at home.
#pragma once

#include "run/adapt/adapt.hpp"

namespace upsolve::run {

/// Bytes that are not UTF-8 stay: gcc accepts them, and they may be part of the program's meaning.
void adapt_c(WorkingCopy& copy, const Passes& passes);

// Remedies for a failed build. Each returns whether it has changed anything.
bool treat_as_cpp(WorkingCopy& copy);
bool use_c23(WorkingCopy& copy);
bool include_for_import_std(WorkingCopy& copy);
bool use_cpp20(WorkingCopy& copy);
bool use_older_standard(WorkingCopy& copy);
bool include_the_library(WorkingCopy& copy);

}  // namespace upsolve::run
