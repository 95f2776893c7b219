#pragma once

#include <vector>

#include "problems/built_in.hpp"

namespace upsolve::pipe {

/// The statement guarantees an answer of at most this.
inline constexpr int kMostSequences = 1'000'000;

problems::BuiltIn problem();
model::Explanation explain(const format::Input& input);
std::vector<problems::Shape> shapes();
std::vector<problems::Mistake> mistakes();

}  // namespace upsolve::pipe
