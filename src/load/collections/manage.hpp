// Adding, updating and removing collections. A new clone and its index are made in a folder of
// drafts, and one rename puts them in place, so a failure at any point leaves the old state whole.
// A clone that holds any work of the user's is neither replaced nor deleted.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "load/collections/git.hpp"
#include "model/listed_problem.hpp"

namespace upsolve::load {

// All of these throw UserError, and Unavailable where they need git and it is not installed.

std::vector<model::CollectionSummary> summarise_collections();

/// `source` is a folder, a git URL or a known name, which may be that of a library.
model::CollectionSummary add_collection(const std::string& source,
                                        const std::optional<std::string>& name,
                                        const OnGitProgress& on_progress);

/// Fetches a clone's latest commit, and reads every problem's title again.
model::CollectionSummary update_collection(const std::string& name,
                                           const OnGitProgress& on_progress);

/// Deletes a clone, and never a folder that is used in place.
model::CollectionSummary remove_collection(const std::string& name);

}  // namespace upsolve::load
