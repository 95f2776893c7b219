// Running the validator again and again in one program.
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

/// Whether the validator accepts what the stream gives. The record has the rest.
/// Its time is limited by the size of the input.
bool attempt(Stream& stream, std::size_t most_values);

// For the code that runs within an attempt.
Stream& current_stream();
[[noreturn]] void reject(Fault fault, std::string_view message);

}  // namespace upsolve::reverse_validator
