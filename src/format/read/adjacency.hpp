#pragma once

#include "format/model/graph.hpp"
#include "format/model/input.hpp"

namespace upsolve::format {

/// The first of the entries of adjacency lists, the latest of an input, that breaks a rule of their
/// graph.
std::optional<Breach> breach_in_lists(const Repeat& repeat, std::int64_t vertices,
                                      std::span<const Edge> entries, const Input& input);

}  // namespace upsolve::format
