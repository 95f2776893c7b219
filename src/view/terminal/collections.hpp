#pragma once

#include <span>
#include <string>

#include "model/listed_problem.hpp"
#include "model/verification.hpp"
#include "view/text/style.hpp"

namespace upsolve::view {

/// One line a collection: its name, its size and its source.
std::string collection_table(std::span<const model::CollectionSummary> all, const Style& style);

/// One line a problem: its id, its collection and its title.
std::string listed_problems(std::span<const model::ListedProblem> all, const Style& style);

/// A line for the problem, and one for each finding and note.
std::string verification_text(const model::Verification& verification, const Style& style);

}  // namespace upsolve::view
