#include "inputs/format/format_stream.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <unordered_set>
#include <utility>

#include "format/generate/smallest.hpp"
#include "format/read/read.hpp"
#include "inputs/format/mix.hpp"

namespace upsolve::inputs {
namespace {

constexpr std::size_t kSmallestListed = 300;
constexpr std::size_t kMostListedInFull = 10'000;
constexpr int kMostFruitlessTries = 300;
constexpr int kMostCandidates = 6;
constexpr std::size_t kValuesWorthOneLook = 2000;  // Larger inputs cost too much to throw away.
constexpr int kLargestAfterGrowth = 4;
constexpr int kTriesForALargestInput = 3;

/// What is to fill one place of the stream.
struct Step {
  enum class Kind { recipe, example, next_smallest, any_small, next_owed };

  Kind kind = Kind::recipe;
  Recipe recipe;
  std::string_view example;
  bool large = false;
  bool largest = false;
};

class FormatStream : public model::InputStream {
 public:
  FormatStream(const FormatRules& rules, std::uint64_t seed)
      : rules_(rules),
        random_(seed),
        mix_(rules, random_),
        smallest_(format::smallest_inputs(rules.format, kSmallestListed)) {
    list_the_largest();
    plan_small_inputs();
    plan_bounds(false);
    if (rules.built_in == nullptr) plan_growth();
    plan_bounds(true);
    if (rules.built_in != nullptr) plan_extremes();
  }

  std::optional<model::Drawn> next(model::Allowed allowed, const Deadline& deadline) override {
    for (int attempt = 0; attempt < kMostFruitlessTries; ++attempt) {
      deadline.enforce();
      if (opening_.empty() && can_list_the_rest()) return next_listed(deadline);
      const auto planned = std::ranges::find_if(
          opening_, [&](const Step& one) { return allowed.large || !one.large; });
      const bool is_planned = planned != opening_.end();
      Step step = is_planned ? *planned : any_step(allowed.large);
      if (is_planned) opening_.erase(planned);
      if (step.kind == Step::Kind::next_owed) {
        if (std::optional<model::Drawn> drawn = largest(deadline)) return drawn;
        continue;
      }
      if (step.kind == Step::Kind::any_small)
        step = step_at(random_.between(mix_.least_size(), mix_.least_size() + 6), false, false);

      std::optional<Candidate> found = rarest_answer(step, deadline);
      if (!found) continue;
      const bool dispensable = !is_planned && can_choose(step) && attempt < kMostCandidates;
      if (dispensable && 4 * times_given_[found->answer_class()] > std::ssize(given_)) continue;
      return give(std::move(*found), step);
    }
    return std::nullopt;
  }

  std::optional<model::Drawn> largest(const Deadline& deadline) override {
    while (!owed_.empty() && !has_given_every_input_) {
      const Step step = largest_step(owed_.front());
      std::optional<Candidate> found;
      for (int tries = 0; !found && tries < kTriesForALargestInput; ++tries)
        found = make(step, deadline);
      owed_.pop_front();
      has_drawn_a_largest_ |= found.has_value();
      if (found && !given_.contains(found->input.hash())) return give(std::move(*found), step);
    }
    return std::nullopt;
  }

  model::Owed owed() const override {
    if (has_given_every_input_) return {};
    return {.largest = !owed_.empty() || !has_drawn_a_largest_, .opening = !opening_.empty()};
  }

  std::string rejection() const override {
    const auto& causes = mix_.tally.rejected;
    const auto commonest =
        std::ranges::max_element(causes, {}, [](const auto& entry) { return entry.second; });
    return commonest == causes.end() ? "" : commonest->first;
  }

  bool has_given_every_input() const override { return has_given_every_input_; }

 private:
  bool can_list_the_rest() {
    if (!std::exchange(has_tried_listing_, true)) {
      rest_ = format::every_input(rules_.format, kMostListedInFull);
      if (rest_) random_.shuffle(*rest_);
    }
    return rest_.has_value();
  }

