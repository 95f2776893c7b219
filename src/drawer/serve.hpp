#pragma once

namespace upsolve::drawer {

/// Answers the request on standard input.
void serve();

}  // namespace upsolve::drawer
