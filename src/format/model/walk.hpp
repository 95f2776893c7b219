#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "format/model/format.hpp"
#include "format/model/graph.hpp"
#include "format/model/scope.hpp"

namespace upsolve::format {

/// Builds an input by going through a format from top to bottom. Reading, drawing, listing and
/// rebuilding differ only in where the values come from, and in what they do about a fault.
class Walk {
 public:
  Walk(const Format& format, Work work) : scope(format, work) {}
  Walk(const Walk&) = delete;
  Walk& operator=(const Walk&) = delete;
  virtual ~Walk() = default;

 protected:
  /// Throws EvaluationError, TooMuchWork, and whatever the hooks throw.
  void walk(const Block& block);

  /// Appends the values of one occurrence to the field's column, as many as `lengths` allows.
  virtual void fill(const Field& field, Interval lengths, Column& column) = 0;
  /// Throws, or repairs the values so that the condition holds. `before` are the requires that
  /// stand right before it, which held until now.
  virtual void unmet(const Require& require, std::span<const Statement> before) = 0;
  /// Makes as many passes as `counts` allows, and returns their number.
  virtual std::int64_t repeat(const Repeat& repeat, Interval counts) = 0;

  /// Walks the body of a repeat once. Passes are numbered from 0.
  void pass(const Repeat& repeat, std::int64_t number);
  std::int64_t size(const Expression& expression);
  /// The edges that the latest `count` passes of a graph have given.
  std::vector<Edge> latest_edges(const Repeat& repeat, std::int64_t count) const;

  Scope scope;
  std::vector<std::int64_t> open_passes;  ///< Of the repeats under way, outermost first.

 private:
  Interval allowed(const Size& wanted);
  void judge(const Require& require, std::span<const Statement> before);
  void walk_line(const Line& line);
  void walk_repeat(const Repeat& inner);
};

}  // namespace upsolve::format
