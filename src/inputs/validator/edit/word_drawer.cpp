#include "inputs/validator/edit/word_drawer.hpp"

#include <algorithm>
#include <bit>

namespace upsolve::inputs::editing {
namespace {

/// Sums of two such numbers do not overflow.
std::int64_t drawable(long double units) { return std::llround(std::clamp(units, -4e18L, 4e18L)); }

}  // namespace

WordDrawer::WordDrawer(const Reading& reading, const Field& field, const Samples& samples,
                       Random& random)
    : reading_(reading),
      field_(field),
      known_(samples.vocabulary(field)),
      random_(random),
      style_(random.pick({Style::tiny, Style::tiny, Style::small, Style::small, Style::any,
                          Style::any, Style::extreme, Style::near, Style::near, Style::of_the_field,
                          Style::of_the_samples})),
      stays_in_known_bounds_(random.chance(70)),
      letters_(known_.letters) {
  const auto index = static_cast<std::size_t>(&field - reading.fields.data());
  for (const Dimension& dimension : reading.dimensions) {
    if (index < dimension.fields.from || index >= dimension.fields.to || dimension.size == 0 ||
        !Reading::may_refer(field, dimension) || !random.chance(40))
      continue;
    style_ = Style::position;
    positions_.from = reading.first_number(dimension);
    positions_.to = positions_.from + dimension.size;
  }
  random.shuffle(letters_);
  if (letters_.size() > 2 && random.chance(50))
    letters_.resize(random.between<std::size_t>(2, std::min<std::size_t>(letters_.size(), 4)));
}

std::string WordDrawer::instead_of(std::size_t word) {
  const Document& document = *reading_.document;
  if (style_ == Style::of_the_field) return std::string(document.word(random_.pick(field_.words)));
  const std::optional<Number> number = reading_.number(field_, word);
  // A string among others on a line is often a keyword.
  const bool takes_a_known_word =
      style_ == Style::of_the_samples || (!number && style_ == Style::small);
  if (takes_a_known_word && !field_.is_text && !known_.words.empty())
    return random_.pick(known_.words);
  return number ? number_instead_of(*number).spelling()
                : string_instead_of(std::string(document.word(word)));
}

std::string WordDrawer::string_instead_of(std::string word) {
  const std::string letters = letters_.empty() ? word : letters_;
  const std::size_t place = random_.below(word.size());
  if (style_ == Style::near) {
    word[place] = random_.pick(letters);
  } else if (style_ == Style::extreme) {
    std::swap(word[place], word[random_.below(word.size())]);
  } else {
    const std::string old = word;
    for (char& letter : word) letter = random_.pick(style_ == Style::any ? old : letters);
  }
  return word;
}

Number WordDrawer::number_instead_of(Number number) {
  const long double one = number.one();
  const std::int64_t old = drawable(number.units);
  const std::int64_t least = std::min(old, drawable(known_.least.value_or(number).value() * one));
  const std::int64_t most = std::max(old, drawable(known_.most.value_or(number).value() * one));
  const std::int64_t nearest_zero = std::clamp<std::int64_t>(0, least, most);
  const auto within = [&](std::int64_t reach) {
    const std::int64_t start = stays_in_known_bounds_ ? nearest_zero : 0;
    return start + random_.between(least < 0 ? -reach : 0, reach);
  };
  if (style_ == Style::position) {
    return {static_cast<std::int64_t>(positions_.from + random_.below(positions_.size()))};
  }
  if (style_ == Style::near) {
    const long double step = random_.chance(50) ? 1 : one;
    number.units = old + drawable(step * random_.pick({-2, -1, -1, 1, 1, 2}));
  } else if (style_ == Style::extreme) {
    number.units = random_.pick({least, least + 1, most - 1, most, most, drawable(2.0L * most)});
  } else if (style_ == Style::any) {
    const int bits = std::bit_width(static_cast<std::uint64_t>(std::max(most, -least)));
    number.units = within(std::int64_t{1} << random_.between(0, std::min(bits + 1, 61)));
  } else {
    number.units = within(drawable(one * (style_ == Style::tiny ? 3 : 12)));
    if (random_.chance(50)) number.units -= number.units % number.one();
  }
  if (stays_in_known_bounds_) number.units = std::clamp(number.units, least, most);
  return number;
}

}  // namespace upsolve::inputs::editing
