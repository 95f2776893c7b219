#pragma once

// The wording of what is wrong with an input.

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "format/model/scope.hpp"

namespace upsolve::format {

/// One value of an input.
struct Place {
  std::size_t field;
  std::size_t at;
};

/// A word of the input, short and safe enough for a message.
std::string shortened(std::string_view word);

/// The name of a field or of a line. Only those that upsolve makes up have a space, and are
/// translated.
std::string_view shown_name(std::string_view name);

/// "cell[2][3]": a field with the passes that are written as its lengths, and then `index`.
std::string indexed_name(const Field& field, std::span<const std::int64_t> open_passes,
                         std::optional<std::int64_t> index);

/// "0..5 (0..h)": a range, and where it comes from if that is not plain.
std::string describe_range(const Expression& low, const Expression& high, Interval range,
                           int decimals);

/// Why a word is not a value of a number or a label. It is empty at the end of the input.
std::string complain_of_value(const Field& field, const std::string& name, std::string_view word,
                              Interval bounds);

struct Complaint {
  std::string text;
  std::optional<Place> blamed;
};

/// States the values in the failing part of a condition, and blames the last one read.
Complaint complain_of_condition(const Scope& scope, const Expression& condition);

}  // namespace upsolve::format
