#include "inputs/validator/text_passes.hpp"

#include <algorithm>
#include <map>

#include "inputs/validator/text.hpp"
#include "support/text.hpp"

namespace upsolve::inputs::editing {
namespace {

constexpr std::size_t kMostRowsCut = 30;
constexpr std::size_t kPlacesForAStretch = 6;
constexpr std::size_t kPlacesForOnePart = 60;

using Parts = std::vector<std::string_view>;

/// Cuts a text before each place, other than the first, at which `starts_a_part`.
Parts split_before(std::string_view text, const std::function<bool(std::size_t)>& starts_a_part) {
  Parts parts;
  for (std::size_t from = 0, at = 1; at <= text.size(); ++at) {
    if (at < text.size() && !starts_a_part(at)) continue;
    parts.push_back(text.substr(from, at - from));
    from = at;
  }
  return parts;
}

/// The paragraphs, the lines, the words of a line and the letters of a word, the longest first.
std::vector<Parts> ways_to_split(std::string_view text) {
  std::vector<Parts> ways = {
      split_before(text, [&](std::size_t at) { return text.substr(at - 1, 2) == "\n\n"; }),
      whole_lines(text)};
  Parts rows = lines(text);
  for (const std::string_view word : words(text)) {
    if (!number_in(word) && word.size() > 1) rows.push_back(word);
  }
  std::ranges::stable_sort(rows, std::greater(), &std::string_view::size);
  rows.resize(std::min(rows.size(), kMostRowsCut));
  for (const std::string_view row : rows) {
    // A word takes the space before it along. A letter of several bytes stays whole.
    const bool has_words = row.find(' ') != row.npos;
    if (!has_words && number_in(row)) continue;
    ways.push_back(split_before(row, [&](std::size_t at) {
      return has_words ? row[at] == ' ' : letter_start(row, at) == at;
    }));
  }
  return ways;
}

/// Tries the best text without `gone`, which holds `lost` parts.
bool keeps_without(TextShrinker& shrinker, std::string_view gone, std::size_t lost) {
  const std::string& text = shrinker.best().text();
  for (const std::string_view count : possible_counts(text, gone.data())) {
    const std::size_t items = std::stoull(std::string(count));
    // The start of a word is no count of its own letters.
    if (items < lost || !is_space(*count.end())) continue;
    if (shrinker.keeps(spliced(text, {{gone, ""}, {count, std::to_string(items - lost)}})))
      return true;
  }
  return shrinker.keeps(spliced(text, {{gone, ""}}));
}

/// Tries halves, quarters and so on, at a few places each.
bool cut_a_stretch(TextShrinker& shrinker, const Parts& parts) {
  for (std::size_t count = parts.size() / 2; count > 0; count /= 2) {
    const std::size_t stride =
        std::max(count, parts.size() / (count == 1 ? kPlacesForOnePart : kPlacesForAStretch));
    for (std::size_t end = parts.size(); end >= count; end -= std::min(end, stride)) {
      std::string_view gone(parts[end - count].begin(), parts[end - 1].end());
      // The first word has no space before it, so it takes the one after it.
      if (end == count && parts[end].starts_with(' ')) gone = {gone.data(), gone.size() + 1};
      if (keeps_without(shrinker, gone, count)) return true;
    }
  }
  return false;
}

}  // namespace

void cut_parts(TextShrinker& shrinker) {
  std::vector<Parts> ways = ways_to_split(shrinker.best().text());
  for (std::size_t which = 0; which < ways.size(); ++which) {
    while (which < ways.size() && cut_a_stretch(shrinker, ways[which]))
      ways = ways_to_split(shrinker.best().text());
  }
}

void cut_bracket_pairs(TextShrinker& shrinker) {
  for (const std::string_view kind : {"()", "[]", "{}", "<>"}) {
    std::string text = shrinker.best().text();
    std::vector<std::size_t> open;
    for (std::size_t at = 0; at < text.size(); ++at) {
      if (text[at] == '\n') open.clear();
      if (text[at] == kind[0]) open.push_back(at);
      if (text[at] != kind[1] || open.empty()) continue;
      if (shrinker.keeps(std::string(text).erase(at, 1).erase(open.back(), 1))) {
        text = shrinker.best().text();
        at -= 2;
      }
      open.pop_back();
    }
  }
}

void shorten_words(TextShrinker& shrinker) {
  const model::Input start = shrinker.best();
  std::map<std::string_view, std::vector<std::size_t>> copies;
  for (std::size_t place = 0; const std::string_view word : words(start.text()))
    copies[word].push_back(place++);
  for (const auto& [spelling, places] : copies) {
    const auto becomes = [&, &all = places](const std::string& shorter) {
      const std::vector<std::string_view> now = words(shrinker.best().text());
      std::vector<Splice> splices;
      splices.reserve(all.size());
      for (const std::size_t place : all) splices.push_back({now[place], shorter});
      return shrinker.keeps(spliced(shrinker.best().text(), std::move(splices)));
    };
    if (std::optional<Number> real = number_in(spelling)) {
      if (real->decimals == 0 || becomes(std::to_string(std::stoll(std::string(spelling)))))
        continue;
      do {
        real = Number{real->units / 10, real->decimals - 1};
      } while (real->decimals > 0 && becomes(real->spelling()));
    } else if (places.size() > 1) {
      for (std::size_t length = 1; length < spelling.size(); length *= 2) {
        const std::size_t end = letter_start(spelling, length);
        if (end > 0 && becomes(std::string(spelling.substr(0, end)))) break;
      }
    }
  }
}

void lower_numbers(TextShrinker& shrinker) {
  for (std::size_t place = 0; place < words(shrinker.best().text()).size(); ++place) {
    const model::Input start = shrinker.best();
    const std::string_view word = words(start.text())[place];
    const Number number = number_in(word).value_or(Number());
    // Most numbers go nearly all the way, so 0 and 1 come before the bisection.
    for (std::int64_t from = 0, to = std::abs(number.units); from < to;) {
      const std::int64_t middle = from < 2 ? from : from + (to - from) / 2;
      const Number lower{number.units < 0 ? -middle : middle, number.decimals};
      if (shrinker.keeps(spliced(start.text(), {{word, lower.spelling()}}))) {
        to = middle;
      } else {
        from = middle + 1;
      }
    }
  }
}

}  // namespace upsolve::inputs::editing
