#include "statement/markup/page.hpp"

#include <algorithm>
#include <array>

#include "support/errors.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"

namespace upsolve::statement {

void refuse_if_too_long(std::size_t bytes, std::size_t lines_or_blocks) {
  constexpr std::size_t kMostBytesOfASource = 300'000;
  constexpr std::size_t kMostLinesOrBlocks = 20'000;
  if (bytes > kMostBytesOfASource || lines_or_blocks > kMostLinesOrBlocks)
    throw UserError(tr("it has too much text for one problem's statement"));
}

std::string with_maths_marked(std::string_view text) {
  using Ends = std::pair<std::string_view, std::string_view>;
  constexpr std::array<Ends, 6> kEnds{{{"$$$$$$", "$$$$$$"},
                                       {"$$$", "$$$"},
                                       {"$$", "$$"},
                                       {"$", "$"},
                                       {"\\(", "\\)"},
                                       {"\\[", "\\]"}}};
  std::string marked;
  char open_mark = 0;
  for (std::size_t at = 0; at < text.size();) {
    const std::string_view rest = text.substr(at, kLongestFormula);
    const auto* ends =
        std::ranges::find_if(kEnds, [&](const Ends& one) { return rest.starts_with(one.first); });
    const std::size_t end = open_mark != 0 || ends == kEnds.end()
                                ? std::string_view::npos
                                : rest.find(ends->second, ends->first.size());
    if (end == std::string_view::npos) {
      if (rest.starts_with("\\$")) ++at;
      if (text[at] == open_mark) {
        open_mark = 0;
      } else if (open_mark == 0 && (text[at] == kMathsMark || text[at] == kCodeMark)) {
        open_mark = text[at];
      }
      marked += text[at++];
      continue;
    }
    const std::string_view formula = rest.substr(0, end).substr(ends->first.size());
    marked += kMathsMark + without_marks(std::string(formula)) + kMathsMark;
    at += end + ends->second.size();
  }
  return marked;
}

std::string without_marks(std::string text) {
  std::erase_if(text, [](char byte) { return byte == kMathsMark || byte == kCodeMark; });
  return text;
}

std::string on_one_line(std::string_view text) {
  constexpr std::string_view kNoBreakSpace = "\u00A0";
  std::string spaced(text);
  for (std::size_t at = 0; (at = spaced.find(kNoBreakSpace, at)) != std::string::npos;)
    spaced.replace(at, kNoBreakSpace.size(), kNoBreakSpace.size(), ' ');
  std::string line;
  for (const std::string_view word : words(spaced))
    line.append(line.empty() ? "" : " ").append(word);
  return line;
}

}  // namespace upsolve::statement
