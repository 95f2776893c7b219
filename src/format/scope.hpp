#pragma once

#include <stdexcept>
#include <vector>

#include "format/format.hpp"
#include "format/input.hpp"

namespace upsolve::format {

/// Overflow, a division by zero, or an index outside its list.
class EvaluationError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The part of an input that a walk has met so far, and the value of an expression at that point.
class Scope {
 public:
  explicit Scope(const Format& format);

  const Format& format() const { return format_; }
  Input& input() { return input_; }
  const Input& input() const { return input_; }

  /// Notes where the values of a repeat begin, for the names that gather them after it.
  void begin(const Repeat& repeat, std::size_t depth);

  /// These throw EvaluationError. A condition is 1 where it holds, and 0 where it does not.
  std::int64_t evaluate(const Expression& expression) const;
  Interval bounds(const Field& field) const { return {evaluate(field.low), evaluate(field.high)}; }
  /// The values that a name with its indices stands for.
  Slice select(const Expression& reference) const;
  /// The value of a sum over just the occurrences from `first` on, which is given by field.
  std::int64_t evaluate_since(const Expression& sum, const std::vector<std::size_t>& first);

  /// Notes that the latest values of an expression's fields have given something its length.
  void note_sized(const Expression& length);
  /// Whether a field's latest value has done so or, with `ever`, any of its values.
  bool has_sized(std::size_t field, bool ever) const;

 private:
  Wide compute(const Expression& expression) const;
  Wide aggregate(const Expression& call) const;
  std::size_t index(const Expression& reference, std::size_t which, std::size_t size) const;

  const Format& format_;
  Input input_;
  std::vector<std::vector<std::size_t>> first_occurrence_;  ///< By field, then by depth.
  std::vector<std::size_t> sized_;  ///< By field: its occurrences when it last gave a length.
};

bool holds(std::int64_t left, Relation relation, std::int64_t right);

}  // namespace upsolve::format
