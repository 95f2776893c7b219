#include "view/terminal/extra_output.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/text.hpp"
#include "view/terminal/side_by_side.hpp"
#include "view/text/columns.hpp"

namespace upsolve::view {
namespace {

constexpr std::size_t kMarkedColumns = 78;
constexpr std::ptrdiff_t kMarkedLines = 7;

/// Carets under the text, but not under the spaces at its ends.
std::string carets_under(std::string_view text) {
  const std::string shown = one_line(text);
  const std::size_t first = shown.find_first_not_of(' ');
  if (first == shown.npos) return std::string(shown.size(), ' ');
  const std::size_t length = shown.find_last_not_of(' ') + 1 - first;
  return padded(std::string(first, ' ') + std::string(width(shown.substr(first, length)), '^'),
                width(shown));
}

/// A line whose bytes from `begin` to `end` belong to the answer, and the carets for the rest.
std::string marked_line(std::string_view line, std::size_t begin, std::size_t end,
                        const Style& style) {
  std::string carets = carets_under(line.substr(0, begin)) +
                       std::string(width(one_line(line.substr(begin, end - begin))), ' ') +
                       carets_under(line.substr(end));
  const std::size_t first_caret = carets.find('^');
  std::size_t meeting = 0;
  if (begin < end && first_caret != carets.npos) {
    meeting = std::max(first_caret, width(one_line(line.substr(0, begin))));
  }
  const std::size_t first_column = meeting + 8 < kMarkedColumns ? 0 : meeting - kMarkedColumns / 2;

  carets = carets.substr(std::min(first_column, carets.size()), kMarkedColumns);
  carets.erase(carets.find_last_not_of(' ') + 1);
  const std::string text = "  " + clipped(one_line(line), kMarkedColumns, first_column) + '\n';
  return carets.empty() ? text : text + "  " + style.paint(Ink::yellow, carets) + '\n';
}

}  // namespace

std::string extra_marked(std::string_view output, model::ByteRange answer, const Style& style) {
  const auto all = lines(output);
  const bool extra_is_first = !words(output.substr(0, answer.begin)).empty();
  const std::string_view above = output.substr(0, extra_is_first ? answer.begin : answer.end);
  const std::ptrdiff_t meeting = std::ranges::count(above, '\n');
  const std::ptrdiff_t first = std::max<std::ptrdiff_t>(
      0, std::min(meeting - kMarkedLines / 2, std::ssize(all) - kMarkedLines));
  const std::ptrdiff_t end = std::min(std::ssize(all), first + kMarkedLines);

  const auto left_out = [&](std::ptrdiff_t count, std::string (*note)(std::ptrdiff_t)) {
    return count == 0 ? "" : "  " + style.paint(Ink::faint, note(count)) + '\n';
  };
  std::string text = left_out(first, lines_above);
  for (std::ptrdiff_t at = first; at < end; ++at) {
    const std::string_view line = all[at];
    const std::size_t start = line.data() - output.data();
    const auto in_line = [&](std::size_t byte) {
      return std::clamp(byte, start, start + line.size()) - start;
    };
    text += marked_line(line, in_line(answer.begin), in_line(answer.end), style);
  }
  return text + left_out(std::ssize(all) - end, lines_below);
}

std::string extra_text(std::string_view output, model::ByteRange answer) {
  return fmt::format("{} {}", output.substr(0, answer.begin), output.substr(answer.end));
}

}  // namespace upsolve::view
