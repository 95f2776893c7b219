// The usual program adds up the N - K narrowest gaps. Its mistakes are in which gaps it has, how
// many it takes, and what its language does when there are not that many.

#include <algorithm>
#include <numeric>

#include "problems/predicting.hpp"
#include "problems/sensors/problem.hpp"
#include "problems/sensors/steps.hpp"

namespace upsolve::sensors {
namespace {

using problems::crashes;
using problems::is_right;
using problems::prints;
using Gaps = std::vector<std::int64_t>;

std::vector<int> without_repeats(std::vector<int> sorted) {
  sorted.erase(std::unique(sorted.begin(), sorted.end()), sorted.end());
  return sorted;
}

Gaps narrowest_first(std::span<const int> positions) {
  Gaps gaps = gaps_between(positions);
  std::ranges::sort(gaps);
  return gaps;
}

/// The sum of the first `count` gaps, as far as there are any.
std::int64_t sum_of_first(const Gaps& gaps, std::int64_t count) {
  return std::reduce(gaps.begin(),
                     gaps.begin() + std::clamp<std::int64_t>(count, 0, std::ssize(gaps)));
}

/// Python's `sum(gaps[:end])`, where a negative end counts from the back.
std::int64_t sum_of_slice(const Gaps& gaps, std::int64_t end) {
  return sum_of_first(gaps, end < 0 ? std::ssize(gaps) + end : end);
}

model::Prediction crashes_above_n(const format::Input& input) {
  return input.number("k") > input.number("n") ? crashes() : is_right();
}

/// What cutting K gaps does when there are fewer.
struct Shortage {
  enum class Effect { nothing_left, slices, crash } effect;
  bool only_at_n = false;  ///< K > N has a test of its own, which K = N slips past.
};

model::Prediction cuts_k_gaps(const format::Input& input, const Shortage& shortage) {
  const Gaps gaps = narrowest_first(in_order(input.values("x")));
  const std::int64_t kept = std::ssize(gaps) - input.number("k");
  if (kept >= 0) return prints(sum_of_first(gaps, kept));
  if (shortage.effect == Shortage::Effect::nothing_left || (shortage.only_at_n && kept < -1)) {
    return prints(0);
  }
  return shortage.effect == Shortage::Effect::crash ? crashes() : prints(sum_of_slice(gaps, kept));
}

struct TextSort {
  bool absolute = false;  ///< Out of order, a gap can be negative.
  bool gaps_too = false;
  bool distinct = false;
};

template <class Number>
void sort_as_text(std::vector<Number>& numbers) {
  std::ranges::sort(numbers, {}, [](Number number) { return std::to_string(number); });
}

model::Prediction sorts_as_text(const format::Input& input, const TextSort& sort) {
  std::vector<int> positions = in_order(input.values("x"));
  if (sort.distinct) positions = without_repeats(positions);
  sort_as_text(positions);
  Gaps gaps = gaps_between(positions);
  if (sort.absolute) {
    for (std::int64_t& gap : gaps) gap = std::abs(gap);
  }
  std::ranges::sort(gaps);
  if (sort.gaps_too) sort_as_text(gaps);
  return prints(sum_of_first(gaps, std::ssize(positions) - input.number("k")));
}

enum class Counted { sensors, spots };

model::Prediction slices_below_zero(const format::Input& input, const Counted& counted) {
  std::vector<int> positions = in_order(input.values("x"));
  if (counted == Counted::spots) positions = without_repeats(positions);
  const std::int64_t end = std::ssize(positions) - input.number("k");
  return prints(sum_of_slice(narrowest_first(positions), end));
}

/// Where a program goes on using N after it has removed the duplicates.
enum class StaleN {
  slice,            ///< It adds up to N - K gaps.
  sum_loop,         ///< It adds exactly N - K gaps.
  cut_loop,         ///< It removes K - 1 gaps if K < N.
  gap_loop,         ///< It reads N positions, if K < N.
  unguarded_loop,   ///< It reads N positions whatever K is.
  zeros_behind,     ///< It reads N positions from an array that ends in zeros.
  leftovers_behind  ///< The same, where std::unique has left the old values.
};

model::Prediction keeps_using_n(const format::Input& input, const StaleN& use) {
  const std::vector<int> sorted = in_order(input.values("x"));
  std::vector<int> spots = without_repeats(sorted);
  const std::int64_t kept = input.number("n") - input.number("k");
  const bool shrank = spots.size() < sorted.size();
  switch (use) {
    case StaleN::slice: break;
    case StaleN::sum_loop:
      if (kept >= std::ssize(spots)) return crashes();
      break;
    case StaleN::cut_loop:
      return kept > 0 && input.number("k") > std::ssize(spots) ? crashes() : is_right();
    case StaleN::gap_loop: return kept > 0 && shrank ? crashes() : is_right();
    case StaleN::unguarded_loop: return shrank ? crashes() : is_right();
    case StaleN::zeros_behind: spots.resize(sorted.size()); break;
    case StaleN::leftovers_behind:
      spots.insert(spots.end(), sorted.begin() + std::ssize(spots), sorted.end());
      break;
  }
  return prints(sum_of_first(narrowest_first(spots), kept));
}

}  // namespace

std::vector<problems::Mistake> mistakes() {
  using problems::variants;
  using enum Shortage::Effect;
  return {
      {"k-above-n",
       "The program crashes when there are more intervals than sensors.",
       {crashes_above_n}},
      {"drops-k-gaps", "The sensors are covered with one interval more than K allows.",
       variants(cuts_k_gaps, {{.effect = nothing_left},
                              {.effect = slices},
                              {.effect = slices, .only_at_n = true},
                              {.effect = crash},
                              {.effect = crash, .only_at_n = true}})},
      {"text-sort", "The positions are put in the order of words, where 10 comes before 2.",
       variants(sorts_as_text, {{.absolute = false},
                                {.absolute = true},
                                {.gaps_too = true},
                                {.absolute = true, .gaps_too = true},
                                {.distinct = true}})},
      {"negative-slice",
       "With more intervals than sensors, a negative count of gaps still picks some of them.",
       variants(slices_below_zero, {Counted::sensors, Counted::spots})},
      {"duplicates-dropped",
       "Sensors on one spot are merged, but the program goes on as if there were N of them.",
       variants(keeps_using_n,
                {StaleN::slice, StaleN::sum_loop, StaleN::cut_loop, StaleN::gap_loop,
                 StaleN::unguarded_loop, StaleN::zeros_behind, StaleN::leftovers_behind})},
  };
}

}  // namespace upsolve::sensors
