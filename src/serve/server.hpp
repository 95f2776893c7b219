#pragma once

#include <functional>
#include <optional>
#include <string>

namespace upsolve::serve {

struct Address {
  std::string url;  ///< With the secret.
  bool companion_reaches_it = false;
};

/// Serves the page for the current folder, on the loopback address, until the process ends. Without
/// a port it takes a free one of Competitive Companion's, and with 0 any free one. Throws
/// UserError.
void run_server(std::optional<int> port, bool sandbox,
                const std::function<void(const Address&)>& on_listening);

}  // namespace upsolve::serve
