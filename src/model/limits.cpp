#include "model/limits.hpp"

#include <algorithm>
#include <array>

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

}  // namespace upsolve::model
