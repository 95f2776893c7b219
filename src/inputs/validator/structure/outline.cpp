// A best-first search for the cheapest list of steps that reads the whole text. Each step has a
// cost that says how unusual it is in contest problems.
#include "inputs/validator/structure/outline.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

namespace upsolve::inputs::editing {
namespace {

using Kind = Step::Kind;
using Cases = Outline::Cases;

constexpr std::size_t kMostOutlines = 3;
constexpr std::size_t kMostSteps = 14;
constexpr std::size_t kWidestLineOfCounts = 8;
constexpr std::size_t kMostFitsRemembered = 20'000;
constexpr int kMostExpansions = 400;
constexpr int kMostVisitsToALine = 5;
constexpr int kMostExtraCost = 6;  // Of an outline that is kept, over the best.

constexpr int kCostOfALine = 6;
constexpr int kCostOfAnAnnouncedLine = 3;
constexpr int kCostOfUnevenLines = 6;
constexpr int kCostOfUncountedLines = 11;
constexpr int kCostOfAllLines = 30;
constexpr int kCostOfAMisfit = 8;

struct BlockForm {
  std::size_t scale;
  int offset;
  int cost;
};
constexpr std::array<BlockForm, 5> kBlockForms{
    {{1, 0, 4}, {1, -1, 5}, {2, 0, 8}, {1, 1, 8}, {3, 0, 10}}};

/// Whether a number in one of the few sections before a line gives its width or its word's length.
bool is_announced(const Document& document, const std::vector<Span>& before, std::size_t line) {
  const std::size_t width = document.width(line);
  const std::size_t length = width == 1 ? document.word(document.first_word(line)).size() : width;
  for (std::size_t back = 1; back <= std::min<std::size_t>(before.size(), 4); ++back) {
    const Span lines = before[before.size() - back];
    if (lines.size() != 1 || document.width(lines.from) > kWidestLineOfCounts) continue;
    for (std::size_t place = 0; place < document.width(lines.from); ++place) {
      const auto value = document.natural(document.first_word(lines.from) + place);
      if (!value) continue;
      if (*value == length || *value == width) return true;
      if (width > 2 && (*value == width + 1 || *value + 1 == width || 2 * *value == width))
        return true;
    }
  }
  return width > 2 && document.natural(document.first_word(line)) == width - 1;
}

/// Whether a line can stand in a later case where `model` stands in the first.
bool is_like(const Fit& fit, std::size_t line, std::size_t model) {
  const Document& document = *fit.document;
  if (document.width(line) == document.width(model)) return true;
  if (document.width(line) == 0 || !document.number(document.first_word(line))) return true;
  return is_announced(document, fit.sections, line);
}

std::optional<std::size_t> length_of(const Step& step, const Fit& fit, std::size_t which_case,
                                     std::size_t line) {
  const std::size_t left = fit.document->lines() - line;
  if (step.kind == Kind::counted_lines) {
    const std::optional<std::size_t> length = fit.value(which_case, step.count);
    return length && *length <= left ? length : std::nullopt;
  }
  if (left == 0) return std::nullopt;
  if (step.kind == Kind::lines_of_one_width) return fit.document->same_width_until(line) - line;
  return step.kind == Kind::line ? 1 : left;
}

std::optional<Fit> fit_to(const Document& document, const std::vector<Step>& steps, Cases cases) {
  if (document.lines() == 0) return std::nullopt;
  const std::size_t head = cases == Cases::counted ? 1 : 0;
  Fit fit{&document, head, steps.size() - head, std::vector<Span>(head, {0, 1})};
  const std::size_t end = document.lines() - (cases == Cases::until_a_last_line ? 1 : 0);
  const std::size_t most = cases == Cases::one       ? 1
                           : cases == Cases::counted ? document.natural(0).value_or(0)
                                                     : end;
  if (most > document.lines()) return std::nullopt;
  std::size_t line = head;
  for (std::size_t done = 0; done < most && (line < end || done == 0); ++done) {
    for (std::size_t step = head; step < steps.size(); ++step) {
      const std::optional<std::size_t> length = length_of(steps[step], fit, done, line);
      if (!length) return std::nullopt;
      if (done > 0 && steps[step].kind == Kind::line &&
          !is_like(fit, line, fit.lines(0, step).from))
        return std::nullopt;
      fit.sections.push_back({line, line + *length});
      line += *length;
    }
  }
  if (line != end || fit.cases() == 0 || (head > 0 && fit.cases() != most)) return std::nullopt;
  return fit;
}

/// Whether the last line looks like "0 0", "-1" or "END".
bool ends_with_a_sentinel(const Document& document) {
  const std::size_t line = document.lines() - 1;
  for (std::size_t word = document.first_word(line); word < document.words(); ++word) {
    const std::optional<Number> number = document.number(word);
    if (number ? number->units > 0 : document.width(line) > 1) return false;
  }
  return true;
}

class OutlineSearch {
 public:
  OutlineSearch(const Document& document, const Witnesses& witnesses)
      : document_(document), witnesses_(witnesses) {}

