#pragma once

#include <fmt/format.h>

#include <string>

#include "problems/built_in.hpp"
#include "upsolve/grid.hpp"

namespace upsolve::problems {

/// A problem with what its folder's texts say: input.format, beyond.format, statement.md,
/// solution.md, submission.cpp, and the examples example-1.in to example-N.in.
BuiltIn from_folder(const std::string& name, int example_count);

/// The grid of an input whose side is `n` and whose values are `cell`.
inline GridView square_grid(const format::Input& input) {
  const std::size_t side = input.number("n");
  return {input.values("cell"), side, side};
}

/// An output of one value.
template <class Value>
std::string answer_line(const Value& value) {
  return fmt::format("{}\n", value);
}

}  // namespace upsolve::problems
