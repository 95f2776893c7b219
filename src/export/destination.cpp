// A package is written into a private folder beside its path and then renamed. Signals wait for
// that short while, so that an interruption cannot leave the private folder behind.

#include "export/destination.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>

#include "export/zip.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"

namespace upsolve::packaging {
namespace {

namespace fs = std::filesystem;

class HeldSignals {
 public:
  HeldSignals() {
    sigset_t held;
    sigemptyset(&held);
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGXFSZ}) sigaddset(&held, signal);
    pthread_sigmask(SIG_BLOCK, &held, &before_);
  }
  HeldSignals(const HeldSignals&) = delete;
  HeldSignals& operator=(const HeldSignals&) = delete;
  ~HeldSignals() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

 private:
  sigset_t before_{};
};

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
  for (const std::string& input : inputs_) {
    if (fs::exists(input) &&
        (lies_within(fs::canonical(input), path_) || lies_within(located(input), path_))) {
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
  const HeldSignals held;
  const TemporaryFolder workshop(path_.parent_path());
  const fs::path fresh = workshop.path() / "new";
  const fs::path former = workshop.path() / "old";
  (container == Container::zip ? write_zip : write_folder)(fresh, files);

  refuse_unless_replaceable();  // Choosing the tests may have taken minutes.
  const bool replacing = fs::exists(fs::symlink_status(path_));
  if (replacing) fs::rename(path_, former);
  std::error_code error;
  fs::rename(fresh, path_, error);
  if (!error) return;
  if (replacing) fs::rename(former, path_);
  throw UserError(fmt::format("cannot write {}: {}", given_, error.message()));
}

}  // namespace upsolve::packaging
