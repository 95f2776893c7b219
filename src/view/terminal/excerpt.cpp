#include "view/terminal/excerpt.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/text.hpp"
#include "support/translation.hpp"
#include "view/text/columns.hpp"

namespace upsolve::view {
namespace {

constexpr std::size_t kColumnsOfProse = 78;
constexpr std::size_t kMostBytesOfAShortInput = 600;
constexpr Excerpt kInputExcerpt{.whole = 17, .head = 6, .tail = 0, .columns = 78};

std::string line_within(std::string_view bytes, const Excerpt& excerpt) {
  const std::string line = one_line(bytes);
  const std::size_t columns = width(line);
  if (!excerpt.line_ends || columns <= excerpt.columns) return clipped(line, excerpt.columns);
  const std::size_t half = excerpt.columns / 2;
  return clipped(line, half) + clipped(line, half, columns - half);
}

}  // namespace

std::string excerpt_of(std::string_view text, const Excerpt& excerpt, const Style& style) {
  const auto all = lines(text);
  const std::size_t hidden =
      all.size() > excerpt.whole ? all.size() - excerpt.head - excerpt.tail : 0;
  std::string shown;
  for (std::size_t at = 0; at < all.size(); ++at) {
    if (at < excerpt.head || at >= excerpt.head + hidden) {
      const bool is_a_place = !excerpt.place.empty() && all[at].starts_with(excerpt.place);
      shown += (is_a_place ? "" : "  ") + line_within(all[at], excerpt) + '\n';
    } else if (at == excerpt.head) {
      const std::string note =
          "(" + tr_counted(static_cast<std::int64_t>(hidden), "more line") + ")";
      shown += "  " + style.paint(Ink::faint, note) + '\n';
    }
  }
  return shown;
}

std::string input_lines(std::string_view input, const Style& style) {
  if (is_too_long_to_show(input)) return excerpt_of(input, kInputExcerpt, style);
  std::string shown;
  for (const std::string_view bytes : lines(input)) {
    const std::string line = one_line(bytes);
    std::string_view indent = "  ";
    std::string_view rest = line;
    for (; width(rest) > kInputExcerpt.columns + 2 - indent.size(); indent = "    ") {
      const std::string_view fits = rest.substr(0, letter_start(rest, kInputExcerpt.columns - 2));
      const std::size_t gap = fits.find_last_of(" ,");
      const std::string_view piece = gap == fits.npos ? fits : fits.substr(0, gap + 1);
      shown += fmt::format("{}{}\n", indent, without_blanks_at_its_end(piece));
      rest.remove_prefix(piece.size());
    }
    shown += fmt::format("{}{}\n", indent, rest);
  }
  return shown;
}

bool is_too_long_to_show(std::string_view input) {
  const auto all = lines(input);
  const auto is_wide = [](std::string_view line) {
    return width(one_line(line)) > kInputExcerpt.columns;
  };
  return all.size() > kInputExcerpt.whole ||
         (input.size() > kMostBytesOfAShortInput && std::ranges::any_of(all, is_wide));
}

std::string wrapped(std::string_view sentences) {
  std::string text;
  for (const std::string_view line : lines(sentences))
    text += flowed(words(one_line(line)), " ", kColumnsOfProse, "  ");
  return text;
}

}  // namespace upsolve::view
