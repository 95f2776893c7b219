#pragma once

#include <csignal>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "model/message.hpp"
#include "run/file.hpp"

namespace upsolve::run {

enum class Ending { exited, signalled, out_of_time, out_of_memory, too_much_output };

/// What one run did. It is measured here and judged elsewhere.
struct Outcome {
  Ending ending = Ending::exited;
  int code = 0;  ///< The exit status, or the signal.
  std::string output;
  std::string errors;  ///< Standard error, or its two ends where it passes 64 KB.
  double cpu_seconds = 0;
  std::int64_t peak_bytes = 0;
  bool warm = false;        ///< From a warm worker: confirm a failure or a time with a fresh run.
  std::vector<File> files;  ///< Those of Extras::wanted_files that it wrote.
  bool of_a_function = false;
  /// Why the input is not the function's arguments. The run then says nothing of the function.
  std::optional<model::Message> argument_fault;

  bool succeeded() const { return exited_with(0); }
  bool exited_with(int status) const { return ending == Ending::exited && code == status; }
  bool aborted() const { return ending == Ending::signalled && code == SIGABRT; }
  /// It ended by itself, with a signal or a status other than 0.
  bool crashed() const { return !succeeded() && !passed_a_limit(); }
  bool passed_a_limit() const { return ending != Ending::exited && ending != Ending::signalled; }
};

}  // namespace upsolve::run
