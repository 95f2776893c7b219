#include "check/afresh.hpp"

#include <algorithm>
#include <map>

#include "check/case.hpp"
#include "format/generate/dimension.hpp"
#include "format/generate/smallest.hpp"
#include "format/shrink/shrink.hpp"

namespace upsolve::check {
namespace {

constexpr std::int64_t kValuesInAPool = 6'000;
constexpr std::int64_t kValuesInAllClimbs = 3'000'000;

class Afresh {
 public:
  Afresh(const model::Problem& problem, format::ShrinkState& shrinking)
      : problem_(problem),
        shrinking_(shrinking),
        values_(shrinking.weight().values),
        goal_(score(*solved(problem, shrinking.input()))),
        random_(values_) {}

  void search() {
    std::vector<Case> pool;
    for (format::Input& input : format::smallest_inputs(problem_.format, 100)) {
      add(solved(problem_, std::move(input)), pool);
    }
    if (try_varied(pool, 30)) return;
    for (const std::int64_t size : format::sizes_below(problem_.format, shrinking_.input())) {
      if (shrinking_.spent() || try_varied(pool_at(size), size <= 6 ? 30 : 8)) return;
    }
    if (goal_ > 1) climb_back();
  }

 private:
  void add(std::optional<Case> candidate, std::vector<Case>& pool) const {
    if (candidate && candidate->input.value_count() < values_)
      pool.push_back(std::move(*candidate));
  }

  std::vector<Case> pool_at(std::int64_t size) {
    std::vector<Case> pool;
    std::int64_t spent = 0;
    const auto consider = [&](std::optional<Case> candidate) {
      spent += 20 + (candidate ? static_cast<std::int64_t>(candidate->input.value_count()) : 0);
      add(std::move(candidate), pool);
    };
    for (int round = 0; round < 3 || (spent < kValuesInAPool && !pool.empty()); ++round) {
      for (const model::Shape& shape : problem_.shapes)
        consider(shaped(problem_, random_, shape, size));
      for (int kind = 0; kind < 6; ++kind) {
        consider(drawn(problem_, random_, {.size = size, .full = kind % 2 == 0, .high = kind < 2}));
      }
    }
    const auto best = std::ranges::max_element(pool, {}, score);
    if (best != pool.end() && (!summit_ || score(*best) > score(*summit_))) summit_ = *best;
    return pool;
  }

  /// Tries some of a pool: the highest answers first, then each class of answer in turn.
  bool try_varied(const std::vector<Case>& pool, std::size_t tries) {
    std::multimap<double, const Case*, std::greater<>> by_score;
    for (const Case& candidate : pool) by_score.emplace(score(candidate), &candidate);
    std::map<std::int64_t, int> met;
    std::multimap<int, const Case*> by_turn;
    for (const auto& [height, candidate] : by_score) {
      const bool promising = by_turn.size() < 2 || height == goal_;
      const int turn = met[answer_class(*candidate)]++;
      by_turn.emplace(promising ? turn / 3 - 1 : turn, candidate);
    }
    for (const auto& [turn, candidate] : by_turn) {
      if (tries-- == 0) break;
      if (shrinking_.offer(candidate->input)) return true;
    }
    return false;
  }

  /// Cuts one element, and wins back the answer that the cut has lost.
  void climb_back() {
    std::vector<Case> starts;
    add(summit_, starts);
    format::InputTree draft = shrinking_.tree();
    const std::vector<format::Dimension> all = format::dimensions(draft);
    for (std::size_t which = 0; which < std::min<std::size_t>(all.size(), 3); ++which) {
      if (all[which].size() < 1) continue;
      const format::InputTree cut = format::with_cut(draft, which, {all[which].size() / 2});
      if (std::optional<format::Input> legal = format::conform(problem_.format, cut)) {
        add(solved(problem_, std::move(*legal)), starts);
      }
    }
    for (const Case& start : starts) {
      const auto values = static_cast<std::int64_t>(values_);
      const std::int64_t steps =
          std::min(2 * values * values, kValuesInAllClimbs / std::ssize(starts) / (values + 20));
      if (shrinking_.spent() ||
          shrinking_.offer(climb(problem_, start, random_, steps, goal_).input))
        return;
    }
  }

  const model::Problem& problem_;
  format::ShrinkState& shrinking_;
  std::size_t values_;
  double goal_;
  Random random_;
  std::optional<Case> summit_;  ///< The highest answer among the smaller inputs.
};

}  // namespace

void search_by_answers(const model::Problem& problem, format::ShrinkState& shrinking) {
  Afresh(problem, shrinking).search();
}

}  // namespace upsolve::check