  std::optional<model::Drawn> next_listed(const Deadline& deadline) {
    for (; !rest_->empty(); rest_->pop_back()) {
      if (given_.contains(rest_->back().hash())) continue;
      if (auto found = candidate_of(rules_, rest_->back(), deadline))
        return give(std::move(*found), {});
    }
    has_given_every_input_ = true;
    return std::nullopt;
  }

  static Step largest_step(const Recipe& recipe) {
    return {.recipe = recipe, .large = true, .largest = true};
  }

  std::int64_t small_size() const { return mix_.least_size() + 4; }

  void plan(const Recipe& recipe, bool large = false) {
    opening_.push_back({.recipe = recipe, .large = large});
  }

  /// Cases that share a bounded sum are all small when there are many of them, so each size within
  /// a case also gets an input in which it has the sum to itself.
  void list_the_largest() {
    for (const bool high : {false, true})
      owed_.push_back({{.size = mix_.largest_size(), .full = true, .high = high}});
    for (const format::Field& field : rules_.format.fields) {
      if (field.depth > 0 && is_a_size(field) && !field.open)
        owed_.push_front({{.size = 1, .bound = {{field.id, true}}}});
    }
  }

  void plan_the_owed(int small_inputs_after_each) {
    for (std::size_t count = 0; count < owed_.size(); ++count) {
      opening_.push_back({.kind = Step::Kind::next_owed, .large = true});
      plan_small(small_inputs_after_each);
    }
  }

  void plan_small(int count) {
    opening_.insert(opening_.end(), count, {.kind = Step::Kind::any_small});
  }

  void plan_small_inputs() {
    if (rules_.built_in != nullptr) {
      for (const std::string& example : rules_.built_in->examples)
        opening_.push_back({.kind = Step::Kind::example, .example = example});
    }
    opening_.insert(opening_.end(), 3, {.kind = Step::Kind::next_smallest});
    for (int count = 0; count < 10; ++count) plan({{.size = mix_.least_size() + 1 + count / 2}});
    plan({{.size = small_size(), .full = true, .high = true}});
    if (rules_.built_in == nullptr) return;
    for (const problems::Shape& shape : rules_.built_in->shapes)
      plan({{.size = mix_.size_between(small_size(), 3 * small_size())}, &shape});
  }

  void plan_bounds(bool of_sizes) {
    for (const format::Field& field : rules_.format.fields) {
      if (is_a_size(field) != of_sizes) continue;
      for (const bool high : {false, true})
        plan({{.size = small_size(), .bound = {{field.id, high}}}}, of_sizes && high);
    }
  }

  /// A reference may be a brute force, so sizes grow in steps, with small inputs between them.
  void plan_growth() {
    const std::int64_t least = mix_.least_size();
    for (std::int64_t size = least + 1; size < least + 7; size += 2) {
      plan({{.size = size, .full = true, .high = true}});
      plan_small(1);
    }
    for (std::int64_t size = least + 7; size < mix_.largest_size(); size = model::next_size(size)) {
      plan({{.size = size, .full = true}}, true);
      plan_small(1);
    }
    plan_the_owed(6);
    for (int count = 0; count < kLargestAfterGrowth; ++count) {
      opening_.push_back(largest_step({{.size = mix_.largest_size(), .full = true}}));
      plan_small(6);
    }
  }

  /// The highest answer, and then the largest inputs, the slowest first.
  void plan_extremes() {
    plan({.plan = {.size = 2 * small_size()}, .climbs = true});
    const std::int64_t size = mix_.largest_size();
    const auto plan_shapes = [&](bool slow) {
      for (const problems::Shape& shape : rules_.built_in->shapes) {
        if (shape.slow == slow) opening_.push_back(largest_step({{.size = size}, &shape}));
      }
    };
    plan_shapes(true);
    plan_the_owed(0);
    plan_shapes(false);
  }

