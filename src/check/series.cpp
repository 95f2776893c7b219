#include "check/series.hpp"

#include <algorithm>
#include <bit>
#include <climits>
#include <limits>
#include <utility>

#include "check/reach.hpp"
#include "format/generate/smallest.hpp"
#include "format/read/read.hpp"

namespace upsolve::check {
namespace {

constexpr std::size_t kSmallestListed = 300;
constexpr int kMostFruitlessTries = 300;
constexpr int kMostCandidates = 6;
constexpr std::size_t kValuesWorthOneLook = 2000;  // Larger inputs are too dear to throw away.
constexpr std::int64_t kValuesInAClimb = 10'000;

constexpr std::int64_t kLargestUntimedSize = 10'000;
constexpr int kLargestInAGrowth = 6;
constexpr std::int64_t kLargestCheapSize = 60;
// Each has already tried hundreds of draws, and eased its sizes.
constexpr int kFailedPlansThatEndDrawing = 6;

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
  const auto add = [&](Source source, bool large = false) {
    opening_.push_back({std::move(source), large});
  };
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
        add(from_plan({.size = small, .bound = {{field.id, high}}}), sizes && high);
      }
    }
  }
  if (problem_.is_users()) return;
  add(highest_answer(2 * small));
  const auto add_largest_shapes = [&](bool slow) {
    for (const model::Shape& shape : shapes) {
      if (shape.slow == slow) add(at_largest(from_shape(shape, largest_size_)), true);
    }
  };
  add_largest_shapes(true);
  add(at_largest(from_plan({.size = largest_size_, .full = true})), true);
  add(at_largest(from_plan({.size = largest_size_, .full = true, .high = true})), true);
  add_largest_shapes(false);
}

/// Large inputs may take much of the budget, so small ones go between them.
void Series::plan_growth() {
  const auto add = [&](Source source, bool large, int small_ones) {
    opening_.push_back({std::move(source), large});
    for (int count = 0; count < small_ones; ++count) {
      opening_.push_back({[this] {
        return any_source_at(random_.between(least_size_, least_size_ + 6), false)();
      }});
    }
  };
  for (std::int64_t size = least_size_ + 1; size < least_size_ + 7; size += 2) {
    add(from_plan({.size = size, .full = true, .high = true}), false, 1);
  }
  for (std::int64_t size = least_size_ + 7; size < largest_size_; size = next_size(size)) {
    add(from_plan({.size = size, .full = true}), true, 1);
  }
  for (int count = 0; count < kLargestInAGrowth; ++count) {
    add(at_largest(from_plan({.size = largest_size_, .full = true, .high = count == 1})), true, 6);
  }
}

Series::Source Series::any_source() {
  // The largest inputs need a fresh process, so they thin out as the search goes on.
  if (kinds_.large && random_.below(40 + given_.size() / 8) == 0)
    return at_largest(any_source_at(largest_size_, true));
  const int reach = random_.between(0, kinds_.large ? 99 : 89);
  const std::int64_t middle = std::min(largest_size_, kLargestCheapSize);
  const std::int64_t size =
      reach < 70   ? random_.between(least_size_, least_size_ + 6)
      : reach < 96 ? size_between(least_size_ + 4, middle)
                   : size_between(middle / 2, std::min(largest_size_, kLargestUntimedSize));
  return any_source_at(size, random_.chance(25));
}

Series::Source Series::any_source_at(std::int64_t size, bool full) {
  if (problem_.generator && kinds_.generated && !full && random_.chance(30))
    return from_generator();
  const int roll = random_.between(0, 99);
  if (roll < 16 && !full && smallest_given_ < smallest_.size()) return next_smallest();
  if (roll < 45 && !problem_.shapes.empty()) {
    return from_shape(problem_.shapes[random_.below(problem_.shapes.size())], size);
  }
  if (roll == 99 && !problem_.is_users()) return highest_answer(size);
  format::Plan plan{.size = size, .full = full, .high = random_.chance(8)};
  if (problem_.format.fields.empty()) return from_plan(plan);
  if (const format::Bound bound{random_.below(problem_.format.fields.size()), random_.chance(70)};
      random_.chance(!is_a_size(problem_.format.fields[bound.field])        ? 20
                     : kinds_.large && largest_size_ <= kLargestUntimedSize ? 4
                                                                            : 0)) {
    plan.bound = bound;
  }
  return from_plan(plan);
}

std::optional<Case> Series::largest(const Deadline& deadline) {
  deadline_ = deadline;
  std::optional<Case> found = at_largest(from_plan({.size = largest_size_, .full = true}))();
  return found && given_.insert(found->input.hash()).second ? found : std::nullopt;
}

std::optional<Case> Series::next(const Deadline& deadline, Kinds kinds) {
  deadline_ = deadline;
  kinds_ = kinds;
  for (int attempt = 0; attempt < kMostFruitlessTries; ++attempt) {
    deadline.enforce();
    const auto step =
        std::ranges::find_if(opening_, [&](const Step& one) { return kinds.large || !one.large; });
    const bool opening = step != opening_.end();
    const Source source = opening ? std::move(step->source) : any_source();
    if (opening) opening_.erase(step);
    const std::size_t listed_before = smallest_given_;
    std::optional<Case> found = most_telling(source);
    if (!found) continue;
    std::int64_t& times = times_given_[answer_class(*found)];
    const bool dispensable = !opening && !problem_.is_users() && smallest_given_ == listed_before;
    if (dispensable && 4 * times > std::ssize(given_) && attempt < kMostCandidates) continue;
    given_.insert(found->input.hash());
    ++times;
    found->tally = std::exchange(tally_, {});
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
    // A draw has made its own retries.
    if (!candidate && problem_.is_users()) break;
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

Series::Source Series::at_largest(Source source) {
  return [source = timed(std::move(source))] {
    std::optional<Case> made = source();
    if (made) made->largest = true;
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
    return solved(problem_, smallest_[smallest_given_++], deadline_);
  };
}

Series::Source Series::from_generator() {
  return [this]() -> std::optional<Case> {
    if (!kinds_.generated) return std::nullopt;
    std::optional<format::Input> input =
        problem_.generator->generate(random_.between(1, INT_MAX), deadline_);
    if (!input) return std::nullopt;
    std::optional<Case> made = solved(problem_, std::move(*input), deadline_);
    if (made) made->generated = true;
    return made;
  };
}

std::string Series::last_rejection() const {
  const auto commonest =
      std::ranges::max_element(tally_.rejected, {}, [](const auto& entry) { return entry.second; });
  return commonest == tally_.rejected.end() ? "" : commonest->first;
}

Series::Source Series::from_plan(format::Plan plan) {
  return [this, plan]() -> std::optional<Case> {
    if (failed_plans_ >= kFailedPlansThatEndDrawing) return std::nullopt;
    try {
      std::optional<Case> made = drawn(problem_, random_, plan, deadline_, &tally_);
      failed_plans_ = 0;
      return made;
    } catch (const format::FormatError&) {
      // A large plan that fails says nothing of the small ones.
      if (plan.size <= least_size_ + kLargestCheapSize) ++failed_plans_;
      return std::nullopt;
    }
  };
}

Series::Source Series::from_shape(const model::Shape& shape, std::int64_t size) {
  return [this, &shape, size] { return shaped(problem_, random_, shape, size); };
}

Series::Source Series::highest_answer(std::int64_t size) {
  return [this, size]() -> std::optional<Case> {
    std::optional<Case> best = from_plan({.size = size, .full = true, .high = true})();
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
