// What a built-in problem is made of.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "format/model/format.hpp"
#include "format/model/input.hpp"
#include "model/description.hpp"
#include "model/explanation.hpp"
#include "model/mistake.hpp"
#include "support/random.hpp"

namespace upsolve::problems {

/// How a long search is followed and stopped.
struct Watch {
  std::function<bool()> should_stop;
  std::function<void(std::string)> on_proof;  ///< Gets all that is proved so far, as a clause.
};

/// Takes the pieces of an output, in order.
using Sink = std::function<void(std::string_view)>;

/// One way to solve a problem. It returns the output exactly as the judge wants it.
struct Method {
  std::string name;
  std::string summary;  ///< The idea and its cost, in a line.
  std::function<std::string(const format::Input&)> answer;
  /// Only for a method that may take very long: the same answer, or nothing if it was stopped.
  std::function<std::optional<std::string>(const format::Input&, const Watch&)> search;
  /// Where the output can be huge: the same text, never held whole.
  std::function<void(const format::Input&, const Sink&)> answer_in_pieces;
};

/// What a shape draws with. The bounds come from the format, so that they are written once.
struct Canvas {
  Random& random;
  const format::Format& format;
  std::int64_t size;  ///< The wanted length of a list, or side of a grid: from 1 to past any limit.

  /// The outermost bounds of a field.
  int lowest(std::string_view field) const;
  int highest(std::string_view field) const;
  /// The value of a field that is nearest to `size`.
  int sized(std::string_view field) const;
};

/// The values of an input in reading order, without their layout.
using Values = std::vector<std::int64_t>;

/// A generator of structure that no format implies, such as a winding corridor. It works at every
/// size and meets the format; an input that breaks the problem's guarantee is dropped.
struct Shape {
  std::string name;
  std::function<Values(const Canvas&)> draw;
  bool slow = false;  ///< At the largest size, it is the worst case of a common slow method.
};

/// A line that classroom convention prints above the answer, or in place of it.
struct VerdictLines {
  std::string legal;
  std::string illegal;
};

using Mistake = model::Mistake<format::Input>;
using Variant = Mistake::Variant;

struct BuiltIn {
  std::string name;
  std::vector<std::string> aliases;  ///< Judges' ids, the qualified one ("boj:2212") first.
  std::string title;
  std::string summary;          ///< The task in a line.
  std::string statement;        ///< Markdown.
  std::string solution;         ///< Markdown: the idea, why it is right and its cost.
  std::string_view submission;  ///< A right program in C++ that builds alone, for exports.
  model::JudgeLimits limits;
  format::Format format;
  std::string beyond_format;    ///< The text of the wider format that `solve --beyond` reads by.
  std::vector<Method> methods;  ///< The first is the default.
  std::vector<std::string> examples;  ///< Legal inputs in the exact layout.
  std::vector<Shape> shapes;
  std::vector<Mistake> mistakes;
  /// The solution of one input, step by step.
  std::function<model::Explanation(const format::Input&)> explain;
  /// For what a format cannot say: the way in which an input breaks the statement's guarantee.
  std::function<std::optional<std::string>(const format::Input&)> broken_guarantee =
      [](const format::Input&) { return std::nullopt; };
  /// The same test for an exported validator, in Python. Each field is a variable of its name.
  std::string_view guarantee_in_python;
  std::optional<VerdictLines> verdict_lines;
};

/// In the current locale.
model::Description describe(const BuiltIn& problem);

format::Input draw_shape(const BuiltIn& problem, const Shape& shape, Random& random,
                         std::int64_t size);

}  // namespace upsolve::problems
