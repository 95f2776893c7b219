// The trial of a checker or an interactor on outputs that cannot be right.
//
// No single output is wrong for every problem: an empty one may be right, a checker may read only
// the first word, and some problems take nearly any text. So one rejection clears the program.
#pragma once

#include <functional>

#include "judging/programs/grade.hpp"

namespace upsolve::judging {

/// Throws ProblemError if it accepts every kind of junk, or if it rejects none and protests at one
/// in words alone. A sound checker is run once.
void try_on_junk(const model::Message& name, bool icpc, const model::Input& input,
                 const std::optional<model::Answer>& answer,
                 const std::function<Grade(const std::string& junk)>& grade);

}  // namespace upsolve::judging
