#pragma once

#include <cstdint>
#include <stdexcept>

#include "format/model/interval.hpp"

namespace upsolve::format {

/// A walk has used up its Work. The message says on what.
class TooMuchWork : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The steps that one call of draw, conform or smallest_inputs may take, with all its retries.
constexpr std::int64_t kStepsOfACall = 400'000'000;

/// A limit on the work of a walk. It counts steps of about a nanosecond and reads no clock, so a
/// seed gives the same result on every machine.
class Work {
 public:
  explicit Work(std::int64_t limit) : limit_(limit) {}

  void add(std::int64_t steps) { spent_ += steps; }
  void grant(std::int64_t steps) { limit_ += steps; }
  std::int64_t spent() const { return spent_; }
  std::int64_t left() const { return limit_ - spent_; }
  bool exhausted() const { return spent_ > limit_; }

  /// Whether a loop that began when `start` steps were spent, and has made `done` of its `total`
  /// turns, is heading far past the limit. Early turns may cost twice the average.
  bool cannot_finish(std::int64_t start, Wide done, Wide total) const {
    const std::int64_t used = spent_ - start;
    return used > limit_ / kShareToJudgeBy && used * total > 2 * done * limit_;
  }

 private:
  static constexpr std::int64_t kShareToJudgeBy = 16;

  std::int64_t limit_;
  std::int64_t spent_ = 0;
};

}  // namespace upsolve::format
