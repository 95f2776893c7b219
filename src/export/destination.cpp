#include "export/destination.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>

#include "export/zip.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"
#include "support/publish.hpp"

namespace upsolve::packaging {
namespace {

namespace fs = std::filesystem;

fs::path located(const std::string& given) {
  fs::path path = fs::absolute(given);
  if (!path.has_filename()) path = path.parent_path();
  if (path.filename() == "." || path.filename() == "..") return fs::canonical(path);
  return fs::weakly_canonical(path.parent_path()) / path.filename();
}

bool lies_within(const fs::path& inner, const fs::path& outer) {
  const fs::path way = inner.lexically_relative(outer);
  return !way.empty() && *way.begin() != "..";
}

void write_folder(const fs::path& folder, const Files& files) {
  for (const auto& [name, bytes] : files) {
    fs::create_directories((folder / name).parent_path());
    write_file(folder / name, bytes);
    if (is_executable(name)) fs::permissions(folder / name, fs::perms(0755));
  }
}

}  // namespace

Destination::Destination(const std::string& path, bool force, std::vector<std::string> inputs)
    : given_(path), path_(located(path)), force_(force), inputs_(std::move(inputs)) {
  refuse_unless_replaceable();
  const fs::path parent = path_.parent_path();
  if (!fs::is_directory(parent) || access(parent.c_str(), W_OK | X_OK) != 0) {
    throw UserError(
        fmt::format("cannot write {}: {} is no folder that you may write in; choose another --out",
                    given_, parent.string()));
  }
}

void Destination::refuse_unless_replaceable() const {
  const fs::file_status status = fs::symlink_status(path_);
  if (!fs::exists(status)) return;
  const auto refuse = [&](std::string_view why) {
    throw UserError(fmt::format("{} {}; choose another --out", given_, why));
  };
  std::error_code missing;
  const fs::path target = fs::weakly_canonical(path_, missing);
  for (const std::string& input : inputs_) {
    if (fs::exists(input, missing) &&
        (lies_within(fs::canonical(input), target) || lies_within(located(input), path_) ||
         fs::equivalent(input, path_, missing))) {
      refuse(fmt::format("would replace {}, which this command reads", input));
    }
  }
  if (fs::is_directory(status)) {
    if (lies_within(fs::current_path(), path_)) refuse("would replace the current folder");
    if (!holds_only_an_export(path_)) refuse("holds files that no export made");
  } else if (!fs::is_regular_file(status) && !fs::is_symlink(status)) {
    refuse("is neither a file nor a folder");
  }
  if (!force_) throw UserError(given_ + " exists; add --force to overwrite it");
}

void Destination::publish(const Files& files, Container container) const {
  const auto write = [&](const fs::path& draft) {
    (container == Container::zip ? write_zip : write_folder)(draft, files);
    refuse_unless_replaceable();  // Choosing the tests may have taken minutes.
  };
  if (!upsolve::publish(path_, force_ ? Replace::file_or_folder : Replace::nothing, write))
    throw UserError(given_ + " exists; add --force to overwrite it");
}

}  // namespace upsolve::packaging
