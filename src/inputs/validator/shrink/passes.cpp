#include "inputs/validator/shrink/passes.hpp"

#include <span>

#include "inputs/validator/edit/explorer.hpp"

namespace upsolve::inputs::editing {
namespace {

constexpr std::size_t kFewWords = 20;
constexpr std::size_t kMostWordsOfAStart = 20'000;

struct Turn {
  Pass* pass;
  int patience;  ///< Fruitless offers in a row.
};

void search_if_still_large(Shrinker& shrinker) {
  if (shrinker.best()->words() <= kFewWords) return;
  const auto before = shrinker.best();
  search_smaller_inputs(shrinker);
  if (shrinker.best() != before) drop_large_parts(shrinker);
}

constexpr std::array<Turn, 3> kOpening{{
    {keep_the_first_items, 40},
    {drop_large_parts, 150},
    {search_if_still_large, 100},
}};

/// These repeat until none of them helps.
constexpr std::array<Turn, 8> kRound{{
    {drop_large_parts, 150},
    {drop_matching_brackets, 20},
    {drop_small_parts, 300},
    {lower_values_together, 60},
    {lower_equal_values, 100},
    {lower_each_value, 200},
    {simplify_strings, 100},
    {reorder, 40},
}};

/// These seldom help. After one that does, the rounds start again.
constexpr std::array<Turn, 7> kLastResorts{{
    {try_each_small_value, 150},
    {drop_by_other_readings, 60},
    {merge_neighbours, 30},
    {drop_two_items, 60},
    {drop_without_a_reading, 80},
    {search_smaller_inputs, 200},
    {lower_pairs_of_values, 60},
}};

bool helps(const Turn& turn, Shrinker& shrinker) {
  const auto before = shrinker.best();
  shrinker.allow(turn.patience);
  try {
    turn.pass(shrinker);
  } catch (const PassStalled&) {
    // What it has gained stays.
  }
  return shrinker.best() != before;
}

bool run_all(std::span<const Turn> turns, Shrinker& shrinker) {
  bool helped = false;
  for (const Turn& turn : turns) helped |= helps(turn, shrinker);
  return helped;
}

}  // namespace

void search_smaller_inputs(Shrinker& shrinker) {
  constexpr int kMostIdleTries = 12;
  const auto best = shrinker.best();
  if (best->words() == 0) return;
  Random random(best->input().hash());
  Explorer explorer(shrinker.samples(), Random(random.next()));
  if (best->words() <= kMostWordsOfAStart) explorer.start_from(*shrinker.reading());
  // One that has as many words can still have smaller values.
  for (int idle = 0; idle < kMostIdleTries;) {
    const std::size_t limit = random.pick({kFewWords, kFewWords, 3 * kFewWords, 10 * kFewWords});
    const std::size_t most = std::min(best->words() - (idle % 4 == 3 ? 0 : 1), limit);
    const std::optional<model::Input> proposal = explorer.propose(most, shrinker.deadline());
    const auto outcome = proposal ? shrinker.offer(*proposal) : Shrinker::Outcome::not_smaller;
    if (outcome == Shrinker::Outcome::kept) return;
    if (outcome == Shrinker::Outcome::not_smaller) {
      ++idle;
      continue;
    }
    explorer.learn(*proposal, outcome == Shrinker::Outcome::passes);
    if (proposal->size().values < best->words()) idle = 0;
    if (proposal->size().values == best->words()) ++idle;
  }
}

model::Input shrink_text(const model::Input& failing, const Samples& samples,
                         const Validator& validator, const model::Trial& trial) {
  Shrinker shrinker(failing, samples, validator, trial);
  const auto is_help = [&](const Turn& turn) { return helps(turn, shrinker); };
  try {
    run_all(kOpening, shrinker);
    while (run_all(kRound, shrinker) || std::ranges::any_of(kLastResorts, is_help)) {
    }
  } catch (const Interrupted&) {
    // The best so far is the result.
  }
  return shrinker.best()->input();
}

}  // namespace upsolve::inputs::editing
