#pragma once

#include <stdexcept>
#include <vector>

#include "format/model/format.hpp"
#include "format/model/input.hpp"
#include "format/model/work.hpp"

namespace upsolve::format {

/// Overflow, a division by zero, or an index outside its list.
class EvaluationError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Unlike the others, this error does not show that an input is illegal.
class Overflow : public EvaluationError {
 public:
  using EvaluationError::EvaluationError;
};

/// The part of an input that a walk has met so far, and the value of an expression at that point.
class Scope {
 public:
  Scope(const Format& format, Work work);

  const Format& format() const { return format_; }
  Input& input() { return input_; }
  const Input& input() const { return input_; }

  /// Notes where the values of a repeat begin, for the names that gather them after it.
  void begin(const Repeat& repeat, std::size_t depth);
  void set_variable(std::size_t number, std::int64_t to) const;

  /// These throw EvaluationError and TooMuchWork. A condition is 1 where it holds, and 0 where it
  /// does not; a for_all that fails leaves its variable at the value for which it does.
  std::int64_t evaluate(const Expression& expression) const { return evaluate(expression, 0); }
  Interval bounds(const Field& field) const { return {evaluate(field.low), evaluate(field.high)}; }
  /// The values that a name with its indices stands for, and the occurrences that hold them.
  Slice select(const Expression& reference) const;
  Slice occurrences(const Expression& reference) const;
  /// The characters of an operand of word_order.
  std::string spelled(const Expression& word) const;
  /// A value as expressions see it: for a character, its code.
  std::int64_t value(std::size_t field, std::size_t at) const;

  /// The value of a sum over just the occurrences from `first` on, which is given by field.
  std::int64_t evaluate_since(const Expression& sum, const std::vector<std::size_t>& first);

  /// Notes that the latest values of an expression's fields have given something its length.
  void note_sized(const Expression& length);
  /// Whether a field's latest value has done so or, with `ever`, any of its values.
  bool has_sized(std::size_t field, bool ever) const;

  Work& work() const { return work_; }
  /// Counts work on an expression. Throws TooMuchWork past the limit.
  void spend(std::size_t steps, const Expression& on) const;
  /// Throws TooMuchWork early if a loop over `indices`, begun at `start`, is too slow at `next`.
  void foresee(std::int64_t start, Wide next, Interval indices, const Expression& loop) const;
  static constexpr std::size_t kStepsOfAnEvaluation = 20;

 private:
  /// An expression of many values, such as `n * m` inside `sum`, is taken element by element.
  std::int64_t evaluate(const Expression& expression, std::size_t element) const;
  std::size_t elements(const Expression& expression) const;
  Wide compute(const Expression& expression, std::size_t element) const;
  Wide arithmetic(const Expression& expression, std::size_t element) const;
  Wide aggregate(const Expression& call) const;
  bool holds_for_all(const Expression& loop) const;
  /// The part of `whole` that one index of a reference, or its closing pair of them, stands for.
  Slice part(const Expression& reference, std::size_t which, Slice whole) const;
  std::size_t index(const Expression& reference, std::size_t which, std::size_t size) const;

  const Format& format_;
  Input input_;
  std::vector<std::vector<std::size_t>> first_occurrence_;  ///< By field, then by depth.
  std::vector<std::size_t> sized_;  ///< By field: its occurrences when it last gave a length.
  mutable std::vector<std::int64_t> variables_;
  mutable Work work_;
};

/// Throws TooMuchWork, which names the expression.
[[noreturn]] void give_up_on(const Expression& costly);

bool holds(std::int64_t left, Relation relation, std::int64_t right);

}  // namespace upsolve::format
