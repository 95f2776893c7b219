#include "support/translation.hpp"

#include <algorithm>
#include <atomic>
#include <cctype>
#include <cstring>

#include "support/embedded.hpp"
#include "support/text.hpp"

namespace upsolve {
namespace {

std::atomic<Locale> default_locale = Locale::english;
thread_local std::optional<Locale> thread_locale;

/// A .mo file's header counts its entries and points to two tables, of the originals in sorted
/// order and of their translations. A row of each is the length and the offset of a text.
std::vector<Translation> entries_of(std::string_view compiled) {
  const auto number_at = [&](std::size_t offset) {
    std::uint32_t number = 0;
    std::memcpy(&number, compiled.data() + offset, sizeof number);
    return std::size_t{number};
  };
  const auto text_at = [&](std::size_t row) {
    return compiled.substr(number_at(row + 4), number_at(row));
  };
  const std::size_t count = number_at(8);
  const std::size_t originals = number_at(12);
  const std::size_t translations = number_at(16);
  std::vector<Translation> entries;
  // The first entry, whose original is empty, describes the file.
  for (std::size_t at = 1; at < count; ++at)
    entries.emplace_back(text_at(originals + 8 * at), text_at(translations + 8 * at));
  return entries;
}

const Translation* translation_of(std::string_view original) {
  const std::span<const Translation> all = all_translations();
  const auto found = std::ranges::lower_bound(all, original, {}, &Translation::first);
  return found != all.end() && found->first == original ? &*found : nullptr;
}

bool starts_literal(std::string_view text) {
  return text.starts_with('"') || text.starts_with('\'');
}

/// Takes the literals at the start of `rest` off it.
std::string take_literals(std::string_view& rest) {
  std::string text;
  while (starts_literal(rest)) {
    std::size_t at = 1;
    for (; at + 1 < rest.size() && rest[at] != rest.front(); ++at) {
      const bool escaped = rest[at] == '\\';
      if (escaped) ++at;
      text += escaped && rest[at] == 'n' ? '\n' : rest[at];
    }
    rest.remove_prefix(std::min(rest.find_first_not_of(" \n+", at + 1), rest.size()));
  }
  return text;
}

/// `rest` starts after a call's opening bracket.
std::optional<std::string> first_literal_argument(std::string_view rest) {
  for (int depth = 0; !rest.empty() && depth >= 0;) {
    if (starts_literal(rest)) {
      std::string literal = take_literals(rest);
      if (depth == 0) return literal;
      continue;
    }
    depth += static_cast<int>(rest.front() == '(') - static_cast<int>(rest.front() == ')');
    rest.remove_prefix(1);
  }
  return std::nullopt;
}

}  // namespace

std::string_view code_of(Locale locale) { return locale == Locale::korean ? "ko" : "en"; }

std::optional<Locale> locale_named(std::string_view code) {
  for (const Locale locale : {Locale::english, Locale::korean}) {
    if (code == code_of(locale)) return locale;
  }
  return std::nullopt;
}

Locale current_locale() { return thread_locale.value_or(default_locale.load()); }

void set_default_locale(Locale locale) { default_locale = locale; }

InLocale::InLocale(Locale locale) : outer_(std::exchange(thread_locale, locale)) {}

InLocale::~InLocale() { thread_locale = outer_; }

std::string_view tr(std::string_view english) {
  const Translation* found = translation_of(english);
  return found != nullptr ? found->second : english;
}

std::string_view tr_in(std::string_view context, std::string_view english) {
  const Translation* found = translation_of(fmt::format("{}\x04{}", context, english));
  return found != nullptr ? found->second : english;
}

std::string tr_counted(std::int64_t count, std::string_view noun) {
  const Translation* found = translation_of(fmt::format("{{}} {}s", noun));
  if (found == nullptr) return counted(count, noun);
  return fmt::format(fmt::runtime(found->second), with_commas(count));
}

std::vector<std::string> literals_passed_to(std::string_view function, std::string_view source) {
  const std::string call = std::string(function) + '(';
  std::vector<std::string> literals;
  for (auto at = source.find(call); at != source.npos; at = source.find(call, at + 1)) {
    const unsigned char before = at == 0 ? ' ' : source[at - 1];
    if (std::isalnum(before) != 0 || before == '_') continue;
    if (auto literal = first_literal_argument(source.substr(at + call.size())))
      literals.push_back(std::move(*literal));
  }
  return literals;
}

std::span<const Translation> all_translations() {
  if (current_locale() == Locale::english) return {};
  static const std::vector<Translation> korean = entries_of(support::embedded("ko.mo"));
  return korean;
}

std::vector<Translation> translations_used_in(std::string_view script) {
  std::vector<Translation> used;
  for (const std::string& literal : literals_passed_to("tr", script)) {
    const Translation* found = translation_of(literal);
    if (found != nullptr && std::ranges::find(used, *found) == used.end()) used.push_back(*found);
  }
  return used;
}

}  // namespace upsolve
