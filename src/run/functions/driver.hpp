// A driver makes a program of a function. It reads one JSON value a line, calls the function, and
// prints the result as one line of JSON. What the function prints goes to standard error.
//
// A driver never becomes part of the source's text: it lies in files of its own, or is put around
// the text only when that is compiled. So lines keep their numbers, and no edit can touch it.
//
// A run's environment tells it what to call. UPSOLVE_FUNCTION holds the class or "-", the name, the
// result's type and each parameter's, between spaces, and UPSOLVE_SOURCE the solution's file. For
// an input that is not the arguments, it fails with a line on standard error: "@upsolve-arguments"
// and then "count" with the number of lines, or "type" or "range" with the argument's number.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/message.hpp"
#include "run/functions/function.hpp"
#include "run/program.hpp"

namespace upsolve::run {

/// Each file, namespace and class of a driver has one of these in its name.
inline constexpr std::string_view kDriverName = "upsolve_driver";
inline constexpr std::string_view kDriverClass = "UpsolveDriver";

bool names_a_driver(std::string_view text);

std::vector<std::string> driver_environment(const Function& function, std::string_view copy_name);

/// Why the driver refused the input, if it did.
std::optional<model::Message> argument_fault(const model::Signature& function,
                                             const Outcome& outcome);

/// Throws ProblemError if the run's input was not the arguments of the program's function.
void require_arguments(const Program& program, std::string_view input, const Outcome& outcome);

/// A run's standard error without the lines of stack traces that lie in the driver.
std::string without_driver_frames(std::string_view errors);

}  // namespace upsolve::run
