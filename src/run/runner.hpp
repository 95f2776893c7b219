#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "model/problem.hpp"
#include "run/program.hpp"

namespace upsolve::run {

enum class Ending { exited, signalled, out_of_time, out_of_memory, too_much_output };

/// What one run did. It is measured here and judged elsewhere.
struct Outcome {
  Ending ending = Ending::exited;
  int code = 0;  ///< The exit status, or the signal.
  std::string output;
  std::string errors;  ///< The first part of standard error.
  double cpu_seconds = 0;
  std::int64_t peak_bytes = 0;
};

/// Runs one program again and again in one sandbox. One thread uses it at a time.
class Runner {
 public:
  /// Throws Unavailable where the sandbox cannot start.
  explicit Runner(Program program);
  Runner(const Runner&) = delete;
  Runner& operator=(const Runner&) = delete;
  ~Runner();

  /// Runs the program in a new process, which is stopped when it passes a limit or has slept for
  /// longer than its time.
  Outcome run(std::string_view input, const model::Limits& limits);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace upsolve::run
