#include "view/terminal/explanation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <numeric>
#include <tuple>

#include "support/text.hpp"
#include "support/translation.hpp"
#include "view/terminal/sketch.hpp"
#include "view/text/columns.hpp"

namespace upsolve::view {
namespace {

/// Steps are shown whole up to the first number of lines. Past it, they are cut to the second.
constexpr std::size_t kLongestWholeSteps = 240;
constexpr std::size_t kSummaryLines = 180;

std::string wrapped_sentence(std::string_view sentence) {
  return flowed(words(sentence), " ", kSketchColumns);
}

std::string step_text(const model::Explanation& explanation, std::size_t place, Pen& pen,
                      const Style& style) {
  const model::Step& step = explanation.steps[place];
  const std::string number = tr("Step {}.", place + 1);
  std::string text = wrapped_sentence(number + ' ' + step.caption);
  text.replace(0, number.size(), style.paint(Ink::bold, number));
  const auto draw = [&](const auto& picture) {
    if (!picture.title.empty()) text += style.paint(Ink::faint, picture.title + ':') + '\n';
    for (const std::string& line : sketch(picture, pen)) {
      text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
    }
  };
  for (const model::Picture& picture : step.pictures) std::visit(draw, picture);
  return text + '\n';
}

/// The last step, the first, the milestones, then the rest. Among equals, the places that more
/// powers of two divide come first, so that any number of them is spread evenly.
std::vector<std::size_t> by_importance(std::span<const model::Step> steps) {
  std::vector<std::size_t> places(steps.size());
  std::iota(places.begin(), places.end(), 0);
  std::ranges::stable_sort(places, std::greater{}, [&](std::size_t place) {
    return std::tuple(place + 1 == steps.size(), place == 0, steps[place].milestone,
                      std::countr_zero(place));
  });
  return places;
}

std::vector<bool> steps_to_show(const model::Explanation& explanation, Steps wanted) {
  std::vector<bool> shown(explanation.steps.size(), true);
  if (wanted == Steps::all) return shown;
  Pen scratch(explanation.legend, {});
  std::vector<std::size_t> heights;
  for (std::size_t place = 0; place < shown.size(); ++place) {
    heights.push_back(std::ranges::count(step_text(explanation, place, scratch, {}), '\n'));
  }
  if (std::reduce(heights.begin(), heights.end()) <= kLongestWholeSteps) return shown;

  // A summary shows this many steps, however tall their pictures are.
  constexpr std::size_t kFewestSteps = 4;
  std::size_t used = 0;
  for (std::size_t rank = 0; const std::size_t place : by_importance(explanation.steps)) {
    used += heights[place];
    shown[place] = rank++ < kFewestSteps || used <= kSummaryLines;
  }
  return shown;
}

std::string answer_text(std::string_view answer, const Style& style) {
  constexpr std::size_t kMostAnswerLines = 55;
  const std::vector<std::string_view> rows = lines(answer);
  const std::string heading = style.paint(Ink::bold, tr("Answer:"));
  if (rows.size() == 1 && width(tr("Answer:")) + 1 + answer.size() <= kSketchColumns)
    return fmt::format("{} {}", heading, answer);
  const auto too_wide = [](std::string_view row) { return width(row) > kSketchColumns; };
  if (rows.size() > kMostAnswerLines || std::ranges::any_of(rows, too_wide)) {
    return fmt::format("{} {}\n", heading, tr("too large to show here; upsolve solve prints it."));
  }
  return fmt::format("{}\n{}", heading, answer);
}

}  // namespace

std::string terminal_explanation(const model::Explanation& explanation, Steps steps,
                                 const Style& style) {
  const std::vector<bool> shown = steps_to_show(explanation, steps);
  Pen pen(explanation.legend, style);
  std::string text;
  for (std::size_t place = 0; place < shown.size(); ++place) {
    if (shown[place]) text += step_text(explanation, place, pen, style);
  }

  std::string notes = explanation.left_out;
  if (const std::int64_t hidden = std::ranges::count(shown, false); hidden > 0) {
    notes += ' ' + tr("This summary leaves out {} of the {} steps; --all shows them.", hidden,
                      shown.size());
  }
  if (!notes.empty()) text += wrapped_sentence(notes) + '\n';

  if (std::vector<std::string> legend = pen.legend_entries(); !legend.empty()) {
    legend.insert(legend.begin(), style.paint(Ink::bold, tr("Legend:")));
    text.insert(0, flowed({legend.begin(), legend.end()}, "   ", kSketchColumns) + '\n');
  }
  return text + answer_text(explanation.answer, style);
}

}  // namespace upsolve::view
