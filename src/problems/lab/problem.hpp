#pragma once

#include <vector>

#include "model/problem.hpp"

namespace upsolve::lab {

model::Problem problem();
model::Explanation explain(const format::Input& input);
std::vector<model::Shape> shapes();
std::vector<model::Mistake> mistakes();

}  // namespace upsolve::lab
