// The one search for the layout of some texts. It serves drafts of formats, the statement reader,
// and the edits of inputs that only a validator knows.
#pragma once

#include <functional>

#include "format/infer/naming.hpp"

namespace upsolve::format::inference {

using Verdict = std::function<bool(const Outline&, const Trace&, const Naming&)>;

/// Work is counted in lines that are followed, so a guess is the same on every machine.
constexpr std::int64_t kThoroughWork = 2'000'000;

/// Offers outlines that cover the samples, each plainer than the last that was accepted. False if
/// none is found with about `most_work`, and a little more for each line.
bool search_outlines(const Sheet& sheet, std::span<const Known> known, const Verdict& accepted,
                     std::int64_t most_work = kThoroughWork);

}  // namespace upsolve::format::inference
