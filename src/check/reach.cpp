#include "check/reach.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "support/text.hpp"

namespace upsolve::check {
namespace {

/// Sizes up to this are asked about from the start.
std::int64_t tiny_size(const Extent& extent) {
  return format::saturated(format::Wide{extent.least} + 7);
}

}  // namespace

std::int64_t next_size(std::int64_t managed) {
  return managed < 60 ? managed + managed / 2 + 1 : format::saturated(format::Wide{managed} * 8);
}

bool Reach::is_near(std::span<const Extent> input) const {
  for (std::size_t which = 0; which < input.size(); ++which) {
    const Extent& extent = input[which];
    if (extent.is_size &&
        extent.value > std::max(tiny_size(extent), next_size(most_managed(which))))
      return false;
  }
  return true;
}

bool Reach::is_under_caps(std::span<const Extent> input) const {
  for (std::size_t which = 0; which < caps_.size(); ++which) {
    if (caps_[which] && input[which].value > caps_[which]->value) return false;
  }
  return true;
}

void Reach::managed(std::span<const Extent> input) {
  managed_.resize(input.size());
  for (std::size_t which = 0; which < input.size(); ++which)
    managed_[which] = std::max(managed_[which], input[which].value);
}

void Reach::back_off(std::span<const Extent> input, bool slow) {
  caps_.resize(input.size());
  const auto cap_where = [&](auto suspect, auto cap) {
    bool capped = false;
    for (std::size_t which = 0; which < input.size(); ++which) {
      const Extent& extent = input[which];
      if (extent.value <= extent.least || !suspect(extent, most_managed(which))) continue;
      const std::int64_t below =
          cap(static_cast<double>(extent.value), static_cast<double>(most_managed(which)));
      (caps_[which] = extent)->value = std::clamp(below, extent.least, extent.value - 1);
      capped = true;
    }
    return capped;
  };
  const auto halfway = [](double failed, double managed) {
    return std::llround(std::min(std::sqrt(failed * std::max(managed, 1.0)), 9e18));
  };
  const auto new_size = [](const Extent& one, std::int64_t managed) {
    return one.is_size && one.value > std::max(managed, tiny_size(one));
  };
  const auto new_value = [](const Extent& one, std::int64_t managed) {
    return !one.is_size && one.value > std::max<std::int64_t>(managed, 100);
  };
  if (cap_where(new_size, halfway) || !slow || cap_where(new_value, halfway)) return;
  // Each extent was managed alone, so it is their combination.
  const auto large_size = [](const Extent& one, std::int64_t) {
    return one.is_size && one.value > format::Wide{one.least} + 3;
  };
  if (cap_where(large_size, [](double failed, double) { return std::llround(failed * 0.75); }))
    return;
  cap_where([](const Extent& one, std::int64_t) { return one.value > 100; },
            [](double failed, double) { return std::llround(failed / 30); });
}

std::string Reach::caps() const {
  std::vector<std::string> parts;
  for (const std::optional<Extent>& cap : caps_) {
    if (cap) parts.push_back(fmt::format("{} <= {}", cap->name, with_commas(cap->value)));
  }
  return fmt::to_string(fmt::join(parts, ", "));
}

}  // namespace upsolve::check
