#include "run/build/modules.hpp"

#include <algorithm>
#include <map>

#include "run/adapt/adapt.hpp"

namespace upsolve::run {
namespace {

namespace fs = std::filesystem;

/// A file or a folder on the disk, and its path from the script's folder in the sandbox.
struct ModulePlace {
  fs::path real;
  fs::path seen;

  ModulePlace operator/(const fs::path& name) const {
    return {real.empty() ? real : real / name, (seen / name).lexically_normal()};
  }
  ModulePlace folder() const { return {real.parent_path(), seen.parent_path()}; }
};

class ModuleCollector {
 public:
  ModuleCollector(const Language& language, Neighbours& neighbours)
      : language_(language), neighbours_(neighbours), home_{neighbours.home(), ""} {
    const fs::path library_folder = language.modules.library_folder;
    libraries_.push_back(home_ / library_folder);
    for (const fs::path& folder : neighbours.include_folders())
      libraries_.push_back({folder, library_folder});
  }

  void collect(std::string_view text, const std::vector<fs::path>& own_files,
               const Deadline& deadline) {
    pending_.emplace_back(text, home_);
    for (const fs::path& name : own_files) take(home_ / name);
    while (!pending_.empty()) {
      const auto [importing, beside] = pending_.back();
      pending_.pop_back();
      for (const Import& wanted : language_.modules.imports_in(importing)) {
        deadline.enforce();
        if (fs::path(wanted.path).is_absolute()) continue;
        for (const ModulePlace& folder : wanted.relative ? std::vector{beside} : libraries_) {
          const ModulePlace file = folder / wanted.path;
          if (!take(file)) continue;
          if (wanted.with_its_folder) take_folder(file.folder());
          break;
        }
      }
    }
  }

  Modules result() {
    std::ptrdiff_t depth = 0;
    for (const auto& [path, bytes] : files_)
      depth = std::max(depth, std::count(path.begin(), path.end(), ".."));
    Modules modules;
    while (depth-- > 0) modules.script_folder += "_/";
    for (auto& [path, bytes] : files_)
      modules.files.push_back(
          {(modules.script_folder / path).lexically_normal(), std::move(bytes)});
    return modules;
  }

 private:
  bool is_code(const fs::path& path) const {
    // A variant of a language, such as PyPy, has no extensions of its own.
    const Language* owner = language_of_extension(path);
    return owner != nullptr && owner->source_name == language_.source_name;
  }

  bool take(const ModulePlace& file) {
    if (files_.contains(file.seen)) return true;
    if (!neighbours_.has(file.real)) return false;
    std::string& bytes = files_[file.seen] = neighbours_.read(file.real);
    if (!is_code(file.seen)) return true;
    bytes = adapt(language_, {file.seen, bytes}, {.local_files = false}).source.bytes;
    pending_.emplace_back(bytes, file.folder());
    if (!language_.modules.manifest.empty()) take(file.folder() / language_.modules.manifest);
    return true;
  }

  void take_folder(const ModulePlace& folder) {
    for (const fs::path& name : neighbours_.files_under(folder.real)) {
      if (is_code(name) || name.extension() == ".json") take(folder / name);
    }
  }

  const Language& language_;
  Neighbours& neighbours_;
  ModulePlace home_;
  std::vector<ModulePlace> libraries_;
  std::map<fs::path, std::string> files_;
  std::vector<std::pair<std::string_view, ModulePlace>> pending_;  ///< Texts not yet searched.
};

}  // namespace

Modules collect_modules(const Language& language, Neighbours& neighbours, std::string_view text,
                        const std::vector<fs::path>& own_files, const Deadline& deadline) {
  if (language.modules.imports_in == nullptr) return {};
  ModuleCollector collector(language, neighbours);
  collector.collect(text, own_files, deadline);
  return collector.result();
}

}  // namespace upsolve::run
