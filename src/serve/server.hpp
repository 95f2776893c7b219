#pragma once

#include <functional>
#include <optional>
#include <string>

#include "support/translation.hpp"

namespace upsolve::serve {

struct Settings {
  std::optional<int> port;
  bool sandbox = true;
  std::optional<double> diagnose;  ///< As for app::CheckRequest.
  std::optional<Locale> locale;    ///< In which the page starts. By default it is the browser's.
};

struct Address {
  std::string url;  ///< With the secret.
  bool companion_reaches_it = false;
};

/// Serves the page for the current folder, on the loopback address, until the process ends. Without
/// a port it takes a free one of Competitive Companion's, and with 0 any free one. Throws
/// UserError.
void run_server(const Settings& settings, const std::function<void(const Address&)>& on_listening);

}  // namespace upsolve::serve
