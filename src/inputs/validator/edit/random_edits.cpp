#include "inputs/validator/edit/random_edits.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include "inputs/validator/edit/grow.hpp"
#include "inputs/validator/edit/replacements.hpp"
#include "inputs/validator/structure/cut.hpp"
#include "values/shapes.hpp"

namespace upsolve::inputs::editing {
namespace {

using Text = std::optional<std::string>;
using Words = std::vector<std::string>;

const Field* any_field(const Reading& reading, Random& random) {
  return reading.fields.empty() ? nullptr : &reading.fields[random.below(reading.fields.size())];
}

/// A random dimension that has items, or null. One that is only a doubtful guess is seldom taken.
const Dimension* any_dimension(const Reading& reading, Random& random) {
  for (int tries = 0; tries < 8 && !reading.dimensions.empty(); ++tries) {
    const Dimension& dimension = reading.dimensions[random.below(reading.dimensions.size())];
    if (dimension.size > 0 && (!dimension.doubtful || random.chance(3))) return &dimension;
  }
  return nullptr;
}

Words words_of(const Reading& reading, const Field& field) {
  Words words;
  words.reserve(field.words.size());
  for (const std::size_t word : field.words) words.emplace_back(reading.document->word(word));
  return words;
}

bool is_lower(const std::string& left, const std::string& right) {
  return number_in(left).value_or(Number{}).value() < number_in(right).value_or(Number{}).value();
}

bool are_distinct(const Words& words) {
  return std::set(words.begin(), words.end()).size() == words.size();
}

/// New words for a field. If the old ones are a permutation, distinct or ascending, that may be a
/// rule, so the new ones mostly are too.
Words redrawn(const Reading& reading, const Field& field, const Samples& samples, Random& random) {
  const Words old = words_of(reading, field);
  Words words = old;
  if (old.size() > 1 && reading.is_permutation(field) && random.chance(70)) {
    random.shuffle(words);
    return words;
  }
  const bool distinct = are_distinct(old) && random.chance(50);
  Replacements replacements(reading, field, samples, random);
  std::set<std::string> taken;
  for (std::size_t item = 0; item < words.size(); ++item) {
    int tries = distinct ? 8 : 1;
    do {
      words[item] = replacements.instead_of(field.words[item]);
    } while (!taken.insert(words[item]).second && --tries > 0);
  }
  if (std::is_sorted(old.begin(), old.end(), is_lower) && random.chance(70)) {
    std::stable_sort(words.begin(), words.end(), is_lower);
  } else if (!distinct) {
    values::arrange(words, values::any_arrangement(random), random, is_lower);
  }
  return words;
}

/// Whether two fields stand side by side, as the ends of ranges do, with the lower one first.
bool are_ranges(const Reading& reading, const Field& low, const Field& high) {
  const Words lows = words_of(reading, low);
  const Words highs = words_of(reading, high);
  return low.lines.from == high.lines.from &&
         std::equal(lows.begin(), lows.end(), highs.begin(), highs.end(),
                    [](const auto& left, const auto& right) { return !is_lower(right, left); });
}

/// Draws the chosen fields anew. Pairs that were the ends of ranges mostly keep their order.
Text redraw(const Reading& reading, const std::vector<bool>& chosen, const Samples& samples,
            Random& random) {
  std::vector<Words> words;
  for (const Field& field : reading.fields) {
    const std::size_t which = words.size();
    words.push_back(chosen[which] ? redrawn(reading, field, samples, random)
                                  : words_of(reading, field));
    if (which == 0 || (!chosen[which] && !chosen[which - 1]) || random.chance(30) ||
        !are_ranges(reading, reading.fields[which - 1], field))
      continue;
    for (std::size_t item = 0; item < field.words.size(); ++item) {
      if (is_lower(words[which][item], words[which - 1][item]))
        std::swap(words[which][item], words[which - 1][item]);
    }
  }
  Edit edit(*reading.document);
  for (std::size_t which = 0; which < words.size(); ++which) {
    for (std::size_t item = 0; item < words[which].size(); ++item)
      edit.set(reading.fields[which].words[item], words[which][item]);
  }
  return edit.result();
}

Text cut_somehow(const Reading& reading, const Dimension& dimension,
                 const std::vector<Span>& dropped, Random& random) {
  return cut(reading, dimension, dropped, random.pick(repairs_for(dimension)));
}

Span any_span(std::size_t length, std::size_t size, Random& random) {
  const std::size_t from = random.below(size - length + 1);
  return {from, from + length};
}

}  // namespace

Text change_a_value(const Reading& reading, const Samples& samples, Random& random) {
  const Field* const field = any_field(reading, random);
  if (field == nullptr) return std::nullopt;
  const std::size_t word = random.pick(field->words);
  Edit edit(*reading.document);
  edit.set(word, Replacements(reading, *field, samples, random).instead_of(word));
  return edit.result();
}

Text swap_two_values(const Reading& reading, const Samples& /*samples*/, Random& random) {
  const Field* const field = any_field(reading, random);
  if (field == nullptr) return std::nullopt;
  const std::size_t one = random.pick(field->words);
  const std::size_t other = random.pick(field->words);
  Edit edit(*reading.document);
  edit.set(one, std::string(reading.document->word(other)));
  edit.set(other, std::string(reading.document->word(one)));
  return edit.result();
}

Text swap_two_lines(const Reading& reading, const Samples& /*samples*/, Random& random) {
  const Field* const field = any_field(reading, random);
  if (field == nullptr) return std::nullopt;
  const std::size_t one = field->lines.from + random.below(field->lines.size());
  const std::size_t other = field->lines.from + random.below(field->lines.size());
  Edit edit(*reading.document);
  edit.swap_lines(one, other);
  return edit.result();
}

Text redraw_a_field(const Reading& reading, const Samples& samples, Random& random) {
  if (reading.fields.empty()) return std::nullopt;
  std::vector<bool> chosen(reading.fields.size());
  chosen[random.below(chosen.size())] = true;
  return redraw(reading, chosen, samples, random);
}

Text redraw_most_fields(const Reading& reading, const Samples& samples, Random& random) {
  std::vector<bool> chosen;
  chosen.reserve(reading.fields.size());
  for (const Field& field : reading.fields)
    chosen.push_back(random.chance(field.kind == Field::Kind::single ? 50 : 85));
  return redraw(reading, chosen, samples, random);
}

/// Replaces the edges of a graph by as many others, which form a tree as far as they can.
Text redraw_the_edges(const Reading& reading, const Samples& /*samples*/, Random& random) {
  const Dimension* const vertices = any_dimension(reading, random);
  if (vertices == nullptr || !vertices->edges || vertices->size < 2) return std::nullopt;
  const Field& from = reading.fields[*vertices->edges];
  const Field& to = reading.fields[*vertices->edges + 1];
  std::vector<std::size_t> name(vertices->size);
  std::iota(name.begin(), name.end(), reading.first_number(*vertices));
  if (random.chance(50)) random.shuffle(name);
  const bool ascend = are_ranges(reading, from, to);
  values::EdgeSequence edges(std::ssize(name), random);
  Edit edit(*reading.document);
  for (std::size_t edge = 0; edge < from.words.size(); ++edge) {
    auto [one, other] = edges.next(random);
    if (ascend && name[one] > name[other]) std::swap(one, other);
    edit.set(from.words[edge], name[one]);
    edit.set(to.words[edge], name[other]);
  }
  return edit.result();
}

Text drop_some_items(const Reading& reading, const Samples& /*samples*/, Random& random) {
  const Dimension* const dimension = any_dimension(reading, random);
  if (dimension == nullptr) return std::nullopt;
  const std::size_t length = 1 + random.below((dimension->size + 1) / 2);
  return cut_somehow(reading, *dimension, {any_span(length, dimension->size, random)}, random);
}

Text keep_a_few_items(const Reading& reading, const Samples& /*samples*/, Random& random) {
  const Dimension* largest = nullptr;
  for (int tries = 0; tries < 3; ++tries) {
    const Dimension* const next = any_dimension(reading, random);
    if (largest == nullptr || (next != nullptr && next->size > largest->size)) largest = next;
  }
  if (largest == nullptr || largest->size < 2) return std::nullopt;
  const std::size_t length = 1 + random.below(std::min<std::size_t>(largest->size - 1, 8));
  const Span kept = any_span(length, largest->size, random);
  return cut_somehow(reading, *largest, all_but(kept, largest->size), random);
}

Text add_some_items(const Reading& reading, const Samples& samples, Random& random) {
  const Dimension* const dimension = any_dimension(reading, random);
  if (dimension == nullptr) return std::nullopt;
  const auto index = static_cast<std::size_t>(dimension - reading.dimensions.data());
  Text text = grow(reading, *dimension, samples, random);
  while (text && random.chance(55)) {
    const Reading grown = read(Document::of(*text), samples.layouts());
    Text more = index < grown.dimensions.size()
                    ? grow(grown, grown.dimensions[index], samples, random)
                    : std::nullopt;
    if (!more) break;
    text = std::move(more);
  }
  return text;
}

}  // namespace upsolve::inputs::editing
