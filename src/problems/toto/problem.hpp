#pragma once

#include <vector>

#include "model/problem.hpp"

namespace upsolve::toto {

model::Problem problem();
std::vector<model::Shape> shapes();
std::vector<model::Mistake> mistakes();

}  // namespace upsolve::toto
