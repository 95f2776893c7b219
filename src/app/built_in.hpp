#pragma once

// What the views need to know about the built-in problems, since they neither solve nor compare.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/description.hpp"
#include "model/explanation.hpp"
#include "model/report.hpp"

namespace upsolve::app {

/// In the order of their names.
std::vector<model::Description> built_in_descriptions();

/// Marks the difference in a report that was read from JSON, which does not hold it.
void mark_saved(model::Report& report);

/// The right solution of the report's counterexample. None unless its problem is built in.
std::optional<model::Explanation> explain_counterexample(const model::Report& report);

/// What a program with this mistake does. Empty unless a built-in problem lists it.
std::string hint_for_mistake(std::string_view problem, std::string_view mistake);

}  // namespace upsolve::app
