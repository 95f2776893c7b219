#pragma once

#include "format/infer/draft.hpp"
#include "format/infer/naming.hpp"

namespace upsolve::format::inference {

/// The draft for a finished outline, with the bounds that were seen.
Draft draft_of(const Outline& outline, const Trace& trace, const Naming& naming);

/// The last resort: any number of values of one kind.
Draft loose_draft(const Sheet& sheet);

}  // namespace upsolve::format::inference
