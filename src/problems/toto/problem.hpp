#pragma once

#include <vector>

#include "problems/built_in.hpp"
#include "upsolve/toto.hpp"

namespace upsolve::toto {

/// The courses view the input's bids, so they must not outlive it.
std::vector<Course> courses_of(const format::Input& input);

problems::BuiltIn problem();
model::Explanation explain(const format::Input& input);
std::vector<problems::Shape> shapes();
std::vector<problems::Mistake> mistakes();

}  // namespace upsolve::toto
