#include "inputs/validator/text.hpp"

#include <algorithm>
#include <set>

#include "support/text.hpp"

namespace upsolve::inputs::editing {
namespace {

constexpr std::size_t kMostCountsOnALine = 4;
constexpr std::size_t kMostNearbyCounts = 4;
constexpr std::size_t kMostLinesLookedBack = 2000;

}  // namespace

std::string Number::spelling() const {
  std::string digits = std::to_string(std::abs(units));
  if (decimals > 0) {
    if (std::ssize(digits) <= decimals) digits.insert(0, decimals + 1 - digits.size(), '0');
    digits.insert(digits.size() - decimals, 1, '.');
  }
  return units < 0 ? "-" + digits : digits;
}

std::optional<Number> number_in(std::string_view word) {
  const char* at = word.data();
  const char* const end = at + word.size();
  const bool negative = at != end && *at == '-';
  if (negative) ++at;
  if (at == end || end - at > 20 || *at == '.' || end[-1] == '.') return std::nullopt;
  if (*at == '0' && end - at > 1 && at[1] != '.') return std::nullopt;
  Number number;
  for (; at != end; ++at) {
    if (*at == '.' && number.decimals == 0) {
      number.decimals = static_cast<int>(end - at - 1);
    } else if (*at < '0' || *at > '9' || number.units > (INT64_MAX - (*at - '0')) / 10) {
      return std::nullopt;
    } else {
      number.units = 10 * number.units + (*at - '0');
    }
  }
  if (negative) number.units = -number.units;
  return number;
}

std::string spliced(std::string_view text, std::vector<Splice> splices) {
  std::ranges::sort(splices, {}, [](const Splice& splice) { return splice.part.data(); });
  std::string result;
  const char* done = text.begin();
  for (const auto& [part, with] : splices) {
    result.append(done, part.begin()).append(with);
    done = part.end();
  }
  return result.append(done, text.end());
}

std::vector<std::string_view> whole_lines(std::string_view text) {
  std::vector<std::string_view> found;
  while (!text.empty()) {
    found.push_back(text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1));
    text.remove_prefix(found.back().size());
  }
  return found;
}

std::vector<std::string_view> possible_counts(std::string_view text, const char* at) {
  std::vector<std::string_view> found;
  const auto add_from = [&](std::vector<std::string_view> line) {
    if (line.size() > kMostCountsOnALine) line.resize(1);
    for (const std::string_view word : line) {
      const Number number = number_in(word).value_or(Number());
      if (number.decimals == 0 && number.units > 0 && number.units < std::ssize(text))
        found.push_back(word);
    }
  };
  const std::vector<std::string_view> before = whole_lines({text.begin(), at});
  if (before.empty()) return found;
  for (std::size_t line = before.size() - 1, looked = 0;
       line > 0 && looked < kMostLinesLookedBack && found.size() < kMostNearbyCounts;
       --line, ++looked) {
    // A line that is as wide as the one before it is mostly a record.
    const std::vector<std::string_view> row = words(before[line]);
    if (line == 1 || row.size() == 1 || row.size() != words(before[line - 1]).size()) add_from(row);
  }
  add_from(words(before.front()));
  return found;
}

std::string alphabet_of(std::string_view letters) {
  const std::set<char> different(letters.begin(), letters.end());
  std::string alphabet(different.begin(), different.end());
  std::ranges::sort(alphabet, {}, [](char letter) {
    return std::pair(letter == ' ' || is_separator(letter), rank_of_letter(letter));
  });
  return alphabet;
}

}  // namespace upsolve::inputs::editing
