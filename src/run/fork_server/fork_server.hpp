// How a C or C++ program is asked to be a fork server.
#pragma once

namespace upsolve::run {

/// The start of an entry in its environment. Any kForkServerBufferBytes characters follow.
inline constexpr const char* kForkServerVariable = "UPSOLVE_FORK_SERVER=";
inline constexpr int kForkServerBufferBytes = 4096;

}  // namespace upsolve::run
