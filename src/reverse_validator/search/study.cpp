#include "reverse_validator/search/study.hpp"

#include <algorithm>
#include <utility>

#include "reverse_validator/attempt/reader.hpp"
#include "reverse_validator/choose/numbers.hpp"
#include "reverse_validator/search/repair.hpp"

namespace upsolve::reverse_validator {
namespace {

constexpr std::size_t kMostExamplesOfAWord = 80;
constexpr std::size_t kLongestExampleOfAWord = 300;
constexpr std::size_t kMostValuesOfAnExperiment = 5000;
constexpr std::size_t kMostTapesProbed = 3;
constexpr std::int64_t kRaiseOfACount = 12;
constexpr std::int64_t kLeastRaiseOfACount = 4;
constexpr std::int64_t kSizeOfAProof = 30;
constexpr std::size_t kProvenRecipesWanted = 4;

class Study {
 public:
  Study(Knowledge& knowledge, Random& random) : knowledge_(knowledge), random_(random) {
    knowledge_.examples.resize(kMostFields);
  }

  void read(const std::string& example) {
    if (!read_text(example)) return;
    const Tape tape = Tape::recorded(example);
    for (const Choice& choice : tape.choices) note_value(tape, choice);
    note_legal(tape);
    if (knowledge_.last_choices.empty()) keep_last_line(tape);
    if (tape.choices.size() <= kMostValuesOfAnExperiment) tapes_.push_back(tape);
  }

  void experiment() {
    for (const Tape& tape : tapes_) find_checked_words(tape);
    tapes_.resize(std::min(tapes_.size(), kMostTapesProbed));
    for (const std::int64_t size : {2, 6, 12}) draw_a_tape(size);
    for (const Tape& tape : tapes_) find_counts(tape);
    prove_recipes();
  }

 private:
  void note_value(const Tape& tape, const Choice& choice) {
    record().fields[choice.field].seen.add(choice.value);
    std::vector<std::string>& words = knowledge_.examples[choice.field];
    if (!is_a_word(choice) || words.size() == kMostExamplesOfAWord) return;
    const std::string_view word = tape.word(choice);
    if (word.size() <= kLongestExampleOfAWord && std::ranges::count(words, word) == 0)
      words.emplace_back(word);
  }

  void note_legal(const Tape& tape) {
    std::size_t& fewest = knowledge_.fewest_values;
    if (fewest == 0 || tape.choices.size() < fewest) fewest = tape.choices.size();
    std::array<bool, kMostFields> is_met{};
    for (const Choice& choice : tape.choices)
      record().fields[choice.field].recurs |= std::exchange(is_met[choice.field], true);
  }

  void keep_last_line(const Tape& tape) {
    std::size_t start = tape.choices.size();
    while (start > 0 && !tape.choices[--start].starts_line) {
    }
    if (start == 0 || tape.words.size() - tape.choices[start].at > kLongestExampleOfAWord) return;
    knowledge_.last_line = tape.words.substr(tape.choices[start].at);
    knowledge_.last_choices.assign(tape.choices.begin() + start, tape.choices.end());
    for (Choice& choice : knowledge_.last_choices) choice.at -= tape.choices[start].at;
  }

  /// A validator that refuses an odd letter in a word is taken to check all its letters.
  void find_checked_words(const Tape& tape) {
    for (const Choice& choice : tape.choices) {
      if (!is_a_word(choice) || !field_of(choice).is_loose || choice.length == 0 ||
          std::exchange(is_probed_[choice.field], true)) {
        continue;
      }
      std::string text = tape.words;
      text[choice.at + choice.length / 2] = tape.word(choice).find('`') == text.npos ? '`' : '~';
      record().fields[choice.field].is_checked = !read_text(text);
    }
  }

  /// Draws a tape to experiment on, which need not be legal. Any number may be a count, so all stay
  /// small.
  void draw_a_tape(std::int64_t size) {
    Recipe recipe = random_recipe(random_);
    for (Style& style : recipe.styles)
      style = {.seed = style.seed, .letters = Letters::like_examples};
    Effort effort{.attempts = 40};
    const Goal goal{knowledge_, size, most_values()};
    const bool is_legal = make_legal({}, recipe, goal, Repairs::values, effort, random_);
    tapes_.push_back(Tape::recorded(record().text()));
    if (is_legal) note_legal(tapes_.back());
  }

