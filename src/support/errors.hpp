#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace upsolve {

/// Wrong usage or unusable input. The message says what is wrong, where, and what to do next.
class UserError : public std::runtime_error {
 public:
  explicit UserError(std::string_view message) : runtime_error(std::string(message)) {}
};

/// This machine lacks something, such as a compiler or the sandbox. The message names the remedy.
class Unavailable : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace upsolve
