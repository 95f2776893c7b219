#include "run/languages/language.hpp"

#include <algorithm>

#include "run/languages/list.hpp"
#include "support/text.hpp"

namespace upsolve::run {
namespace {

const Language* owner_of(std::string_view extension) {
  for (const Language& language : languages()) {
    if (std::ranges::count(language.extensions, extension) > 0) return &language;
  }
  return nullptr;
}

std::optional<MissingLibrary> missing_in_any_language(const Language& command,
                                                      std::string_view error) {
  for (const Language& language : languages()) {
    if (language.missing_in_run == nullptr) continue;
    if (auto missing = language.missing_in_run(command, error)) return missing;
  }
  return std::nullopt;
}

std::string error_in_any_language(const Outcome& outcome) {
  for (const Language& language : languages()) {
    if (language.uncaught_error == nullptr) continue;
    if (std::string line = language.uncaught_error(outcome); !line.empty()) return line;
  }
  return "";
}

Language any_language() {
  Language any{.id = "command",
               .missing_in_run = missing_in_any_language,
               .uncaught_error = error_in_any_language};
  for (const Language& language : languages()) {
    std::ranges::copy(language.environment, std::back_inserter(any.environment));
    std::ranges::copy(language.out_of_bounds, std::back_inserter(any.out_of_bounds));
    std::ranges::copy(language.too_deep, std::back_inserter(any.too_deep));
    std::ranges::copy(language.out_of_memory, std::back_inserter(any.out_of_memory));
  }
  return any;
}

}  // namespace

std::span<const Language> languages() {
  static const std::vector<Language> all = list_languages();
  return all;
}

const Language* language_of_id(std::string_view id) {
  const auto language = std::ranges::find(languages(), id, &Language::id);
  return language == languages().end() ? nullptr : &*language;
}

const Language* language_of_extension(const std::filesystem::path& path) {
  const Language* exact = owner_of(path.extension().string());
  return exact != nullptr ? exact : owner_of(in_lower_case(path.extension()));
}

const Language& command_language() {
  static const Language any = any_language();
  return any;
}

}  // namespace upsolve::run
