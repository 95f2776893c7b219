#pragma once

#include <chrono>
#include <string>
#include <string_view>

#include "check/check.hpp"

namespace upsolve::cli {

/// A line on standard error that is redrawn while a program is checked, and erased afterwards. It
/// appears on a terminal only.
class ProgressLine {
 public:
  explicit ProgressLine(std::string_view solution);
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine();

  void show(const check::Progress& progress);

 private:
  using Clock = std::chrono::steady_clock;

  bool visible_;
  std::string solution_;
  std::string stage_;
  Clock::time_point started_ = Clock::now();
  Clock::time_point drawn_;
};

}  // namespace upsolve::cli
