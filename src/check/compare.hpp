#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

namespace upsolve::check {

/// The position of the first word in which two outputs differ, or none if their words are the same.
std::optional<std::size_t> first_difference(std::string_view expected, std::string_view actual);

}  // namespace upsolve::check
