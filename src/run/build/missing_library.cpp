#include "run/build/missing_library.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "support/errors.hpp"
#include "support/text.hpp"

namespace upsolve::run {
namespace {

/// The same but for one letter that is added, dropped, changed or swapped with the next.
bool is_within_a_typo(std::string_view one, std::string_view other) {
  while (!one.empty() && !other.empty() && one.front() == other.front()) {
    one.remove_prefix(1);
    other.remove_prefix(1);
  }
  while (!one.empty() && !other.empty() && one.back() == other.back()) {
    one.remove_suffix(1);
    other.remove_suffix(1);
  }
  return (one.size() <= 1 && other.size() <= 1) ||
         (one.size() == 2 && other.size() == 2 && one[0] == other[1] && one[1] == other[0]);
}

}  // namespace

bool resembles(std::string_view name, std::string_view list) {
  std::string lower(name);
  for (char& letter : lower) letter = std::tolower(static_cast<unsigned char>(letter));
  return std::ranges::any_of(words(list),
                             [&](std::string_view one) { return is_within_a_typo(lower, one); });
}

void refuse_missing_library(const std::optional<MissingLibrary>& missing,
                            const std::filesystem::path& source) {
  if (!missing) return;
  const std::string program = source.empty() ? "the command" : source.filename().string();
  for (const std::string& file : missing->files) {
    std::error_code ignored;
    if (source.empty() || file.starts_with('/') || file == program) continue;
    // A folder of solutions may well be named after a library or a topic.
    const auto beside = source.parent_path() / file;
    if (!exists(beside, ignored) || (missing->is_mistake && is_directory(beside, ignored)))
      continue;
    throw Unavailable(printable(
        fmt::format("{} needs {}, which it may not read. {}", program, file,
                    missing->can_be_included
                        ? "Keep shared code in a folder of its own, apart from the programs, and "
                          "name that folder with -I"
                        : "In this language a program is one file, so paste that code into it")));
  }
  if (missing->is_mistake) return;
  throw Unavailable(printable(fmt::format("{} needs {}, which this machine lacks. {}", program,
                                          missing->what, missing->remedy)));
}

}  // namespace upsolve::run
