#include "judging/size_caps.hpp"

#include <algorithm>
#include <cmath>

namespace upsolve::judging {
namespace {

using model::Measurement;

bool is_within_of_least(const Measurement& one, std::int64_t margin) {
  return one.value - margin <= one.least;
}

/// Tiny sizes are asked about from the start.
bool is_tiny(const Measurement& one) { return is_within_of_least(one, 7); }

/// Whether an input reaches another in each size, and comes within a factor of its largest values.
bool is_about_as_large(Measurements input, Measurements other) {
  for (std::size_t which = 0; which < std::min(input.size(), other.size()); ++which) {
    const Measurement& bar = other[which];
    if (input[which].value < (bar.is_size ? bar.value : bar.value / 16)) return false;
  }
  return true;
}

}  // namespace

bool SizeCaps::has_a_new_size(Measurements input) const {
  for (std::size_t which = 0; which < input.size(); ++which) {
    if (input[which].is_size && input[which].value > most_answered(which)) return true;
  }
  return false;
}

bool SizeCaps::is_near(Measurements input) const {
  for (std::size_t which = 0; which < input.size(); ++which) {
    const Measurement& one = input[which];
    if (one.is_size && !is_tiny(one) && one.value > model::next_size(most_answered(which)))
      return false;
  }
  return true;
}

bool SizeCaps::is_under_caps(Measurements input) const {
  for (std::size_t which = 0; which < std::min(caps_.size(), input.size()); ++which) {
    if (caps_[which] && input[which].value > caps_[which]->value) return false;
  }
  return true;
}

void SizeCaps::answered(Measurements input) {
  answered_.resize(std::max(answered_.size(), input.size()));
  for (std::size_t which = 0; which < input.size(); ++which)
    answered_[which] = std::max(answered_[which], input[which].value);
}

void SizeCaps::lower_caps(Measurements input, bool slow) {
  caps_.resize(std::max(caps_.size(), input.size()));
  const auto cap_where = [&](auto is_suspect, auto cap) {
    bool capped = false;
    for (std::size_t which = 0; which < input.size(); ++which) {
      const Measurement& one = input[which];
      if (one.value <= one.least || !is_suspect(one, most_answered(which))) continue;
      const double below =
          cap(static_cast<double>(one.value), static_cast<double>(most_answered(which)));
      const std::int64_t highest = std::min(one.value - 1, caps_[which].value_or(one).value);
      (caps_[which] = one)->value =
          std::clamp<std::int64_t>(std::llround(std::min(below, 9e18)), one.least, highest);
      capped = true;
    }
    return capped;
  };
  const auto halfway = [](double failed, double answered) {
    return std::sqrt(failed * std::max(answered, 1.0));
  };
  const auto is_new_size = [](const Measurement& one, std::int64_t answered) {
    return one.is_size && one.value > answered && !is_tiny(one);
  };
  const auto is_new_value = [](const Measurement& one, std::int64_t answered) {
    return !one.is_size && one.value > std::max<std::int64_t>(answered, 100);
  };
  if (cap_where(is_new_size, halfway) || !slow || cap_where(is_new_value, halfway)) return;
  // Each was answered alone, so it is their combination.
  const auto is_large_size = [](const Measurement& one, std::int64_t) {
    return one.is_size && !is_within_of_least(one, 3);
  };
  if (cap_where(is_large_size, [](double failed, double) { return failed * 0.75; })) return;
  cap_where([](const Measurement& one, std::int64_t) { return one.value > 100; },
            [](double failed, double) { return failed / 30; });
}

std::vector<model::Message> SizeCaps::caps() const {
  std::vector<model::Message> all;
  for (const std::optional<Measurement>& cap : caps_) {
    if (cap) all.push_back(model::message("relation", cap->name, "<=", cap->value));
  }
  return all;
}

bool QuickSizes::is_within_a_quick_one(Measurements input) const {
  return std::ranges::any_of(quick_,
                             [&](const auto& one) { return is_about_as_large(one, input); });
}

void QuickSizes::record(Measurements input, bool was_quick) {
  if (is_within_a_quick_one(input)) return;
  (was_quick ? quick_ : slow_).emplace_back(input.begin(), input.end());
}

bool QuickSizes::may_be_quick(Measurements input) const {
  const auto is_reached = [&](const auto& slow) { return is_about_as_large(input, slow); };
  return is_within_a_quick_one(input) || std::ranges::none_of(slow_, is_reached);
}

}  // namespace upsolve::judging
