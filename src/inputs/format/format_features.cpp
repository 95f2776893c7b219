#include "inputs/format/format_features.hpp"

#include <algorithm>
#include <numeric>

#include "format/model/input.hpp"
#include "format/model/scope.hpp"
#include "support/text.hpp"

namespace upsolve::inputs {
namespace {

using format::Field;
using model::Features;
using model::message;

std::vector<std::int64_t> values_of(const model::Input& input, std::size_t field) {
  const format::Column& column = input.structure<format::Input>().columns[field];
  return column.copy({0, column.size()});
}

bool is_whole(const Field& field) { return field.notation == format::Notation::integer; }
bool is_single(const Field& field) { return field.depth == 0 && !field.length; }

/// Whether the field is one number of each test case. The cases are a repeat that is counted by
/// the first field, under one of the usual names.
bool is_of_each_case(const format::Format& format, const Field& field) {
  return field.depth == 1 && !field.length && field.first_sibling == 1 &&
         is_listed(in_lower_case(format.fields.front().name), "t tc tests cases");
}

std::vector<Features::Quantity> quantities(const format::Format& format) {
  using Values = std::vector<std::int64_t>;
  using Summary = format::Wide (*)(const Values&);
  const Summary count = [](const Values& values) -> format::Wide { return values.size(); };
  const Summary most = [](const Values& values) -> format::Wide {
    return std::ranges::max(values);
  };
  const Summary least = [](const Values& values) -> format::Wide {
    return std::ranges::min(values);
  };
  const Summary levels = [](const Values& depths) -> format::Wide {
    return std::ranges::max(depths) + 1;
  };
  const Summary total = [](const Values& values) {
    return std::accumulate(values.begin(), values.end(), format::Wide{0});
  };

  std::vector<Features::Quantity> found;
  const auto add = [&](const Field& field, model::Message name, Summary summary) {
    found.push_back({std::move(name), [id = field.id, summary](const model::Input& input) {
                       const Values values = values_of(input, id);
                       return values.empty() ? std::nullopt : std::optional(summary(values));
                     }});
  };
  for (const Field& field : format.fields) {
    // Among arguments, a length is a hidden field, and so a single number.
    if (field.notation == format::Notation::text && field.depth == 0 && format.arguments.empty())
      add(field, message("length-of", field.name), count);
    if (field.notation == format::Notation::shape)
      add(field, model::verbatim("height(" + format.fields[field.id + 1].name + ")"), levels);
    if (is_whole(field) && is_single(field)) add(field, model::verbatim(field.name), most);
  }
  for (const Field& field : format.fields) {
    if (!is_whole(field) || is_single(field)) continue;
    if (is_of_each_case(format, field)) {
      add(field, message("largest-of-cases", field.name), most);
      add(field, message("smallest-of-cases", field.name), least);
    } else {
      add(field, message("largest-of", field.name), most);
      add(field, message("smallest-of", field.name), least);
    }
    add(field, message("sum-of", field.name), total);
  }
  return found;
}

/// Compares two numbers of the input, or of one pass of a repeat.
void add_comparisons(const Field& left, const Field& right,
                     std::vector<Features::Property>& found) {
  using enum format::Relation;
  for (const auto& [sign, relation] :
       {std::pair{">", greater}, {"<", less}, {"=", equal}, {">=", at_least}, {"<=", at_most}}) {
    const model::Message text = message("relation", left.name, sign, right.name);
    const auto holds = [first = left.id, second = right.id,
                        wanted = relation](const model::Input& input) {
      const format::Column& ones = input.structure<format::Input>().columns[first];
      const format::Column& others = input.structure<format::Input>().columns[second];
      for (std::size_t at = 0; ones.size() == others.size() && at < ones.size(); ++at) {
        if (format::holds(ones[at], wanted, others[at])) return true;
      }
      return false;
    };
    found.push_back({left.depth > 0 ? message("somewhere", text) : text, holds});
  }
}

std::vector<Features::Property> properties(const format::Format& format) {
  std::vector<Features::Property> found;
  for (const Field& later : format.fields) {
    for (const Field& earlier : std::span(format.fields).first(later.id)) {
      if (is_whole(later) && is_whole(earlier) && !later.length && !earlier.length &&
          later.first_sibling == earlier.first_sibling && later.depth == earlier.depth) {
        add_comparisons(later, earlier, found);
      }
    }
    if (!is_whole(later) || is_single(later)) continue;
    const auto repeats = [id = later.id](const model::Input& input) {
      std::vector<std::int64_t> values = values_of(input, id);
      std::ranges::sort(values);
      return std::ranges::adjacent_find(values) != values.end();
    };
    const auto unsorted = [id = later.id](const model::Input& input) {
      return !std::ranges::is_sorted(values_of(input, id));
    };
    found.push_back({message("holds-a-value-twice", later.name), repeats});
    if (!later.tree) found.push_back({message("is-not-sorted", later.name), unsorted});
  }
  return found;
}

}  // namespace

model::Features format_features(const format::Format& format) {
  return {properties(format), quantities(format)};
}

}  // namespace upsolve::inputs
