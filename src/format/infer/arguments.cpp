#include "format/infer/arguments.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "format/infer/values.hpp"
#include "format/read/json.hpp"
#include "format/read/read.hpp"
#include "support/text.hpp"

namespace upsolve::format::inference {
namespace {

/// What the samples have at one depth of one argument. Each points into its sample's values.
using JsonLevel = std::vector<const JsonValue*>;

std::string seen_sizes(const JsonLevel& level) {
  const auto [least, most] = std::ranges::minmax(level, {}, &JsonValue::size);
  return fmt::format("{}..{}", least->size, most->size);
}

JsonLevel items_of(const JsonLevel& lists) {
  JsonLevel items;
  for (const JsonValue* list : lists) {
    for (const JsonValue* item = list + 1; item < list + list->span; item += item->span)
      items.push_back(item);
  }
  return items;
}

/// The bounds of single values. Empty unless they are of one kind.
std::string seen_domain(const JsonLevel& level) {
  Row all;
  std::string characters;
  for (const JsonValue* value : level) {
    if (!value->is_null()) all.push_back(value->text);
    for (std::string_view rest = value->is_string() ? value->inside() : ""; !rest.empty();)
      characters += take_json_character(rest);
  }
  if (all.empty()) return "";
  if (level[0]->is_string())
    return fmt::format("text({}, {})", seen_sizes(level), seen_alphabet({characters}));
  if (all[0] == "true" || all[0] == "false") return "boolean";
  const std::optional<SeenRange> range = seen_range(all);
  return range ? fmt::format("{}..{}", range->low, range->high) : "";
}

/// What follows the name of an argument.
std::string seen_argument(JsonLevel level) {
  std::string lengths;
  while (!level.empty() && std::ranges::all_of(level, &JsonValue::is_list)) {
    JsonLevel items = items_of(level);
    if (std::ranges::any_of(items, &JsonValue::is_null))
      return fmt::format("{}: binary_tree({}, {})", lengths, seen_sizes(level), seen_domain(items));
    lengths += fmt::format("[{}]", seen_sizes(level));
    level = std::move(items);
  }
  return fmt::format("{}: {}", lengths, seen_domain(level));
}

}  // namespace

std::optional<std::string> draft_of_arguments(std::span<const Sample> samples) try {
  std::vector<std::vector<JsonValue>> values;
  std::vector<JsonLevel> arguments;
  for (const Sample& sample : samples) {
    const std::vector<JsonValue>& own = values.emplace_back(json_values(sample.text));
    std::size_t count = 0;
    for (std::size_t at = 0; at < own.size(); at += own[at].span) {
      if (count == arguments.size()) arguments.emplace_back();
      arguments[count++].push_back(&own[at]);
    }
    const auto has_words = [](std::string_view line) { return !words(line).empty(); };
    if (std::cmp_not_equal(count, std::ranges::count_if(lines(sample.text), has_words)))
      return std::nullopt;
  }
  std::string draft;
  for (std::size_t at = 0; at < arguments.size(); ++at)
    draft += fmt::format("argument{}{}\n", at + 1, seen_argument(arguments[at]));
  const auto has = [&](std::string_view part) { return draft.find(part) != std::string::npos; };
  if (!has("][") && !has("(") && !has("]: boolean")) return std::nullopt;
  draft.insert(0, "arguments\n");
  const Format format = parse(draft);
  for (const Sample& sample : samples) read(format, sample.text);
  return draft;
} catch (const UserError&) {
  return std::nullopt;  // The samples are no JSON, or their values are of mixed kinds.
}

}  // namespace upsolve::format::inference
