#pragma once

#include <optional>

#include "run/program.hpp"

namespace upsolve::run {

/// A copy that writes all that it prints at once, which shows whether the program lacks a flush.
/// None where its language or its source allows no such copy. Throws Interrupted.
std::optional<Program> with_unbuffered_output(const Program& program, const Deadline& deadline);

}  // namespace upsolve::run
