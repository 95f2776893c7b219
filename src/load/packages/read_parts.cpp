#include <algorithm>
#include <ranges>

#include "load/packages/layouts.hpp"
#include "support/errors.hpp"
#include "support/translation.hpp"

namespace upsolve::load {

namespace fs = std::filesystem;

namespace {

Parts parts_of(Folder folder, const std::optional<fs::path>& solution) {
  if (folder.file("problem.xml")) {
    read_polygon(folder);
  } else if (is_icpc_package(folder)) {
    read_icpc(folder);
  } else if (folder.file("info.toml")) {
    read_library_checker(folder);
  } else if (const std::optional<LeetCodeHeading> heading = leetcode_heading(folder.root())) {
    read_leetcode(folder, *heading, solution);
  } else {
    read_own_layout(folder, solution);
  }
  if (folder.parts.is_package) find_statement_of_a_package(folder);
  std::vector<model::TestGroup>& groups = folder.parts.groups;
  for (const TestPart& test : std::views::reverse(folder.parts.tests))
    if (std::ranges::count(groups, test.group) == 0) groups.push_back(test.group);
  return std::move(folder.parts);
}

/// The folder in which a zip's contents start.
fs::path top_of(fs::path folder) {
  for (;;) {
    std::vector<fs::directory_entry> entries;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder))
      if (!is_hidden(entry.path().filename())) entries.push_back(entry);
    if (entries.size() != 1 || entries[0].is_symlink() || !entries[0].is_directory()) return folder;
    folder = entries[0].path();
  }
}

Parts parts_of_zip(const fs::path& zip) {
  const auto scratch = std::make_shared<TemporaryFolder>();
  const fs::path unpacked = fs::canonical(scratch->path()) / "zip";
  fs::create_directory(unpacked);
  unpack_zip(zip, unpacked);
  Folder folder(top_of(unpacked), zip, unpacked);
  folder.parts.scratch = scratch;
  return parts_of(std::move(folder), {});
}

}  // namespace

bool Parts::has_tests_with_extras() const {
  return std::ranges::any_of(
      tests, [](const TestPart& test) { return !test.arguments.empty() || !test.files.empty(); });
}

bool Parts::groups_differ_in_what_is_legal() const {
  return std::ranges::any_of(groups, [&](const model::TestGroup& group) {
    return group.validator_arguments != groups.front().validator_arguments;
  });
}

bool has_inputs(const Parts& parts) {
  return !parts.tests.empty() || !parts.generators.empty() || !parts.validators.empty() ||
         parts.has_a_format();
}

Parts read_parts(const fs::path& path, const std::optional<fs::path>& solution) {
  const fs::path given = path.empty() ? "." : path;
  return read_parts_shown_as(given, given, solution);
}

Parts read_parts_shown_as(const fs::path& given, const fs::path& shown,
                          const std::optional<fs::path>& solution) {
  try {
    if (!fs::is_directory(given) && !fs::is_regular_file(given))
      throw UserError(tr("{} is neither a folder nor a zip", given.string()));
    const bool is_zip = fs::is_regular_file(given);
    Parts parts = is_zip ? parts_of_zip(given) : parts_of(Folder(given, shown), solution);
    if (parts.title.empty()) parts.title = is_zip ? given.stem() : fs::canonical(given).filename();
    return parts;
  } catch (const fs::filesystem_error& error) {
    throw UserError(tr("cannot read {}: {}",
                       (error.path1().empty() ? given : error.path1()).string(),
                       error.code().message()));
  }
}

}  // namespace upsolve::load
