#pragma once

#include <span>
#include <string>
#include <vector>

#include "model/problem.hpp"

namespace upsolve::arma {

/// The wall as the judge wants it.
std::string wall_text(std::span<const int> bricks, std::size_t columns);
/// The same text, some rows at a time.
void write_wall(std::span<const int> bricks, std::size_t columns, const model::Sink& sink);

model::Problem problem();
model::Explanation explain(const format::Input& input);
std::vector<model::Shape> shapes();
std::vector<model::Mistake> mistakes();

}  // namespace upsolve::arma
