#include "inputs/variation/related_lines.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <vector>

#include "inputs/variation/json_lines.hpp"
#include "support/text.hpp"

namespace upsolve::inputs {
namespace {

constexpr std::size_t kFewestItemsOfAList = 3;

/// The words of a line, or the letters of its only word, or the items of its JSON value.
struct ListOnALine {
  explicit ListOnALine(std::string_view whole) : line(whole), items(words(whole)) {
    if (is_a_json_line(whole)) {
      line = whole.substr(1, whole.size() - 2);
      items = json_items(whole);
      separator = whole.starts_with('[') ? "," : "";
      is_counted = false;
    }
    if (!is_counted || items.size() != 1) return;
    const std::string_view word = items.front();
    separator = "";
    items.clear();
    for (std::size_t at = 0; at < word.size(); ++at) items.push_back(word.substr(at, 1));
  }

  std::string_view line;  ///< Without the brackets or quotes around a JSON value.
  std::vector<std::string_view> items;
  std::string_view separator = " ";
  bool is_counted = true;  ///< Another line may state its length, which must then stay.
};

void rearrange(std::vector<std::string_view>& items, Random& random) {
  // This is the order of numbers that have no sign.
  const auto by_value = [](std::string_view item) { return std::pair(item.size(), item); };
  const auto any = [&] { return items.begin() + random.below(items.size()); };
  switch (random.between(0, 5)) {
    case 0: std::ranges::sort(items, {}, by_value); break;
    case 1: std::ranges::sort(items.begin(), any() + 1, {}, by_value); break;
    case 2: std::ranges::reverse(items); break;
    case 3: std::ranges::rotate(items, any()); break;
    case 4: std::iter_swap(items.begin() + random.below(2), any()); break;
    default: break;
  }
}

}  // namespace

std::optional<std::string> with_related_lines(std::string_view text, Random& random) {
  std::vector<ListOnALine> lists;
  for (const std::string_view line : lines(text)) {
    if (ListOnALine list(line); list.items.size() >= kFewestItemsOfAList) lists.push_back(list);
  }
  random.shuffle(lists);
  for (auto from = lists.begin(); from != lists.end(); ++from) {
    const auto to = std::find_if(from + 1, lists.end(), [&](const ListOnALine& other) {
      return other.separator == from->separator && other.is_counted == from->is_counted &&
             (!other.is_counted || other.items.size() == from->items.size());
    });
    if (to == lists.end()) continue;
    rearrange(from->items, random);
    return std::string(text).replace(to->line.data() - text.data(), to->line.size(),
                                     fmt::to_string(fmt::join(from->items, from->separator)));
  }
  return std::nullopt;
}

}  // namespace upsolve::inputs
