#include "problems/built_in.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "format/read/read.hpp"
#include "support/translation.hpp"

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
  model::Description description{.name = problem.name,
                                 .aliases = problem.aliases,
                                 .title = problem.title,
                                 .summary = std::string(tr(problem.summary)),
                                 .statement = std::string(tr(problem.statement)),
                                 .solution = std::string(tr(problem.solution)),
                                 .format = problem.format.source,
                                 .limits = problem.limits};
  for (const Method& method : problem.methods)
    description.methods.push_back({method.name, std::string(tr(method.summary))});
  for (const std::string& example : problem.examples) {
    description.examples.push_back(
        {example, problem.methods.front().answer(format::read(problem.format, example))});
  }
  return description;
}

}  // namespace upsolve::problems
