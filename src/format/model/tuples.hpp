#pragma once

#include <compare>
#include <optional>
#include <vector>

#include "format/model/scope.hpp"

namespace upsolve::format {

/// The rows that `distinct(x, y)` and `sorted(x, y)` compare: a value of each argument, or a whole
/// word of one that stands for many words.
class Tuples {
 public:
  /// Throws EvaluationError unless the arguments are equally many.
  Tuples(const Scope& scope, const Expression& call);

  std::size_t size() const { return size_; }
  /// The Work of going through all the rows once.
  std::size_t steps() const;
  /// The values that an argument has in a row.
  Slice slice(std::size_t argument, std::size_t row) const;
  std::vector<std::size_t> rising_rows() const;

  /// The first row that breaks the call's rule.
  std::optional<std::size_t> first_breach() const;
  std::strong_ordering compare(std::size_t row, std::size_t other) const;
  std::uint64_t hash(std::size_t row) const;

 private:
  struct Argument {
    const Column* column;
    Slice range;  ///< Of occurrences for words, and otherwise of values.
    bool words;
  };

  const Scope& scope_;
  const Expression& call_;
  std::vector<Argument> arguments_;
  std::size_t size_ = 0;
};

/// Rows of which no two are equal, in an open-addressed table. A row must not change once it is in.
class RowSet {
 public:
  explicit RowSet(const Tuples& tuples);
  /// False if an equal row is there.
  bool insert(std::size_t row);

 private:
  static constexpr std::size_t kNoRow = SIZE_MAX;
  struct Slot {
    std::uint64_t hash = 0;
    std::size_t row = kNoRow;
  };

  const Tuples& tuples_;
  std::vector<Slot> slots_;
};

}  // namespace upsolve::format
