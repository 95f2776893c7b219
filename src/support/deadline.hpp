#pragma once

#include <algorithm>
#include <chrono>
#include <cmath>
#include <exception>
#include <stop_token>
#include <utility>

namespace upsolve {

/// Work was given up, because its deadline passed or it was cancelled. It is not a
/// std::runtime_error, so that code which handles errors lets it pass.
class Interrupted : public std::exception {
 public:
  const char* what() const noexcept override { return "the time ran out"; }
};

/// When work has to end: at a time, or as soon as it is cancelled.
class Deadline {
 public:
  /// Never.
  Deadline() = default;
  explicit Deadline(std::stop_token stop) : stop_(std::move(stop)) {}

  /// This deadline, or `seconds` from now if that is earlier.
  Deadline within(double seconds) const {
    Deadline earlier = *this;
    earlier.end_ = std::min(end_, now() + seconds);
    return earlier;
  }

  /// The same time, with another means of cancelling.
  Deadline cancelled_by(std::stop_token stop) const {
    Deadline other = *this;
    other.stop_ = std::move(stop);
    return other;
  }

  /// Infinite where no time is set.
  double seconds_left() const { return cancelled() ? 0 : std::max(end_ - now(), 0.0); }
  bool cancelled() const { return stop_.stop_requested(); }
  bool passed() const { return seconds_left() == 0; }
  /// Throws Interrupted if it has passed.
  void enforce() const {
    if (passed()) throw Interrupted();
  }

  const std::stop_token& stop_token() const { return stop_; }

 private:
  static double now() {
    const auto since_start = std::chrono::steady_clock::now().time_since_epoch();
    return std::chrono::duration<double>(since_start).count();
  }

  double end_ = HUGE_VAL;
  std::stop_token stop_;
};

}  // namespace upsolve
