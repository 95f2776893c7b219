// Shares a search's time between cheap and costly inputs. Most faults show on small inputs, and one
// large input can cost as much as a thousand of them, so cheap ones keep at least half of the time.
//
// Cost is measured, and then predicted for inputs of a like size and magnitude. That makes the
// order of inputs depend on the machine, so a search with a fixed number of inputs does not share.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <mutex>
#include <optional>

namespace upsolve::check {

/// What the cost of an input is predicted from.
struct CostClass {
  int size = 0;       ///< Grows by one when the number of values is four times as large.
  int magnitude = 0;  ///< Grows by one when the largest value is 64 times as large.
  bool generated = false;

  static CostClass of(std::size_t values, std::uint64_t largest, bool generated);
  auto operator<=>(const CostClass&) const = default;
};

/// Times are in seconds since the search began. Any thread may use it.
class Budget {
 public:
  /// Without `seconds` it never ends.
  Budget(std::optional<double> seconds, bool shared) : seconds_(seconds), shared_(shared) {}

  /// The time that the search has left. If costly inputs took more than their half, that includes
  /// overtime for cheap ones, of at most half the budget.
  double seconds_left(double now);
  /// Whether it is the turn of costly inputs.
  bool allows_costly(double now) const;
  /// Whether the largest inputs that a pass needs must run now, whatever they cost.
  bool is_time_for_the_largest(double now) const;

  bool looks_costly(CostClass input) const;
  /// Records that an input was drawn, answered and run from `start` to `end`.
  void charge(CostClass input, double start, double end);

 private:
  double cheap_limit() const;

  std::optional<double> seconds_;
  bool shared_;
  mutable std::mutex mutex_;
  std::map<CostClass, double> costs_;  ///< A moving average for each class that has run.
  double lowest_cost_ = 1e9;
  double costly_seconds_ = 0;  ///< In which at least one costly input was under way.
  double costly_until_ = 0;
  std::optional<double> overtime_end_;
};

}  // namespace upsolve::check
