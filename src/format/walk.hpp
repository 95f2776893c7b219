#pragma once

#include <cstdint>
#include <vector>

#include "format/format.hpp"
#include "format/scope.hpp"

namespace upsolve::format {

/// Builds an input by going through a format from top to bottom. Reading, drawing, listing and
/// rebuilding differ only in where the values come from, and in what they do about a fault.
class Walk {
 public:
  explicit Walk(const Format& format) : scope(format) {}
  Walk(const Walk&) = delete;
  Walk& operator=(const Walk&) = delete;
  virtual ~Walk() = default;

 protected:
  /// Throws EvaluationError, and whatever the hooks throw.
  void walk(const Block& block);

  /// Appends the `length` values of one occurrence to the field's column.
  virtual void fill(const Field& field, std::int64_t length, Column& column) = 0;
  /// Throws, or mends the values so that the condition holds.
  virtual void unmet(const Require& require) = 0;
  /// Walks the body `count` times.
  virtual void repeat(const Repeat& repeat, std::int64_t count);
  virtual void pass(const Repeat& repeat) { walk(repeat.body); }

  struct Progress {
    std::int64_t pass;  ///< From 0.
    std::int64_t count;
  };

  Scope scope;
  std::vector<Progress> repeats;  ///< The open ones, outermost first.

 private:
  std::int64_t size(const Expression& expression);
};

}  // namespace upsolve::format
