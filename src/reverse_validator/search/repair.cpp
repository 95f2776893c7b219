#include "reverse_validator/search/repair.hpp"

#include <algorithm>
#include <optional>

#include "reverse_validator/choose/numbers.hpp"

namespace upsolve::reverse_validator {
namespace {

constexpr int kPercentOfWorseStepsTaken = 4;
constexpr std::size_t kMostMatchesGathered = 6;

/// A refused attempt.
struct Failure {
  /// The last attempt. Its tape is what it wrote, and then the unused rest of the tape it followed.
  static Failure recorded(const Tape& followed, const Recipe& recipe) {
    const Record& done = record();
    Failure failure{Tape::recorded(done.text()),
                    recipe,
                    done.choice_count,
                    done.fault,
                    done.checks_passed,
                    {done.comparisons.begin(), done.comparisons.begin() + done.comparison_count}};
    Tape& tape = failure.tape;
    const std::size_t offset = tape.words.size();
    for (std::size_t at = done.tape_used; at < followed.choices.size() && !done.has_ended; ++at) {
      tape.choices.push_back(followed.choices[at]);
      tape.choices.back().at += offset;
    }
    if (tape.choices.size() > failure.written) tape.words += followed.words;
    tape.is_complete |= followed.is_complete;
    return failure;
  }

  /// How far apart the sides of the last comparison were, which is how badly the check was missed.
  Wide distance() const {
    const Wide gap = comparisons.empty() ? 0 : Wide{comparisons[0].left} - comparisons[0].right;
    return gap < 0 ? -gap : gap;
  }
  bool is_as_good_as(const Failure& other) const {
    if (other.fault == Fault::too_long || fault == Fault::too_long)
      return other.fault == Fault::too_long;
    return checks_passed != other.checks_passed ? checks_passed > other.checks_passed
                                                : distance() <= other.distance();
  }

  Tape tape;
  Recipe recipe;
  std::size_t written;  ///< How many of the tape's choices the attempt wrote before it failed.
  Fault fault;
  std::int64_t checks_passed;
  std::vector<Comparison> comparisons;
};

/// One edit of a failure's tape or recipe.
class Step {
 public:
  Step(const Failure& failure, const Goal& goal, Random& random)
      : tape(failure.tape),
        recipe(failure.recipe),
        failure_(failure),
        goal_(goal),
        random_(random) {}

  void take(Repairs repairs) {
    if (failure_.written == 0) return;
    if (failure_.fault == Fault::too_long) return shorten(repairs);
    if (repairs == Repairs::styles) {
      if (!random_.chance(70) || !tie_a_length()) change_a_style();
      return;
    }
    if (repairs == Repairs::values_and_styles) {
      if (random_.chance(70) && tie_a_length()) return;
      if (random_.chance(is_long() ? 45 : 20)) return change_a_style();
    }
    if (random_.chance(55) && meet_a_comparison()) return;
    redraw(tape.choices[pick_choice()]);
    if (random_.chance(25)) redraw(tape.choices[pick_choice()]);
  }

  Tape tape;
  Recipe recipe;

 private:
  bool is_long() const { return goal_.size > 20; }

  /// A small number under `below`: each of 0, 1, 2 and so on is half as likely as the one before.
  std::size_t few(std::size_t below) {
    std::size_t count = 0;
    while (count + 1 < below && random_.chance(50)) ++count;
    return count;
  }

  /// A choice to blame, mostly a recent one. A check usually follows the values that it is about,
  /// but may come after the whole input.
  std::size_t pick_choice() {
    const bool all_are_suspects =
        failure_.tape.is_complete && failure_.written == tape.choices.size();
    return random_.chance(all_are_suspects ? 75 : 35)
               ? random_.below(failure_.written)
               : failure_.written - 1 - few(failure_.written);
  }

