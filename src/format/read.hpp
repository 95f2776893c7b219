#pragma once

#include <string_view>

#include "format/format.hpp"
#include "format/input.hpp"

namespace upsolve::format {

/// An illegal input: "line 1, column 5: k is 101, but must be 1..100".
class InputError : public UserError {
 public:
  using UserError::UserError;
};

/// How integers are read. All three give the same values and the same messages.
enum class Path {
  fastest,  ///< In bulk for the lists of a large text.
  plain,    ///< Word by word.
  bulk,     ///< In bulk, however few they are.
};

/// Reads by values, not by lines. Throws InputError.
Input read(const Format& format, std::string_view text, Path path = Path::fastest);

/// Also demands the exact layout that `write` gives.
Input read_strictly(const Format& format, std::string_view text);

/// Whether values that were put together in memory, one column a field, meet the format.
bool is_legal(const Format& format, const Input& input);

}  // namespace upsolve::format
