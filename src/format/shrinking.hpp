#pragma once

#include <functional>
#include <unordered_map>

#include "format/dimension.hpp"
#include "format/draft.hpp"
#include "format/order.hpp"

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
class Shrinking {
 public:
  Shrinking(const Format& format, Input failing, Trial trial);
  Shrinking(const Shrinking&) = delete;
  Shrinking& operator=(const Shrinking&) = delete;

  const Format& format() const { return format_; }
  const Input& input() const { return current_.input; }
  const Draft& draft() const { return draft_; }
  /// These two point into the draft, until the next move.
  const std::vector<Dimension>& dimensions() const { return dimensions_; }
  const std::vector<Spot>& spots() const { return spots_; }
  const Weight& weight() const { return current_.weight; }
  bool spent() const { return trial_.spent(); }

  /// Moves to a candidate if it is smaller and fails, and says whether it did.
  bool offer(Input candidate) { return move_to(std::move(candidate), true); }
  bool offer(const Draft& candidate) { return move_to(candidate, true); }
  /// The candidate is the current input with some values changed, which needs no copy of the draft.
  bool offer(std::vector<Edit> edits);

  /// Moves to a candidate that fails, even if it is larger: there may be a better way down from it.
  bool wander(const Draft& candidate) { return move_to(candidate, false); }
  /// Returns to the smallest input.
  void settle();

 private:
  struct Weighed {
    Input input;
    Weight weight;
  };

  void redraft();
  bool move_to(const Draft& candidate, bool only_down);
  bool move_to(Input candidate, bool only_down);

  const Format& format_;
  Trial trial_;
  Weighed current_;
  Weighed best_;
  Draft draft_;
  std::vector<Dimension> dimensions_;
  std::vector<Spot> spots_;
  std::unordered_map<std::uint64_t, bool> fails_;  ///< By the hash of an input.
};

}  // namespace upsolve::format
