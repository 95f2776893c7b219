#include "run/languages/known_libraries.hpp"

#include <algorithm>

#include "support/errors.hpp"
#include "support/files.hpp"

namespace upsolve::run {

std::filesystem::path KnownLibrary::home() const {
  // No collection's name starts with a dot.
  return data_folder() / "collections/.libraries" / name;
}

std::filesystem::path KnownLibrary::clone() const {
  try {
    std::error_code missing;
    return canonical(home() / "files", missing);
  } catch (const Unavailable&) {
    return {};
  }
}

const KnownLibrary* library_of_source(std::string_view url) {
  for (const std::string_view end : {"/", ".git"})
    if (url.ends_with(end)) url.remove_suffix(end.size());
  const auto* found = std::ranges::find(kKnownLibraries, url, &KnownLibrary::source);
  return found == kKnownLibraries.end() ? nullptr : found;
}

const KnownLibrary* library_of_header(const std::filesystem::path& name) {
  for (const KnownLibrary& library : kKnownLibraries) {
    const bool is_a_file = library.headers.ends_with(".h");
    if (!name.empty() && (is_a_file ? name.filename() : *name.begin()) == library.headers)
      return &library;
  }
  return nullptr;
}

}  // namespace upsolve::run