  void redraw(Choice& choice) {
    if (is_a_word(choice)) {
      if (random_.chance(60) && change_a_letter(choice)) return;
      return choice.redraw_word(random_.next());
    }
    const Interval range = trusted_range(choice);
    if (field_of(choice).is_size || random_.chance(40)) {
      choice.value = range.around(choice.value, random_.pick({1, 1, 2, 5})).any(random_);
    } else if (random_.chance(50)) {
      choice.value =
          range.around(range.nearest(0), std::min<std::int64_t>(goal_.size, 100) + 3).any(random_);
    } else {
      choice.value = random_.chance(75) ? range.any(random_)
                                        : range.nearest(tape.choices[pick_choice()].value);
    }
  }

  /// Takes the new letter from a word of the same field, or from a comparison.
  bool change_a_letter(Choice& choice) {
    const Field& field = field_of(choice);
    if (choice.length == 0 || choice.edit != Choice::Edit::none ||
        (field.is_loose && !field.is_checked))
      return false;
    const Choice& other = tape.choices[random_.below(failure_.written)];
    std::string letters(
        tape.word(other.field == choice.field && other.length > 0 ? other : choice).substr(0, 8));
    for (const auto& [left, right] : failure_.comparisons) {
      if (left > ' ' && left <= '~' && right > ' ' && right <= '~' && !field.is_loose)
        letters += {static_cast<char>(left), static_cast<char>(right)};
    }
    std::string word(tape.word(choice));
    const std::size_t at = random_.below(word.size());
    word[at] = random_.pick(letters);
    tape.set_word(choice, word);
    return true;
  }

  /// The latest choices with this value, or for words with this length.
  std::vector<std::size_t> choices_equal_to(std::int64_t value) const {
    std::vector<std::size_t> found;
    for (std::size_t at = failure_.written; at-- > 0 && found.size() < kMostMatchesGathered;) {
      if (tape.choices[at].value == value) found.push_back(at);
    }
    return found;
  }

  /// Moves one side of a recent comparison to the other, or just past it.
  bool meet_a_comparison() {
    if (failure_.comparisons.empty()) return false;
    auto [has, wants] = failure_.comparisons[few(failure_.comparisons.size())];
    if (choices_equal_to(has).empty() != choices_equal_to(wants).empty()
            ? choices_equal_to(has).empty()
            : random_.chance(50))
      std::swap(has, wants);
    const std::vector<std::size_t> matches = choices_equal_to(has);
    // With no match it may be a sum, which any of its terms can move.
    const bool is_direct = !matches.empty() && random_.chance(85);
    Choice& choice = tape.choices[is_direct ? matches[few(matches.size())] : pick_choice()];
    if (has == wants || (is_a_word(choice) && !is_direct)) {
      redraw(choice);
      return true;
    }
    const Wide gap = Wide{wants} - has;
    Wide value = choice.value + (is_direct || random_.chance(75) ? gap : -gap);
    if (random_.chance(35)) value += gap > 0 ? 1 : -1;
    const Interval range{choice.low, choice.high};
    choice.value = range.nearest(value);
    if (is_a_word(choice)) choice.edit = Choice::Edit::resize;
    return true;
  }

  /// Where a word's length was compared with an earlier number, all words of its field get that.
  bool tie_a_length() {
    if (failure_.comparisons.empty()) return false;
    const auto [left, right] = failure_.comparisons[few(failure_.comparisons.size())];
    for (const auto& [length, wanted] : {std::pair(left, right), std::pair(right, left)}) {
      const std::vector<std::size_t> numbers = choices_equal_to(wanted);
      for (const std::size_t word : choices_equal_to(length)) {
        if (length == wanted || numbers.empty() || !is_a_word(tape.choices[word])) continue;
        const std::size_t number = numbers[few(numbers.size())];
        std::int16_t& tie = recipe[tape.choices[word].field].length_like;
        if (number > word || is_a_word(tape.choices[number]) || tie == tape.choices[number].field)
          continue;
        tie = tape.choices[number].field;
        draw_anew(tape.choices[word].field);
        return true;
      }
    }
    return false;
  }