  Step any_step(bool large) {
    // The largest inputs need a fresh process, so they thin out as the search goes on.
    if (large && random_.below(40 + given_.size() / 8) == 0)
      return largest_step(mix_.any_recipe(mix_.largest_size(), true, true));
    const std::int64_t size = mix_.any_size(large);
    return step_at(size, random_.chance(25), large);
  }

  Step step_at(std::int64_t size, bool full, bool large) {
    if (!full && smallest_given_ < smallest_.size() && random_.chance(16))
      return {.kind = Step::Kind::next_smallest};
    return {.recipe = mix_.any_recipe(size, full, large)};
  }

  std::optional<Candidate> make(const Step& step, const Deadline& deadline) {
    if (step.kind == Step::Kind::recipe) return mix_.draw(step.recipe, deadline);
    if (step.kind == Step::Kind::next_smallest) {
      if (smallest_given_ == smallest_.size()) return std::nullopt;
      return candidate_of(rules_, smallest_[smallest_given_++], deadline);
    }
    try {
      return candidate_of(rules_, format::read(rules_.format, step.example), deadline);
    } catch (const format::InputError&) {
      return std::nullopt;  // The format was narrowed.
    }
  }

  bool can_choose(const Step& step) const {
    return rules_.built_in != nullptr && step.kind == Step::Kind::recipe;
  }

  /// Of several new candidates, the one whose class of answer has come up least. Left to chance,
  /// most answers would be 0 or -1.
  std::optional<Candidate> rarest_answer(const Step& step, const Deadline& deadline) {
    const std::int64_t fair_share = std::ssize(given_) / (std::ssize(times_given_) + 1);
    std::optional<Candidate> best;
    std::int64_t best_times = INT64_MAX;
    for (int attempt = 0; attempt < kMostCandidates; ++attempt) {
      std::optional<Candidate> candidate = make(step, deadline);
      if (!candidate && rules_.built_in == nullptr) break;  // A draw has made its own retries.
      if (!candidate || given_.contains(candidate->input.hash())) continue;
      const auto known = times_given_.find(candidate->answer_class());
      const std::int64_t times = known == times_given_.end() ? 0 : known->second;
      const bool costly = attempt > 0 && candidate->input.value_count() > kValuesWorthOneLook;
      if (times < best_times) {
        best = std::move(candidate);
        best_times = times;
      }
      if (times <= 2 * fair_share || costly || !can_choose(step)) break;
    }
    return best;
  }

  model::Drawn give(Candidate found, const Step& step) {
    given_.insert(found.input.hash());
    has_drawn_a_largest_ |= step.largest;
    ++times_given_[found.answer_class()];
    format::Tally tally = std::exchange(mix_.tally, {});
    return {.input = rules_.written(std::move(found.input)),
            .timed = step.largest || step.kind == Step::Kind::example,
            .largest = step.largest,
            .counts = {tally.draws, tally.repaired, std::move(tally.rejected)}};
  }

  const FormatRules& rules_;
  Random random_;
  Mix mix_;
  std::vector<format::Input> smallest_;
  std::size_t smallest_given_ = 0;
  std::deque<Step> opening_;
  std::deque<Recipe> owed_;  ///< The largest inputs that every pass needs.
  bool has_drawn_a_largest_ = false;
  bool has_tried_listing_ = false;
  std::optional<std::vector<format::Input>> rest_;  ///< Of a format that has few inputs.
  bool has_given_every_input_ = false;
  std::unordered_set<std::uint64_t> given_;
  std::map<std::int64_t, std::int64_t> times_given_;  ///< By class of answer.
};

}  // namespace

std::unique_ptr<model::InputStream> format_stream(const FormatRules& rules, std::uint64_t seed) {
  return std::make_unique<FormatStream>(rules, seed);
}

}  // namespace upsolve::inputs
