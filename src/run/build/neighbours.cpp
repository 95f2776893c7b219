#include "run/build/neighbours.hpp"

#include <algorithm>

#include "run/languages/known_libraries.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"

namespace upsolve::run {

namespace fs = std::filesystem;

Neighbours::Neighbours(const Language& language, const Source& source)
    : language_(language), program_name_(printable(source.path.filename().string())) {
  std::error_code missing;
  for (const fs::path& given : source.include_folders) {
    const fs::path folder = fs::canonical(given, missing);
    if (missing || !is_directory(folder)) {
      throw UserError(
          tr("cannot include from {}, which is not a folder", printable(given.string())));
    }
    folders_.push_back(folder);
  }
  const fs::path program = fs::canonical(source.path, missing);
  if (is_directory(program, missing)) {
    home_ = program;
  } else if (source.sees_neighbours) {
    home_ = canonical(absolute(source.path).parent_path());
  }
  if (source.root) root_ = fs::canonical(*source.root, missing);
  for (const fs::path& given : source.hidden) {
    fs::path real = fs::canonical(given, missing);
    if (!missing && real != program) hidden_.push_back(std::move(real));
  }
}

bool Neighbours::is_hidden(const fs::path& real) const {
  std::error_code gone;
  const bool has_other_names = hard_link_count(real, gone) > 1;
  return std::ranges::any_of(hidden_, [&](const fs::path& hidden) {
    // A hidden folder that holds the program hides only what is not the program's.
    if (is_inside(home_, hidden) && is_inside(real, home_)) return false;
    return is_inside(real, hidden) || (has_other_names && equivalent(real, hidden, gone));
  });
}

bool Neighbours::has(const fs::path& path) const {
  std::error_code missing;
  const fs::path real = fs::canonical(path, missing);
  if (missing || !is_regular_file(real)) return false;
  for (const KnownLibrary& library : kKnownLibraries) {
    const fs::path clone = library.clone();
    if (!clone.empty() && is_inside(real, clone / library.headers)) return true;
  }
  if (is_hidden(real)) return false;
  const auto holds_it = [&](const fs::path& folder) { return is_inside(real, folder); };
  if (holds_it(home_) || std::ranges::any_of(folders_, holds_it)) return true;
  const std::string extension = real.extension();
  return holds_it(root_) && (std::ranges::count(language_.headers.extensions, extension) > 0 ||
                             std::ranges::count(language_.extensions, extension) > 0);
}

std::vector<fs::path> Neighbours::files_under(const fs::path& folder) const {
  std::vector<fs::path> files;
  std::size_t entries = 0;
  std::error_code unreadable;
  for (fs::recursive_directory_iterator entry(folder, unreadable), end; entry != end;
       entry.increment(unreadable)) {
    if (++entries > 2 * kMostNeighbours) refuse_size();
    if (entry->path().filename().string().starts_with('.')) {
      entry.disable_recursion_pending();
    } else if (has(entry->path())) {
      files.push_back(entry->path().lexically_relative(folder));
    }
  }
  std::ranges::sort(files);
  return files;
}

std::string Neighbours::read(const fs::path& path) {
  bytes_read_ += file_size(path);
  files_read_.push_back(path);
  if (files_read_.size() > kMostNeighbours || bytes_read_ > kMostNeighbourBytes) refuse_size();
  return read_file(path, kMostNeighbourBytes);
}

void Neighbours::refuse_size() const {
  throw UserError(tr(
      "{} needs more than {} other files or {} MB of them. Install a large library, such as under "
      "/usr/local/include",
      program_name_, with_commas(kMostNeighbours), kMostNeighbourBytes >> 20));
}

}  // namespace upsolve::run
