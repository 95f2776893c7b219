#include "inputs/validator/structure/layouts.hpp"

#include <algorithm>

#include "format/infer/search.hpp"

namespace upsolve::inputs::editing {
namespace {

/// The search follows thousands of outlines, so further lines only test the ones that it offers.
constexpr std::size_t kMostLinesSearched = 600;
constexpr std::int64_t kUsualWork = 500'000;
constexpr std::int64_t kBriefWork = 8'000;

}  // namespace

void add_to_sheet(const Document& document, inference::Sheet& sheet) {
  for (std::size_t line = 0; line < document.lines(); ++line) {
    if (document.width(line) == 0) continue;
    inference::Row& row = sheet.lines.emplace_back();
    for (std::size_t place = 0; place < document.width(line); ++place)
      row.push_back(document.word(document.first_word(line) + place));
  }
  sheet.ends.push_back(sheet.lines.size());
}

Layouts guess_layouts(Documents documents, bool brief) {
  std::erase_if(documents, [](const auto& document) { return document->words() == 0; });
  std::ranges::stable_sort(documents, {}, &Document::lines);
  inference::Sheet searched;
  inference::Sheet large;
  for (const auto& document : documents) {
    const bool fits = searched.lines.size() + document->lines() <= kMostLinesSearched;
    add_to_sheet(*document, fits || searched.ends.empty() ? searched : large);
  }
  Layouts layouts;
  const auto keep = [&](const inference::Outline& outline, const inference::Trace& trace,
                        const inference::Naming&) {
    std::int64_t work = 0;
    const std::optional<inference::Trace> further = follow(outline, large, work);
    if (!further || !is_finished(outline, *further)) return false;
    Layout& layout = *layouts.insert(layouts.begin(), {outline});
    for (std::size_t step = 0; step < outline.size(); ++step)
      layout.word_lengths.push_back(word_length(outline, trace, step));
    return true;
  };
  if (!documents.empty())
    inference::search_outlines(searched, {}, keep, brief ? kBriefWork : kUsualWork);
  return layouts;
}

}  // namespace upsolve::inputs::editing
