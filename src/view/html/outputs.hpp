#pragma once

// Inputs and outputs on a page. Each shows at most `limit` bytes, and says how many it left out.

#include <cstddef>
#include <string>
#include <string_view>

#include "model/report.hpp"

namespace upsolve::view {

std::string text_html(std::string_view title, std::string_view text, std::size_t limit);

/// Expected beside actual, with the first difference or the extra text marked; then standard error.
/// Where a checker judged, the expected output is given as one of those that it may accept.
std::string outputs_html(const model::Counterexample& found, std::size_t limit,
                         bool by_checker = false);

/// A faint paragraph of plain text.
std::string aside_html(std::string_view note);

}  // namespace upsolve::view
