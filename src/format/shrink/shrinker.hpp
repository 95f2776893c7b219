// A shrinker holds a failing input, and passes offer it changed copies. It moves to a copy that is
// legal, smaller in the order of Weight, and still fails, so a pass may offer anything.
//
// The passes of passes.hpp see an input only as a sequence of values and a list of dimensions. They
// serve both a format's inputs (TreeShrinker) and texts that only a validator can judge
// (TextShrinker). The two stay apart because a format repairs a copy that a validator just rejects.
#pragma once

#include <climits>
#include <functional>
#include <optional>
#include <unordered_map>
#include <vector>

#include "format/generate/order.hpp"

namespace upsolve::format {

/// Ends a pass that has had too many fruitless tries in a row, so that the others get their turn.
class PassStalled : public std::exception {};

class Shrinker {
 public:
  enum class Outcome { kept, passes, illegal, not_smaller };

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
  /// Neighbouring items of a dimension.
  struct Items {
    std::int64_t start;
    std::int64_t count;
  };

  Shrinker(const Shrinker&) = delete;
  Shrinker& operator=(const Shrinker&) = delete;
  virtual ~Shrinker() = default;

  /// The values in reading order, without the sizes. The list is valid until an offer is kept.
  virtual const std::vector<Value>& values() = 0;
  /// The size of dimension number `which`, or none if the input has fewer dimensions.
  virtual std::optional<Extent> extent(std::size_t which) = 0;

  // Every offer throws Interrupted once shrinking must stop, and may throw PassStalled.
  virtual Outcome offer_values(std::vector<NewValue> changes) = 0;
  /// Offers the input without some items, and says whether that was kept. The runs of items must be
  /// in order, and must neither touch nor be empty.
  virtual bool offer_cut(std::size_t which, const std::vector<Items>& dropped) = 0;

  /// Lets the next pass have `patience` fruitless tries in a row.
  virtual void start_pass(int patience);
  const Weight& weight() const { return weight_; }
  void stop_if_spent() const;

 protected:
  Shrinker(Weight weight, std::uint64_t hash, std::function<bool()> spent);

  /// Calls `test` at most once for each hash. If the outcome is `kept`, the weight has become the
  /// candidate's, and the caller must make the candidate its input.
  Outcome consider(Weight weight, std::uint64_t hash, const std::function<Outcome()>& test,
                   bool may_grow = false);

 private:
  Weight weight_;
  std::function<bool()> spent_;
  std::unordered_map<std::uint64_t, Outcome> outcomes_;
  int patience_ = INT_MAX;
  int fruitless_ = 0;
};

}  // namespace upsolve::format
