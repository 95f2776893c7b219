#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace upsolve::format {

/// A legal input: one flat array of values a field.
class Input {
 public:
  /// The value of a field that is one number.
  std::int64_t number(std::string_view field) const;
  /// Every value of a field whose bounds fit 32 bits, in reading order: a list, the rows of a grid
  /// one after another, or all the passes of a repeat.
  std::span<const int> values(std::string_view field) const;
  /// The values that a field has in one pass of its repeat.
  std::span<const int> values(std::string_view field, std::size_t pass) const;
  std::size_t value_count() const;
};

}  // namespace upsolve::format
