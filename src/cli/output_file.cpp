#include "cli/output_file.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>

#include "cli/console.hpp"
#include "support/errors.hpp"
#include "support/publish.hpp"
#include "support/translation.hpp"

namespace upsolve::cli {
namespace {

namespace fs = std::filesystem;

fs::path folder_of(const fs::path& path) { return fs::absolute(path).parent_path(); }

UserError already_exists(const fs::path& path) {
  return UserError(fmt::format("{} exists; add --force to replace it", path.string()));
}

UserError unwritable(const fs::path& path, std::string_view cause) {
  return UserError(fmt::format("cannot write {}: {}", path.string(), cause));
}

bool is_same_file(const fs::path& path, const std::string& input) {
  std::error_code missing;
  return fs::equivalent(path, input == "-" ? "/dev/stdin" : input, missing);
}

}  // namespace

Option html_option(OutputArguments& arguments) {
  return {arguments.usage, "Write a page that works offline to OUT", &arguments.path};
}

Option force_option(OutputArguments& arguments) {
  return {"--force", "Let --html replace an existing file", &arguments.force};
}

OutputFile::OutputFile(const OutputArguments& arguments, std::span<const std::string> inputs)
    : path_(arguments.path.value_or("")), force_(arguments.force) {
  if (!arguments.path) {
    if (force_) throw UserError("--force does nothing without " + arguments.usage);
    return;
  }
  const std::string flag = arguments.usage.substr(0, arguments.usage.find(' '));
  if (path_ == "-") throw UserError(flag + " needs the name of a file");
  for (const std::string& input : inputs) {
    if (is_same_file(path_, input)) {
      throw UserError(fmt::format("{} is an input of this command; give {} another name",
                                  path_.string(), flag));
    }
  }
  std::error_code missing;
  if (const auto status = fs::symlink_status(path_, missing); fs::exists(status)) {
    if (!fs::is_regular_file(status)) throw unwritable(path_, "it is not a plain file");
    if (!force_) throw already_exists(path_);
  } else if (missing != std::errc::no_such_file_or_directory) {
    throw unwritable(path_, missing.message());
  }
  if (access(folder_of(path_).c_str(), W_OK | X_OK) != 0) {
    throw unwritable(path_, std::strerror(errno));
  }
}

void OutputFile::write(std::string_view text) const {
  // The name was free before the work, but another program may have taken it since.
  if (!publish_file(path_, force_ ? Replace::file : Replace::nothing, text))
    throw already_exists(path_);
  tell(tr("wrote {}", path_.string()));
}

}  // namespace upsolve::cli
