#pragma once

#include <cstdint>
#include <string>

namespace upsolve::run {

enum class Ending { exited, signalled, out_of_time, out_of_memory, too_much_output };

/// A run may write this much to standard output, and to any one file.
inline constexpr std::int64_t output_limit_bytes = 16 << 20;

/// What one run did. It is measured here and judged elsewhere.
struct Outcome {
  Ending ending = Ending::exited;
  int code = 0;  ///< The exit status, or the signal.
  std::string output;
  std::string errors;  ///< The first part of standard error.
  double cpu_seconds = 0;
  std::int64_t peak_bytes = 0;
  bool warm = false;  ///< It came from a warm runtime, so it proves no failure and no time.

  bool succeeded() const { return ending == Ending::exited && code == 0; }
};

}  // namespace upsolve::run
