#pragma once

#include <cstdint>

#include "format/model/input.hpp"
#include "model/problem.hpp"

namespace upsolve::check {

/// Input number `index` of a seed's endless, varied series of legal inputs.
format::Input generate(const model::Problem& problem, std::uint64_t seed, std::uint64_t index);

}  // namespace upsolve::check
