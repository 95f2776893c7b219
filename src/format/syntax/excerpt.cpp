#include "format/syntax/excerpt.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/text.hpp"
#include "support/translation.hpp"

namespace upsolve::format {
namespace {

constexpr std::size_t kBytesBeforeCaret = 60;
constexpr std::size_t kBytesFromCaret = 30;

struct Habit {
  std::string_view signs;  ///< With spaces between.
  std::string_view advice;
};

constexpr std::string_view kBoundsAdvice = translatable("write bounds as n: 1..100");

constexpr Habit kHabits[] = {
    {"“ ” „ ‘ ’ ' `", translatable("use straight double quotes, as in \"a-z\"")},
    {"− – — ‐ ‑", translatable("this dash is not a minus sign; type -, or .. for a range")},
    {"≤ ≥ ≦ ≧ ⩽ ⩾ ≠",
     translatable("type <=, >= or != in a require, and write bounds as n: 1..100")},
    {"× · ⋅ ∗", translatable("type * to multiply, as in 2 * 10^5")},
    {"⁰ ¹ ² ³ ⁴ ⁵ ⁶ ⁷ ⁸ ⁹ * {", translatable("write a power as 10^5 or 1e5")},
    {"… ~ ～ . < > ∈", kBoundsAdvice},
    {"&& || !", translatable("write and, or, not")},
    {"=", translatable("write == to compare, and bounds as n: 1..100")},
    {"/", translatable("start a comment with #")},
    {";", translatable("put each statement on a line of its own")},
};

/// A tab becomes one space, since no two terminals need agree on its width.
std::string flattened(std::string_view text) {
  std::string shown = printable(text);
  std::ranges::replace(shown, '\t', ' ');
  return shown;
}

/// In terminal columns: {fmt} knows which characters are wide, and pads less after them.
std::size_t columns_taken(std::string_view text) {
  return 2 * text.size() - fmt::formatted_size("{:{}}", text, text.size());
}

std::size_t start_of_character(std::string_view line, std::size_t at) {
  while (at > 0 && at < line.size() && (line[at] & 0xC0) == 0x80) --at;
  return std::min(at, line.size());
}

}  // namespace

std::string excerpt(std::string_view line, std::size_t offset) {
  offset = std::min(offset, line.size());
  std::size_t start = offset - std::min(offset, kBytesBeforeCaret);
  while (start < offset && (line[start] & 0xC0) == 0x80) ++start;
  const std::size_t end = std::max(offset, start_of_character(line, offset + kBytesFromCaret));
  const std::string before =
      (start > 0 ? "..." : "") + flattened(line.substr(start, offset - start));
  return fmt::format("    {}{}{}\n    {}^", before, flattened(line.substr(offset, end - offset)),
                     end < line.size() ? "..." : "", std::string(columns_taken(before), ' '));
}

std::string habit_advice(std::string_view line, std::size_t offset) {
  const std::string_view rest = line.substr(std::min(offset, line.size()));
  const std::string_view before = line.substr(0, offset);
  for (const Habit& habit : kHabits) {
    for (const std::string_view sign : words(habit.signs)) {
      // A star or a brace is a habit only in 10**5 and 10^{5}.
      if ((sign == "*" && !before.ends_with('*')) || (sign == "{" && !before.ends_with('^')))
        continue;
      if (rest.starts_with(sign)) return tr("; {}", tr(habit.advice));
    }
  }
  if (rest.empty() || (rest.front() & 0x80) == 0) return "";
  return std::string(tr("; this character is not ASCII, and may be invisible: type it again"));
}

}  // namespace upsolve::format
