#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "format/model/format.hpp"
#include "format/model/input.hpp"
#include "format/model/work.hpp"

namespace upsolve::format {

/// An illegal input: "line 1, column 5: k is 101, but must be 1..100".
class InputError : public UserError {
 public:
  using UserError::UserError;
};

/// An input that is neither legal nor illegal, since a condition takes too long on it or overflows.
class Undecided : public UserError {
 public:
  using UserError::UserError;
};

/// How integers are read. All three give the same values and the same messages.
enum class Path {
  fastest,  ///< In bulk for the lists of a large text.
  plain,    ///< Word by word.
  bulk,     ///< In bulk, however few they are.
};

/// Reads by values, not by lines. Throws InputError and Undecided.
Input read(const Format& format, std::string_view text, Path path = Path::fastest);

/// Also demands the exact layout that `write` gives.
Input read_strictly(const Format& format, std::string_view text);

/// Whether values that were put together in memory, one column a field, meet the format. Throws
/// Undecided.
bool is_legal(const Format& format, const Input& input);

/// What such values break, in terms of the format alone.
struct Flaw {
  const Require* require = nullptr;
  std::string
      field;  ///< The one being read, if it is no require. Empty if they read as other values.
};

/// None if they are legal. Adds to `work`, and throws TooMuchWork.
std::optional<Flaw> flaw_in(const Format& format, const Input& input, Work& work);

}  // namespace upsolve::format
