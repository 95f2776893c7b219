#include "cli/numbers.hpp"

#include <fmt/format.h>

#include <charconv>
#include <limits>

#include "support/errors.hpp"

namespace upsolve::cli {
namespace {

constexpr double kMostSeconds = 7 * 24 * 60 * 60;
constexpr double kLeastFactor = 0.01;
constexpr double kMostFactor = 100;

/// Accepts least..most, which `wanted` describes.
template <typename Number>
Parser number_into(std::optional<Number>* target, Number least, Number most,
                   const std::string& wanted) {
  return [=](const std::string& flag, std::string_view text) {
    Number number{};
    const auto [end, fault] = std::from_chars(text.begin(), text.end(), number);
    const bool in_range = least <= number && number <= most;  // False for NaN.
    if (fault != std::errc() || end != text.end() || !in_range)
      throw UserError(fmt::format("{} is \"{}\", but must be {}", flag, text, wanted));
    *target = number;
  };
}

template <typename Whole>
Parser whole_into(std::optional<Whole>* target, Whole least, Whole most) {
  return number_into(target, least, most, fmt::format("a whole number in {}..{}", least, most));
}

}  // namespace

Parser count_into(std::optional<std::int64_t>* count, std::int64_t most) {
  return whole_into<std::int64_t>(count, 1, most);
}

Parser port_into(std::optional<int>* port) { return whole_into(port, 0, 65535); }

Parser seed_into(std::optional<std::uint64_t>* seed) {
  return whole_into<std::uint64_t>(seed, 0, std::numeric_limits<std::uint64_t>::max());
}

Parser seconds_into(std::optional<double>* seconds) {
  return number_into(seconds, std::numeric_limits<double>::denorm_min(), kMostSeconds,
                     fmt::format("a number of seconds above 0 and at most {}", kMostSeconds));
}

Parser seconds_or_zero_into(std::optional<double>* seconds) {
  return number_into(seconds, 0.0, kMostSeconds,
                     fmt::format("a number of seconds from 0 to {}", kMostSeconds));
}

Parser factor_into(std::optional<double>* factor) {
  return number_into(factor, kLeastFactor, kMostFactor,
                     fmt::format("a number from {} to {}", kLeastFactor, kMostFactor));
}

Parser tolerance_into(std::optional<double>* tolerance) {
  return number_into(tolerance, 0.0, 1.0, "a number from 0 to 1, such as 1e-6");
}

}  // namespace upsolve::cli