  std::vector<Outline> run() {
    add({}, {Kind::all_lines}, document_.lines(), kCostOfAllLines + kCostOfALine);
    expand({});
    for (int done = 0; done < kMostExpansions && !open_.empty();) {
      const Partial next = std::move(open_.extract(open_.begin()).mapped());
      if (next.cost > found_.front().cost + kMostExtraCost) break;
      if (++visits_[next.line()] > kMostVisitsToALine) continue;
      try_as_a_case(next);
      if (next.steps.size() < kMostSteps) expand(next);
      ++done;
    }
    const int most = found_.front().cost + kMostExtraCost;
    std::erase_if(found_, [&](const Outline& one) { return one.cost > most; });
    return std::move(found_);
  }

 private:
  struct Partial {
    std::vector<Step> steps;
    std::vector<Span> sections;
    std::vector<bool> announced;
    int cost = 0;

    std::size_t line() const { return sections.empty() ? 0 : sections.back().to; }
  };

  void add(Partial partial, const Step& step, std::size_t length, int cost) {
    partial.steps.push_back(step);
    partial.sections.push_back({partial.line(), partial.line() + length});
    partial.announced.push_back(step.kind != Kind::line || cost == kCostOfAnAnnouncedLine);
    partial.cost += cost;
    if (partial.line() < document_.lines()) {
      open_.emplace(partial.cost, std::move(partial));
      return;
    }
    keep(partial, Cases::one, 0);
    try_as_a_case(partial);
  }

  void expand(const Partial& partial) {
    const std::size_t line = partial.line();
    const bool announced = is_announced(document_, partial.sections, line);
    add(partial, {Kind::line}, 1, announced ? kCostOfAnAnnouncedLine : kCostOfALine);
    for (std::size_t step = partial.steps.size(); step-- > 0;) {
      const std::size_t width = document_.width(partial.sections[step].from);
      if (partial.steps[step].kind != Kind::line || width > kWidestLineOfCounts) continue;
      for (std::size_t place = 0; place < width; ++place) add_blocks(partial, step, place);
    }
    const std::size_t even = document_.same_width_until(line) - line;
    if (even > 1) add(partial, {Kind::lines_of_one_width}, even, kCostOfUncountedLines);
    if (line > 0) add(partial, {Kind::all_lines}, document_.lines() - line, kCostOfAllLines);
  }

  /// Where n and m are equal, a list that comes first has n values, and the block m lines.
  bool counts_an_earlier_list(const Partial& partial, std::size_t step, std::size_t place) const {
    const std::size_t line = partial.sections[step].from;
    const std::size_t word = document_.first_word(line) + place;
    if (place + 1 == document_.width(line) || document_.word(word) != document_.word(word + 1))
      return false;
    for (std::size_t later = step + 1; later < partial.steps.size(); ++later) {
      if (partial.steps[later].kind == Kind::line &&
          document_.natural(word) == document_.width(partial.sections[later].from)) {
        return true;
      }
    }
    return false;
  }

