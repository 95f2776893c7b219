#include "run/build/sources.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <fstream>
#include <tuple>

#include "run/adapt/adapt.hpp"
#include "run/adapt/code.hpp"
#include "run/build/missing_library.hpp"
#include "run/build/neighbours.hpp"
#include "run/text_search.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"

namespace upsolve::run {
namespace {

namespace fs = std::filesystem;

/// Empty for anything but a plain file, since reading a named pipe would wait for ever.
std::string first_bytes(const fs::path& file) {
  if (std::error_code missing; !is_regular_file(file, missing)) return "";
  std::string bytes(256, '\0');
  std::ifstream stream(file, std::ios::binary);
  stream.read(bytes.data(), std::ssize(bytes));
  bytes.resize(stream.gcount());
  return bytes;
}

const Language* chosen_language(const Source& source) {
  if (!source.language) return nullptr;
  if (const Language* language = language_of_id(*source.language)) return language;
  throw UserError(tr("there is no language '{}': choose one of {}", *source.language,
                     fmt::to_string(fmt::join(language_ids(), ", "))));
}

/// Null for a file that runs as it is.
const Language* language_of_file(const fs::path& file) {
  if (const Language* language = language_of_extension(file)) return language;
  if (const Command shebang = shebang_in(first_bytes(file)); !shebang.empty()) {
    const std::string tool = fs::path(shebang.front()).filename();
    if (tool.starts_with("python")) return language_of_id("python");
    if (tool.starts_with("pypy")) return language_of_id("pypy");
    return tool.starts_with("node") ? language_of_id("javascript") : nullptr;
  }
  if (file.extension() == ".ctd" || first_bytes(file).starts_with("\177ELF")) return nullptr;
  std::vector<std::string_view> known;
  for (const Language& language : languages()) {
    if (!language.extensions.empty()) known.push_back(language.extensions.front());
  }
  throw UserError(
      tr("cannot tell the language of {}: end its name in one of {}, or give --language",
         file.string(), fmt::to_string(fmt::join(known, ", "))));
}

/// One source of a folder, and the signs that the program starts in it.
struct FolderSource {
  fs::path name;
  const Language* language = nullptr;
  bool defines_main = false;
  int name_rank = 0;
  bool is_imported = false;

  auto rank() const { return std::tuple(defines_main, name_rank, !is_imported); }
};

int rank_of_name(const fs::path& name, const fs::path& folder) {
  if (name.has_parent_path()) return 0;
  if (name.stem() == "__main__") return 4;
  if (is_listed(name.stem().string(), "main Main index")) return 3;
  return name.stem() == folder.filename() ? 2 : 1;
}

std::vector<FolderSource> folder_sources(const Source& source) {
  Neighbours neighbours(command_language(), source);
  std::vector<FolderSource> found;
  std::vector<fs::path> imported;
  for (const fs::path& name : neighbours.files_under(source.path)) {
    const Language* language = language_of_extension(name);
    if (language == nullptr) continue;
    const WorkingCopy copy = adapt(*language, {name, neighbours.read(source.path / name)},
                                   {.local_files = false, .repairs = false});
    FolderSource& one = found.emplace_back(FolderSource{name, language});
    one.name_rank = rank_of_name(name, neighbours.home());
    if (language->modules.imports_in == nullptr) {
      const Code code(copy);
      one.defines_main = code.has("main (") || code.has("Main ( string") || code.has("Main ( )");
      continue;
    }
    for (const Import& wanted : language->modules.imports_in(copy.source.bytes))
      imported.push_back(fs::path(wanted.path).lexically_normal());
  }
  for (FolderSource& one : found) one.is_imported = std::ranges::count(imported, one.name) > 0;
  return found;
}

Sources sources_of_folder(const Source& source) {
  const std::string folder = printable(source.path.string());
  const std::vector<FolderSource> all = folder_sources(source);
  const auto main = std::ranges::max_element(all, {}, &FolderSource::rank);
  if (main == all.end()) {
    throw UserError(tr("the folder {} holds no source, and no build or run script", folder));
  }
  Sources sources{main->language, source.path / main->name};
  for (const FolderSource& other : all) {
    if (&other == &*main) continue;
    if (other.rank() == main->rank()) {
      throw UserError(
          tr("cannot tell whether the program in {} starts in {} or in {}: name one of them main",
             folder, printable(main->name.string()), printable(other.name.string())));
    }
    const bool is_c_and_cpp =
        other.language->headers.includes_in != nullptr &&
        other.language->headers.includes_in == main->language->headers.includes_in;
    if (other.language != main->language && !is_c_and_cpp) continue;
    // A source with a main of its own is another program, such as an older version.
    if (other.defines_main && is_c_and_cpp) continue;
    if (other.language->id == "cpp") sources.language = other.language;
    sources.others.push_back(other.name);
  }
  return sources;
}

}  // namespace

Command shebang_in(std::string_view text) {
  const std::string_view line = up_to(without_byte_order_mark(text), "\n");
  if (!line.starts_with("#!")) return {};
  Command command;
  for (const std::string_view word : words(line.substr(2))) {
    const bool is_env = command.empty() && (word.ends_with("/env") || word == "-S");
    if (!is_env) command.emplace_back(word);
  }
  return command;
}

Sources sources_of(const Source& source) {
  const Language* chosen = chosen_language(source);
  std::error_code missing;
  if (is_other(source.path, missing)) {
    throw model::ProblemError(
        model::message("not-a-regular-file", printable(source.path.string())));
  }
  if (!is_directory(source.path, missing)) {
    return {chosen != nullptr ? chosen : language_of_file(source.path), source.path};
  }
  if (is_regular_file(source.path / "build", missing) ||
      is_regular_file(source.path / "run", missing)) {
    return {nullptr, source.path};
  }
  Sources sources = sources_of_folder(source);
  if (chosen != nullptr) sources.language = chosen;
  return sources;
}

}  // namespace upsolve::run
