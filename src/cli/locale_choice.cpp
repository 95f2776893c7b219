#include "cli/locale_choice.hpp"

#include <algorithm>

#include "cli/console.hpp"
#include "support/errors.hpp"

namespace upsolve::cli {
namespace {

std::optional<Locale>& named_by_the_flag() {
  static std::optional<Locale> locale;
  return locale;
}

std::string_view locale_of_messages() {
  for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    if (!variable(name).empty()) return variable(name);
  }
  return "C";
}

/// A locale's name is language[_territory][.encoding][@modifier].
std::optional<Locale> locale_of(std::string_view locale) {
  return locale_named(locale.substr(0, locale.find_first_of("_.@")));
}

bool names_another_encoding_than_utf8(std::string_view locale) {
  const std::size_t dot = locale.find('.');
  if (dot == locale.npos) return false;
  const std::string_view encoding = locale.substr(dot + 1);
  return !encoding.starts_with("UTF") && !encoding.starts_with("utf");
}

}  // namespace

Locale locale_of_environment() {
  const std::string_view locale = locale_of_messages();
  if (locale == "C" || locale == "POSIX" || names_another_encoding_than_utf8(locale))
    return Locale::english;
  for (std::string_view wishes = variable("LANGUAGE"); !wishes.empty();) {
    const std::string_view wish = wishes.substr(0, wishes.find(':'));
    if (const auto named = locale_of(wish)) return *named;
    wishes.remove_prefix(std::min(wish.size() + 1, wishes.size()));
  }
  return locale_of(locale).value_or(Locale::english);
}

std::optional<Locale> locale_of_the_flag() { return named_by_the_flag(); }

Option locale_option() {
  return {
      "--lang en|ko", "Write in English or Korean (default: by the locale)",
      Parser([](const std::string& flag, const std::string& code) {
        const std::optional<Locale> locale = locale_named(code);
        if (!locale) {
          throw UserError(flag + " is \"" + code +
                          "\", but must be en or ko; check --language names a program's language");
        }
        named_by_the_flag() = locale;
        set_default_locale(*locale);
      }),
      "", "en ko"};
}

}  // namespace upsolve::cli
