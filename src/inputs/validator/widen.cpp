// Samples show only a small part of each range, so the validator is asked about values outside it.
// A validator that forgets a bound accepts anything, and a value far past the statement's bound
// could accuse a right program. So a range grows far only if the validator is seen to end it.

#include "inputs/validator/widen.hpp"

#include <algorithm>
#include <utility>

#include "format/generate/input_tree.hpp"
#include "format/read/notation.hpp"
#include "format/read/write.hpp"
#include "inputs/validator/guess.hpp"
#include "inputs/validator/text.hpp"

namespace upsolve::inputs::editing {
namespace {

/// A range may double, or reach this, so that samples with tiny numbers do not hold draws back.
constexpr std::int64_t kLeastReach = 12;
/// A validator that accepts this is taken to have no bound. A larger number might be refused only
/// because it does not fit in an int.
constexpr std::int64_t kPastUsualBounds = INT32_MAX;

/// The first few letters of each class, such as the capitals, that occurs in the alphabet.
std::string first_letters_like(std::string_view alphabet) {
  const auto has = [&](char first, char last) {
    return std::ranges::any_of(alphabet, [=](char one) { return first <= one && one <= last; });
  };
  return std::string(has('a', 'z') ? "abc" : "") + (has('A', 'Z') ? "ABC" : "") +
         (has('0', '9') ? "01" : "");
}

class Widening {
 public:
  Widening(format::Draft& draft, const std::string& text, const IsLegal& is_legal)
      : draft_(draft), text_(text), is_legal_(is_legal) {}

  void widen(format::DraftField& field, const format::Field& seen) {
    if (field.form != format::DraftField::Form::number) return add_letters(field, seen.alphabet);
    const format::Interval bounds = seen.static_bounds;
    const auto accepts = [&](std::string& bound, std::int64_t units) {
      const std::string before = std::exchange(bound, format::spell_real(units, seen.decimals));
      if (accepts_value(field.name, units, seen.sizes)) return true;
      bound = before;
      return false;
    };
    // A rule that links values may forbid 1 in this text alone, so it is allowed without asking.
    if (bounds.low > 0 && !accepts(field.low, 0)) field.low = format::spell_real(1, seen.decimals);
    if (seen.sizes) return;
    format::Wide one = 1;
    for (int place = 0; place < seen.decimals; ++place) one *= 10;
    const std::int64_t largest =
        format::saturated(std::max(format::magnitude(bounds.low), format::magnitude(bounds.high)));
    const auto stretch = [&](std::string& bound, int sign) {
      const std::string before = bound;
      const std::int64_t past = format::saturated(kPastUsualBounds * one);
      const bool has_an_end = largest < past && !accepts(bound, sign * past);
      bound = before;
      const std::vector<std::int64_t> stops = stops_above(largest, one, has_an_end);
      // Each stop that is accepted becomes the bound, and bisection accepts the farthest last.
      for (std::size_t from = 0, to = stops.size(); from < to;) {
        const std::size_t middle = (from + to) / 2;
        if (accepts(bound, sign * stops[middle])) {
          from = middle + 1;
        } else {
          to = middle;
        }
      }
    };
    stretch(field.high, 1);
    if (bounds.low < 0) stretch(field.low, -1);
  }

 private:
  /// The likely bounds above a number, rising.
  static std::vector<std::int64_t> stops_above(std::int64_t largest, format::Wide one,
                                               bool goes_far) {
    std::vector<std::int64_t> stops = {
        format::saturated(format::Wide{largest} + 1),
        format::saturated(std::max(2 * format::Wide{largest}, kLeastReach * one))};
    for (std::int64_t power = 10; goes_far && power < kPastUsualBounds; power *= 10) {
      if (power * one > largest) stops.push_back(format::saturated(power * one));
    }
    std::ranges::sort(stops);
    return stops;
  }

  void add_letters(format::DraftField& field, std::string alphabet) {
    for (const char letter : first_letters_like(alphabet)) {
      if (alphabet.find(letter) != alphabet.npos) continue;
      const std::string wider = alphabet_of(alphabet + letter);
      field.alphabet = quoted_alphabet(wider);
      if (accepts_value(field.name, static_cast<std::int64_t>(wider.find(letter)), false))
        alphabet = wider;
    }
    field.alphabet = quoted_alphabet(alphabet);
  }

  /// Whether the text is legal with `value` first in a field. It is `if_impossible` if the format
  /// itself rules that out, as it does a connected graph of five vertices and no edges.
  bool accepts_value(const std::string& name, std::int64_t value, bool if_impossible) const {
    const std::optional<format::Format> format = format_of(draft_);
    const auto input = format ? read_if_it_fits(*format, text_) : std::nullopt;
    if (!input) return false;
    format::InputTree tree = to_tree(*format, *input);
    const std::vector<format::Spot> all = spots(tree);
    const auto spot = std::ranges::find(all, &format->field(name), &format::Spot::field);
    if (spot == all.end()) return false;
    *spot->value = value;
    const std::optional<format::Input> changed = conform(*format, tree);
    if (!changed) return if_impossible;
    // A repair may have taken the value out again, and then the validator would not see it.
    const format::Column& column = changed->columns[spot->field->id];
    for (std::size_t at = 0; at < column.size(); ++at) {
      if (column[at] == value) return is_legal_(write(*format, *changed));
    }
    return if_impossible;
  }

  format::Draft& draft_;
  const std::string& text_;
  const IsLegal& is_legal_;
};

}  // namespace

std::optional<format::Format> widened(format::Draft draft, const std::string& text,
                                      const IsLegal& is_legal) {
  const std::optional<format::Format> narrow = format_of(draft);
  const auto input = narrow ? read_if_it_fits(*narrow, text) : std::nullopt;
  if (!input) return std::nullopt;
  if (const std::string written = write(*narrow, *input); written != text && !is_legal(written))
    return std::nullopt;
  Widening widening(draft, text, is_legal);
  for (format::DraftField* field : fields_of(draft)) {
    const bool is_text = field->form != format::DraftField::Form::number && field->values.empty();
    if (is_text || has_seen_bounds(*field)) widening.widen(*field, narrow->field(field->name));
  }
  return format_of(draft);
}

}  // namespace upsolve::inputs::editing
