#include "format/infer/values.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "format/read/notation.hpp"

namespace upsolve::format::inference {

constexpr std::size_t kMostSeenDecimals = 12;

std::optional<std::string> seen_range(const Row& words) {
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
  return spell_real(seen.low, field.decimals) + ".." + spell_real(seen.high, field.decimals);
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

std::string seen_values(const Row& words) {
  if (const std::optional<std::string> range = seen_range(words)) return *range;
  const auto [shortest, longest] = std::ranges::minmax(words, {}, &std::string_view::size);
  return fmt::format("text({}..{}, {})", shortest.size(), longest.size(), seen_alphabet(words));
}

std::string seen_pattern(const Row& words) {
  const auto [shortest, longest] = std::ranges::minmax(words, {}, &std::string_view::size);
  const std::string quoted = seen_alphabet(words);
  std::string set;
  for (const char character : quoted.substr(1, quoted.size() - 2)) {
    if (character == ']' || character == '^') set += '\\';
    set += character;
  }
  return fmt::format("word(\"[{}]{{{},{}}}\")", set, shortest.size(), longest.size());
}

}  // namespace upsolve::format::inference
