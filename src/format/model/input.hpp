#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "format/model/format.hpp"
#include "support/flat_array.hpp"

namespace upsolve::format {

/// The positions begin..end - 1 of a column.
struct Slice {
  std::size_t begin = 0;
  std::size_t end = 0;

  std::size_t size() const { return end - begin; }
};

/// All the values of one field, in reading order. Each time that the field is read is one
/// *occurrence*: one number, or one list.
class Column {
 public:
  explicit Column(const Field& field);

  const std::string& name() const { return name_; }
  std::size_t size() const { return is_wide_ ? wide_.size() : narrow_.size(); }
  std::int64_t operator[](std::size_t at) const { return is_wide_ ? wide_[at] : narrow_[at]; }
  /// Throws std::logic_error unless the field's bounds fit 32 bits.
  std::span<const int> narrow() const;
  std::vector<std::int64_t> copy(Slice slice) const;

  std::size_t occurrences() const { return is_list_ ? starts_.size() : size(); }
  /// The values of the occurrences first..end - 1.
  Slice slice(std::size_t first, std::size_t end) const { return {start(first), start(end)}; }
  Slice slice(std::size_t occurrence) const { return slice(occurrence, occurrence + 1); }
  /// The last occurrence that starts at or before a position.
  std::size_t occurrence_of(std::size_t at) const;

  void begin_occurrence() {
    if (is_list_) starts_.push_back(size());
  }
  /// These three need values within the field's static bounds.
  void push_back(std::int64_t value);
  void append(std::span<const std::int64_t> values);
  void set(std::size_t at, std::int64_t value);
  void keep_occurrences(std::size_t count);
  /// Puts the latest occurrences in a new order: the one that was `order[0]` of them comes first.
  void reorder_latest(std::span<const std::size_t> order);

  bool operator==(const Column&) const = default;

 private:
  std::size_t start(std::size_t occurrence) const {
    if (occurrence >= occurrences()) return size();
    return is_list_ ? starts_[occurrence] : occurrence;
  }

  std::string name_;
  bool is_wide_;
  bool is_list_;
  FlatArray<int> narrow_;
  FlatArray<std::int64_t> wide_;
  FlatArray<std::size_t> starts_;
};

/// A legal input: one flat array of values a field.
struct Input {
  std::vector<Column> columns;  ///< By field id.
  /// Of each repeat, in the order in which they start. Adjacency lists add their number of
  /// vertices.
  std::vector<std::int64_t> passes;

  /// The value of a field that is one number.
  std::int64_t number(std::string_view field) const;
  /// Every value of a field whose bounds fit 32 bits, in reading order: a list, the rows of a grid
  /// one after another, or all the passes of a repeat.
  std::span<const int> values(std::string_view field) const;
  /// The values that a field has in one pass of its repeat.
  std::span<const int> values(std::string_view field, std::size_t pass) const;
  /// Throws std::out_of_range if no field has the name.
  const Column& column(std::string_view field) const;

  std::size_t value_count() const;
  /// The same for equal inputs, on every machine.
  std::uint64_t hash() const;
  bool operator==(const Input&) const = default;
};

}  // namespace upsolve::format
