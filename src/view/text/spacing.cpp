#include "view/text/spacing.hpp"

#include <algorithm>

#include "support/text.hpp"
#include "support/translation.hpp"
#include "view/text/columns.hpp"

namespace upsolve::view {
namespace {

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

std::string name_of(std::string_view part) {
  if (part.empty()) return std::string(tr("the end of the output"));
  if (part == " ") return std::string(tr("a space"));
  if (part == "\t") return std::string(tr("a tab"));
  if (part == "\r") return std::string(tr("a carriage return"));
  if (part == "\n") return std::string(tr("a line end"));
  return '"' + clipped(one_line(part), 24) + '"';
}

/// Marks the whitespace character or the word that stands at a place.
VisibleOutput visible_at(std::string_view output, std::size_t offset) {
  const char* place = output.data() + offset;
  const std::string_view rest(place, output.end());
  const bool at_space = !rest.empty() && is_space(rest.front());
  const std::string_view part(place, at_space ? place + 1 : std::ranges::find_if(rest, is_space));
  const std::string before = with_signs({output.begin(), place});
  const std::size_t length = with_signs(part).size() - (part == "\n" ? 1 : 0);
  return {before + with_signs(rest), {before.size(), before.size() + length}, name_of(part)};
}

}  // namespace

std::optional<SpacingDifference> visible_spacing(const model::Counterexample& found) {
  const auto& spacing = found.difference.spacing;
  if (!spacing) return std::nullopt;
  const std::string_view before = std::string_view(found.actual).substr(0, spacing->actual);
  return SpacingDifference{visible_at(found.expected_with_heading(), spacing->expected),
                           visible_at(found.actual, spacing->actual),
                           std::ranges::count(before, '\n') + 1};
}

}  // namespace upsolve::view
