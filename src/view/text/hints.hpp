#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/report.hpp"

namespace upsolve::view {

/// "only the case differs", for a table's row. Empty for none.
std::string_view in_words(model::NearMiss miss);

/// The problem was guessed, and the program fails one of its tests, as it would another problem's.
bool may_be_another_problem(const model::Report& report);

/// Whether it is for the user to say if a near miss counts as the answer.
bool may_be_compared_otherwise(const model::Report& report);

/// A learner cannot mend a collection's files, and these warnings do not bear on the verdict.
bool is_about_a_collections_files(const model::Report& report, const model::Message& warning);

/// What to consider before blaming the program: which problem it is for, how its output is nearly
/// the answer, and whose answer that is. A built-in problem's statement fixes the answer, so no
/// flag is named for one.
std::vector<std::string> hints_for(const model::Report& report);

/// These hold for every failure against a user's reference, so a short report leaves them out.
std::vector<std::string> doubts_about_the_reference(const model::Report& report);

}  // namespace upsolve::view
