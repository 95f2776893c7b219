#include "format/model/format.hpp"

#include <algorithm>
#include <array>

namespace upsolve::format {

std::string_view name_of_kind(TreeKind kind) {
  constexpr std::array kNames = {"binary", "full", "complete", "perfect"};
  return kNames.at(static_cast<std::size_t>(kind));
}

const Field& Format::field(std::string_view name) const {
  return fields.at(std::ranges::find(fields, name, &Field::name) - fields.begin());
}

}  // namespace upsolve::format
