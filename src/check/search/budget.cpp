#include "check/search/budget.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace upsolve::check {
namespace {

constexpr double kAlwaysCheapSeconds = 0.1;
constexpr int kLargeSizeClass = 6;  // From 2,048 values.
// Costly inputs stop short of their half, since the last one may be long.
constexpr double kCostlyShare = 0.4;
constexpr double kCostlyHeadStart = 0.1;

}  // namespace

CostClass CostClass::of(std::size_t values, std::uint64_t largest, bool generated) {
  return {static_cast<int>(std::bit_width(values)) / 2,
          static_cast<int>(std::bit_width(largest)) / 6, generated};
}

double Budget::seconds_left(double now) {
  if (!seconds_) return HUGE_VAL;
  const std::lock_guard lock(mutex_);
  const double half = *seconds_ / 2;
  if (now >= *seconds_ && !overtime_end_) overtime_end_ = now + half;
  const double fair_end = std::min(costly_seconds_ + half, overtime_end_.value_or(HUGE_VAL));
  return std::max(std::max(*seconds_, shared_ ? fair_end : 0) - now, 0.0);
}

bool Budget::allows_costly(double now) const {
  if (!seconds_ || !shared_) return true;
  const std::lock_guard lock(mutex_);
  return now < *seconds_ && costly_seconds_ < kCostlyShare * *seconds_ &&
         costly_seconds_ <= std::max(now - costly_seconds_, kCostlyHeadStart * *seconds_);
}

bool Budget::is_time_for_the_largest(double now) const {
  return seconds_ && shared_ && now >= 0.6 * *seconds_;
}

double Budget::cheap_limit() const { return std::max(kAlwaysCheapSeconds, 4 * lowest_cost_); }

bool Budget::looks_costly(CostClass input) const {
  const std::lock_guard lock(mutex_);
  if (const auto known = costs_.find(input); known != costs_.end())
    return known->second > cheap_limit();
  return input.size >= kLargeSizeClass || std::ranges::any_of(costs_, [&](const auto& entry) {
           const auto& [other, cost] = entry;
           return cost > cheap_limit() && other.generated == input.generated &&
                  other.size <= input.size && other.magnitude <= input.magnitude;
         });
}

void Budget::charge(CostClass input, double start, double end) {
  const std::lock_guard lock(mutex_);
  // The first inputs also wait for sandboxes and runtimes to start, which says nothing of them.
  const bool starting = costs_.empty() || start < lowest_cost_;
  const double cost = end - start;
  lowest_cost_ = std::min(lowest_cost_, cost);
  const auto [known, is_new] = costs_.emplace(input, starting ? 0 : cost);
  if (!is_new) known->second = (known->second + cost) / 2;
  if (cost <= cheap_limit()) return;
  costly_seconds_ += std::max(end - std::max(start, costly_until_), 0.0);
  costly_until_ = std::max(costly_until_, end);
}

}  // namespace upsolve::check
