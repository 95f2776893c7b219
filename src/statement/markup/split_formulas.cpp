#include "statement/markup/split_formulas.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "statement/markup/page.hpp"
#include "support/text.hpp"

namespace upsolve::statement {
namespace {

using Points = std::u32string;

constexpr std::size_t kMostTokensOfACopy = 200;
constexpr std::size_t kLongestScript = 24;

/// KaTeX draws ≠ as a stroke over =.
bool is_a_stroke(char32_t point) { return point == 0xE020 || point == 0x0338; }

bool has_a_glyph(char32_t point) {
  return point != ' ' && !is_invisible(point) && !is_a_stroke(point) &&
         (point < 0x2061 || point > 0x2064);
}

bool is_among(char32_t point, std::u32string_view some) { return some.find(point) != Points::npos; }
bool is_a_numeral(char32_t point) { return point >= '0' && point <= '9'; }

/// Whether a line ends in the one space that stands before a script.
bool awaits_a_script(const Points& line) {
  return line.size() > 1 && line.back() == ' ' && line[line.size() - 2] != ' ';
}

/// Moves the last `count` lines, the parts of a script or a fraction, to the end of the line before
/// them. `pattern` has a digit in the place of each.
void fold_lines(std::vector<PastedLine>& lines, std::size_t count, std::u32string_view pattern) {
  const std::span<PastedLine> parts = std::span(lines).last(count);
  Points& base = lines[lines.size() - count - 1].text;
  if (base.ends_with(' ')) base.pop_back();
  if (parts.front().text.starts_with(kMathsMark)) base += kMathsMark;
  const bool ends_a_formula = parts.back().text.ends_with(kMathsMark);
  for (PastedLine& part : parts) std::erase(part.text, kMathsMark);
  for (const char32_t point : pattern)
    base += is_a_numeral(point) ? parts[point - '0'].text : Points{point};
  if (ends_a_formula) base += kMathsMark;
  lines.resize(lines.size() - count);
}

/// A subscript is one line. Two lines are a subscript and a power, or after an operator a fraction.
void fold_lowered_lines(std::vector<PastedLine>& lines) {
  const std::size_t size = lines.size();
  if (size < 3 || lines[size - 2].text.ends_with(' ') || !lines[size - 3].text.ends_with(' '))
    return fold_lines(lines, 1, U"_{0}");
  const Points& base = lines[size - 3].text;
  const bool follows_a_name =
      base.size() > 1 && !is_among(base[base.size() - 2], U" \x01≤≥<>=+−×⋅(,⌊⌈");
  fold_lines(lines, 2, follows_a_name ? U"_{0}^{1}" : U"\\frac{1}{0}");
}

std::vector<PastedLine> with_scripts_folded(std::span<const PastedLine> lines) {
  std::vector<PastedLine> folded;
  bool is_closing = false;  // The next line goes on after a script or a stroke.
  for (const PastedLine& line : lines) {
    const Points& text = line.text;
    if (ends_a_subscript(line) && folded.size() > 1) {
      fold_lowered_lines(folded);
      is_closing = true;
      continue;
    }
    if (text.size() == 1 && is_a_stroke(text[0]) && !folded.empty()) {
      folded.back().text += U'≠';
      is_closing = true;
      continue;
    }
    if (!is_closing && text.starts_with(' ') && folded.size() > 1 &&
        folded.back().text.size() <= kLongestScript && !folded.back().text.ends_with(' ') &&
        !folded.back().text.starts_with(kMathsMark) &&
        awaits_a_script(folded[folded.size() - 2].text)) {
      fold_lines(folded, 1, U"^{0}");
      is_closing = true;
    }
    if (std::exchange(is_closing, false)) {
      const bool ends_a_stroke = folded.back().text.ends_with(U'≠') && text.starts_with('=');
      folded.back().text += text.substr(text.starts_with(' ') || ends_a_stroke ? 1 : 0);
    } else {
      folded.push_back(line);
    }
  }
  return folded;
}

}  // namespace

char32_t upright(char32_t point) {
  if (point >= U'𝐴' && point <= U'𝑍') return point - U'𝐴' + 'A';
  if (point >= U'𝑎' && point <= U'𝑧') return point - U'𝑎' + 'a';
  return point == U'ℎ' ? 'h' : point;
}

bool has_hidden_copies(std::span<const PastedLine> lines) {
  return std::ranges::adjacent_find(lines, [](const PastedLine& one, const PastedLine& next) {
           if (one.text.size() != 1) return false;
           const char32_t letter = upright(one.text[0]);
           return letter == U'≤' || (letter != one.text[0] && next.text.starts_with(letter));
         }) != lines.end();
}

bool has_split_formulas(std::span<const PastedLine> lines) {
  int breaks_before_a_name = 0;
  for (std::size_t at = 1; at < lines.size(); ++at) {
    const Points& text = lines[at].text;
    if (ends_a_subscript(lines[at]) || (text.size() == 1 && is_a_stroke(text[0]))) return true;
    if (!awaits_a_script(lines[at - 1].text) || text.empty()) continue;
    if (text.size() <= 2 && at + 1 < lines.size() && lines[at + 1].text.starts_with(' '))
      return true;
    const bool starts_with_a_name = text.size() == 1 || is_among(text[1], U" .,-");
    if (starts_with_a_name && !is_a_numeral(text[0])) ++breaks_before_a_name;
  }
  return breaks_before_a_name >= 3 || has_hidden_copies(lines);
}

// The two copies have the same glyphs, but a fraction or a sum has them in another order. So they
// are compared by a sum of hashes, whose prefix sums make each comparison take constant time.
std::vector<std::size_t> lengths_of_hidden_copies(std::span<const PastedLine> lines) {
  std::vector<std::uint64_t> sums = {0};
  std::vector<std::size_t> italics = {0};
  std::vector<std::size_t> starts;
  for (const PastedLine& line : lines) {
    starts.push_back(sums.size() - 1);
    for (const char32_t point : line.text) {
      if (!has_a_glyph(point)) continue;
      const std::uint64_t hash = (point == U'≠' ? U'=' : upright(point)) * 0x9E3779B97F4A7C15;
      sums.push_back(sums.back() + hash * (hash >> 29));
      italics.push_back(italics.back() + (upright(point) == point ? 0 : 1));
    }
  }
  std::vector<std::size_t> lengths(lines.size());
  for (std::size_t first = 0; first < lines.size(); ++first) {
    for (std::size_t end = first + 1; end < std::min(lines.size(), first + kMostTokensOfACopy);
         ++end) {
      const Points& token = lines[end - 1].text;
      if (token.empty() || token.size() > kLongestScript || is_among(' ', token)) break;
      const std::size_t middle = starts[end];
      const std::size_t last = 2 * middle - starts[first];
      if (last > middle && last < sums.size() && italics[last] == italics[middle] &&
          sums[last] - sums[middle] == sums[middle] - sums[starts[first]])
        lengths[first] = end - first;
    }
  }
  return lengths;
}

std::vector<PastedLine> without_hidden_copies(std::span<const PastedLine> lines) {
  const std::vector<std::size_t> lengths = lengths_of_hidden_copies(lines);
  std::vector<PastedLine> shown;
  std::ptrdiff_t glyphs_left = 0;  // Of the formula whose copy was dropped last.
  for (std::size_t at = 0; at < lines.size(); ++at) {
    Points text;
    if (glyphs_left == 0 && lengths[at] > 0) {
      for (const PastedLine& token : lines.subspan(at, lengths[at]))
        glyphs_left += std::ranges::count_if(token.text, has_a_glyph);
      at += lengths[at];
      text += kMathsMark;
    }
    for (const char32_t point : lines[at].text) {
      text += point;
      if (glyphs_left > 0 && has_a_glyph(point) && --glyphs_left == 0) text += kMathsMark;
    }
    shown.push_back({lines[at].number, std::move(text)});
  }
  return shown;
}

std::vector<PastedLine> with_formulas_joined(std::span<const PastedLine> lines) {
  std::vector<PastedLine> joined;
  for (PastedLine& line : with_scripts_folded(lines)) {
    const std::u32string_view before =
        joined.empty() ? U"" : std::u32string_view(joined.back().text);
    // Two numbers side by side would read as one with grouped digits.
    const bool joins_numbers =
        before.size() > 1 && is_a_numeral(before[before.size() - 2]) && is_a_numeral(line.text[0]);
    if (before.empty() || line.text.empty() || !is_among(before.back(), U" ([") || joins_numbers) {
      joined.push_back(std::move(line));
    } else {
      joined.back().text += line.text;
    }
  }
  return joined;
}

}  // namespace upsolve::statement
