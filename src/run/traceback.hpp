// Reading what a runtime writes to standard error when a program dies.
#pragma once

#include <optional>
#include <string>

#include "run/outcome.hpp"
#include "run/program.hpp"

namespace upsolve::run {

/// The line that names the uncaught exception, panic or failed assertion of which the run died,
/// such as "ValueError: math domain error". Nothing for an exit status that the program chose. A
/// run that printed nothing because the thread that did its work died counts too, though its status
/// is 0.
std::optional<std::string> uncaught_error(const Program& program, const Outcome& outcome);

/// What a runtime has said of a crash. It says nothing where the program chose to exit.
struct Crash {
  enum class Cause { other, out_of_bounds, too_deep };
  Cause cause = Cause::other;
  int line = 0;  ///< The innermost in the program's own file, or 0.
};

Crash crash_of(const Program& program, const Outcome& outcome);

/// Whether the run printed nothing and exited with 0 after an exception in a thread.
bool lost_its_thread(const Outcome& outcome);

/// The run's standard error with the user's path for the copy's name, and no frame of a worker.
std::string errors_for_user(const Artifact& artifact, const Outcome& outcome);

}  // namespace upsolve::run
