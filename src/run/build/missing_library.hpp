// Telling a library that this machine lacks from a program's own mistake. A judge may well have the
// library, so the program is not accused. A name that is one typo from a standard one is a mistake.
#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

#include "run/languages/language.hpp"
#include "run/program.hpp"

namespace upsolve::run {

/// Whether the name, in lower case, is at most one typo from a word of the list.
bool resembles(std::string_view name, std::string_view list);

/// Throws Unavailable, unless the text of Language::too_new is empty.
void refuse_too_new(std::string_view too_new, const std::filesystem::path& source);

/// Throws Unavailable, with what to do, unless nothing is missing or the name is a mistake.
void refuse_missing_library(const std::optional<MissingLibrary>& missing,
                            const std::filesystem::path& source, const Source& given = {});

}  // namespace upsolve::run
