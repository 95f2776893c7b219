#include "format/infer/values.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "format/read/notation.hpp"

namespace upsolve::format::inference {

constexpr std::size_t kMostSeenDecimals = 12;

std::optional<SeenRange> seen_range(const Row& words) {
  if (words.empty()) return SeenRange{"0", "0"};
  std::size_t decimals = 0;
  for (const std::string_view word : words) {
    const std::size_t point = std::min(word.find('.'), word.size());
    const std::string_view whole = word.substr(0, point);
    if (point + 1 == word.size() || (!plain_integer(whole) && (whole != "-0" || whole == word)))
      return std::nullopt;
    if (point < word.size()) decimals = std::max(decimals, word.size() - point - 1);
  }
  if (decimals > kMostSeenDecimals) return std::nullopt;
  const Field field{.decimals = static_cast<int>(decimals)};
  Interval seen{kGreatest, kLeast};
  for (const std::string_view word : words) {
    const std::optional<Wide> value = value_of(field, word);
    if (!value || magnitude(*value) > kGreatest) return std::nullopt;
    seen = {std::min(seen.low, saturated(*value)), std::max(seen.high, saturated(*value))};
  }
  return SeenRange{spell_real(seen.low, field.decimals), spell_real(seen.high, field.decimals)};
}

std::string in_quotes(std::string_view text, std::string_view escaped) {
  std::string made = "\"";
  for (const char character : text) {
    if (escaped.find(character) != escaped.npos) made += '\\';
    made += character;
  }
  return made + '"';
}

std::string seen_alphabet(const Row& words) {
  std::set<char> seen;
  for (const std::string_view word : words) seen.insert(word.begin(), word.end());
  std::string kinds;
  for (const std::string_view kind : {"a-z", "A-Z", "0-9"}) {
    const auto first = seen.lower_bound(kind.front());
    const auto end = seen.upper_bound(kind.back());
    if (std::distance(first, end) <= 4) continue;
    seen.erase(first, end);
    kinds += kind;
  }
  return in_quotes(std::string(seen.begin(), seen.end()), "\"\\-").insert(1, kinds);
}

DraftField seen_field(const Row& words, bool as_text) {
  DraftField field{.seen = {words.begin(), words.end()}};
  if (const std::optional<SeenRange> range = seen_range(words);
      range && (!as_text || words.empty())) {
    field.low = range->low;
    field.high = range->high;
    return field;
  }
  const auto [shortest, longest] = std::ranges::minmax(words, {}, &std::string_view::size);
  field.form = DraftField::Form::text;
  field.low = std::to_string(shortest.size());
  field.high = std::to_string(longest.size());
  field.alphabet = seen_alphabet(words);
  return field;
}

std::optional<DraftField> seen_list(const Row& words) {
  const bool has_brackets = !words.empty() && words[0].starts_with('[');
  Row numbers;
  std::set<std::size_t> lengths;
  bool has_spaces = false;
  for (std::string_view word : words) {
    if (has_brackets && (!word.starts_with('[') || !word.ends_with(']'))) return std::nullopt;
    if (has_brackets) word = word.substr(1, word.size() - 2);
    has_spaces |= word.find(' ') != std::string_view::npos;
    const std::size_t before = numbers.size();
    for (std::size_t from = 0; from < word.size();) {
      const std::size_t comma = std::min(word.find(',', from), word.size());
      numbers.push_back(word.substr(from, comma - from));
      from = word.find_first_not_of(' ', comma + 1);
    }
    lengths.insert(numbers.size() - before);
  }
  // Without brackets, two numbers and a comma are more often a pair or a decimal.
  if (numbers.empty() || !seen_range(numbers) || (!has_brackets && *lengths.rbegin() < 3))
    return std::nullopt;
  DraftField field = seen_field(numbers);
  field.length = fmt::format("{}..{}", *lengths.begin(), *lengths.rbegin());
  field.modifiers = fmt::format(R"( like "{0}1,{1}2,{1}3{2}")", has_brackets ? "[" : "",
                                has_spaces ? " " : "", has_brackets ? "]" : "");
  return field;
}

}  // namespace upsolve::format::inference
