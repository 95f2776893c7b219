// The shrinker of a format's inputs. It edits an InputTree freely and passes it through `conform`,
// so no pass needs to know the rules, and none can offer an illegal input.
#pragma once

#include "format/generate/dimension.hpp"
#include "format/generate/input_tree.hpp"
#include "format/shrink/shrinker.hpp"

namespace upsolve::format {

/// What the shrinker asks of its caller.
struct Trial {
  /// Whether a legal input shows the failure. No input is asked about twice.
  std::function<bool(const Input&)> fails;
  /// Whether shrinking must stop.
  std::function<bool()> spent = [] { return false; };
};

class TreeShrinker final : public Shrinker {
 public:
  TreeShrinker(const Format& format, const Input& failing, Trial trial);

  const Format& format() const { return format_; }
  const Input& input() const { return input_; }
  /// The smallest failing input so far. It is the current one, unless a pass has wandered off.
  const Input& best() const { return best_; }
  const InputTree& tree() const { return tree_; }
  /// They point into the tree, and are valid until an offer is kept.
  const std::vector<Dimension>& dimensions() const { return dimensions_; }

  const std::vector<Value>& values() override;
  std::optional<Extent> extent(std::size_t which) override;
  Outcome offer_values(std::vector<NewValue> changes) override;
  bool offer_cut(std::size_t which, const std::vector<Items>& dropped) override;

  /// Moves to a candidate if it is smaller and fails, and says whether it did.
  bool offer(Input candidate) { return move_to(std::move(candidate)) == Outcome::kept; }
  bool offer(const InputTree& candidate) {
    return move_to(conform(format_, candidate)) == Outcome::kept;
  }
  /// Makes the cuts in turn, with the positions renumbered and then without.
  bool offer_cuts(std::size_t which, std::vector<Cut> cuts);
  /// Moves to a candidate that fails, even if it is larger: there may be a better way down from it.
  bool wander(const InputTree& candidate) {
    return move_to(conform(format_, candidate), true) == Outcome::kept;
  }
  /// Returns to the smallest input.
  void settle() { move_to(best_, true); }

 private:
  void take(Input input);
  Outcome move_to(std::optional<Input> candidate, bool may_grow = false);

  const Format& format_;
  std::function<bool(const Input&)> fails_;
  Input input_;
  Input best_;
  Weight best_weight_;
  InputTree tree_;
  std::vector<Dimension> dimensions_;
  std::vector<Value> values_;  ///< Empty until a pass asks for them, as `spots_` is.
  std::vector<Spot> spots_;    ///< Where each of `values_` lies in the tree.
};

}  // namespace upsolve::format
