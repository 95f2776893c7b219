#include "judging/json_values.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "judging/compare.hpp"
#include "support/json/parse.hpp"
#include "support/text.hpp"

namespace upsolve::judging {
namespace {

using Json = nlohmann::ordered_json;
using AnyOrder = model::Comparison::AnyOrder;

constexpr std::size_t kDeepestResult = 200;

std::optional<Json> json_in(std::string_view text) {
  try {
    return parse_json(text, [](std::size_t depth) {
      if (depth > kDeepestResult) throw std::length_error("the lists are nested too deeply");
    });
  } catch (const std::exception&) {
    return std::nullopt;
  }
}

/// Gives values that count as the same one spelling, and sorts the lists whose order is free.
void normalise(Json& value, AnyOrder order, bool ignore_case) {
  if (value.is_null()) value = Json::array();
  if (value.is_boolean()) value = value.get<bool>() ? 1 : 0;
  if (value.is_string() && ignore_case) value = in_lower_case(value.get<std::string>());
  if (!value.is_array()) return;
  auto& items = value.get_ref<Json::array_t&>();
  for (Json& item : items)
    normalise(item, order == AnyOrder::all ? order : AnyOrder::none, ignore_case);
  if (order != AnyOrder::none) std::sort(items.begin(), items.end());
}

/// A long double holds every integer of 64 bits.
long double exactly(const Json& number) {
  if (number.is_number_unsigned()) return number.get<std::uint64_t>();
  if (number.is_number_integer()) return number.get<std::int64_t>();
  return number.get<double>();
}

bool agree(const Json& wanted, const Json& given, const std::optional<model::Tolerance>& stated) {
  if (wanted.is_array() && given.is_array()) {
    return std::ranges::equal(wanted, given, [&](const Json& one, const Json& other) {
      return agree(one, other, stated);
    });
  }
  if (!wanted.is_number() || !given.is_number()) return wanted == given;
  const long double right = exactly(wanted);
  const long double found = exactly(given);
  if (!stated && std::trunc(right) == right &&
      (std::trunc(found) == found || !wanted.is_number_float()))
    return right == found;
  return is_within(wanted.get<double>(), given.get<double>(), stated.value_or(kToleranceOfAResult));
}

}  // namespace

bool is_one_json_value(std::string_view text) { return json_in(text).has_value(); }

bool same_values(std::string_view expected, std::string_view actual,
                 const model::Comparison& comparison) {
  std::optional<Json> wanted = json_in(expected);
  std::optional<Json> given = json_in(actual);
  if (!wanted || !given) return false;
  for (Json* value : {&*wanted, &*given})
    normalise(*value, comparison.any_order, comparison.ignore_case);
  return agree(*wanted, *given, comparison.tolerance);
}

}  // namespace upsolve::judging