  void add_blocks(const Partial& partial, std::size_t step, std::size_t place) {
    const std::size_t line = partial.line();
    const auto value = document_.natural(document_.first_word(partial.sections[step].from) + place);
    if (!value || *value > document_.lines()) return;
    // Counts are mostly used once and in their order, and are seldom items of a list.
    int unusual =
        partial.announced[step] && document_.width(partial.sections[step].from) > 1 ? 3 : 0;
    for (const Step& earlier : partial.steps) {
      if (earlier.kind == Kind::counted_lines && earlier.count.step == step)
        unusual += earlier.count.place >= place ? 1 : 0;
    }
    if (counts_an_earlier_list(partial, step, place)) ++unusual;
    for (const BlockForm& form : kBlockForms) {
      const std::size_t length = *value * form.scale + form.offset;
      if (length > document_.lines() - line || (*value == 0 && form.cost > 4)) continue;
      if (length == 0 && step + 2 < partial.steps.size()) continue;
      const bool even = length == 0 || document_.same_width_until(line) >= line + length;
      add(partial, {Kind::counted_lines, {step, place, form.scale, form.offset}}, length,
          form.cost + unusual + (even ? 0 : kCostOfUnevenLines));
    }
  }

  void try_as_a_case(const Partial& partial) {
    if (partial.steps.front().kind != Kind::line) return;
    if (partial.steps.size() > 1 && document_.width(0) <= 3) keep(partial, Cases::counted, 1);
    const bool has_counts = std::find(partial.announced.begin(), partial.announced.end(), true) !=
                            partial.announced.end();
    if (has_counts) keep(partial, Cases::until_the_end, 7);
    if (ends_with_a_sentinel(document_)) keep(partial, Cases::until_a_last_line, 5);
  }

  void keep(const Partial& partial, Cases cases, int cost) {
    Outline outline{partial.steps, cases, {}, partial.cost + cost};
    if (found_.size() == kMostOutlines && outline.cost >= found_.back().cost) return;
    std::optional<Fit> own = fit_to(document_, partial.steps, cases);
    if (!own) return;
    outline.fits.push_back(std::move(*own));
    for (const auto& witness : witnesses_) {
      if (std::optional<Fit> fit = witness->fit(partial.steps, cases))
        outline.fits.push_back(std::move(*fit));
    }
    const std::size_t misfits = witnesses_.size() + 1 - outline.fits.size();
    if (misfits > 0) outline.cost += kCostOfAMisfit + static_cast<int>(misfits);
    auto place = found_.begin();
    while (place != found_.end() && place->cost <= outline.cost) ++place;
    found_.insert(place, std::move(outline));
    if (found_.size() > kMostOutlines) found_.pop_back();
  }

  const Document& document_;
  const Witnesses& witnesses_;
  std::multimap<int, Partial> open_;  ///< By cost.
  std::map<std::size_t, int> visits_;
  std::vector<Outline> found_;  ///< The cheapest first.
};

}  // namespace

std::optional<std::size_t> Fit::word(std::size_t which_case, const Count& count) const {
  const std::size_t line = lines(which_case, count.step).from;
  if (count.place >= document->width(line)) return std::nullopt;
  return document->first_word(line) + count.place;
}

std::optional<std::size_t> Fit::value(std::size_t which_case, const Count& count) const {
  const std::optional<std::size_t> holder = word(which_case, count);
  const std::optional<std::size_t> found = holder ? document->natural(*holder) : std::nullopt;
  if (!found || *found > UINT32_MAX || (*found == 0 && count.offset < 0)) return std::nullopt;
  return *found * count.scale + count.offset;
}

std::optional<Fit> Witness::fit(const std::vector<Step>& steps, Cases cases) const {
  const std::lock_guard lock(mutex_);
  if (fits_.size() == kMostFitsRemembered) fits_.clear();
  const auto [known, is_new] = fits_.try_emplace({steps, cases});
  std::optional<Fit>& fit = known->second;
  if (is_new) fit = fit_to(*document_, steps, cases);
  if (fit && fit->cases() > kMostCasesCompared) {
    fit->sections.resize(fit->head + kMostCasesCompared * fit->steps_in_a_case);
    fit->sections.shrink_to_fit();
  }
  return fit;
}

std::vector<Outline> outlines(const Document& document, const Witnesses& witnesses) {
  if (document.lines() == 0) return {};
  return OutlineSearch(document, witnesses).run();
}

}  // namespace upsolve::inputs::editing
