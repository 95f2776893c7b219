#include "view/text/spacing.hpp"

#include <algorithm>

#include "support/text.hpp"
#include "view/text/columns.hpp"
#include "view/text/verdict.hpp"

namespace upsolve::view {
namespace {

/// The whitespace before a word, or after the last one.
std::string_view gap_before(std::string_view output, std::size_t position) {
  const auto all = words(output);
  return {position == 0 ? output.begin() : all[position - 1].end(),
          position < all.size() ? all[position].begin() : output.end()};
}

/// Shortens two gaps from the front, until they begin with their first difference that counts.
void skip_agreement(std::string_view& wanted, std::string_view& printed,
                    model::Comparison::Mode mode) {
  const auto has_line_end = [](std::string_view gap) { return gap.find('\n') != gap.npos; };
  const bool by_lines = mode == model::Comparison::Mode::lines;
  while (by_lines && has_line_end(wanted) && has_line_end(printed)) {
    wanted.remove_prefix(wanted.find('\n') + 1);
    printed.remove_prefix(printed.find('\n') + 1);
  }
  if (by_lines && (has_line_end(wanted) || has_line_end(printed))) {
    std::string_view& broken = has_line_end(wanted) ? wanted : printed;
    broken.remove_prefix(broken.find('\n'));
    return;
  }
  const auto common = std::ranges::mismatch(wanted, printed).in1 - wanted.begin();
  wanted.remove_prefix(common);
  printed.remove_prefix(common);
}

std::string with_signs(std::string_view text) {
  std::string shown;
  for (const char byte : text) {
    switch (byte) {
      case ' ': shown += "·"; break;
      case '\t': shown += "→"; break;
      case '\r': shown += "␍"; break;
      case '\n': shown += "↵\n"; break;
      default: shown += byte;
    }
  }
  return shown;
}

std::string naming_of(std::string_view part) {
  if (part.empty()) return "the end of the output";
  if (part == " ") return "a space";
  if (part == "\t") return "a tab";
  if (part == "\r") return "a carriage return";
  if (part == "\n") return "a line end";
  return '"' + clipped(one_line(part), 24) + '"';
}

/// Marks the whitespace character or the word that stands at a place.
VisibleOutput visible_at(std::string_view output, const char* place) {
  const std::string_view rest(place, output.end());
  const bool at_space = !rest.empty() && is_space(rest.front());
  const std::string_view part(place, at_space ? place + 1 : std::ranges::find_if(rest, is_space));
  const std::string before = with_signs({output.begin(), place});
  const std::size_t length = with_signs(part).size() - (part == "\n" ? 1 : 0);
  return {before + with_signs(rest), {before.size(), before.size() + length}, naming_of(part)};
}

}  // namespace

std::optional<SpacingDifference> spacing_difference(model::Verdict verdict,
                                                    const model::Counterexample& found) {
  if (!found.expected || word_to_mark(verdict, found)) return std::nullopt;
  const auto position = difference_under(found.comparison, verdict, found);
  if (!position) return std::nullopt;
  std::string_view wanted = gap_before(*found.expected, *position);
  std::string_view printed = gap_before(found.actual, *position);
  skip_agreement(wanted, printed, found.comparison.mode);
  return SpacingDifference{visible_at(*found.expected, wanted.data()),
                           visible_at(found.actual, printed.data()),
                           std::count(found.actual.data(), printed.data(), '\n') + 1};
}

}  // namespace upsolve::view
