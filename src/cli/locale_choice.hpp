#pragma once

// Which locale the command speaks: that of --lang, or else of the environment.

#include "cli/command.hpp"
#include "support/translation.hpp"

namespace upsolve::cli {

/// By gettext's variables. The locale is only read by its name, so it need not be installed.
Locale locale_of_environment();

/// The locale that --lang has named, if it has.
std::optional<Locale> locale_of_the_flag();

/// The locale to work in. JSON is English, and some of its sentences are worded as they arise.
inline Locale locale_of_results(bool json) { return json ? Locale::english : current_locale(); }

/// --lang, which every command takes. It sets the default locale as soon as it is parsed.
Option locale_option();

}  // namespace upsolve::cli
