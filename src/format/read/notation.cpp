#include "format/read/notation.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace upsolve::format {

std::string spell_real(std::int64_t value, int decimals) {
  std::string digits =
      fmt::format("{:0{}}", static_cast<std::uint64_t>(magnitude(value)), decimals + 1);
  if (decimals > 0) digits.insert(digits.size() - decimals, ".");
  return value < 0 ? "-" + digits : digits;
}

std::string spell(const Field& field, std::int64_t value) {
  if (field.notation == Notation::text) return {field.alphabet[value]};
  return field.labels.empty() ? spell_real(value, field.decimals) : field.labels[value];
}

std::optional<Wide> value_of(const Field& field, std::string_view word) {
  if (!field.labels.empty()) {
    const auto found = std::ranges::find(field.labels, word);
    if (found == field.labels.end()) return std::nullopt;
    return found - field.labels.begin();
  }
  const bool negative = word.starts_with('-');
  if (negative || word.starts_with('+')) word.remove_prefix(1);
  std::string_view fraction;
  if (const std::size_t point = field.decimals > 0 ? word.find('.') : word.npos;
      point != word.npos) {
    fraction = word.substr(point + 1);
    word = word.substr(0, point);
  }
  if (word.empty() && fraction.empty()) return std::nullopt;
  if (fraction.find_first_not_of('0', field.decimals) != fraction.npos) return std::nullopt;

  Wide value = 0;
  for (std::size_t at = 0; at < word.size() + field.decimals; ++at) {
    const std::size_t place = at - word.size();
    const char digit = at < word.size()          ? word[at]
                       : place < fraction.size() ? fraction[place]
                                                 : '0';
    if (digit < '0' || digit > '9') return std::nullopt;
    value = std::min(value * 10 + (digit - '0'), Wide{1} << 64);
  }
  return negative ? -value : value;
}

}  // namespace upsolve::format
