#include "inputs/validator/random_edits.hpp"

#include <algorithm>

#include "format/generate/dimension.hpp"
#include "format/generate/mutate.hpp"
#include "format/read/write.hpp"
#include "inputs/validator/guess.hpp"
#include "inputs/validator/text.hpp"
#include "support/text.hpp"

namespace upsolve::inputs::editing {
namespace {

constexpr int kMostCutsInARow = 6;
constexpr std::int64_t kMostItemsKeptOfMany = 8;

Text text_of(const format::Format& format, const std::optional<format::Input>& input) {
  return input ? Text(write(format, *input)) : std::nullopt;
}

}  // namespace

Text mutate_values(const format::Format& format, const std::string& text, Random& random) {
  const std::optional<format::Input> input = read_if_it_fits(format, text);
  return input ? text_of(format, mutate(format, *input, random)) : std::nullopt;
}

Text drop_items(const format::Format& format, const std::string& text, std::size_t most_values,
                Random& random) {
  std::optional<format::Input> input = read_if_it_fits(format, text);
  for (int cuts = 0; input && cuts < kMostCutsInARow; ++cuts) {
    const bool is_large = input->value_count() > most_values;
    if (cuts > 0 && !is_large) break;
    format::InputTree tree = to_tree(format, *input);
    const std::vector<format::Dimension> all = dimensions(tree);
    if (all.empty()) return std::nullopt;
    const std::size_t which = random.below(all.size());
    const std::int64_t size = all[which].size();
    const std::int64_t spare = size - all[which].least();
    if (spare <= 0) continue;
    const std::int64_t count = is_large ? spare - random.between<std::int64_t>(
                                                      0, std::min(spare - 1, kMostItemsKeptOfMany))
                                        : random.between<std::int64_t>(1, (spare + 1) / 2);
    const auto start = random.between<std::int64_t>(0, size - count);
    input = conform(format, with_cut(tree, which, {start, count}));
  }
  return text_of(format, input);
}

Text add_items(const format::Format& format, const std::string& text, Random& random) {
  const std::optional<format::Input> input = read_if_it_fits(format, text);
  if (!input) return std::nullopt;
  format::InputTree tree = to_tree(format, *input);
  std::vector<format::Spot> sizes = spots(tree);
  std::erase_if(sizes, [](const format::Spot& spot) { return !spot.field->sizes; });
  if (sizes.empty()) return std::nullopt;
  *random.pick(sizes).value += 1;
  std::optional<format::Input> grown = conform(format, tree);
  // The new places hold the simplest values, which a rule such as distinctness may forbid.
  if (grown && random.chance(50)) grown = mutate(format, *grown, random);
  return text_of(format, grown);
}

Text change_a_word(const std::string& text, Random& random) {
  const std::vector<std::string_view> all = words(text);
  if (all.empty()) return std::nullopt;
  const std::string_view word = random.pick(all);
  const std::string_view other = random.pick(all);
  const bool has_lines_below = text.find('\n') + 1 < text.size();
  const auto is_it = [&](std::string_view count) { return count.data() == word.data(); };
  if (has_lines_below && word.data() < text.data() + text.find('\n') &&
      std::ranges::any_of(possible_counts(text, word.end()), is_it))
    return std::nullopt;
  std::string changed(word);
  std::optional<Number> number = number_in(word);
  if (random.chance(25) && number.has_value() == number_in(other).has_value()) {
    changed = other;
  } else if (number) {
    const format::Wide old = number->units;
    const format::Wide moved = random.pick({old - 1, old + 1, old + 2, old / 2, 2 * old});
    // A loose validator may accept a negative number where the statement would not.
    number->units = format::saturated(std::max<format::Wide>(moved, old < 0 ? -INT64_MAX : 0));
    changed = number->spelling();
  } else {
    const char letter = random.pick(number_in(other) ? word : other);
    changed[random.below(changed.size())] = letter;
    if (valid_utf8(changed) != changed) return std::nullopt;
  }
  return spliced(text, {{word, changed}});
}

Text drop_or_double(const std::string& text, Random& random) {
  if (text.empty()) return std::nullopt;
  std::string_view part = random.pick(whole_lines(text));
  if (const std::vector<std::string_view> row = words(part); row.size() > 1 && random.chance(50)) {
    const std::size_t place = 1 + random.below(row.size() - 1);
    part = {row[place - 1].end(), row[place].end()};
  }
  const bool doubles = random.chance(50);
  std::vector<Splice> splices = {{part, doubles ? std::string(part).append(part) : ""}};
  const std::vector<std::string_view> counts = possible_counts(text, part.data());
  if (!counts.empty() && random.chance(80)) {
    const std::string_view count = random.pick(counts);
    splices.push_back({count, std::to_string(std::stoll(std::string(count)) + (doubles ? 1 : -1))});
  }
  return spliced(text, std::move(splices));
}

}  // namespace upsolve::inputs::editing
