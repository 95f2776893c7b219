// Words in the reader's locale. ("Language" means a programming language here.)
//
// The sources are written in English, and mark what a learner reads with the functions below.
// po/ko.po has the Korean, which msgfmt compiles into the command. libintl is not used: it has one
// locale for the whole process, and needs that locale to be installed.
#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace upsolve {

enum class Locale { english, korean };

/// "en" or "ko".
std::string_view code_of(Locale locale);
std::optional<Locale> locale_named(std::string_view code);

/// That of this thread's innermost InLocale, or else the default. A new thread inherits none,
/// unless its work is wrapped by in_this_locale.
Locale current_locale();

/// The default starts as English.
void set_default_locale(Locale locale);

/// Sets this thread's locale for as long as it lives.
class InLocale {
 public:
  explicit InLocale(Locale locale);
  ~InLocale();
  InLocale(const InLocale&) = delete;
  InLocale& operator=(const InLocale&) = delete;

 private:
  std::optional<Locale> outer_;
};

/// `work` as a function that runs in this thread's present locale, wherever it is called.
template <class Work>
auto in_this_locale(Work work) {
  return [locale = current_locale(), work = std::move(work)](auto&&... arguments) {
    const InLocale in(locale);
    return work(std::forward<decltype(arguments)>(arguments)...);
  };
}

/// The translation, or else `english` itself. Pass a literal, so that the tests find it.
std::string_view tr(std::string_view english);

/// The same for a text that gettext files under a context, since its translation depends on that.
std::string_view tr_in(std::string_view context, std::string_view english);

/// Translates a format and fills it. A translation may reorder the values, as {1} and {0}.
template <class First, class... Rest>
std::string tr(fmt::format_string<const First&, const Rest&...> english, const First& first,
               const Rest&... rest) {
#if FMT_VERSION >= 100000
  const fmt::string_view text = english.get();
#else
  const fmt::string_view text = english;
#endif
  return fmt::vformat(tr(std::string_view(text.data(), text.size())),
                      fmt::make_format_args(first, rest...));
}

/// "1 input" or "1,200 inputs", by the translation of "{} inputs".
std::string tr_counted(std::int64_t count, std::string_view noun);

/// Marks a literal that is kept in English, and is translated later, where it is shown.
constexpr const auto& translatable(const auto& english) { return english; }

/// For each call of a function in C++ or JavaScript, its first argument that is a literal.
/// Literals that are adjacent, or joined by +, count as one.
std::vector<std::string> literals_passed_to(std::string_view function, std::string_view source);

/// An English text and its translation. A context stands before the text, with \x04 between them.
using Translation = std::pair<std::string_view, std::string_view>;

/// All that the current locale has, sorted.
std::span<const Translation> all_translations();

/// A page's dictionary: each literal that a script passes to tr, with its translation. It is empty
/// in English.
std::vector<Translation> translations_used_in(std::string_view script);

}  // namespace upsolve
