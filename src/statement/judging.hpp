#pragma once

#include "statement/sections.hpp"

namespace upsolve::statement {

/// The limits, the files and the comparison that a page states.
Judging judging_of(const Page& page, const Sections& sections);

}  // namespace upsolve::statement
