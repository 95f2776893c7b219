#pragma once

namespace upsolve::reverse_validator {

/// Answers the request on standard input.
void serve();

}  // namespace upsolve::reverse_validator