  /// Cuts the tape at the field's first value, so that its new style takes effect.
  void draw_anew(int field) {
    const auto first = std::ranges::find(tape.choices, field, &Choice::field);
    tape.cut_at(first - tape.choices.begin());
  }

  void change_a_style() {
    int field = tape.choices[pick_choice()].field;
    // Counts are few among the choices, but often at fault.
    if (random_.chance(20)) field = tape.choices[few(failure_.written)].field;
    restyle(recipe[field], record().fields[field], random_);
    draw_anew(field);
  }

  /// Lowers a count or a length of an input that grew too long.
  void shorten(Repairs repairs) {
    std::vector<std::size_t> counts;
    for (std::size_t at = 0; at < failure_.written && counts.size() < kMostMatchesGathered; ++at) {
      const Choice& choice = tape.choices[at];
      const bool may_count = field_of(choice).is_size || is_a_word(choice) || random_.chance(15);
      if (may_count && choice.value > std::max<std::int64_t>(choice.low, 1)) counts.push_back(at);
    }
    if (counts.empty() || (!is_long() && random_.chance(30))) return close_early();
    const std::size_t at = counts[few(counts.size())];
    Choice& choice = tape.choices[at];
    if (repairs != Repairs::values && (field_of(choice).is_size || is_a_word(choice))) {
      recipe[choice.field].share = random_.pick({Share::least, Share::tiny, Share::root});
      return draw_anew(choice.field);
    }
    const Interval range{choice.low, choice.high};
    choice.value = range.nearest(std::min(choice.value / 2, random_.between<std::int64_t>(1, 8)));
    if (is_a_word(choice)) choice.edit = Choice::Edit::resize;
    tape.cut_at(at + 1);
  }

  /// The input may run until a closing line, such as "0 0" or "END". Tries one at an early line.
  void close_early() {
    const Knowledge& knowledge = goal_.knowledge;
    const bool has_example = !knowledge.last_choices.empty() && random_.chance(80);
    std::vector<std::size_t> starts;
    for (std::size_t at = 1; at < failure_.written; ++at) {
      const Choice& choice = tape.choices[at];
      if (choice.starts_line && (!has_example || choice.field == knowledge.last_choices[0].field))
        starts.push_back(at);
    }
    if (starts.empty()) return;
    const std::size_t start = starts[few(starts.size())];
    std::size_t end = start + 1;
    while (end < tape.choices.size() && !tape.choices[end].starts_line) ++end;
    tape.cut_at(has_example ? start : end);
    const int closing = random_.pick({0, 0, -1});
    for (std::size_t at = start; at < tape.choices.size(); ++at) tape.choices[at].value = closing;
    if (!has_example) return;
    for (Choice choice : knowledge.last_choices) {
      if (is_a_word(choice))
        tape.set_word(choice, knowledge.last_line.substr(choice.at, choice.length));
      tape.choices.push_back(choice);
    }
  }

  const Failure& failure_;
  const Goal& goal_;
  Random& random_;
};

}  // namespace

bool make_legal(Tape tape, Recipe& recipe, const Goal& goal, Repairs repairs, Effort& effort,
                Random& random) {
  std::optional<Failure> best;
  while (true) {
    const bool is_legal = write_text(tape, recipe, goal);
    --effort.attempts;
    effort.values -= record().choice_count + record().length / 20;
    if (is_legal) return true;
    if (effort.is_spent() || record().fault == Fault::no_word) return false;
    Failure failure = Failure::recorded(tape, recipe);
    if (!best || failure.is_as_good_as(*best) || random.chance(kPercentOfWorseStepsTaken))
      best = std::move(failure);
    Step step(*best, goal, random);
    step.take(repairs);
    tape = std::move(step.tape);
    recipe = step.recipe;
  }
}

}  // namespace upsolve::reverse_validator
