#include "serve/own_parts.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

#include "format/model/format.hpp"
#include "load/packages/manifest.hpp"
#include "run/build/cache.hpp"
#include "run/text_search.hpp"
#include "serve/refusal.hpp"
#include "serve/served_folder.hpp"
#include "statement/statement.hpp"
#include "support/files.hpp"
#include "support/json/parse.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"

namespace upsolve::serve {
namespace {

namespace fs = std::filesystem;
using PartJson = nlohmann::ordered_json;

constexpr std::size_t kMostSamples = 100;
constexpr std::size_t kDeepestPart = 4;
constexpr std::uintmax_t kMostBytesOfASample = 20'000;
constexpr const char* kMetadata = "metadata.yaml";
constexpr std::string_view kSettings =
    "title externalLink timeLimitMs memoryLimitMb tolerance ignore_case compare";

bool is_blank(std::string_view text) { return std::ranges::all_of(text, is_space); }

/// The text of the samples or the settings, which is empty where there are none.
PartJson json_or(const std::string& text, const PartJson& none) {
  const auto shallow = [](std::size_t depth) {
    if (depth > kDeepestPart) throw Refusal(400, "the part is nested too deeply");
  };
  return text.empty() ? none : parse_json(text, shallow);
}

/// A text box leaves out the last line end.
std::string as_a_file(const std::string& text) {
  return text.empty() || text.ends_with('\n') ? text : text + '\n';
}

std::vector<fs::path> paths_of(const std::vector<load::ProgramPart>& programs) {
  std::vector<fs::path> paths;
  paths.reserve(programs.size());
  for (const load::ProgramPart& program : programs) paths.push_back(program.source.path);
  return paths;
}

std::vector<fs::path> paths_of(const std::optional<load::ProgramPart>& program) {
  return program ? std::vector{program->source.path} : std::vector<fs::path>();
}

/// A page's word for its markup counts only where the text may not show it.
std::string extension_of_a_statement(const std::string& text, const std::string& markup) {
  const statement::Markup found =
      statement::markup_of(is_listed(markup, "md tex") ? "a." + markup : "", text);
  try {
    statement::read(text, found);
  } catch (const UserError& error) {
    throw UserError(tr("This cannot be read as a statement: {}", error.what()));
  }
  switch (found) {
    case statement::Markup::html: return ".html";
    case statement::Markup::markdown: return ".md";
    case statement::Markup::latex: return ".tex";
    case statement::Markup::plain: break;
  }
  return ".txt";
}

/// The other lines stay as the user wrote them.
std::string with_the_setting(const std::string& yaml, std::string_view key,
                             const std::string& value) {
  std::string kept;
  for (const std::string_view line : lines(yaml)) {
    // The rules of comparison may also stand under the key "upsolve".
    const bool may_be_nested = is_listed(key, "tolerance ignore_case compare");
    const std::size_t start =
        may_be_nested ? std::min(line.find_first_not_of(' '), line.size()) : 0;
    if (!line.substr(start).starts_with(fmt::format("{}:", key))) kept.append(line).push_back('\n');
  }
  if (is_blank(value)) return kept;
  // A string of JSON is one of YAML too.
  const bool is_plain =
      !is_listed(key, "title externalLink") &&
      value.find_first_not_of("0123456789.+-abcdefghijklmnopqrstuvwxyzE") == value.npos;
  return fmt::format("{}{}: {}\n", kept, key, is_plain ? value : load::json_string(value));
}

}  // namespace

std::string OwnPart::stamp() const { return text.empty() ? "" : run::CacheKey().add(text).hash(); }

OwnParts::OwnParts(fs::path folder) : folder_(std::move(folder)) {
  load::Parts parts = is_served(folder_) ? load::read_parts(folder_) : load::Parts();
  // A README that may be the statement is shown, but is not the page's to replace.
  const bool has_a_statement = parts.statement_file && !parts.statement_file->is_a_guess;
  add_files("statement", {has_a_statement ? parts.statement_file->path : ""});
  add_files("reference", paths_of(parts.references));
  add_files("format", {parts.format.value_or("")});
  std::ranges::move(parts.stray_inputs, std::back_inserter(parts.tests));
  add_samples(parts.tests);
  add_files("generator", paths_of(parts.generators));
  add_files("checker", paths_of(parts.checker));
  add_files("interactor", paths_of(parts.interactor));
  add_files("validator", paths_of(parts.validators));
  add_settings();
}

const OwnPart& OwnParts::at(const std::string& key) const {
  const auto part = std::ranges::find(all_, key, &OwnPart::key);
  if (part == all_.end()) throw Refusal(404, tr("The problem no longer has that part."));
  return *part;
}

/// The path from the folder to a file in it. None for any other path.
std::optional<fs::path> OwnParts::inside(const fs::path& path) const {
  if (path.empty()) return std::nullopt;
  fs::path inner = path.lexically_relative(fs::canonical(folder_));
  if (inner.empty() || *inner.begin() == ".." || !is_served(folder_ / inner) ||
      !is_regular_file(path))
    return std::nullopt;
  return inner;
}

std::string OwnParts::text_of(const fs::path& file) const {
  return is_served(folder_ / file) ? read_file(folder_ / file, run::kLargestSourceBytes) : "";
}

void OwnParts::add_files(const std::string& kind, const std::vector<fs::path>& paths) {
  int count = 0;
  for (const fs::path& path : paths) {
    const std::optional<fs::path> file = inside(path);
    if (!file) continue;
    const std::string extension = in_lower_case(file->extension());
    all_.push_back(
        {kind, ++count == 1 ? kind : fmt::format("{}-{}", kind, count), *file, text_of(*file),
         run::looks_like_program(*file) ? run::language_of({*file}) : extension.substr(1)});
  }
  if (count == 0) all_.push_back({kind, kind});
}

void OwnParts::add_samples(const std::vector<load::TestPart>& tests) {
  const auto is_small = [](const std::optional<fs::path>& file) {
    return !file || file_size(*file) <= kMostBytesOfASample;
  };
  PartJson shown = PartJson::array();
  for (const load::TestPart& test : tests) {
    const std::optional<fs::path> input = inside(test.input_file.value_or(""));
    if (!input || !is_small(test.input_file) || !is_small(test.answer_file) ||
        shown.size() == kMostSamples)
      continue;
    const fs::path answer =
        inside(test.answer_file.value_or("")).value_or(fs::path(*input).replace_extension(".out"));
    const auto as_shown = [&](const fs::path& file) {
      return load::manifest_text(folder_ / file, file, kMostBytesOfASample);
    };
    samples_.push_back({*input, answer});
    shown.push_back(
        {{"input", as_shown(*input)},
         {"output", test.answer_file && is_served(folder_ / answer) ? as_shown(answer) : ""}});
  }
  all_.push_back({"samples", "samples", "", shown.empty() ? "" : shown.dump()});
}

void OwnParts::add_settings() {
  const load::Setting metadata = is_served(folder_ / kMetadata)
                                     ? load::read_yaml(folder_ / kMetadata, kMetadata)
                                     : load::Setting();
  PartJson shown = PartJson::object();
  for (const std::string_view key : words(kSettings)) {
    const load::Setting& setting =
        metadata["upsolve"][key] ? metadata["upsolve"][key] : metadata[key];
    if (!setting.scalar.empty()) shown[std::string(key)] = setting.scalar;
  }
  all_.push_back({"settings", "settings", "", shown.empty() ? "" : shown.dump()});
}

std::vector<Change> OwnParts::changes_of_samples(const std::string& text) const {
  const PartJson old = json_or(at("samples").text, PartJson::array());
  const PartJson wanted = json_or(text, PartJson::array());
  if (wanted.size() > kMostSamples)
    throw UserError(tr("There may be {} samples at most.", kMostSamples));
  std::vector<Change> changes;
  int number = 0;
  const auto next_free = [&] {
    for (;;) {
      SampleFiles files{fmt::format("sample_{}.in", ++number),
                        fmt::format("sample_{}.out", number)};
      if (!exists(symlink_status(folder_ / files.input)) &&
          !exists(symlink_status(folder_ / files.answer)))
        return files;
    }
  };
  for (std::size_t place = 0; place < std::max(old.size(), wanted.size()); ++place) {
    const auto side = [&](const PartJson& list, const char* name) -> std::string {
      return place < list.size() ? list.at(place).at(name).get<std::string>() : "";
    };
    const bool is_kept = !is_blank(side(wanted, "input")) || !is_blank(side(wanted, "output"));
    if (!is_kept && place >= old.size()) continue;
    const SampleFiles files = place < old.size() ? samples_[place] : next_free();
    if (!is_kept || place >= old.size() || side(wanted, "input") != side(old, "input"))
      changes.push_back(
          {files.input, is_kept ? std::optional(as_a_file(side(wanted, "input"))) : std::nullopt});
    if (const std::string answer = side(wanted, "output"); answer != side(old, "output"))
      changes.push_back(
          {files.answer, is_blank(answer) ? std::nullopt : std::optional(as_a_file(answer))});
  }
  return changes;
}

std::vector<Change> OwnParts::changes_of_settings(const std::string& text) const {
  const PartJson old = json_or(at("settings").text, PartJson::object());
  const PartJson wanted = json_or(text, PartJson::object());
  const std::string bytes = text_of(kMetadata);
  std::string yaml = from_utf16(bytes).value_or(std::string(without_byte_order_mark(bytes)));
  for (const std::string_view key : words(kSettings)) {
    const std::string value = wanted.value(std::string(key), "");
    if (value != old.value(std::string(key), "")) yaml = with_the_setting(yaml, key, value);
  }
  // A manifest that cannot be read would shut the page out of the whole problem.
  const TemporaryFolder trial;
  write_file(trial.path() / kMetadata, yaml);
  try {
    load::read_parts(trial.path());
  } catch (const UserError& error) {
    throw UserError(run::replaced(error.what(), (trial.path() / "").string(), ""));
  }
  return {{kMetadata, yaml}};
}

fs::path OwnParts::name_for(const OwnPart& part, const std::string& text,
                            const std::string& language) const {
  const std::string stem = part.file.empty() ? part.kind : part.file.stem().string();
  if (part.kind == "statement") {
    const std::string extension = extension_of_a_statement(text, language);
    return part.file.extension() == extension ? part.file : fs::path("statement" + extension);
  }
  if (part.kind != "format")
    return !part.file.empty() && language == part.language
               ? part.file
               : fs::path(file_in_language(stem, language));
  try {
    // Such a path could name any file of the machine.
    for (const std::string& program : format::parse(text).programs) served(folder_ / program);
  } catch (const format::FormatError&) {
    // It is saved with its fault, which the page shows beside it.
  }
  return part.file.empty() ? "input.format" : part.file;
}

std::vector<Change> OwnParts::changes_for(const OwnPart& part, const std::string& text,
                                          const std::string& language) const {
  if (text.size() > run::kLargestSourceBytes)
    throw UserError(tr("A part may have {} MB at most.", run::kLargestSourceBytes >> 20));
  if (part.kind == "samples") return changes_of_samples(text);
  if (part.kind == "settings") return changes_of_settings(text);
  std::vector<Change> changes;
  const fs::path name = is_blank(text) ? "" : name_for(part, text, language);
  if (!name.empty()) {
    if (name != part.file && exists(symlink_status(folder_ / name)))
      throw UserError(tr("{} is in the way, and is not replaced.", (folder_ / name).string()));
    changes.push_back({name, text});
  }
  if (!part.file.empty() && name != part.file) changes.push_back({part.file, std::nullopt});
  return changes;
}

std::string file_in_language(const std::string& stem, const std::string& language) {
  const std::string extension = run::extension_of(language);
  if (extension.empty()) throw UserError("upsolve runs no language " + language);
  return stem + extension;
}

}  // namespace upsolve::serve
