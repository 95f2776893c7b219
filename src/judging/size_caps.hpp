#pragma once

#include <optional>
#include <span>
#include <vector>

#include "model/input.hpp"
#include "model/message.hpp"

namespace upsolve::judging {

using Measurements = std::span<const model::Measurement>;

/// Whether an input reaches another in each size, and comes within a factor of its largest values.
bool is_about_as_large(Measurements input, Measurements other);

/// How large an input a reference can answer, in each measurement.
class SizeCaps {
 public:
  /// Whether some size is above all those answered.
  bool has_a_new_size(Measurements input) const;
  /// Whether no size is more than a step past those answered.
  bool is_near(Measurements input) const;
  bool is_under_caps(Measurements input) const;

  void answered(Measurements input);
  /// Caps what is new in an input that was too much. A slow run is always blamed on something, and
  /// a crash only on a size: crashes are cheap, and often have other causes.
  void lower_caps(Measurements input, bool slow);
  void forget_answered() { answered_.clear(); }

  /// "n <= 21" and the like.
  std::vector<model::Message> caps() const;

 private:
  std::int64_t most_answered(std::size_t which) const {
    return which < answered_.size() ? answered_[which] : 0;
  }

  std::vector<std::int64_t> answered_;
  std::vector<std::optional<model::Measurement>> caps_;
};

}  // namespace upsolve::judging
