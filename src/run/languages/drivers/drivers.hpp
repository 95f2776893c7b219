// How each language reads a source that is a function, and gives it a driver.
#pragma once

#include "run/languages/language.hpp"

namespace upsolve::run {

FunctionRules cpp_functions();
FunctionRules java_functions();
FunctionRules python_functions();
FunctionRules javascript_functions();

/// A remedy for functions. Recursive lambdas are often written `[&](this auto&& self)` on LeetCode,
/// which g++ knows only from version 14 on.
bool pass_lambdas_to_themselves(WorkingCopy& copy);

}  // namespace upsolve::run
