// Edits of a legal input's choices. The validator then runs on the edited tape, which brings all
// that depends on them back in line: lists follow their counts, and values their bounds.
#include <algorithm>

#include "reverse_validator/choose/numbers.hpp"
#include "reverse_validator/search/jobs.hpp"

namespace upsolve::reverse_validator {
namespace {

constexpr std::size_t kMostCountsConsidered = 40;
constexpr int kBoldTurns = 6;

std::vector<std::size_t> counts_in(const Tape& tape) {
  std::vector<std::size_t> found;
  for (std::size_t at = 0; at < tape.choices.size() && found.size() < kMostCountsConsidered; ++at) {
    if (field_of(tape.choices[at]).is_size) found.push_back(at);
  }
  return found;
}

/// Runs the validator on an edited tape. Any count that the tape lacks is drawn tiny.
bool rerun(Tape tape, const Knowledge& knowledge, Effort& effort, Random& random) {
  Recipe recipe =
      knowledge.proven.empty()
          ? random_recipe(random)
          : recipe_like(knowledge.proven[random.below(knowledge.proven.size())], random);
  for (Style& style : recipe.styles) style.share = Share::tiny;
  const Goal goal{knowledge, 4, std::min(kMostChoices, 2 * tape.choices.size() + 50)};
  return make_legal(std::move(tape), recipe, goal, Repairs::values, effort, random);
}

void change(Choice& choice, const Choice& other, Random& random) {
  if (is_a_word(choice)) return choice.redraw_word(random.next());
  const Interval range = trusted_range(choice);
  const std::int64_t near = range.around(choice.value, 2).any(random);
  const std::int64_t any = range.any(random);
  choice.value =
      field_of(choice).is_size
          ? near
          : random.pick({near, near, any, range.low, range.high, range.nearest(other.value)});
}

/// Drops some lines, or some values of a line, and lowers an earlier count by as many.
void drop_items(Tape& tape, const std::vector<std::size_t>& counts, Random& random) {
  std::vector<Choice>& all = tape.choices;
  const std::size_t count = random.pick(counts);
  if (count + 1 == all.size()) return;
  const std::int64_t items =
      std::max<std::int64_t>(all[count].value / random.pick({2, 4, 1000}), 1);
  const std::size_t place = random.between(count + 1, all.size() - 1);
  const bool drops_lines = random.chance(50);
  std::size_t first = place;
  while (first > count + 1 && !all[first].starts_line && (drops_lines || random.chance(50)))
    --first;
  std::size_t end = first;
  std::int64_t dropped = 0;
  for (; dropped < items && end < all.size() &&
         (drops_lines || end == first || !all[end].starts_line);
       ++dropped) {
    do ++end;
    while (drops_lines && end < all.size() && !all[end].starts_line);
  }
  if (end < all.size()) all[end].starts_line |= all[first].starts_line;
  all[count].value -= dropped;
  all.erase(all.begin() + first, all.begin() + end);
}

void lower_a_field(Tape& tape, Random& random) {
  const int field = random.pick(tape.choices).field;
  const int divisor = random.pick({2, 10, 1'000'000'000});
  for (Choice& choice : tape.choices) {
    if (choice.field == field && !is_a_word(choice) && !field_of(choice).is_loose)
      choice.value /= divisor;
  }
}

}  // namespace

bool mutate(Tape tape, const Knowledge& knowledge, Effort& effort, Random& random) {
  if (tape.choices.empty()) return false;
  const std::vector<std::size_t> counts = counts_in(tape);
  if (!counts.empty() && random.chance(15)) drop_items(tape, counts, random);
  for (int left = random.pick({1, 1, 2, 3}); left > 0; --left) {
    Choice& choice = tape.choices[random.below(tape.choices.size())];
    Choice& other = tape.choices[random.below(tape.choices.size())];
    if (choice.field == other.field && &choice != &other && random.chance(30)) {
      std::swap(choice, other);
      std::swap(choice.starts_line, other.starts_line);
    } else {
      change(choice, other, random);
    }
  }
  return rerun(std::move(tape), knowledge, effort, random);
}

bool simplify(Tape tape, int turn, const Knowledge& knowledge, Effort& effort, Random& random) {
  if (tape.choices.empty()) return false;
  const std::vector<std::size_t> counts = counts_in(tape);
  if (counts.empty() || (turn >= kBoldTurns && random.chance(15))) {
    lower_a_field(tape, random);
  } else if (turn < kBoldTurns) {
    // All counts at once: to 1, 2 and 4, and then to a hundredth, a tenth and a half.
    for (Choice& choice : tape.choices) {
      if (!field_of(choice).is_size) continue;
      const std::array<std::int64_t, kBoldTurns> lowered{
          1, 2, 4, choice.value / 100, choice.value / 10, choice.value / 2};
      choice.value = std::min(choice.value, std::max<std::int64_t>(lowered[turn], 1));
    }
  } else if (random.chance(50)) {
    drop_items(tape, counts, random);
  } else {
    std::int64_t& count = tape.choices[random.pick(counts)].value;
    count = random.pick<std::int64_t>({count - 1, count - 1, count / 2, 1, 0});
  }
  return rerun(std::move(tape), knowledge, effort, random);
}

}  // namespace upsolve::reverse_validator
