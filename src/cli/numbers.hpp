#pragma once

// The numbers that flags take. Each function throws a UserError that names the flag and its range.

#include <cstdint>
#include <string_view>

namespace upsolve::cli {

std::uint64_t parse_whole(std::string_view flag, std::string_view text, std::uint64_t least,
                          std::uint64_t most);

double parse_seconds(std::string_view flag, std::string_view text);

double parse_factor(std::string_view flag, std::string_view text);

double parse_tolerance(std::string_view flag, std::string_view text);

}  // namespace upsolve::cli
