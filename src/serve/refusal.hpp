#pragma once

#include <stdexcept>
#include <string>

namespace upsolve::serve {

/// A request that is not carried out, with its HTTP status.
class Refusal : public std::runtime_error {
 public:
  Refusal(int status, const std::string& cause) : std::runtime_error(cause), status_(status) {}
  int status() const { return status_; }

 private:
  int status_;
};

}  // namespace upsolve::serve
