#include "inputs/variation/text_variations.hpp"

#include <algorithm>
#include <charconv>

#include "inputs/variation/json_lines.hpp"
#include "inputs/variation/related_lines.hpp"
#include "support/text.hpp"
#include "values/special_values.hpp"

namespace upsolve::inputs {
namespace {

constexpr int kPercentOfRelatedLines = 35;
constexpr int kPercentOfQuotedWords = 50;
/// A smaller number is a count or a position, as a rule.
constexpr std::int64_t kLeastTellingNumber = 12;

struct PlacedInteger {
  std::string_view word;
  std::int64_t value = 0;
  TextVariations::Place place;
};

std::vector<PlacedInteger> integers_in(std::string_view text) {
  std::vector<PlacedInteger> found;
  for (std::size_t line = 0; const std::string_view one : lines(text)) {
    for (std::size_t column = 0;
         const std::string_view word : is_a_json_line(one) ? json_words(one) : words(one)) {
      PlacedInteger number{
          word, 0, {std::min<std::size_t>(line, 2), std::min<std::size_t>(column++, 3)}};
      const auto [end, error] = std::from_chars(word.begin(), word.end(), number.value);
      if (error == std::errc() && end == word.end() && number.value > INT64_MIN)
        found.push_back(number);
    }
    ++line;
  }
  return found;
}

/// The words that are no numbers. Of JSON, only the insides of strings, so that it stays JSON.
std::vector<std::string_view> replaceable_words(std::string_view text) {
  std::vector<std::string_view> found;
  for (const std::string_view line : lines(text)) {
    const bool json = is_a_json_line(line);
    for (const std::string_view word : json ? json_words(line) : words(line)) {
      if (!json && word.find_first_not_of("0123456789.-") != word.npos) found.push_back(word);
      if (json && word.size() > 1 && word.starts_with('"') && word.find('\\') == word.npos)
        found.push_back(word.substr(1, word.size() - 2));
    }
  }
  return found;
}

}  // namespace

std::vector<std::int64_t> telling_numbers(std::string_view text) {
  std::vector<std::int64_t> found;
  for (const PlacedInteger& number : integers_in(text)) {
    if (std::abs(number.value) >= kLeastTellingNumber &&
        std::ranges::count(found, number.value) == 0)
      found.push_back(number.value);
  }
  return found;
}

std::string with_number_replaced(std::string_view text, std::string_view from,
                                 std::string_view to) {
  std::string changed;
  const char* copied = text.begin();
  for (const PlacedInteger& number : integers_in(text)) {
    if (number.word != from) continue;
    changed.append(copied, number.word.begin()).append(to);
    copied = number.word.end();
  }
  return changed.append(copied, text.end());
}

void TextVariations::learn_from(std::string_view text) {
  for (const PlacedInteger& number : integers_in(text)) {
    std::int64_t& most = largest_at_[number.place];
    most = std::max(most, std::abs(number.value));
  }
}

std::string TextVariations::vary(std::string_view text, Random& random) {
  std::optional<std::string> made;
  if (random.chance(kPercentOfRelatedLines)) made = with_related_lines(text, random);
  if (!made && random.chance(kPercentOfQuotedWords)) made = with_a_quoted_word(text, random);
  return made ? *made : with_special_values(text, random);
}

/// Replaces a word that is no number, or a part of it.
std::optional<std::string> TextVariations::with_a_quoted_word(std::string_view text,
                                                              Random& random) const {
  const std::vector<std::string_view> targets = replaceable_words(text);
  if (targets.empty() || constants_.words.empty()) return std::nullopt;
  std::string_view target = random.pick(targets);
  const std::string word = random.pick(constants_.words);
  // Replacing only a part keeps the length, which a count before the word may have stated.
  if (target.size() > word.size() && random.chance(50))
    target = target.substr(random.below(target.size() - word.size() + 1), word.size());
  return std::string(text).replace(target.data() - text.data(), target.size(), word);
}

std::string TextVariations::with_special_values(std::string_view text, Random& random) {
  std::vector<PlacedInteger> numbers = integers_in(text);
  std::erase_if(numbers, [&](const PlacedInteger& one) {
    return largest_at_[one.place] < kLeastTellingNumber;
  });
  random.shuffle(numbers);
  numbers.resize(std::min<std::size_t>(numbers.size(), random.pick({1, 1, 1, 2, 3})));
  std::ranges::sort(numbers, std::greater(),
                    [](const PlacedInteger& one) { return one.word.data(); });
  std::string changed(text);
  for (const PlacedInteger& number : numbers) {
    const std::int64_t value =
        values::special_value(largest_at_[number.place], constants_.numbers, random);
    changed.replace(number.word.data() - text.data(), number.word.size(),
                    std::to_string(number.value < 0 ? -value : value));
  }
  return changed;
}

}  // namespace upsolve::inputs
