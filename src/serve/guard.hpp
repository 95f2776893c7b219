// The server runs code, so it lets no one else in.
//
// Another user of the machine lacks the secret. A web page cannot set Host, which stops it from
// rebinding its own name to this address, nor hide its Origin from a POST.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "serve/refusal.hpp"

namespace upsolve::serve {

constexpr std::size_t kMostBodyBytes = 16 << 20;
constexpr std::size_t kMostCompanionBytes = 4 << 20;

/// What is known of a request before its body is read.
struct Head {
  std::string method;
  std::string path;
  std::optional<std::string> host;
  std::optional<std::string> origin;
  std::optional<std::string> content_type;
  std::optional<std::string> content_length;
  bool is_encoded = false;  ///< In chunks or compressed, so that its size is unknown.
  std::string secret;
};

class Guard {
 public:
  /// Makes a new secret.
  explicit Guard(int port);

  const std::string& secret() const { return secret_; }
  std::optional<Refusal> objection_to(const Head& head) const;

 private:
  bool is_own_host(const std::string& host) const;

  int port_;
  std::string secret_;
};

}  // namespace upsolve::serve
