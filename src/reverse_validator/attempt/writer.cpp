#include "reverse_validator/attempt/writer.hpp"

#include <algorithm>
#include <bitset>
#include <cstdio>
#include <span>
#include <utility>

#include "reverse_validator/attempt/attempt.hpp"
#include "reverse_validator/choose/numbers.hpp"
#include "reverse_validator/choose/words.hpp"

namespace upsolve::reverse_validator {
namespace {

constexpr std::size_t kCharactersOfAValue = 40;
constexpr std::int64_t kMostTurnsOfAnOpenLoop = 20;

class Writer : public Stream {
 public:
  Writer(const Tape& tape, const Recipe& recipe, const Goal& goal)
      : tape_(tape),
        recipe_(recipe),
        goal_(goal),
        numbers_(recipe, goal.size),
        words_(recipe, goal.knowledge, goal.size) {}

  Wide integer(int field, IntegerBounds bounds) override {
    for (const Narrowing& narrowing : goal_.knowledge.narrowings) {
      if (narrowing.name != record().fields[field].name.data()) continue;
      bounds.low = std::max<Wide>(bounds.low, narrowing.low);
      bounds.high = std::min<Wide>(bounds.high, narrowing.high);
    }
    const Choice choice = number(field, {bounds.folded(bounds.low), bounds.folded(bounds.high)});
    const Wide value = bounds.unfolded(choice.value);
    keep(field, digits_of(value), choice);
    return value;
  }

  double real(int field, const RealBounds& bounds) override {
    const int decimals = bounds.decimals(record().fields[field].decimals);
    const double unit = std::pow(10, decimals);
    Interval range{scaled(bounds.low, decimals), scaled(bounds.high, decimals)};
    if (range.low / unit < bounds.low) ++range.low;
    if (range.high / unit > bounds.high) --range.high;
    const Choice choice = number(field, range);
    std::array<char, 64> digits{};
    std::snprintf(digits.data(), digits.size(), "%.*f", decimals, choice.value / unit);
    std::string token = digits.data();
    if (decimals < bounds.fewest_decimals)
      token.append(decimals == 0 ? "." : "").append(bounds.fewest_decimals - decimals, '0');
    keep(field, token, choice);
    return choice.value / unit;
  }

  std::string word(int field, const Pattern& pattern, Extent extent) override {
    const std::int64_t tie = recipe_[field].length_like;
    const std::optional<std::int64_t> length = tie < 0 ? std::nullopt : numbers_.latest(tie);
    const Choice* kept = take(field);
    const RandomWords::Call call{field, pattern, extent == Extent::line, length, room()};
    std::optional<std::string> made = words_.draw(call);
    if (kept != nullptr) made = words_.follow(call, tape_.word(*kept), *kept);
    if (!made) reject(Fault::no_word, "no example shows what a word may be");
    keep(field, *made,
         {.value = std::ssize(*made), .low = pattern.shortest(), .high = pattern.longest()});
    const char* ends = extent == Extent::token ? " \t\r\n" : extent == Extent::line ? "\r\n" : "";
    if (made->find_first_of(ends) != made->npos || (made->empty() && extent != Extent::line) ||
        !pattern.matches(*made)) {
      check_failed("no word is like " + pattern.source());
    }
    return std::move(*made);
  }

  void separator(char expected) override {
    append({&expected, 1});
    if (expected != '\n') return;
    starts_line_ = true;
    numbers_.end_line();
  }

  bool skips_line_end() override {
    record().met_an_open_end = true;
    const bool has_more = is_on_a_taped_line_ && has_tape_left() && !next_on_tape().starts_line;
    if (has_more || ((!is_on_a_taped_line_ || !has_tape_left()) && !tape_.is_complete && goes_on()))
      return false;
    separator('\n');
    return true;
  }

