// A validator asks for one number at a time, and never says how long a list will be. So each number
// is drawn from the field's style and from the field's earlier numbers, with the latest count as a
// guess at the length. Each field has a seed of its own, so a repair that changes one field's style
// leaves the others' numbers as they were.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "reverse_validator/choose/recipe.hpp"
#include "values/shapes.hpp"

namespace upsolve::reverse_validator {

/// The part of a loose field's range that examples vouch for. Any other field keeps its range.
Interval trusted_range(const Field& field, Interval range);
inline Interval trusted_range(const Choice& choice) {
  return trusted_range(record().fields[choice.field], {choice.low, choice.high});
}

/// Draws the numbers of one attempt.
class RandomNumbers {
 public:
  RandomNumbers(const Recipe& recipe, std::int64_t size) : recipe_(recipe), size_(size) {}

  /// Needs a range that is not empty.
  std::int64_t draw(int field, Interval range);
  /// Records the value that was written, which comes from the tape if that has one.
  void note(int field, std::int64_t value);
  std::optional<std::int64_t> latest(int field) const;

  /// A count of 0 starts a test case, whose lists have no known length yet.
  void start_list(std::int64_t count);
  void end_line() { other_end_.reset(); }

 private:
  /// A field's values since the last count, list or test case began.
  struct Series {
    std::vector<std::int64_t> written;
    std::optional<values::Repetition> repetition;
    std::optional<values::TreeShape> tree;
    std::optional<values::EdgeSequence> edges;
    std::vector<std::int64_t> labels;  ///< The number that is written for each vertex so far.
    std::unordered_map<std::int64_t, std::int64_t> swaps;  ///< What a lazy shuffle has moved.
    std::unordered_set<std::uint64_t> pairs;  ///< Hashes of the pairs that Link::new_pair has used.
  };
  struct State {
    State(const Style& style, std::int64_t size)
        : random(style.seed), value_style(random, style.distribution, size) {}

    Random random;
    values::ValueStyle value_style;
    Series series;
    std::optional<std::int64_t> latest;
  };

  State& state_of(int field) {
    return states_.try_emplace(field, recipe_[field], size_).first->second;
  }
  std::int64_t ordered_value(const Style& style, Interval range, State& state);
  std::int64_t arranged_value(Arrangement arrangement, Interval range, State& state) const;
  std::int64_t monotone_value(int sign, int least_step, std::int64_t end, Interval range,
                              State& state) const;
  std::int64_t first_end(Link link, Interval range, State& state);
  static std::int64_t unused_value(std::int64_t position, Interval range, State& state);

  const Recipe& recipe_;
  std::int64_t size_;
  std::map<int, State> states_;
  std::int64_t expected_ = 1;              ///< A guess at how long the series are.
  std::array<std::int64_t, 3> recent_{};   ///< The last numbers of any field, the latest first.
  std::optional<std::int64_t> other_end_;  ///< The second end of an edge whose first was drawn.
};

}  // namespace upsolve::reverse_validator
