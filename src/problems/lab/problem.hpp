#pragma once

#include <vector>

#include "problems/built_in.hpp"

namespace upsolve::lab {

problems::BuiltIn problem();
model::Explanation explain(const format::Input& input);
std::vector<problems::Shape> shapes();
std::vector<problems::Mistake> mistakes();

}  // namespace upsolve::lab
