// Reading what AddressSanitizer and UBSan write to standard error.
#pragma once

#include <optional>

#include "model/message.hpp"
#include "run/outcome.hpp"
#include "run/program.hpp"

namespace upsolve::run {

/// What a sanitizer or a library assertion found in this run of a sanitized program, with its place
/// in Source::path or a header. It reads like "line 12: index 100 out of bounds for type 'int
/// [100]'". A sanitizer's own troubles, such as a lack of memory, are no finding.
std::optional<model::Message> sanitizer_finding(const Program& program, const Outcome& outcome);

}  // namespace upsolve::run
