#pragma once

#include <vector>

#include "model/problem.hpp"

namespace upsolve::sensors {

model::Problem problem();
std::vector<model::Shape> shapes();
std::vector<model::Mistake> mistakes();

}  // namespace upsolve::sensors
