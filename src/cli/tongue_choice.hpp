#pragma once

// Which tongue the command speaks: that of --lang, or else of the locale.

#include "cli/command.hpp"
#include "support/translation.hpp"

namespace upsolve::cli {

/// By gettext's variables. The locale is only read by its name, so it need not be installed.
Tongue tongue_of_locale();

/// --lang, which every command takes. It sets the default tongue as soon as it is parsed.
Option tongue_option();

}  // namespace upsolve::cli
