#pragma once

#include <vector>

#include "model/problem.hpp"

namespace upsolve::pipe {

/// The statement guarantees an answer of at most this.
inline constexpr int kMostSequences = 1'000'000;

model::Problem problem();
model::Explanation explain(const format::Input& input);
std::vector<model::Shape> shapes();
std::vector<model::Mistake> mistakes();

}  // namespace upsolve::pipe
