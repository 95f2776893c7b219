#include "check/series.hpp"

#include <algorithm>
#include <bit>
#include <climits>
#include <limits>
#include <utility>

#include "check/reach.hpp"
#include "format/read.hpp"
#include "format/smallest.hpp"

namespace upsolve::check {
namespace {

constexpr std::size_t kSmallestListed = 300;
constexpr int kMostFruitlessTries = 300;
constexpr int kMostCandidates = 6;
constexpr std::size_t kValuesWorthOneLook = 2000;  // Larger inputs are too dear to throw away.
constexpr std::int64_t kValuesInAClimb = 10'000;

constexpr std::int64_t kLargestUntimedSize = 10'000;
constexpr int kLargestInAGrowth = 6;

bool is_a_size(const format::Field& field) {
  return field.sizes || (field.length && field.length->most);
}

}  // namespace

Series::Series(const model::Problem& problem, std::uint64_t seed)
    : problem_(problem),
      random_(seed),
      least_size_(std::clamp<std::int64_t>(problem.format.sizes.low, 0, format::kLargestSize)),
      largest_size_(format::largest_size(problem.format)),
      smallest_(format::smallest_inputs(problem.format, kSmallestListed)) {
  plan_opening();
}

void Series::plan_opening() {
  const auto add = [&](Source source) { opening_.push_back(std::move(source)); };
  const auto& shapes = problem_.shapes;
  const std::int64_t small = least_size_ + 4;
  for (std::size_t which = 0; which < problem_.examples.size(); ++which) add(timed(example(which)));
  for (int count = 0; count < 3; ++count) add(next_smallest());
  for (int count = 0; count < 10; ++count) add(from_plan({.size = least_size_ + 1 + count / 2}));
  add(from_plan({.size = small, .full = true, .high = true}));
  for (const model::Shape& shape : shapes) add(from_shape(shape, size_between(small, 3 * small)));
  if (problem_.generator) add(from_generator());
  for (const bool sizes : {false, true}) {
    if (sizes && problem_.is_users()) plan_growth();
    for (const format::Field& field : problem_.format.fields) {
      if (is_a_size(field) != sizes) continue;
      for (const bool high : {false, true}) {
        add(from_plan({.size = small, .bound = {{field.id, high}}}));
      }
    }
  }
  if (problem_.is_users()) return;
  add(highest_answer(2 * small));
  const auto add_largest_shapes = [&](bool slow) {
    for (const model::Shape& shape : shapes) {
      if (shape.slow == slow) add(timed(from_shape(shape, largest_size_)));
    }
  };
  add_largest_shapes(true);
  add(timed(from_plan({.size = largest_size_, .full = true})));
  add(timed(from_plan({.size = largest_size_, .full = true, .high = true})));
  add_largest_shapes(false);
}

/// Large inputs may take much of the budget, so small ones go between them.
void Series::plan_growth() {
  const auto add = [&](Source source, int small_ones) {
    opening_.push_back(std::move(source));
    for (int count = 0; count < small_ones; ++count) {
      opening_.emplace_back(
          [this] { return any_source_at(random_.between(least_size_, least_size_ + 6), false)(); });
    }
  };
  for (std::int64_t size = least_size_ + 1; size < least_size_ + 7; size += 2) {
    add(from_plan({.size = size, .full = true, .high = true}), 1);
  }
  for (std::int64_t size = least_size_ + 7; size < largest_size_; size = next_size(size)) {
    add(from_plan({.size = size, .full = true}), 1);
  }
  for (int count = 0; count < kLargestInAGrowth; ++count) {
    add(timed(from_plan({.size = largest_size_, .full = true, .high = count == 1})), 6);
  }
}

Series::Source Series::any_source() {
  // The largest inputs need a fresh process, so they thin out as the search goes on.
  if (random_.below(40 + given_.size() / 8) == 0) return timed(any_source_at(largest_size_, true));
  const int reach = random_.between(0, 99);
  const std::int64_t middle = std::min<std::int64_t>(largest_size_, 60);
  const std::int64_t size =
      reach < 70   ? random_.between(least_size_, least_size_ + 6)
      : reach < 96 ? size_between(least_size_ + 4, middle)
                   : size_between(middle / 2, std::min(largest_size_, kLargestUntimedSize));
  return any_source_at(size, random_.chance(25));
}

Series::Source Series::any_source_at(std::int64_t size, bool full) {
  if (problem_.generator && !full && random_.chance(30)) return from_generator();
  const int roll = random_.between(0, 99);
  if (roll < 16 && !full && smallest_given_ < smallest_.size()) return next_smallest();
  if (roll < 45 && !problem_.shapes.empty()) {
    return from_shape(problem_.shapes[random_.below(problem_.shapes.size())], size);
  }
  if (roll == 99 && !problem_.is_users()) return highest_answer(size);
  format::Plan plan{.size = size, .full = full, .high = random_.chance(8)};
  if (problem_.format.fields.empty()) return from_plan(plan);
  if (const format::Bound bound{random_.below(problem_.format.fields.size()), random_.chance(70)};
      random_.chance(!is_a_size(problem_.format.fields[bound.field]) ? 20
                     : largest_size_ <= kLargestUntimedSize          ? 4
                                                                     : 0)) {
    plan.bound = bound;
  }
  return from_plan(plan);
}

std::optional<Case> Series::next() {
  for (int attempt = 0; attempt < kMostFruitlessTries; ++attempt) {
    const bool opening = opened_ < opening_.size();
    const std::size_t listed_before = smallest_given_;
    std::optional<Case> found = most_telling(opening ? opening_[opened_++] : any_source());
    if (!found) continue;
    std::int64_t& times = times_given_[answer_class(*found)];
    const bool dispensable = !opening && !problem_.is_users() && smallest_given_ == listed_before;
    if (dispensable && 4 * times > std::ssize(given_) && attempt < kMostCandidates) continue;
    given_.insert(found->input.hash());
    ++times;
    found->tally = std::exchange(tally_, {});
    consult(problem_, *found, model::Reference::Effort::within_reach);
    return found;
  }
  return std::nullopt;
}

std::optional<Case> Series::most_telling(const Source& source) {
  const std::int64_t fair_share = std::ssize(given_) / (std::ssize(times_given_) + 1);
  std::optional<Case> best;
  std::int64_t best_times = std::numeric_limits<std::int64_t>::max();
  const std::size_t listed_before = smallest_given_;
  for (int attempt = 0; attempt < kMostCandidates; ++attempt) {
    std::optional<Case> candidate = source();
    if (!candidate || given_.contains(candidate->input.hash())) continue;
    const auto known = times_given_.find(answer_class(*candidate));
    const std::int64_t times = known == times_given_.end() ? 0 : known->second;
    const bool take_any = problem_.is_users() || smallest_given_ != listed_before ||
                          (attempt > 0 && candidate->input.value_count() > kValuesWorthOneLook);
    if (times < best_times) {
      best = std::move(candidate);
      best_times = times;
    }
    if (times <= 2 * fair_share || take_any) break;
  }
  return best;
}

Series::Source Series::timed(Source source) {
  return [source = std::move(source)] {
    std::optional<Case> made = source();
    if (made) made->timed = true;
    return made;
  };
}

Series::Source Series::example(std::size_t which) {
  return [this, which] {
    return solved(problem_, format::read(problem_.format, problem_.examples[which]));
  };
}

Series::Source Series::next_smallest() {
  return [this]() -> std::optional<Case> {
    if (smallest_given_ == smallest_.size()) return std::nullopt;
    return solved(problem_, smallest_[smallest_given_++]);
  };
}

Series::Source Series::from_generator() {
  return [this]() -> std::optional<Case> {
    std::optional<format::Input> input = problem_.generator(random_.between(1, INT_MAX));
    return input ? solved(problem_, std::move(*input)) : std::nullopt;
  };
}

std::string Series::last_rejection() const {
  return tally_.rejected.empty() ? "" : tally_.rejected.begin()->first;
}

Series::Source Series::from_plan(format::Plan plan) {
  return [this, plan] { return drawn(problem_, random_, plan, &tally_); };
}

Series::Source Series::from_shape(const model::Shape& shape, std::int64_t size) {
  return [this, &shape, size] { return shaped(problem_, random_, shape, size); };
}

Series::Source Series::highest_answer(std::int64_t size) {
  return [this, size]() -> std::optional<Case> {
    std::optional<Case> best = drawn(problem_, random_, {.size = size, .full = true, .high = true});
    for (const model::Shape& shape : problem_.shapes) {
      std::optional<Case> other = shaped(problem_, random_, shape, size);
      if (other && (!best || score(*other) > score(*best))) best = std::move(other);
    }
    if (!best) return std::nullopt;
    const auto values = static_cast<std::int64_t>(best->input.value_count());
    return climb(problem_, std::move(*best), random_, kValuesInAClimb / (values + 50),
                 std::numeric_limits<double>::infinity());
  };
}

std::int64_t Series::size_between(std::int64_t low, std::int64_t high) {
  low = std::max<std::int64_t>(low, 1);
  if (low >= high) return high;
  const auto ratio = static_cast<std::uint64_t>((high - 1) / low);
  const std::int64_t from = low << random_.below(std::bit_width(ratio));
  return random_.between(from, std::min(2 * from, high));
}

}  // namespace upsolve::check
