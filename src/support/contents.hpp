#pragma once

#include <cstddef>
#include <memory>
#include <string_view>

#include "support/errors.hpp"

namespace upsolve {

/// A file has more bytes than its reader allows.
class Oversized : public UserError {
 public:
  using UserError::UserError;
};

/// The bytes of a file or a pipe of any size, held once.
struct Contents {
  std::string_view bytes;
  std::shared_ptr<const void> owner;  ///< Keeps `bytes` alive.
};

/// What is left to read of an open file; a large regular one is mapped, not copied. Throws
/// UserError, with `name` in it, if the file cannot be read or holds more than `limit` bytes.
Contents read_contents(int descriptor, std::string_view name, std::size_t limit);
Contents read_contents(const char* path, std::size_t limit);

}  // namespace upsolve
