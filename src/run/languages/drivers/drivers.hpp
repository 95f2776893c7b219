// How each language reads a source that is a function, and gives it a driver.
#pragma once

#include "run/languages/language.hpp"

namespace upsolve::run {

FunctionRules cpp_functions();
FunctionRules java_functions();
FunctionRules python_functions();
FunctionRules javascript_functions();

}  // namespace upsolve::run
