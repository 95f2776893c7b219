#pragma once

#include <fmt/format.h>

#include <string>

#include "problems/built_in.hpp"

namespace upsolve::problems {

/// A problem with what its folder's texts say: input.format, beyond.format, statement.md,
/// solution.md, submission.cpp, and the examples example-1.in to example-N.in.
BuiltIn from_folder(const std::string& name, int example_count);

/// An output of one value.
template <class Value>
std::string answer_line(const Value& value) {
  return fmt::format("{}\n", value);
}

}  // namespace upsolve::problems
