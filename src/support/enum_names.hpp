#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string_view>

namespace upsolve {

/// `names` holds the name of each enumerator, in their order.
template <typename Enum>
std::optional<Enum> enumerator_named(std::span<const std::string_view> names,
                                     std::string_view spelling) {
  const auto found = std::ranges::find(names, spelling);
  if (found == names.end()) return std::nullopt;
  return static_cast<Enum>(found - names.begin());
}

}  // namespace upsolve
