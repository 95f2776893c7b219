#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "check/extents.hpp"

namespace upsolve::check {

/// The size to try after one that a reference has managed. It grows gently while the reference may
/// be exponential, since each step too far costs a whole time limit.
std::int64_t next_size(std::int64_t managed);

/// What is known of how far a reference can go, in each extent of an input.
class Reach {
 public:
  /// Whether no size is more than a step past those managed.
  bool is_near(std::span<const Extent> input) const;
  bool is_under_caps(std::span<const Extent> input) const;

  void managed(std::span<const Extent> input);
  /// Caps what is new in an input that was too much. A slow run is always blamed on something, and
  /// a crash only on a size: crashes are cheap, and often have other causes.
  void back_off(std::span<const Extent> input, bool slow);
  void forget_managed() { managed_.clear(); }

  /// "n <= 21, a <= 1,000". Empty if nothing is capped.
  std::string caps() const;

 private:
  std::int64_t most_managed(std::size_t which) const {
    return which < managed_.size() ? managed_[which] : 0;
  }

  std::vector<std::int64_t> managed_;
  std::vector<std::optional<Extent>> caps_;
};

}  // namespace upsolve::check