  std::size_t most_values() const {
    return std::min(kMostChoices, kMostValuesOfAnExperiment + 2 * knowledge_.fewest_values);
  }

  /// How many values the validator reads when one choice of the tape is given this value.
  std::size_t values_read(Tape tape, std::size_t at, std::int64_t value) {
    tape.choices[at].value = value;
    tape.is_complete = false;
    Recipe recipe;
    for (Style& style : recipe.styles) style.share = Share::least;
    write_text(tape, recipe, {knowledge_, 2, most_values(), /*ignores_checks=*/true});
    return record().choice_count;
  }

  /// A count is a number that, raised by some amount, makes the validator read that many more.
  void find_counts(const Tape& tape) {
    std::array<bool, kMostFields> is_met{};
    for (std::size_t at = 0; at < tape.choices.size(); ++at) {
      const Choice& choice = tape.choices[at];
      Field& field = record().fields[choice.field];
      if (field.kind != Kind::integer || field.is_size || std::exchange(is_met[choice.field], true))
        continue;
      const Interval range{choice.low, choice.high};
      const std::int64_t low = range.nearest(1);
      const std::int64_t raise = range.nearest(Wide{low} + kRaiseOfACount) - low;
      if (raise < kLeastRaiseOfACount) continue;
      const std::size_t before = values_read(tape, at, low);
      // A validator may hang or crash after an ignored check. Any value that avoids this would then
      // look like a count.
      if (record().has_crashed) continue;
      field.is_size = values_read(tape, at, low + raise) >= before + raise &&
                      values_read(tape, at, low + raise / 2) >= before + raise / 2;
    }
  }

  /// Looks for recipes whose styles alone pass every check, since those also work at any size.
  void prove_recipes() {
    std::vector<Recipe> collapsed;
    for (Effort in_all{.attempts = 500};
         !in_all.is_spent() && knowledge_.proven.size() < kProvenRecipesWanted;) {
      Recipe recipe;
      recipe.seed = random_.next();
      for (Style& style : recipe.styles) {
        style = {.seed = static_cast<std::uint32_t>(random_.next()),
                 .distribution = Distribution::small,
                 .share = Share::full};
      }
      constexpr int kAttempts = 100;
      Effort effort{.attempts = kAttempts, .values = in_all.values};
      const Goal goal{knowledge_, kSizeOfAProof, std::min(kMostChoices, 8 * most_values())};
      const bool is_legal = make_legal({}, recipe, goal, Repairs::styles, effort, random_);
      in_all = {in_all.attempts - (kAttempts - effort.attempts), effort.values};
      if (record().fault == Fault::no_word) return;
      if (!is_legal) continue;
      note_legal(Tape::recorded(""));
      const bool was_repaired = effort.attempts < kAttempts - 1;
      (was_repaired && has_collapsed() ? collapsed : knowledge_.proven).push_back(recipe);
      for (const Style& style : recipe.styles) {
        if (style.length_like >= 0) record().fields[style.length_like].is_size = true;
      }
    }
    collapsed.resize(std::min(collapsed.size(), kProvenRecipesWanted));
    if (knowledge_.proven.empty()) knowledge_.proven = std::move(collapsed);
  }

  /// Whether the last attempt has counts and yet is tiny. Nearly any styles pass a check on two or
  /// three items, so such an input proves little.
  static bool has_collapsed() {
    return std::ranges::any_of(record().fields, &Field::is_size) &&
           record().choice_count < kSizeOfAProof / 2 && record().length < kSizeOfAProof;
  }

  Knowledge& knowledge_;
  Random& random_;
  std::vector<Tape> tapes_;
  std::array<bool, kMostFields> is_probed_{};
};

}  // namespace

void study(const std::vector<std::string>& examples, Knowledge& knowledge, Random& random) {
  Study under_way(knowledge, random);
  for (const std::string& example : examples) under_way.read(example);
  under_way.experiment();
  const Record& done = record();
  knowledge.studied_fields.assign(done.fields.begin(), done.fields.begin() + done.field_count);
  knowledge.examples.resize(done.field_count);
}

}  // namespace upsolve::reverse_validator
