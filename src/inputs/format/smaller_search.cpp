// The search goes through the sizes from the smallest up. At each it draws a pool of inputs and
// offers a few. A built-in solver is far cheaper than a run of the program, so its answers choose
// those few: a failure that needs a large answer, or a certain one, shows again where that answer
// does. If no pool helps, hill climbing looks for a smaller input with as large an answer.

#include "inputs/format/smaller_search.hpp"

#include <algorithm>
#include <map>

#include "format/generate/dimension.hpp"
#include "format/generate/draw.hpp"
#include "format/generate/smallest.hpp"
#include "inputs/format/mix.hpp"

namespace upsolve::inputs {
namespace {

constexpr std::int64_t kValuesInAPool = 6'000;
constexpr std::int64_t kValuesInAllClimbs = 3'000'000;

/// The sizes at which to draw, rising to the largest size in the input.
std::vector<std::int64_t> sizes_below(const format::Shrinker& shrinker) {
  std::int64_t largest = 1;
  for (const format::Dimension& dimension : shrinker.dimensions())
    largest = std::max(largest, dimension.size());
  largest = std::min(largest, format::kLargestSize);
  std::vector<std::int64_t> sizes;
  for (std::int64_t size = 1; size < largest - 1; size += 1 + size / 6) sizes.push_back(size);
  if (largest > 1) sizes.push_back(largest - 1);
  sizes.push_back(largest);
  return sizes;
}

class SmallerSearch {
 public:
  SmallerSearch(const FormatRules& rules, format::Shrinker& shrinker, const Deadline& deadline)
      : rules_(rules),
        shrinker_(shrinker),
        deadline_(deadline),
        values_(shrinker.weight().values),
        goal_(candidate_of(rules, shrinker.input(), deadline).value_or(Candidate{}).score),
        random_(values_),
        mix_(rules, random_) {}

  void search() {
    std::vector<Candidate> pool;
    for (format::Input& input : format::smallest_inputs(rules_.format, 100)) {
      if (rules_.built_in != nullptr) {
        add(candidate_of(rules_, std::move(input), deadline_), pool);
      } else if (shrinker_.offer(std::move(input))) {
        return;  // With no answers to choose by, they are tried in order, those of equal size too.
      }
    }
    if (try_varied(pool, 30)) return;
    for (const std::int64_t size : sizes_below(shrinker_)) {
      shrinker_.stop_if_spent();
      if (try_varied(pool_at(size), size <= 6 ? 30 : 8)) return;
    }
    if (goal_ > 1) climb_back();
  }

 private:
  void add(std::optional<Candidate> candidate, std::vector<Candidate>& pool) const {
    if (candidate && candidate->input.value_count() < values_)
      pool.push_back(std::move(*candidate));
  }

  std::vector<Candidate> pool_at(std::int64_t size) {
    std::vector<Candidate> pool;
    std::int64_t spent = 0;
    for (int round = 0; round < 4 || (rules_.built_in && spent < kValuesInAPool && !pool.empty());
         ++round) {
      for (const Recipe& recipe : mix_.every_recipe(size)) {
        std::optional<Candidate> candidate = mix_.draw(recipe, deadline_);
        spent += 20 + (candidate ? static_cast<std::int64_t>(candidate->input.value_count()) : 0);
        add(std::move(candidate), pool);
      }
      if (!rules_.built_in && size > 8) break;  // With no answers to choose by, few are tried.
    }
    const auto best = std::ranges::max_element(pool, {}, &Candidate::score);
    if (best != pool.end() && (!highest_ || best->score > highest_->score)) highest_ = *best;
    return pool;
  }

  /// Tries some of a pool: the highest answers first, then each class of answer in turn.
  bool try_varied(const std::vector<Candidate>& pool, std::size_t tries) {
    std::multimap<double, const Candidate*, std::greater<>> by_score;
    for (const Candidate& candidate : pool) by_score.emplace(candidate.score, &candidate);
    std::map<std::int64_t, int> met;
    std::multimap<int, const Candidate*> by_turn;
    for (const auto& [score, candidate] : by_score) {
      const bool promising = by_turn.size() < 2 || score == goal_;
      const int turn = met[candidate->answer_class()]++;
      by_turn.emplace(promising ? turn / 3 - 1 : turn, candidate);
    }
    for (const auto& [turn, candidate] : by_turn) {
      if (tries-- == 0) break;
      if (shrinker_.offer(candidate->input)) return true;
    }
    return false;
  }

  /// Cuts one element, and wins back the answer that the cut has lost.
  void climb_back() {
    std::vector<Candidate> starts;
    add(highest_, starts);
    format::InputTree draft = shrinker_.tree();
    const std::vector<format::Dimension> all = format::dimensions(draft);
    for (std::size_t which = 0; which < std::min<std::size_t>(all.size(), 3); ++which) {
      if (all[which].size() < 1) continue;
      const format::InputTree cut = format::with_cut(draft, which, {all[which].size() / 2});
      if (std::optional<format::Input> legal = format::conform(rules_.format, cut))
        add(candidate_of(rules_, std::move(*legal), deadline_), starts);
    }
    const auto values = static_cast<std::int64_t>(values_);
    for (const Candidate& start : starts) {
      const std::int64_t steps =
          std::min(2 * values * values, kValuesInAllClimbs / std::ssize(starts) / (values + 20));
      shrinker_.stop_if_spent();
      if (shrinker_.offer(mix_.climb(start, steps, goal_, deadline_).input)) return;
    }
  }

  const FormatRules& rules_;
  format::Shrinker& shrinker_;
  const Deadline& deadline_;
  std::size_t values_;
  double goal_;  ///< The score of the failing input's answer.
  Random random_;
  Mix mix_;
  std::optional<Candidate> highest_;  ///< The highest answer among the smaller inputs.
};

}  // namespace

void search_smaller_sizes(const FormatRules& rules, format::Shrinker& shrinker,
                          const Deadline& deadline) {
  SmallerSearch(rules, shrinker, deadline).search();
}

}  // namespace upsolve::inputs
