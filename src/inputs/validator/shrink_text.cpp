// Formats are guessed for the failing text, and the shrinker of each works on it in turn. A try
// costs a run of the validator, and a wrong guess makes a whole pass fruitless, so every pass has a
// limited patience. The passes that need no layout come last.

#include <algorithm>

#include "format/read/write.hpp"
#include "format/shrink/passes.hpp"
#include "format/shrink/shrink.hpp"
#include "inputs/format/smaller_search.hpp"
#include "inputs/validator/guess.hpp"
#include "inputs/validator/text_input.hpp"
#include "inputs/validator/text_passes.hpp"
#include "inputs/validator/text_shrinker.hpp"
#include "inputs/validator/widen.hpp"

namespace upsolve::inputs::editing {
namespace {

constexpr std::size_t kLayoutsTried = 3;
constexpr int kPatienceOfTheFirstCuts = 40;
constexpr int kPatienceWithAFormat = 120;
constexpr int kPatienceForAWindow = 300;
constexpr std::size_t kBytesOfASmallText = 2000;

format::Trial trial_of(const format::Format& format, TextShrinker& text, int patience) {
  return {.fails = [&](const format::Input& input) { return text.fails(write(format, input)); },
          .spent = [&] { return text.is_spent(); },
          .patience = patience};
}

/// Only removes items, which needs no wider bounds and makes all later tries cheap.
void cut_as(const format::Format& format, TextShrinker& text, bool may_lack_answers) {
  const std::optional<format::Input> start = read_if_it_fits(format, text.best().text());
  if (!start) return;
  const int patience = may_lack_answers ? kPatienceForAWindow : kPatienceOfTheFirstCuts;
  format::Shrinker shrinker(format, *start, trial_of(format, text, patience));
  std::vector<format::Turn> passes = {{format::cut_blocks}};
  if (may_lack_answers) passes.push_back({.pass = format::keep_a_window, .once_a_size = true});
  run_passes(shrinker, passes);
}

/// False if the text does not meet the format.
bool shrink_as(const FormatRules& rules, TextShrinker& text, const model::Trial& trial) {
  const std::optional<format::Input> start = read_if_it_fits(rules.format, text.best().text());
  if (!start) return false;
  format::shrink(
      rules.format, *start, trial_of(rules.format, text, kPatienceWithAFormat),
      [&](format::Shrinker& shrinker) { search_smaller_sizes(rules, shrinker, trial.deadline); });
  return true;
}

/// The drafts' formats, with the bounds that the validator allows in `legal`.
std::vector<FormatRules> rules_of(const std::vector<format::Draft>& drafts,
                                  const std::string& legal, TextShrinker& shrinker) {
  const auto is_legal = [&](const std::string& text) {
    return shrinker.is_legal(text_input(text));
  };
  std::vector<FormatRules> all;
  for (const format::Draft& draft : drafts) {
    if (std::optional<format::Format> format = widened(draft, legal, is_legal))
      all.push_back({std::move(*format)});
  }
  return all;
}

}  // namespace

void TextShrinker::shrink() {
  try {
    if (is_spent()) return;
    // Small texts are full of coincidences, which the large one that they came from rules out.
    std::vector<std::string> witnesses(samples_.begin(), samples_.end());
    witnesses.push_back(best_.text());
    const std::vector<format::Draft> drafts = guess_drafts(witnesses, kLayoutsTried);
    for (const format::Draft& draft : drafts) {
      if (const std::optional<format::Format> format = format_of(draft))
        cut_as(*format, *this, trial_.may_lack_answers);
    }
    // A text that has been cut short may lack fields whose bounds are to be found.
    const std::string& small = witnesses.front();
    const bool is_small = small.size() <= std::max(best_.text().size(), kBytesOfASmallText);
    const std::vector<FormatRules> guesses =
        rules_of(drafts, is_small ? small : std::string(best_.text()), *this);
    for (std::optional<format::Weight> before; before != weight_;) {
      before = weight_;
      bool fits = false;
      for (const FormatRules& rules : guesses) fits |= shrink_as(rules, *this, trial_);
      if (!fits || best_.text().size() <= kBytesOfASmallText) cut_parts(*this);
      if (best_.text().size() > kBytesOfASmallText) continue;
      cut_bracket_pairs(*this);
      shorten_words(*this);
      // It would lower a count like any other number, which a loose validator may accept.
      if (!fits) lower_numbers(*this);
    }
  } catch (const Interrupted&) {
    // The best so far is the result.
  }
}

}  // namespace upsolve::inputs::editing
