#include "format/model/input.hpp"

#include <algorithm>
#include <climits>
#include <stdexcept>

#include "format/read/bulk_vectors.hpp"
#include "support/random.hpp"

namespace upsolve::format {

Column::Column(const Field& field)
    : name_(field.name),
      is_wide_(field.static_bounds.low < INT_MIN || field.static_bounds.high > INT_MAX),
      is_list_(field.length.has_value()) {}

std::span<const int> Column::narrow() const {
  if (is_wide_) throw std::logic_error("the bounds of " + name_ + " do not fit 32 bits");
  return narrow_;
}

std::size_t Column::occurrence_of(std::size_t at) const {
  return is_list_ ? std::ranges::upper_bound(starts_, at) - starts_.begin() - 1 : at;
}

void Column::push_back(std::int64_t value) {
  if (is_wide_) {
    wide_.push_back(value);
  } else {
    narrow_.push_back(static_cast<int>(value));
  }
}

void Column::append(std::span<const std::int64_t> values) {
  if (is_wide_) {
    std::ranges::copy(values, wide_.extend(values.size()));
  } else {
    copy_narrowed(values, narrow_.extend(values.size()));
  }
}

void Column::set(std::size_t at, std::int64_t value) {
  if (is_wide_) {
    wide_[at] = value;
  } else {
    narrow_[at] = static_cast<int>(value);
  }
}

void Column::keep_occurrences(std::size_t count) {
  const std::size_t kept = start(count);
  if (is_wide_) {
    wide_.keep_first(kept);
  } else {
    narrow_.keep_first(kept);
  }
  if (is_list_) starts_.keep_first(count);
}

std::vector<std::int64_t> Column::copy(Slice slice) const {
  std::vector<std::int64_t> values(slice.size());
  for (std::size_t at = 0; at < values.size(); ++at) values[at] = (*this)[slice.begin + at];
  return values;
}

void Column::reorder_latest(std::span<const std::size_t> order) {
  const std::size_t first = occurrences() - order.size();
  std::vector<std::vector<std::int64_t>> moved;
  for (const std::size_t which : order) moved.push_back(copy(slice(first + which)));
  keep_occurrences(first);
  for (const std::vector<std::int64_t>& values : moved) {
    begin_occurrence();
    for (const std::int64_t value : values) push_back(value);
  }
}

const Column& Input::column(std::string_view field) const {
  return columns.at(std::ranges::find(columns, field, &Column::name) - columns.begin());
}

std::int64_t Input::number(std::string_view field) const { return column(field)[0]; }

std::span<const int> Input::values(std::string_view field) const { return column(field).narrow(); }

std::span<const int> Input::values(std::string_view field, std::size_t pass) const {
  const Column& all = column(field);
  const Slice slice = all.slice(pass);
  return all.narrow().subspan(slice.begin, slice.size());
}

std::size_t Input::value_count() const {
  std::size_t count = 0;
  for (const Column& values : columns) count += values.size();
  return count;
}

std::uint64_t Input::hash() const {
  std::uint64_t state = 0;
  const auto absorb = [&](std::uint64_t value) { state = Random::mix(state + value + 1); };
  for (const std::int64_t count : passes) absorb(count);
  for (const Column& values : columns) {
    for (std::size_t at = 0; at < values.occurrences(); ++at) absorb(values.slice(at).end);
    for (std::size_t at = 0; at < values.size(); ++at) absorb(Random::mix(values[at]));
  }
  return state;
}

}  // namespace upsolve::format
