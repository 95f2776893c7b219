#include "model/limits.hpp"

namespace upsolve::model {

Limits JudgeLimits::for_language(const Allowance& allowance) const {
  Limits limits = base;
  if (!same_memory_for_all) {
    limits.megabytes = base.megabytes * allowance.memory_factor + allowance.extra_megabytes;
  }
  if (const auto own = seconds_in.find(allowance.language); own != seconds_in.end()) {
    limits.seconds = own->second;
  } else if (!same_time_for_all) {
    limits.seconds = base.seconds * allowance.time_factor + allowance.extra_seconds;
  }
  return limits;
}

}  // namespace upsolve::model
