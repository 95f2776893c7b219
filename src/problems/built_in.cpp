#include "problems/built_in.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "format/read/read.hpp"

namespace upsolve::problems {

int Canvas::lowest(std::string_view field) const {
  return static_cast<int>(format.field(field).static_bounds.low);
}

int Canvas::highest(std::string_view field) const {
  return static_cast<int>(format.field(field).static_bounds.high);
}

int Canvas::sized(std::string_view field) const {
  return static_cast<int>(std::clamp<std::int64_t>(size, lowest(field), highest(field)));
}

format::Input draw_shape(const BuiltIn& problem, const Shape& shape, Random& random,
                         std::int64_t size) {
  const Values values = shape.draw({random, problem.format, size});
  return format::read(problem.format, fmt::to_string(fmt::join(values, " ")));
}

model::Description describe(const BuiltIn& problem) {
  model::Description description{problem.name,          problem.aliases,   problem.title,
                                 problem.summary,       problem.statement, problem.solution,
                                 problem.format.source, problem.limits};
  for (const Method& method : problem.methods)
    description.methods.push_back({method.name, method.summary});
  for (const std::string& example : problem.examples) {
    description.examples.push_back(
        {example, problem.methods.front().answer(format::read(problem.format, example))});
  }
  return description;
}

}  // namespace upsolve::problems
