#include "load/packages/folder.hpp"

#include <algorithm>

#include "support/errors.hpp"
#include "support/files.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"

namespace upsolve::load {

namespace fs = std::filesystem;

namespace {

constexpr std::size_t kMostStatementBytes = 1 << 20;
constexpr std::string_view kOtherExtensions =
    " .a .ans .bak .bin .class .csv .d .dsym .exe .format .gch .gz .h .hh .hi .hpp .html .in .inc"
    " .ini .jpg .json .log .md .o .obj .old .orig .out .pdb .pdf .png .pyc .swp .tex .tmp .toml"
    " .txt .xml .yaml .yml .zip ";

/// ICPC's extensions for the two versions of Python.
std::optional<std::string> python_version_of(const fs::path& file) {
  if (file.extension() == ".py2") return "python2";
  return file.extension() == ".py3" ? std::optional<std::string>("python") : std::nullopt;
}

}  // namespace

bool is_hidden(const std::string& name) {
  return name.starts_with('.') || name == "__MACOSX" || name == "__pycache__";
}

bool is_no_program(const fs::path& path) {
  const std::string name = in_lower_case(path.filename());
  const std::string extension = fs::path(name).extension();
  if (name.ends_with('~') || name == "readme" || name == "makefile") return true;
  if (extension.empty() || run::looks_like_program(path)) return false;
  return kOtherExtensions.find(' ' + extension + ' ') != std::string_view::npos ||
         run::looks_like_program(path.stem()) || path.stem().extension() == ".ctd";
}

bool is_c_or_cpp(const fs::path& path) {
  if (!run::is_runnable(path)) return false;
  const std::string language = run::language_of({path});
  return language == "c" || language == "cpp";
}

Folder::Folder(const Path& root, Path shown, Path ceiling)
    : root_(fs::canonical(root)),
      bound_(root_),
      shown_(std::move(shown)),
      ceiling_(std::move(ceiling)) {}

std::string Folder::name(const Path& path) const { return (shown_ / path).lexically_normal(); }

fs::file_type Folder::type_of(const Path& path) {
  const Path normal = path.lexically_normal();
  if (path.is_absolute() || (!normal.empty() && *normal.begin() == "..")) {
    throw UserError(tr("{} names the path {}, which is outside it; correct its manifest",
                       shown_.string(), path.string().substr(0, 200)));
  }
  std::error_code error;
  const Path real = fs::canonical(root_ / path, error);
  if (error) return fs::file_type::not_found;
  if (is_inside(real, bound_)) return fs::status(real).type();
  if (outside_.insert(path).second)
    parts.warnings.push_back(model::message("part-leads-outside", name(path)));
  return fs::file_type::not_found;
}

std::optional<fs::path> Folder::file(const Path& path) {
  const fs::file_type type = type_of(path);
  if (is_other(fs::file_status(type)))
    throw model::ProblemError(model::message("not-a-regular-file", name(path)));
  if (type != fs::file_type::regular) return std::nullopt;
  return root_ / path;
}

bool Folder::has_folder(const Path& path) { return type_of(path) == fs::file_type::directory; }

std::vector<fs::path> Folder::list(const Path& folder) {
  std::vector<Path> found;
  if (!has_folder(folder)) return found;
  for (const fs::directory_entry& entry : fs::directory_iterator(root_ / folder)) {
    if (++entries_ > kMostEntries) {
      throw UserError(tr("{} holds more than the limit of {} files", shown_.string(),
                         with_commas(kMostEntries)));
    }
    const Path entry_name = entry.path().filename();
    if (!is_hidden(entry_name)) found.push_back(folder / entry_name);
  }
  std::ranges::sort(found);
  return found;
}

void Folder::walk_into(const Path& folder, std::size_t depth, std::vector<Path>& files) {
  if (depth > kDeepestFolder) {
    throw UserError(
        tr("{} nests deeper than the limit of {} folders", shown_.string(), kDeepestFolder));
  }
  for (const Path& path : list(folder)) {
    const fs::file_type type = type_of(path);
    if (type == fs::file_type::regular) files.push_back(path);
    if (type != fs::file_type::directory) continue;
    const bool leads_back = is_inside(fs::canonical(root_ / folder), fs::canonical(root_ / path));
    if (!leads_back) walk_into(path, depth + 1, files);
  }
}

std::vector<fs::path> Folder::walk(const Path& folder) {
  std::vector<Path> files;
  walk_into(folder, 0, files);
  return files;
}

std::optional<fs::path> Folder::library(const Path& folder, const Path& header) const {
  for (Path above = root_;; above = above.parent_path()) {
    std::error_code error;
    const Path found = above / folder / header;
    if (fs::canonical(found, error) == found) return above / folder;
    if (above == ceiling_ || !above.has_relative_path()) return std::nullopt;
  }
}

Setting Folder::yaml(const Path& path) {
  const std::optional<Path> found = file(path);
  if (!found && is_symlink(root_ / path))
    throw model::ProblemError(model::message("metadata-is-a-link", name(path)));
  return found ? read_yaml(*found, name(path)) : Setting{};
}

bool Folder::mentions(const Path& program, std::string_view text) {
  const std::vector<Path> files = has_folder(program) ? walk(program) : std::vector{program};
  return std::ranges::any_of(files, [&](const Path& path) {
    return !is_no_program(path) && file(path) && read_file(root_ / path).find(text) != text.npos;
  });
}

void Folder::refuse_rule(std::string_view rule, const std::string& where) {
  parts.warnings.push_back(model::message("rule-is-unsupported", rule, where));
}

void Folder::refuse_unknown_rules(const Setting& manifest, std::string_view known) {
  for (const std::string& key : manifest.unknown_rules(known)) refuse_rule(key, manifest.file);
}

std::string Folder::statement(const Path& path) {
  const std::optional<Path> found = file(path);
  return found ? manifest_text(*found, name(path), kMostStatementBytes) : "";
}

ProgramPart Folder::part(const Path& path) const {
  ProgramPart made{.name = name(path)};
  made.source.path = root_ / path;
  made.source.include_folders = include_folders;
  made.source.sees_neighbours = true;
  made.source.root = bound_;
  made.source.may_be_python2 = may_be_python2;
  made.source.language = python_version_of(path);
  return made;
}

std::optional<ProgramPart> Folder::runnable(const Path& path) {
  if (has_folder(path)) {
    const std::vector<Path> files = walk(path);
    for (const Path& link : outside_)
      if (is_inside(link, path)) return std::nullopt;
    if (files.size() == 1 && python_version_of(files[0])) return part(files[0]);
  } else if (!file(path)) {
    return std::nullopt;
  }
  if (!python_version_of(path) && !run::is_runnable(root_ / path)) return std::nullopt;
  return part(path);
}

std::optional<ProgramPart> Folder::program(const Path& path) {
  std::optional<ProgramPart> found = runnable(path);
  if (found || outside_.contains(path)) return found;
  parts.warnings.push_back(type_of(path) == fs::file_type::not_found
                               ? model::message("part-is-missing", name(path))
                               : model::message("part-cannot-run", name(path)));
  return std::nullopt;
}

void Folder::add_validator(const Path& path) {
  if (std::optional<ProgramPart> found = program(path)) {
    parts.validators.push_back(std::move(*found));
  } else {
    parts.lacks_a_validator = true;
  }
}

ProgramPart Folder::judge(const Path& path) {
  if (std::optional<ProgramPart> found = runnable(path)) return *found;
  const auto within = [&](const Path& link) { return is_inside(link, path); };
  const bool leaves = std::ranges::any_of(outside_, within);
  if (leaves || (!file(path) && !has_folder(path))) {
    throw UserError(tr("no output can be judged without {}, which {}; put a copy there", name(path),
                       leaves ? tr("links outside its folder") : tr("is missing")));
  }
  return part(path);
}

}  // namespace upsolve::load
