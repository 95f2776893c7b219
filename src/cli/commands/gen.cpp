#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <memory>
#include <set>

#include "app/check.hpp"
#include "cli/arguments.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "load/config.hpp"
#include "load/problem_files.hpp"
#include "support/publish.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"

namespace upsolve::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::int64_t kMostGeneratedFiles = 100'000;

struct GenArguments {
  load::ProblemRequest problem;
  std::optional<std::uint64_t> seed;
  std::optional<std::int64_t> count;
  std::optional<std::string> out;
  bool force = false;
};

/// 001.in, 002.in and so on: all of one length, so that they sort in order.
std::vector<fs::path> numbered_paths(const fs::path& folder, std::int64_t count) {
  const std::size_t digits = std::max<std::size_t>(3, std::to_string(count).size());
  std::vector<fs::path> paths;
  for (std::int64_t number = 1; number <= count; ++number) {
    paths.push_back(folder / fmt::format("{:0{}}.in", number, digits));
  }
  return paths;
}

void refuse_to_overwrite(const fs::path& path, bool force) {
  const fs::file_status status = fs::symlink_status(path);
  if (fs::is_directory(status)) throw UserError(path.string() + " is a folder; move it away");
  if (fs::exists(status) && !force)
    throw UserError(path.string() + " exists; add --force to overwrite it");
}

void refuse_to_replace_parts(const std::vector<fs::path>& paths, load::ProblemRequest request) {
  load::add_configured_folders(request);
  std::error_code missing;
  std::set<fs::path> parts;
  for (const std::string& file : load::files_of(load::gather_parts(request), request).all)
    parts.insert(fs::canonical(file, missing));
  for (const fs::path& path : paths) {
    if (fs::exists(path, missing) && parts.contains(fs::canonical(path, missing)))
      throw UserError(path.string() + " is an input of this command; give --out another folder");
  }
}

Status run_gen(const GenArguments& arguments) {
  const check::Problem problem = load_for(load::Purpose::generating, arguments.problem);
  tell_of_unchecked_guarantees(problem);
  const auto input = [&](std::uint64_t index) {
    return problem.inputs->generate(arguments.seed.value_or(app::kDefaultSeed), index).text();
  };
  const std::int64_t count = arguments.count.value_or(1);
  if (!arguments.out) {
    if (count > 1) throw UserError("--count needs a folder for the inputs; add --out DIR");
    print(input(0));
    return Status::done;
  }

  std::error_code error;
  fs::create_directories(*arguments.out, error);
  if (error) throw UserError(tr("cannot make the folder {}: {}", *arguments.out, error.message()));
  const std::vector<fs::path> paths = numbered_paths(*arguments.out, count);
  refuse_to_replace_parts(paths, arguments.problem);
  for (const fs::path& path : paths) refuse_to_overwrite(path, arguments.force);
  for (std::size_t index = 0; index < paths.size(); ++index) {
    if (!publish_file(paths[index], arguments.force ? Replace::file : Replace::nothing,
                      input(index)))
      throw UserError(paths[index].string() + " appeared while the inputs were being written");
  }
  tell(tr("wrote {} to {}", tr_counted(count, "input"), *arguments.out));
  return Status::done;
}

}  // namespace

Command gen_command() {
  const auto arguments = std::make_shared<GenArguments>();
  return {
      .name = "gen",
      .summary = "Print a legal input, or write many to a folder",
      .examples = {"upsolve gen sensors --seed 7", "upsolve gen lab --count 20 --out inputs"},
      .options = joined(
          {
              problem_option_or_parts(&arguments->problem.name),
              seed_option(&arguments->seed),
              {"--count N", "How many inputs to write (default: 1)",
               count_into(&arguments->count, kMostGeneratedFiles)},
              {"--out DIR", "Write DIR/001.in, DIR/002.in and so on", &arguments->out},
              {"--force", "Overwrite files with those names", &arguments->force},
          },
          input_options(arguments->problem)),
      .run = [arguments] { return run_gen(*arguments); },
  };
}

}  // namespace upsolve::cli
