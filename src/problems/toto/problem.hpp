#pragma once

#include <vector>

#include "model/problem.hpp"
#include "upsolve/toto.hpp"

namespace upsolve::toto {

/// The courses view the input's bids, so they must not outlive it.
std::vector<Course> courses_of(const format::Input& input);

model::Problem problem();
model::Explanation explain(const format::Input& input);
std::vector<model::Shape> shapes();
std::vector<model::Mistake> mistakes();

}  // namespace upsolve::toto
