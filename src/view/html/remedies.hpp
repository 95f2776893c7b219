// Where advice leads on the local page: to a part of the problem, or to another check. The server
// writes the buttons hidden, and the page's script shows those that it acts on.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/message.hpp"

namespace upsolve::view {

using Remedies = std::vector<std::string_view>;

/// Such as "reference" or "longer". A message that has none takes those of the messages in it.
Remedies remedies_for(const model::Message& message);

/// Empty anywhere but on the local page.
std::string buttons_html(const Remedies& remedies);

}  // namespace upsolve::view
