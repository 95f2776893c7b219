#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace upsolve::serve {

/// A request that is not carried out, with its HTTP status.
class Refusal : public std::runtime_error {
 public:
  Refusal(int status, std::string_view cause)
      : std::runtime_error(std::string(cause)), status_(status) {}
  int status() const { return status_; }

 private:
  int status_;
};

}  // namespace upsolve::serve
