#pragma once

#include <optional>
#include <span>
#include <vector>

#include "model/input.hpp"
#include "model/message.hpp"

namespace upsolve::judging {

using Measurements = std::span<const model::Measurement>;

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

/// Which sizes a reference answers at once, for a search that is short of judged inputs. Unlike a
/// cap, it blames no single measurement, since a reference may be slow even at tiny sizes.
class QuickSizes {
 public:
  void record(Measurements input, bool was_quick);
  /// False where an input about as large has been slow, and none as large has been quick. So one
  /// run that a busy machine has slowed down does not shut out the small inputs.
  bool may_be_quick(Measurements input) const;

 private:
  bool is_within_a_quick_one(Measurements input) const;

  std::vector<std::vector<model::Measurement>> quick_;
  std::vector<std::vector<model::Measurement>> slow_;
};

}  // namespace upsolve::judging
