#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "format/model/input.hpp"

namespace upsolve::check {

/// How far an input goes in one respect.
struct Extent {
  std::string name;  ///< "n", "len(s)", or "a" for the largest magnitude among its values.
  bool is_size = false;
  std::int64_t least = 0;  ///< That the format allows.
  std::int64_t value = 0;
};

/// The same list, apart from its values, for every input of a format.
std::vector<Extent> extents(const format::Format& format, const format::Input& input);

}  // namespace upsolve::check
