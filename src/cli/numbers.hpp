#pragma once

// Parsers for the numbers that flags take. Their errors name the flag and its range.

#include <cstdint>
#include <optional>

#include "cli/command.hpp"

namespace upsolve::cli {

/// From 1 to `most`.
Parser count_into(std::optional<std::int64_t>* count, std::int64_t most);
Parser port_into(std::optional<int>* port);
Parser seed_into(std::optional<std::uint64_t>* seed);
Parser seconds_into(std::optional<double>* seconds);
Parser seconds_or_zero_into(std::optional<double>* seconds);
Parser factor_into(std::optional<double>* factor);
Parser tolerance_into(std::optional<double>* tolerance);

}  // namespace upsolve::cli
