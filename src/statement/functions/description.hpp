// The parts of a statement whose solution is a function. It has no section on the input: its
// examples name the arguments, as "Input: nums = [1,2], k = 3" or as the columns of a table.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "statement/functions/value.hpp"
#include "statement/sections.hpp"

namespace upsolve::statement::functions {

struct Example {
  std::vector<Value> arguments;
  std::optional<Value> result;
};

struct Description {
  std::string title;
  std::string url;
  Sections sections;  ///< The story, the constraints, and as notes all about the examples.
  std::vector<std::string> notes;
  std::vector<std::string> names;  ///< Of the arguments.
  std::vector<Example> examples;   ///< Each has a value for each name.
  bool has_an_odd_result = false;  ///< An example's output is not one value.
};

/// None for the statement of a program that reads its input. `source` is the page with its markup.
/// With `has_tests`, a function's tests are at hand, so the page needs no example.
std::optional<Description> description_of(const Page& page, std::string_view source,
                                          bool has_tests = false);

}  // namespace upsolve::statement::functions
