#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "upsolve/toto.hpp"

namespace upsolve::toto {

/// The lowest bid that wins a seat.
int cost_of(const Course& course);

std::vector<int> costs_cheapest_first(std::span<const Course> courses);

/// How many of the costs the points pay for, taken from the front.
std::int64_t affordable_count(std::span<const int> costs, std::int64_t points);

}  // namespace upsolve::toto
