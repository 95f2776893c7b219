#include "inputs/format/mix.hpp"

#include <algorithm>
#include <bit>
#include <charconv>
#include <cmath>

#include "format/generate/mutate.hpp"
#include "format/read/read.hpp"
#include "format/read/write.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"

namespace upsolve::inputs {
namespace {

constexpr std::int64_t kLargestMiddleSize = 60;
constexpr std::int64_t kLargestUntimedSize = 10'000;
constexpr std::int64_t kValuesInAClimb = 10'000;
// Each has already tried hundreds of draws, and eased its sizes.
constexpr int kRefusedPlansThatEndDrawing = 6;

double sum_of_numbers(std::string_view answer) {
  double total = 0;
  for (const std::string_view word : words(answer)) {
    std::int64_t number = 0;
    std::from_chars(word.begin(), word.end(), number);
    total += static_cast<double>(number);
  }
  return total;
}

}  // namespace

bool is_a_size(const format::Field& field) {
  return field.sizes || (field.length && field.length->most);
}

std::int64_t Candidate::answer_class() const {
  int exponent = 0;
  const double fraction = std::frexp(score, &exponent);
  return 64 * exponent + static_cast<std::int64_t>(fraction * 16);
}

std::optional<Candidate> candidate_of(const FormatRules& rules, format::Input input,
                                      const Deadline& deadline, format::Tally* tally) {
  std::optional<std::string> broken;
  try {
    broken = rules.broken_guarantee(input, deadline);
  } catch (const format::Undecided& error) {
    broken = error.what();
  }
  if (broken) {
    if (tally != nullptr)
      ++tally->rejected[rules.built_in ? translatable("it breaks the guarantee") : *broken];
    return std::nullopt;
  }
  const double score =
      rules.built_in ? sum_of_numbers(rules.built_in->methods.front().answer(input)) : 0;
  return Candidate{std::move(input), score};
}

Mix::Mix(const FormatRules& rules, Random& random)
    : rules_(rules),
      random_(random),
      least_size_(std::clamp<std::int64_t>(rules.format.sizes.low, 0, format::kLargestSize)),
      largest_size_(format::largest_size(rules.format)) {
  if (rules.built_in != nullptr) shapes_ = rules.built_in->shapes;
}

std::int64_t Mix::any_size(bool large) {
  const int roll = random_.between(0, large ? 99 : 89);
  const std::int64_t middle = std::min(largest_size_, kLargestMiddleSize);
  if (roll < 70) return random_.between(least_size_, least_size_ + 6);
  if (roll < 96) return size_between(least_size_ + 4, middle);
  return size_between(middle / 2, std::min(largest_size_, kLargestUntimedSize));
}

std::int64_t Mix::size_between(std::int64_t low, std::int64_t high) {
  low = std::max<std::int64_t>(low, 1);
  if (low >= high) return high;
  const auto ratio = static_cast<std::uint64_t>((high - 1) / low);
  const std::int64_t from = low << random_.below(std::bit_width(ratio));
  return random_.between(from, std::min(2 * from, high));
}

Recipe Mix::any_recipe(std::int64_t size, bool full, bool large) {
  const int roll = random_.between(0, 99);
  if (roll < 40 && !shapes_.empty())
    return {.plan = {.size = size}, .shape = &shapes_[random_.below(shapes_.size())]};
  if (roll == 99 && rules_.built_in != nullptr) return {.plan = {.size = size}, .climbs = true};

  format::Plan plan{.size = size, .full = full, .high = random_.chance(8)};
  const std::vector<format::Field>& fields = rules_.format.fields;
  if (fields.empty()) return {plan};
  const format::Bound bound{random_.below(fields.size()), random_.chance(70)};
  const int percent_for_a_size = large && largest_size_ <= kLargestUntimedSize ? 4 : 0;
  if (random_.chance(is_a_size(fields[bound.field]) ? percent_for_a_size : 20)) plan.bound = bound;
  return {plan};
}

std::vector<Recipe> Mix::every_recipe(std::int64_t size) const {
  std::vector<Recipe> all;
  for (const problems::Shape& shape : shapes_) all.push_back({{.size = size}, &shape});
  for (int kind = 0; kind < 6; ++kind)
    all.push_back({{.size = size, .full = kind % 2 == 0, .high = kind < 2}});
  return all;
}

std::optional<Candidate> Mix::draw(const Recipe& recipe, const Deadline& deadline) {
  deadline.enforce();
  if (recipe.climbs) return draw_highest(recipe.plan.size, deadline);
  if (recipe.shape == nullptr) return draw_plan(recipe.plan, deadline);
  const problems::BuiltIn& problem = *rules_.built_in;
  format::Input input = problems::draw_shape(problem, *recipe.shape, random_, recipe.plan.size);
  try {
    if (rules_.narrowed) input = format::read(rules_.format, format::write(problem.format, input));
  } catch (const format::InputError&) {
    return std::nullopt;
  }
  return candidate_of(rules_, std::move(input), deadline);
}

std::optional<Candidate> Mix::draw_plan(const format::Plan& plan, const Deadline& deadline) {
  if (refused_plans_ >= kRefusedPlansThatEndDrawing) return std::nullopt;
  try {
    format::Input input = format::draw(rules_.format, random_, plan, &tally);
    refused_plans_ = 0;
    return candidate_of(rules_, std::move(input), deadline, &tally);
  } catch (const format::FormatError& error) {
    refusal = error.what();
    // A large plan that fails says nothing of the small ones.
    if (plan.size <= least_size_ + kLargestMiddleSize) ++refused_plans_;
    return std::nullopt;
  }
}

std::optional<Candidate> Mix::draw_highest(std::int64_t size, const Deadline& deadline) {
  std::optional<Candidate> best;
  for (const Recipe& recipe : every_recipe(size)) {
    std::optional<Candidate> other = draw(recipe, deadline);
    if (other && (!best || other->score > best->score)) best = std::move(other);
  }
  if (!best) return std::nullopt;
  const auto values = static_cast<std::int64_t>(best->input.value_count());
  return climb(std::move(*best), kValuesInAClimb / (values + 50), HUGE_VAL, deadline);
}

Candidate Mix::climb(Candidate start, std::int64_t steps, double goal, const Deadline& deadline) {
  Candidate here = start;
  Candidate best = std::move(start);
  for (std::int64_t step = 0; step < steps && best.score < goal && !deadline.passed(); ++step) {
    std::optional<format::Input> changed = format::mutate(rules_.format, here.input, random_);
    if (!changed || *changed == here.input) continue;
    std::optional<Candidate> next = candidate_of(rules_, std::move(*changed), deadline);
    if (!next) continue;
    // Level steps cross plateaus, and a rare small step down leaves a false summit.
    if (next->score < here.score && (next->score < 0.95 * best.score || !random_.chance(3)))
      continue;
    here = std::move(*next);
    if (here.score > best.score) best = here;
  }
  return best;
}

}  // namespace upsolve::inputs
