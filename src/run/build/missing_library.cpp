#include "run/build/missing_library.hpp"

#include <algorithm>

#include "run/build/neighbours.hpp"
#include "run/text_search.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"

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

std::string program_name_of(const std::filesystem::path& source) {
  return source.empty() ? "the command" : source.filename().string();
}

bool source_holds(const std::filesystem::path& source, std::string_view part) {
  std::error_code missing;
  return part.empty() || !is_regular_file(source, missing) ||
         mentions(replaced(read_file(source, kLargestSourceBytes), " ", ""), part);
}

}  // namespace

bool resembles(std::string_view name, std::string_view list) {
  const std::string lower = in_lower_case(std::string(name));
  return std::ranges::any_of(words(list),
                             [&](std::string_view one) { return is_within_a_typo(lower, one); });
}

void refuse_too_new(std::string_view too_new, const std::filesystem::path& source) {
  if (too_new.empty()) return;
  throw Unavailable(printable(tr("{} uses {}", program_name_of(source), too_new)));
}

void refuse_missing_library(const std::optional<MissingLibrary>& missing,
                            const std::filesystem::path& source, const Source& given) {
  if (!missing) return;
  if (!missing->too_new.empty()) {
    if (source_holds(source, missing->only_with)) refuse_too_new(missing->too_new, source);
    return;
  }
  const std::string program = program_name_of(source);
  const Neighbours neighbours(command_language(), given);
  for (const std::string& file : missing->files) {
    std::error_code ignored;
    if (source.empty() || file.starts_with('/') || file == program) continue;
    // A folder of solutions may well be named after a library or a topic.
    const auto is_meant = [&](const std::filesystem::path& path) {
      return exists(path, ignored) && !(missing->is_mistake && is_directory(path, ignored));
    };
    const auto is_withheld = [&](const std::filesystem::path& folder) {
      return is_meant(folder / file) && neighbours.is_hidden(canonical(folder / file, ignored));
    };
    if (is_withheld(source.parent_path()) ||
        std::ranges::any_of(neighbours.include_folders(), is_withheld)) {
      throw Unavailable(
          printable(tr("{} needs {}, which it may not read. A solution gets no test, "
                       "answer or other program of the check",
                       program, file)));
    }
    if (!is_meant(source.parent_path() / file)) continue;
    throw Unavailable(printable(
        tr("{} needs {}, which it may not read. {}", program, file,
           missing->can_be_included
               ? tr("Keep shared code in a folder of its own, apart from the programs, and "
                    "name that folder with -I")
               : tr("In this language a program is one file, so paste that code into it"))));
  }
  if (missing->is_mistake) return;
  throw Unavailable(printable(
      tr("{} needs {}, which this machine lacks. {}", program, missing->what, missing->remedy)));
}

}  // namespace upsolve::run
