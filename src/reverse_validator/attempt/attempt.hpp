// A validator is written to run once, but a search needs thousands of runs from one program.
//
// registerValidation does not return at once. It starts the server on a stack of its own. For each
// attempt the server forks, and the child goes back to the validator's stack, where
// registerValidation returns. So every attempt starts from the same untouched state.
#pragma once

#include <string_view>

#include "reverse_validator/attempt/record.hpp"
#include "reverse_validator/attempt/stream.hpp"

namespace upsolve::reverse_validator {

/// Returns once in each attempt. The program ends when `server` returns.
void run_attempts_for(void (*server)());

/// Runs the validator on the stream, for a time that grows with `most_values`. Returns whether it
/// accepted the input. The record then says what it read, and why it refused.
bool attempt(Stream& stream, std::size_t most_values);

// These are for the code that runs within an attempt. `reject` ends the attempt.
Stream& current_stream();
[[noreturn]] void reject(Fault fault, std::string_view message);

}  // namespace upsolve::reverse_validator
