#pragma once

#include <string>
#include <string_view>

#include "model/report.hpp"

namespace upsolve::view {

/// What a crashed program's standard error gives as the cause, on one line: the last exception,
/// panic or failed assertion, or else its last line. Empty for a program that did not crash.
std::string exception_of(const model::Report& report);

}  // namespace upsolve::view
