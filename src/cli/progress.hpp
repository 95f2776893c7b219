#pragma once

#include <chrono>
#include <mutex>
#include <string>
#include <string_view>

#include "check/check.hpp"

namespace upsolve::cli {

/// A line on standard error that is redrawn during long work, and erased afterwards,
/// also after Ctrl-C. It appears on a terminal only, and there is one at a time.
class ProgressLine {
 public:
  /// The program is the `number`th of `total`, counted from 1.
  ProgressLine(std::string_view solution, std::size_t number, std::size_t total);
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine();

  /// Any thread may call it.
  void show(const check::Progress& progress);
  /// For work that has no stages.
  void show(std::string_view state);

 private:
  using Clock = std::chrono::steady_clock;

  std::mutex drawing_;
  bool visible_;
  std::string solution_;
  std::string stage_;
  Clock::time_point started_ = Clock::now();
  Clock::time_point drawn_;
};

}  // namespace upsolve::cli
