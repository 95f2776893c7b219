#pragma once

#include <functional>
#include <unordered_map>

#include "format/generate/dimension.hpp"
#include "format/generate/input_tree.hpp"
#include "format/generate/order.hpp"

namespace upsolve::format {

/// What the shrinker asks of its caller.
struct Trial {
  /// Whether a legal input shows the failure. No input is asked about twice.
  std::function<bool(const Input&)> fails;
  /// Whether shrinking must stop.
  std::function<bool()> spent = [] { return false; };
};

/// A new value for the spot at a place.
struct Edit {
  std::size_t place;
  std::int64_t value;
};

/// The failing input that the passes work on, and the smallest that they have met.
class ShrinkState {
 public:
  ShrinkState(const Format& format, Input failing, Trial trial);
  ShrinkState(const ShrinkState&) = delete;
  ShrinkState& operator=(const ShrinkState&) = delete;

  const Format& format() const { return format_; }
  const Input& input() const { return current_.input; }
  const InputTree& tree() const { return tree_; }
  /// These two point into the tree, and are valid until the current input changes.
  const std::vector<Dimension>& dimensions() const { return dimensions_; }
  const std::vector<Spot>& spots() const { return spots_; }
  const Weight& weight() const { return current_.weight; }
  bool spent() const { return trial_.spent(); }

  /// Moves to a candidate if it is smaller and fails, and says whether it did.
  bool offer(Input candidate) { return move_to(std::move(candidate), true); }
  bool offer(const InputTree& candidate) { return move_to(candidate, true); }
  /// The candidate is the current input with some values changed, which needs no copy of the tree.
  bool offer(std::vector<Edit> edits);

  /// Moves to a candidate that fails, even if it is larger: there may be a better way down from it.
  bool wander(const InputTree& candidate) { return move_to(candidate, false); }
  /// Returns to the smallest input.
  void settle();

 private:
  struct Weighed {
    Input input;
    Weight weight;
  };

  void rebuild_tree();
  bool move_to(const InputTree& candidate, bool only_down);
  bool move_to(Input candidate, bool only_down);

  const Format& format_;
  Trial trial_;
  Weighed current_;
  Weighed best_;
  InputTree tree_;
  std::vector<Dimension> dimensions_;
  std::vector<Spot> spots_;
  std::unordered_map<std::uint64_t, bool> fails_;  ///< By the hash of an input.
};

}  // namespace upsolve::format
