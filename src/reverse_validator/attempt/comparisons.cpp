#include "reverse_validator/attempt/comparisons.hpp"

#include <algorithm>

namespace upsolve::reverse_validator {
namespace {

std::array<Comparison, 16> ring;
std::size_t comparisons_made = 0;

void compared(std::int64_t left, std::int64_t right) {
  ring[comparisons_made++ % ring.size()] = {left, right};
}

}  // namespace

std::size_t latest_comparisons(std::span<Comparison> into) {
  const std::size_t count = std::min({into.size(), ring.size(), comparisons_made});
  for (std::size_t at = 0; at < count; ++at)
    into[at] = ring[(comparisons_made - 1 - at) % ring.size()];
  return count;
}

// The compiler fixes these names.
// NOLINTBEGIN(clang-diagnostic-reserved-identifier)
extern "C" {
void __sanitizer_cov_trace_cmp1(std::int8_t a, std::int8_t b) { compared(+a, +b); }
void __sanitizer_cov_trace_cmp2(std::int16_t a, std::int16_t b) { compared(a, b); }
void __sanitizer_cov_trace_cmp4(std::int32_t a, std::int32_t b) { compared(a, b); }
void __sanitizer_cov_trace_cmp8(std::int64_t a, std::int64_t b) { compared(a, b); }
void __sanitizer_cov_trace_const_cmp1(std::int8_t a, std::int8_t b) { compared(+a, +b); }
void __sanitizer_cov_trace_const_cmp2(std::int16_t a, std::int16_t b) { compared(a, b); }
void __sanitizer_cov_trace_const_cmp4(std::int32_t a, std::int32_t b) { compared(a, b); }
void __sanitizer_cov_trace_const_cmp8(std::int64_t a, std::int64_t b) { compared(a, b); }
void __sanitizer_cov_trace_cmpf(float, float) {}
void __sanitizer_cov_trace_cmpd(double, double) {}
void __sanitizer_cov_trace_switch(std::uint64_t, const std::uint64_t*) {}
}
// NOLINTEND(clang-diagnostic-reserved-identifier)

}  // namespace upsolve::reverse_validator
