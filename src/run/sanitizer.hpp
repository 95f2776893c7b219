// Reading what AddressSanitizer and UBSan write to standard error.
#pragma once

#include <optional>

#include "model/message.hpp"
#include "run/outcome.hpp"
#include "run/program.hpp"

namespace upsolve::run {

struct SanitizerFinding {
  enum class Cause { other, overflow, out_of_bounds, dangling, too_deep };

  /// With its place in Source::path or a header: "line 12: index 100 out of bounds for type 'int
  /// [100]'".
  model::Message text;
  Cause cause = Cause::other;
  int line = 0;  ///< In Source::path, or 0.
};

/// What a sanitizer or a library assertion found in this run of a sanitized program. A sanitizer's
/// own troubles, such as a lack of memory, are no finding.
std::optional<SanitizerFinding> sanitizer_finding(const Program& program, const Outcome& outcome);

}  // namespace upsolve::run
