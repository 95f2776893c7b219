#include "model/problem.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "format/read/read.hpp"

namespace upsolve::model {

std::optional<std::string> Problem::broken_rule(const format::Input& input,
                                                const Deadline& deadline) const {
  for (const auto& program : required_programs) {
    if (std::optional<std::string> broken = program(input, deadline)) return broken;
  }
  return broken_guarantee(input);
}

int Canvas::lowest(std::string_view field) const {
  return static_cast<int>(format.field(field).static_bounds.low);
}

int Canvas::highest(std::string_view field) const {
  return static_cast<int>(format.field(field).static_bounds.high);
}

int Canvas::sized(std::string_view field) const {
  return static_cast<int>(std::clamp<std::int64_t>(size, lowest(field), highest(field)));
}

format::Input draw_shape(const Problem& problem, const Shape& shape, Random& random,
                         std::int64_t size) {
  const Values values =
      shape.draw({random, problem.unnarrowed ? *problem.unnarrowed : problem.format, size});
  return format::read(problem.format, fmt::to_string(fmt::join(values, " ")));
}

}  // namespace upsolve::model
