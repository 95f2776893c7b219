#include "inputs/validator/edit/replacements.hpp"

#include <algorithm>
#include <cmath>

namespace upsolve::inputs::editing {
namespace {

/// How far past 0 the bounds are widened, so that samples with tiny numbers do not hold edits back.
constexpr std::int64_t kLeastReach = 12;

/// Keeps a number so small that the sum of two cannot overflow.
std::int64_t drawable(long double units) { return std::llround(std::clamp(units, -4e18L, 4e18L)); }

}  // namespace

Replacements::Replacements(const Reading& reading, const Field& field, const Samples& samples,
                           Random& random)
    : reading_(reading),
      field_(field),
      known_(samples.vocabulary(field)),
      random_(random),
      method_(random.chance(60) ? Method::styled
                                : random.pick({Method::near, Method::near, Method::of_the_field,
                                               Method::of_the_samples})),
      style_(random,
             random.chance(30) ? values::Distribution::tiny : values::any_distribution(random),
             std::ssize(field.words)),
      stays_in_known_bounds_(random.chance(70)),
      letters_(known_.letters) {
  const auto index = static_cast<std::size_t>(&field - reading.fields.data());
  for (const Dimension& dimension : reading.dimensions) {
    if (index < dimension.fields.from || index >= dimension.fields.to || dimension.size == 0 ||
        !Reading::may_refer(field, dimension) || !random.chance(40))
      continue;
    const std::size_t first = reading.first_number(dimension);
    positions_ = {first, first + dimension.size};
  }
  random.shuffle(letters_);
}

std::string Replacements::instead_of(std::size_t word) {
  const Document& document = *reading_.document;
  const std::optional<Number> number = reading_.number(field_, word);
  if (number && positions_)
    return std::to_string(positions_->from + random_.below(positions_->size()));
  if (method_ == Method::of_the_field)
    return std::string(document.word(random_.pick(field_.words)));
  // A string among other words on a line is often a keyword.
  const bool takes_a_known_word =
      method_ == Method::of_the_samples || (!number && !stays_in_known_bounds_);
  if (takes_a_known_word && !field_.is_text && !known_.words.empty())
    return random_.pick(known_.words);
  return number ? number_instead_of(*number).spelling()
                : string_instead_of(std::string(document.word(word)));
}

std::string Replacements::string_instead_of(std::string word) {
  const std::string letters = letters_.empty() || random_.chance(20) ? word : letters_;
  const std::size_t place = random_.below(word.size());
  if (method_ == Method::styled) {
    std::ranges::transform(style_.draw_list(std::ssize(word), {0, std::ssize(letters) - 1}),
                           word.begin(), [&](std::int64_t at) { return letters[at]; });
  } else if (random_.chance(60)) {
    word[place] = random_.pick(letters);
  } else {
    std::swap(word[place], word[random_.below(word.size())]);
  }
  return word;
}

Number Replacements::number_instead_of(Number number) {
  const long double one = number.one();
  const std::int64_t old = drawable(number.units);
  const std::int64_t least = std::min(old, drawable(known_.least.value_or(number).value() * one));
  const std::int64_t most = std::max(old, drawable(known_.most.value_or(number).value() * one));
  const std::int64_t reach = drawable(std::max({2.0L * most, -2.0L * least, one * kLeastReach}));
  const values::Interval bounds = stays_in_known_bounds_
                                      ? values::Interval{least, most}
                                      : values::Interval{least < 0 ? -reach : 0, reach};
  // A real moves by whole numbers as often as by its last decimal.
  const std::int64_t step = random_.chance(50) ? 1 : number.one();
  const values::Wide steps = method_ == Method::near
                                 ? random_.pick({-2, -1, -1, 1, 1, 2})
                                 : style_.draw({bounds.low / step, bounds.high / step});
  const values::Wide units = steps * step + (method_ == Method::near ? old : 0);
  number.units = stays_in_known_bounds_ ? bounds.nearest(units) : values::saturated(units);
  return number;
}

}  // namespace upsolve::inputs::editing
