#include "check/extents.hpp"

#include <algorithm>

namespace upsolve::check {
namespace {

/// The repeats whose number of passes no field gives.
void add_free_repeats(const format::Block& block, const format::Input& input,
                      std::vector<Extent>& found) {
  for (const format::Statement& statement : block) {
    const auto* repeat = std::get_if<format::Repeat>(&statement);
    if (repeat == nullptr) continue;
    if (repeat->count.most) {
      const format::Column& first = input.columns[repeat->first_field];
      found.push_back({"passes", true, repeat->count.static_bounds.low,
                       static_cast<std::int64_t>(first.occurrences())});
    }
    add_free_repeats(repeat->body, input, found);
  }
}

}  // namespace

std::vector<Extent> extents(const format::Format& format, const format::Input& input) {
  std::vector<Extent> found;
  for (const format::Field& field : format.fields) {
    const format::Column& column = input.columns[field.id];
    format::Wide largest = 0;
    if (field.length && field.length->most) {
      for (std::size_t at = 0; at < column.occurrences(); ++at)
        largest = std::max<format::Wide>(largest, column.slice(at).size());
      found.push_back({"len(" + field.name + ")", true, field.length->static_bounds.low,
                       format::saturated(largest)});
    } else if (field.notation == format::Notation::integer &&
               (field.sizes || !field.high.mentions(0, field.id))) {
      for (std::size_t at = 0; at < column.size(); ++at)
        largest = std::max(largest, format::magnitude(column[at]));
      found.push_back(
          {field.name, field.sizes, field.static_bounds.nearest(0), format::saturated(largest)});
    }
  }
  add_free_repeats(format.body, input, found);
  return found;
}

}  // namespace upsolve::check
