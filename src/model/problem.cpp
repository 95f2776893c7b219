#include "model/problem.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "format/read/read.hpp"

namespace upsolve::model {
namespace {

/// A language's limit is the problem's times a factor, plus a constant.
struct Allowance {
  std::string_view language;
  double time_factor;
  double extra_seconds;
  int memory_factor;
  int extra_megabytes;
};

constexpr std::array kAllowances = {
    Allowance{"java", 2, 1, 2, 16},
    Allowance{"python", 3, 2, 2, 32},
    Allowance{"pypy", 3, 2, 2, 128},
    Allowance{"javascript", 3, 2, 2, 0},
};

}  // namespace

Limits JudgeLimits::for_language(std::string_view language) const {
  Limits limits = base;
  const auto* allowance = std::ranges::find(kAllowances, language, &Allowance::language);
  if (allowance != kAllowances.end()) {
    if (!same_memory_for_all) {
      limits.megabytes = base.megabytes * allowance->memory_factor + allowance->extra_megabytes;
    }
    if (!same_time_for_all) {
      limits.seconds = base.seconds * allowance->time_factor + allowance->extra_seconds;
    }
  }
  if (const auto own = seconds_in.find(language); own != seconds_in.end()) {
    limits.seconds = own->second;
  }
  return limits;
}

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
