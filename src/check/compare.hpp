#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

namespace upsolve::check {

/// The position of the first word in which two outputs differ, or none if their words are the same.
/// With a tolerance, numbers that are that close, absolutely or relatively, are the same.
std::optional<std::size_t> first_difference(std::string_view expected, std::string_view actual,
                                            std::optional<double> tolerance = {});

/// The ends of an output at which the expected words stand.
struct Sides {
  bool front = true;
  bool back = true;

  bool any() const { return front || back; }
  Sides operator&(Sides other) const { return {front && other.front, back && other.back}; }
  bool operator==(const Sides&) const = default;
};

Sides sides_with_answer(std::string_view expected, std::string_view actual,
                        std::optional<double> tolerance = {});

/// The bytes begin..end - 1 of a text.
struct Span {
  std::size_t begin = 0;
  std::size_t end = 0;
};

/// Where the expected words stand in an output that ends with them or, failing that, begins so.
std::optional<Span> answer_within(std::string_view expected, std::string_view actual,
                                  std::optional<double> tolerance = {});

}  // namespace upsolve::check
