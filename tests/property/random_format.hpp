#pragma once

#include <cstdint>
#include <string>

namespace upsolve::property {

/// The text of a format that parses, made from the whole grammar but for `require program`. Sizes
/// are mostly small and often degenerate, and some formats have no legal input.
std::string random_format(std::uint64_t seed);

}  // namespace upsolve::property
