#pragma once

#include "format/shrink/state.hpp"
#include "model/problem.hpp"

namespace upsolve::check {

/// Searches the smaller sizes for a new failure, with the help of the problem's shapes and answers.
/// The reference is far cheaper than a run of the program, so it picks the few candidates worth a
/// run: a failure that needs a large answer, or a certain one, shows again where that answer does.
void search_by_answers(const model::Problem& problem, format::ShrinkState& shrinking);

/// Keeps a short stretch of one dimension and cuts the rest. A judge's huge test is past the reach
/// of a brute force, and so is half of it; a window into it is not.
bool keep_a_window(format::ShrinkState& shrinking);

}  // namespace upsolve::check