  bool is_at_end(bool /*after_blanks*/) override {
    bool& has_ended = record().has_ended;
    if (has_ended) return true;
    record().met_an_open_end = true;
    const auto rest = std::span(tape_.choices).subspan(record().tape_used);
    const bool has_more = std::ranges::any_of(rest, [&](const Choice& choice) {
      return !starts_line_ || (choice.starts_line && !is_used_up_[choice.field]);
    });
    return has_ended = !has_more && record().choice_count > 0 && (tape_.is_complete || !goes_on());
  }

  void end() override { record().has_ended = record().read_the_end = true; }

  void check_failed(const std::string& message) override {
    if (!goal_.ignores_checks) reject(Fault::check, message);
  }

  void expect(std::int64_t count) override { numbers_.start_list(count); }

 private:
  bool has_tape_left() const { return record().tape_used < tape_.choices.size(); }
  const Choice& next_on_tape() const { return tape_.choices[record().tape_used]; }

  /// Whether a loop that reads until the line or the input ends takes another turn. No bound is
  /// known, so such a loop stays short.
  bool goes_on() {
    Random random(recipe_.seed, record().choice_count);
    return random.between<std::int64_t>(0, std::min(goal_.size, kMostTurnsOfAnOpenLoop)) > 0;
  }

  /// The tape's next value for the field: on the same line, or the first of a later line.
  const Choice* take(int field) {
    const std::vector<Choice>& all = tape_.choices;
    std::size_t at = record().tape_used;
    if (starts_line_) {
      if (is_used_up_[field]) at = all.size();
      while (at < all.size() && (!all[at].starts_line || all[at].field != field)) ++at;
      is_on_a_taped_line_ = at < all.size();
      is_used_up_[field] = !is_on_a_taped_line_;
    } else {
      while (at < all.size() && !all[at].starts_line && all[at].field != field) ++at;
      if (at == all.size() || all[at].starts_line) return nullptr;
    }
    if (!is_on_a_taped_line_) return nullptr;
    record().tape_used = at + 1;
    return &all[at];
  }

  Choice number(int field, Interval range) {
    if (range.low > range.high) {
      check_failed("no value is within the bounds of a field");
      range.high = range.low;
    }
    // A value is drawn even where the tape has one, so that a style goes on rightly after the tape.
    std::int64_t value = numbers_.draw(field, range);
    if (goal_.bound != Corner::none) value = goal_.bound == Corner::most ? range.high : range.low;
    if (const Choice* kept = take(field)) value = range.nearest(kept->value);
    numbers_.note(field, value);
    return {.value = value, .low = range.low, .high = range.high};
  }

  std::size_t room() const {
    return std::min(kMostCharacters, kCharactersOfAValue * goal_.most_values) - record().length;
  }

  void append(std::string_view text) {
    Record& done = record();
    if (done.has_ended) reject(Fault::check, "the input should have ended");
    if (text.size() > room()) reject(Fault::too_long, "the input grows too long");
    done.length += text.copy(done.characters.data() + done.length, text.size());
  }

  void keep(int field, std::string_view token, Choice choice) {
    Record& done = record();
    if (done.choice_count == goal_.most_values) reject(Fault::too_long, "the input grows too long");
    choice.field = field;
    choice.starts_line = std::exchange(starts_line_, false);
    choice.at = done.length;
    choice.length = token.size();
    append(token);
    done.choices[done.choice_count++] = choice;
  }

  const Tape& tape_;
  const Recipe& recipe_;
  const Goal& goal_;
  RandomNumbers numbers_;
  RandomWords words_;
  bool starts_line_ = true;
  bool is_on_a_taped_line_ = false;
  std::bitset<kMostFields> is_used_up_;  ///< The fields that no later line of the tape starts with.
};

}  // namespace

bool write_text(const Tape& tape, const Recipe& recipe, const Goal& goal) {
  Writer writer(tape, recipe, goal);
  return attempt(writer, goal.most_values);
}

}  // namespace upsolve::reverse_validator
