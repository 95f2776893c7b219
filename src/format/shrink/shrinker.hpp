// A shrinker holds a failing input, and passes offer it changed copies. It moves to a copy that is
// smaller in the order of Weight and still fails. Each copy is an InputTree that goes through
// `conform`, so no pass needs to know the rules, and none can offer an illegal input.
#pragma once

#include <climits>
#include <functional>
#include <optional>
#include <unordered_map>
#include <vector>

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
  /// A pass ends after this many fruitless tries in a row.
  int patience = INT_MAX;
};

/// Ends a pass that has had too many fruitless tries in a row, so that the others get their turn.
class PassStalled : public std::exception {};

class Shrinker {
 public:
  /// A number, or a letter as its place in an alphabet.
  struct Value {
    std::int64_t number;
    Interval bounds;
    std::size_t role;  ///< Values of one field have the same role.
    std::size_t kind;  ///< Values of one kind may trade places, as the two ends of an edge may.
    bool is_letter = false;
    const ValueSet* set = nullptr;  ///< The allowed numbers, where the bounds have gaps.

    std::int64_t simplest() const { return bounds.nearest(0); }
  };
  struct NewValue {
    std::size_t place;
    std::int64_t number;
  };
  struct Extent {
    std::int64_t size;
    std::int64_t spare;  ///< The most items that are worth trying to remove.
  };

  Shrinker(const Format& format, const Input& failing, Trial trial);
  Shrinker(const Shrinker&) = delete;
  Shrinker& operator=(const Shrinker&) = delete;

  const Format& format() const { return format_; }
  const Input& input() const { return input_; }
  const Weight& weight() const { return weight_; }
  /// The smallest failing input so far. It is the current one, unless a pass has wandered off.
  const Input& best() const { return best_; }
  const InputTree& tree() const { return tree_; }
  /// They point into the tree, and are valid until an offer is kept.
  const std::vector<Dimension>& dimensions() const { return dimensions_; }

  /// The values in reading order, without sizes and shapes. The list is valid until an offer is
  /// kept.
  const std::vector<Value>& values();
  /// The size of dimension number `which`, or none if the input has fewer dimensions.
  std::optional<Extent> extent(std::size_t which);

  // Every offer throws Interrupted once shrinking must stop, and may throw PassStalled.
  bool offer_values(std::vector<NewValue> changes);
  /// Offers the input without some items, and says whether that was kept. The runs of items must be
  /// in order, and must neither touch nor be empty.
  bool offer_cut(std::size_t which, const std::vector<Cut>& dropped);

  /// Moves to a candidate if it is smaller and fails, and says whether it did.
  bool offer(Input candidate) { return move_to(std::move(candidate)); }
  bool offer(const InputTree& candidate) { return move_to(conform(format_, candidate)); }
  /// Makes the cuts in turn, with the positions renumbered and then without.
  bool offer_cuts(std::size_t which, std::vector<Cut> cuts);
  /// Moves to a candidate that fails, even if it is larger: there may be a better way down from it.
  bool wander(const InputTree& candidate) { return move_to(conform(format_, candidate), true); }
  /// Returns to the smallest input.
  void settle() { move_to(best_, true); }

  void start_pass();
  void stop_if_spent() const;

 private:
  void take(Input input);
  bool move_to(std::optional<Input> candidate, bool may_grow = false);

  const Format& format_;
  Trial trial_;
  std::unordered_map<std::uint64_t, bool> failures_;  ///< Whether each input tried failed, by hash.
  int fruitless_ = 0;                                 ///< Tries in a row, in this pass.
  Input input_;
  Weight weight_;
  Input best_;
  Weight best_weight_;
  InputTree tree_;
  std::vector<Dimension> dimensions_;
  std::vector<Value> values_;  ///< Empty until a pass asks for them, as `spots_` is.
  std::vector<Spot> spots_;    ///< Where each of `values_` lies in the tree.
};

}  // namespace upsolve::format
