#include "cli/numbers.hpp"

#include <fmt/core.h>

#include <charconv>
#include <optional>

#include "support/errors.hpp"

namespace upsolve::cli {
namespace {

constexpr double kMostSeconds = 7 * 24 * 60 * 60;
constexpr double kLeastFactor = 0.01;
constexpr double kMostFactor = 100;

template <typename Number>
std::optional<Number> number_in(std::string_view text) {
  Number number{};
  const auto [end, fault] = std::from_chars(text.begin(), text.end(), number);
  if (fault != std::errc() || end != text.end()) return std::nullopt;
  return number;
}

}  // namespace

std::uint64_t parse_whole(std::string_view flag, std::string_view text, std::uint64_t least,
                          std::uint64_t most) {
  const auto number = number_in<std::uint64_t>(text);
  if (number && least <= *number && *number <= most) return *number;
  throw UserError(
      fmt::format("{} is \"{}\", but must be a whole number in {}..{}", flag, text, least, most));
}

double parse_seconds(std::string_view flag, std::string_view text) {
  const auto seconds = number_in<double>(text);
  if (seconds && 0 < *seconds && *seconds <= kMostSeconds) return *seconds;
  throw UserError(
      fmt::format("{} is \"{}\", but must be a number of seconds above 0 and at most {}", flag,
                  text, kMostSeconds));
}

double parse_factor(std::string_view flag, std::string_view text) {
  const auto factor = number_in<double>(text);
  if (factor && kLeastFactor <= *factor && *factor <= kMostFactor) return *factor;
  throw UserError(fmt::format("{} is \"{}\", but must be a number from {} to {}", flag, text,
                              kLeastFactor, kMostFactor));
}

double parse_tolerance(std::string_view flag, std::string_view text) {
  const auto tolerance = number_in<double>(text);
  if (tolerance && 0 <= *tolerance && *tolerance <= 1) return *tolerance;
  throw UserError(
      fmt::format("{} is \"{}\", but must be a number from 0 to 1, such as 1e-6", flag, text));
}

}  // namespace upsolve::cli
