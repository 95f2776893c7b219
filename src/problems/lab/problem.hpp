#pragma once

#include <vector>

#include "model/problem.hpp"

namespace upsolve::lab {

model::Problem problem();
std::vector<model::Shape> shapes();

}  // namespace upsolve::lab
