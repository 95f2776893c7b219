#pragma once

#include <functional>

#include "format/infer/outline.hpp"

namespace upsolve::format::inference {

using Verdict = std::function<bool(const Outline&, const Trace&)>;

/// Offers outlines that cover the samples, each plainer than the last that was accepted. False if
/// a fixed amount of work finds none.
bool search_outlines(const Sheet& sheet, const Verdict& accepted);

}  // namespace upsolve::format::inference
