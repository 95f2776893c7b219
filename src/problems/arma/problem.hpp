#pragma once

#include <span>
#include <string>
#include <vector>

#include "problems/built_in.hpp"

namespace upsolve::arma {

/// The wall as the judge wants it.
std::string wall_text(std::span<const int> bricks, std::size_t columns);
/// The same text, some rows at a time.
void write_wall(std::span<const int> bricks, std::size_t columns, const problems::Sink& sink);

problems::BuiltIn problem();
model::Explanation explain(const format::Input& input);
std::vector<problems::Shape> shapes();
std::vector<problems::Mistake> mistakes();

}  // namespace upsolve::arma
