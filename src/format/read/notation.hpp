#pragma once

// Between one value of a field and the characters that stand for it.

#include <optional>
#include <string>
#include <string_view>

#include "format/model/format.hpp"

namespace upsolve::format {

std::string spell(const Field& field, std::int64_t value);
/// 1250 with two decimal places is "12.50".
std::string spell_real(std::int64_t value, int decimals);

/// The value of a number or a label. None if the word is not written as the field asks; a number
/// that is too large comes out past 64 bits.
std::optional<Wide> value_of(const Field& field, std::string_view word);

}  // namespace upsolve::format
