#pragma once

#include <vector>

#include "model/problem.hpp"

namespace upsolve::arma {

model::Problem problem();
std::vector<model::Shape> shapes();

}  // namespace upsolve::arma
