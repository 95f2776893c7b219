#include "model/comparison.hpp"

#include <algorithm>
#include <array>

namespace upsolve::model {
namespace {

constexpr std::array<std::string_view, 3> kModeNames = {"words", "lines", "exact"};
constexpr std::array<std::string_view, 5> kNearMissNames = {"none", "case", "rounding", "order",
                                                            "layout"};

template <typename Enum>
std::optional<Enum> enumerator_named(const auto& names, std::string_view spelling) {
  const auto* found = std::ranges::find(names, spelling);
  if (found == names.end()) return std::nullopt;
  return static_cast<Enum>(found - names.begin());
}

}  // namespace

std::string_view name(Comparison::Mode mode) {
  return kModeNames.at(static_cast<std::size_t>(mode));
}

std::optional<Comparison::Mode> mode_named(std::string_view spelling) {
  return enumerator_named<Comparison::Mode>(kModeNames, spelling);
}

std::string_view name(NearMiss miss) { return kNearMissNames.at(static_cast<std::size_t>(miss)); }

std::optional<NearMiss> near_miss_named(std::string_view spelling) {
  return enumerator_named<NearMiss>(kNearMissNames, spelling);
}

}  // namespace upsolve::model
