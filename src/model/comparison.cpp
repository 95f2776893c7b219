#include "model/comparison.hpp"

#include <array>

#include "support/enum_names.hpp"

namespace upsolve::model {
namespace {

constexpr std::array<std::string_view, 6> kModeNames = {"words",    "lines", "exact",
                                                        "baekjoon", "auto",  "values"};
constexpr std::array<std::string_view, 3> kAnyOrderNames = {"none", "outer", "all"};
constexpr std::array<std::string_view, 5> kNearMissNames = {"none", "case", "rounding", "order",
                                                            "layout"};

}  // namespace

std::string_view name(Comparison::Mode mode) {
  return kModeNames.at(static_cast<std::size_t>(mode));
}

std::optional<Comparison::Mode> mode_named(std::string_view spelling) {
  return enumerator_named<Comparison::Mode>(kModeNames, spelling);
}

std::string_view name(Comparison::AnyOrder order) {
  return kAnyOrderNames.at(static_cast<std::size_t>(order));
}

std::optional<Comparison::AnyOrder> any_order_named(std::string_view spelling) {
  return enumerator_named<Comparison::AnyOrder>(kAnyOrderNames, spelling);
}

std::string_view name(NearMiss miss) { return kNearMissNames.at(static_cast<std::size_t>(miss)); }

std::optional<NearMiss> near_miss_named(std::string_view spelling) {
  return enumerator_named<NearMiss>(kNearMissNames, spelling);
}

}  // namespace upsolve::model
