#include "check/traits.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "format/model/scope.hpp"
#include "support/text.hpp"

namespace upsolve::check {
namespace {

using format::Field;
using format::Wide;

std::vector<std::int64_t> values_of(const Case& on, std::size_t field) {
  const format::Column& column = on.input.columns[field];
  return column.copy({0, column.size()});
}

template <class Summary>
Measure summary_of(const Field& field, std::string name, Summary summary) {
  return {std::move(name), [id = field.id, summary](const Case& on) -> std::optional<Wide> {
            const std::vector<std::int64_t> values = values_of(on, id);
            if (values.empty()) return std::nullopt;
            return summary(values);
          }};
}

bool is_whole(const Field& field) { return field.notation == format::Notation::integer; }
bool is_single(const Field& field) { return field.depth == 0 && !field.length; }

/// Compares two numbers of the input, or of one pass of a repeat.
void add_comparisons(const Field& left, const Field& right, std::vector<Trait>& found) {
  using enum format::Relation;
  for (const auto& [sign, relation] :
       {std::pair{">", greater}, {"<", less}, {"=", equal}, {">=", at_least}, {"<=", at_most}}) {
    found.push_back(
        {fmt::format("{} {} {}{}", left.name, sign, right.name, left.depth > 0 ? " somewhere" : ""),
         [first = left.id, second = right.id, wanted = relation](const Case& on) {
           const format::Column& ones = on.input.columns[first];
           const format::Column& others = on.input.columns[second];
           for (std::size_t at = 0; ones.size() == others.size() && at < ones.size(); ++at) {
             if (format::holds(ones[at], wanted, others[at])) return true;
           }
           return false;
         }});
  }
}

}  // namespace

std::optional<Wide> whole_number(std::string_view word) {
  const std::string_view digits = word.substr(word.starts_with('-') ? 1 : 0);
  if (digits.empty() || digits.size() > 36) return std::nullopt;
  Wide value = 0;
  for (const char digit : digits) {
    if (digit < '0' || digit > '9') return std::nullopt;
    value = value * 10 + (digit - '0');
  }
  return word.starts_with('-') ? -value : value;
}

std::vector<Measure> measures(const format::Format& format) {
  std::vector<Measure> found = {{"the answer", [](const Case& on) {
                                   const auto all = words(on.expected);
                                   return all.size() == 1 ? whole_number(all[0]) : std::nullopt;
                                 }}};
  const auto largest = [](const auto& values) { return std::ranges::max(values); };
  const auto smallest = [](const auto& values) { return std::ranges::min(values); };
  const auto total = [](const auto& values) {
    return std::accumulate(values.begin(), values.end(), Wide{0});
  };
  for (const Field& field : format.fields) {
    if (field.notation == format::Notation::text && field.depth == 0) {
      found.push_back(summary_of(field, "the length of " + field.name,
                                 [](const auto& values) { return values.size(); }));
    }
    if (is_whole(field) && is_single(field))
      found.push_back(summary_of(field, field.name, largest));
  }
  for (const Field& field : format.fields) {
    if (!is_whole(field) || is_single(field)) continue;
    found.push_back(summary_of(field, "the largest " + field.name, largest));
    found.push_back(summary_of(field, "the smallest " + field.name, smallest));
    found.push_back(summary_of(field, "the sum of " + field.name, total));
  }
  return found;
}

std::vector<Trait> traits(const format::Format& format) {
  std::vector<Trait> found;
  for (const Field& later : format.fields) {
    for (const Field& earlier : std::span(format.fields).first(later.id)) {
      if (is_whole(later) && is_whole(earlier) && !later.length && !earlier.length &&
          later.first_sibling == earlier.first_sibling && later.depth == earlier.depth) {
        add_comparisons(later, earlier, found);
      }
    }
    if (!is_whole(later) || is_single(later)) continue;
    const auto repeats = [id = later.id](const Case& on) {
      std::vector<std::int64_t> values = values_of(on, id);
      std::ranges::sort(values);
      return std::ranges::adjacent_find(values) != values.end();
    };
    found.push_back({later.name + " holds a value twice", repeats});
    found.push_back({later.name + " is not sorted", [id = later.id](const Case& on) {
                       return !std::ranges::is_sorted(values_of(on, id));
                     }});
  }
  return found;
}

}  // namespace upsolve::check
