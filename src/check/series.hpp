#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <unordered_set>
#include <vector>

#include "check/case.hpp"

namespace upsolve::check {

/// The inputs that a search tries, in order. They depend on the problem and the seed alone, never
/// on the program.
///
/// It opens with every kind of input once, from the cheapest to the largest, so that a program that
/// manages few runs meets them all. A random mix follows. Each place goes to the best of several
/// candidates: the one whose class of answer has come up least.
///
/// For a user's problem the sizes grow from tiny, since the reference may be a brute force.
class Series {
 public:
  Series(const model::Problem& problem, std::uint64_t seed);
  Series(const Series&) = delete;
  Series& operator=(const Series&) = delete;

  /// The costly kinds of input that may be given. Those of the opening wait for their turn.
  struct Kinds {
    bool large;
    bool generated;
  };

  /// A new input, not yet answered by a user's reference. None once it finds no more: the problem
  /// has few, and all have been given. Throws Interrupted.
  std::optional<Case> next(const Deadline& deadline = {}, Kinds kinds = {true, true});
  /// An input of the largest size, out of turn.
  std::optional<Case> largest(const Deadline& deadline);
  /// The cause of a rejected draw since the last input, if any.
  std::string last_rejection() const;

 private:
  using Source = std::function<std::optional<Case>()>;

  struct Step {
    Source source;
    bool large = false;
  };

  void plan_opening();
  void plan_growth();
  Source any_source();
  Source any_source_at(std::int64_t size, bool full);
  std::optional<Case> most_telling(const Source& source);

  static Source timed(Source source);
  static Source at_largest(Source source);
  Source example(std::size_t which);
  Source next_smallest();
  Source from_generator();
  Source from_plan(format::Plan plan);
  Source from_shape(const model::Shape& shape, std::int64_t size);
  Source highest_answer(std::int64_t size);
  /// A size in low..high, where each doubling is as likely as the next.
  std::int64_t size_between(std::int64_t low, std::int64_t high);

  const model::Problem& problem_;
  Random random_;
  std::int64_t least_size_;
  std::int64_t largest_size_;
  std::vector<format::Input> smallest_;
  std::size_t smallest_given_ = 0;
  std::deque<Step> opening_;
  Deadline deadline_;  ///< These two are those of the present call.
  Kinds kinds_{true, true};
  int failed_plans_ = 0;  ///< In a row.
  format::Tally tally_;
  std::unordered_set<std::uint64_t> given_;
  std::map<std::int64_t, std::int64_t> times_given_;  ///< By class of answer.
};

}  // namespace upsolve::check
