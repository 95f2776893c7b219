#pragma once

#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "load/packages/manifest.hpp"
#include "load/parts.hpp"

namespace upsolve::load {

constexpr std::size_t kMostEntries = 100'000;
constexpr std::size_t kDeepestFolder = 32;

/// Such as `.git`, or what macOS adds to a zip.
bool is_hidden(const std::string& name);

/// A problem's folder, and the parts found in it so far. Every layout looks at files through it,
/// with paths from its top. A link that leads outside gets a warning and counts as absent.
class Folder {
 public:
  using Path = std::filesystem::path;

  /// `shown` is the folder or its zip as the user typed it. Nothing above `ceiling` is searched.
  Folder(const Path& root, Path shown, Path ceiling = "/");

  /// Links may then lead anywhere in this ancestor.
  void allow_links_within(Path ancestor) { bound_ = std::move(ancestor); }

  const Path& root() const { return root_; }
  std::string name(const Path& path) const;

  /// Throws UserError if the path itself points outside, as only a manifest's can, and for a
  /// named pipe or a device.
  std::optional<Path> file(const Path& path);
  bool has_folder(const Path& path);
  /// What a folder holds that is not hidden, in order.
  std::vector<Path> list(const Path& folder);
  /// The files at any depth, in order.
  std::vector<Path> walk(const Path& folder);
  /// The nearest `folder` that holds `header`, in this folder or an ancestor.
  std::optional<Path> library(const Path& folder, const Path& header) const;

  /// Absent if there is no such file. Throws ProblemError for a link that cannot be followed, since
  /// to go on without its rules could convict a right program.
  Setting yaml(const Path& path);
  /// Whether a program's source holds this text. Headers are left out, since they offer more than a
  /// program uses.
  bool mentions(const Path& program, std::string_view text);
  /// The problem can then be shown, but gives no verdict.
  void refuse_rule(std::string_view rule, const std::string& where);
  void refuse_unknown_rules(const Setting& manifest, std::string_view known);
  /// Empty if there is no such file.
  std::string statement(const Path& path);

  /// A file or a folder as a program, if we can run it.
  std::optional<ProgramPart> runnable(const Path& path);
  /// The same, with a warning if we cannot.
  std::optional<ProgramPart> program(const Path& path);
  void add_validator(const Path& path);
  /// A checker or an interactor. To go on without it would reject right outputs, so one in an
  /// unknown language is kept, and fails to build unless the user gives another.
  ProgramPart judge(const Path& path);

  Parts parts;
  std::vector<Path> include_folders;  ///< For each program that is found from now on.
  bool may_be_python2 = false;

 private:
  std::filesystem::file_type type_of(const Path& path);
  void walk_into(const Path& folder, std::size_t depth, std::vector<Path>& files);
  ProgramPart part(const Path& path) const;

  Path root_;
  Path bound_;  ///< Of where links may lead.
  Path shown_;
  Path ceiling_;
  std::set<Path> outside_;
  std::size_t entries_ = 0;
};

/// A backup, a build's product, a header or data: a file that was not meant as a program.
bool is_no_program(const std::filesystem::path& path);
bool is_c_or_cpp(const std::filesystem::path& path);

}  // namespace upsolve::load
