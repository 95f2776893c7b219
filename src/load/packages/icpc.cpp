// ICPC problem packages, in the legacy and 2025-09 versions, with DOMjudge's additions.

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "load/packages/layouts.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

namespace upsolve::load {

namespace fs = std::filesystem;

namespace {

using Arguments = std::vector<std::string>;

constexpr std::size_t kMostIniBytes = 64 << 10;
constexpr std::size_t kMostSettingsBytes = 4 << 20;
constexpr std::size_t kMostArgumentBytes = 4 << 10;
constexpr double kWidestTolerance = 1e9;

/// What a test's settings, or those of the nearest group above it, pass to the validators.
struct GroupSettings {
  Arguments output;
  std::shared_ptr<const Setting> input = std::make_shared<Setting>();
};

Arguments limited_words(const Setting& setting) {
  Arguments all = setting.words();
  std::size_t bytes = 0;
  for (const std::string& word : all) bytes += word.size() + 8;
  if (bytes > kMostArgumentBytes) setting.refuse("shorter than 4 KB");
  return all;
}

class IcpcReader {
 public:
  explicit IcpcReader(Folder& folder)
      : folder_(folder), parts_(folder.parts), problem_(folder.yaml("problem.yaml")) {}

  void read() {
    read_version();
    describe();
    add_domjudge_settings();
    add_output_validator();
    add_input_validators(add_tests());
    add_submissions();
  }

 private:
  void read_version() {
    const Setting& version = problem_["problem_format_version"];
    legacy_ = !version || version.text().starts_with("legacy");
    if (!legacy_ && !version.text().starts_with("2025-09") &&
        !version.text().starts_with("2023-07"))
      version.refuse("legacy or 2025-09");
    folder_.may_be_python2 = legacy_;
    for (const char* key : {"type", "validation"})
      for (const std::string& word : problem_[key].words()) kinds_.insert(word);
    for (const char* kind : {"multi-pass", "submit-answer"}) {
      if (kinds_.contains(kind))
        throw UserError(fmt::format("{}: upsolve cannot judge a {} problem", problem_.file, kind));
    }
    if (problem_["constants"])
      parts_.warnings.push_back(model::message("setting-is-not-used", "constants", problem_.file));
    if (folder_.has_folder("include"))
      parts_.warnings.push_back(
          model::message("setting-is-not-used", "include/", folder_.name("")));
  }

  void describe() {
    parts_.is_package = true;
    const Setting& name = problem_["name"];
    if (name.kind != Setting::Kind::map) {
      parts_.title = name.text();
    } else if (!name.children.empty()) {
      parts_.title = (name["en"] ? name["en"] : name.children.front()).text();
    }
    if (problem_["source_url"]) parts_.url = problem_["source_url"].text();
    parts_.seconds = problem_["limits"]["time_limit"].seconds();
    parts_.megabytes = problem_["limits"]["memory"].megabytes().value_or(2048);
    for (const char* path : {"statement/problem.en.md", "problem_statement/problem.en.md"})
      if (parts_.statement.empty()) parts_.statement = folder_.statement(path);
  }

  void add_domjudge_settings() {
    if (const auto path = folder_.file(".timelimit"); path && !parts_.seconds) {
      const std::string name = folder_.name(".timelimit");
      parts_.seconds = plain_setting(name, "", manifest_text(*path, name, kMostIniBytes)).seconds();
    }
    const auto path = folder_.file("domjudge-problem.ini");
    if (!path) return;
    const std::string name = folder_.name("domjudge-problem.ini");
    const std::string text = manifest_text(*path, name, kMostIniBytes);
    for (const std::string_view line : lines(text)) {
      const std::size_t equals = line.find('=');
      if (equals == std::string_view::npos) continue;
      const std::string key = plain_setting(name, "", line.substr(0, equals)).scalar;
      std::string value = plain_setting(name, key, line.substr(equals + 1)).scalar;
      const bool quoted = value.starts_with('\'') || value.starts_with('"');
      value =
          quoted ? value.substr(1, value.find(value[0], 1) - 1) : value.substr(0, value.find(';'));
      if (key == "timelimit" && !parts_.seconds)
        parts_.seconds = plain_setting(name, key, value).seconds();
      if (key == "name" && parts_.title.empty()) parts_.title = value;
    }
  }

  std::vector<fs::path> programs_in(const fs::path& folder) {
    std::vector<fs::path> found = folder_.list(folder);
    std::erase_if(found, [&](const fs::path& path) {
      return !folder_.has_folder(path) && is_no_program(folder_.root() / path);
    });
    return found;
  }

  void add_output_validator() {
    const bool interactive = kinds_.contains("interactive");
    const bool demanded = interactive || kinds_.contains("custom");
    if (legacy_ && !demanded && folder_.file("problem.yaml")) return;
    std::vector<fs::path> found = programs_in("output_validators");
    if (fs::exists(fs::symlink_status(folder_.root() / "output_validator")))
      found = {"output_validator"};
    if (found.empty() && !demanded) return;
    if (found.empty()) found = {legacy_ ? "output_validators" : "output_validator"};
    // Some packages keep the program one folder further down.
    if (const auto inner = programs_in(found[0]); inner.size() == 1 && folder_.has_folder(inner[0]))
      found[0] = inner[0];
    ProgramPart judge = folder_.judge(found[0]);
    judge.convention = Convention::icpc;
    for (std::size_t other = 1; other < found.size(); ++other)
      parts_.warnings.push_back(
          model::message("part-has-a-rival", folder_.name(found[other]), judge.name));
    (interactive ? parts_.interactor : parts_.checker) = std::move(judge);
  }

  void override_from(const fs::path& path, GroupSettings& settings) {
    const auto file = folder_.file(path);
    if (!file) return;
    settings_bytes_ += fs::file_size(*file);
    const Setting yaml = folder_.yaml(path);
    if (settings_bytes_ > kMostSettingsBytes) {
      throw UserError(fmt::format("the settings in {} exceed the limit of {} MB",
                                  folder_.name("data"), kMostSettingsBytes >> 20));
    }
    for (const char* key : {"output_validator_flags", "output_validator_args"})
      if (yaml[key]) settings.output = limited_words(yaml[key]);
    for (const char* key : {"input_validator_flags", "input_validator_args"})
      if (yaml[key]) settings.input = std::make_shared<Setting>(yaml[key]);
    if (yaml["args"])
      parts_.warnings.push_back(model::message("setting-is-not-used", "args", yaml.file));
  }

  const GroupSettings& settings_of(const fs::path& group) {
    if (const auto known = groups_.find(group); known != groups_.end()) return known->second;
    GroupSettings settings = group == "data" ? GroupSettings{} : settings_of(group.parent_path());
    override_from(group / "testdata.yaml", settings);
    override_from(group / "test_group.yaml", settings);
    return groups_[group] = std::move(settings);
  }

  /// What the default output validator does with these flags.
  model::Comparison comparison_for(const Arguments& flags) const {
    model::Comparison comparison{.ignore_case = true};
    for (std::size_t at = 0; at < flags.size(); ++at) {
      const std::string& flag = flags[at];
      if (flag == "case_sensitive") {
        comparison.ignore_case = false;
      } else if (flag == "space_change_sensitive") {
        comparison.mode = model::Comparison::Mode::exact;
      } else if (flag == "float_tolerance" || flag == "float_absolute_tolerance" ||
                 flag == "float_relative_tolerance") {
        const Setting value{Setting::Kind::text, folder_.name(""), flag,
                            ++at < flags.size() ? flags[at] : ""};
        comparison.tolerance = std::max(comparison.tolerance, value.number(kWidestTolerance));
      } else {
        throw UserError(
            fmt::format("{}: the default output validator has no flag \"{}\"; correct it",
                        folder_.name(""), flag));
      }
    }
    return comparison;
  }

  /// New inputs are judged as the last test is, whose group usually has the full bounds. Returns
  /// that test's settings.
  GroupSettings add_tests() {
    std::vector<fs::path> files = folder_.walk("data/sample");
    for (fs::path& file : folder_.walk("data/secret")) files.push_back(std::move(file));
    const Arguments common = limited_words(problem_["validator_flags"]);
    const auto flags_for = [&](const GroupSettings& settings) {
      Arguments flags = common;
      flags.insert(flags.end(), settings.output.begin(), settings.output.end());
      return flags;
    };
    GroupSettings last = settings_of("data/secret");
    for (const fs::path& file : files) {
      if (file.extension() != ".in" || file.string().find(".files/") != std::string::npos) continue;
      last = settings_of(file.parent_path());
      override_from(fs::path(file).replace_extension(".yaml"), last);
      parts_.tests.push_back({.name = folder_.name(file),
                              .input_file = folder_.root() / file,
                              .answer_file = folder_.file(fs::path(file).replace_extension(".ans")),
                              .checker_arguments = flags_for(last)});
    }
    const Arguments usual = flags_for(last);
    std::optional<ProgramPart>& judge = parts_.interactor ? parts_.interactor : parts_.checker;
    if (judge) {
      judge->arguments = usual;
    } else {
      parts_.comparison = comparison_for(usual);
    }
    for (TestPart& test : parts_.tests) {
      const bool differs = test.checker_arguments != usual;
      if (differs && !judge) test.comparison = comparison_for(*test.checker_arguments);
      if (!differs || !judge) test.checker_arguments.reset();
    }
    return last;
  }

  /// The setting is for every validator, or is a map that names some.
  static Arguments arguments_for(const fs::path& validator, const Setting& setting) {
    if (setting.kind != Setting::Kind::map) return limited_words(setting);
    for (const fs::path& name : {validator.filename(), validator.stem()}) {
      if (setting["flags"] && setting["name"].text() == name)
        return limited_words(setting["flags"]);
      if (setting[name.string()]) return limited_words(setting[name.string()]);
    }
    return {};
  }

  void add_input_validators(const GroupSettings& settings) {
    for (const char* place : {"input_validators", "input_format_validators"}) {
      for (const fs::path& path : programs_in(place)) {
        const std::size_t before = parts_.validators.size();
        folder_.add_validator(path);
        if (parts_.validators.size() == before || path.extension() == ".ctd") continue;
        parts_.validators.back().convention = Convention::icpc;
        parts_.validators.back().arguments = arguments_for(path, *settings.input);
      }
    }
  }

  void add_submissions() {
    const std::vector<fs::path> accepted = programs_in("submissions/accepted");
    for (const fs::path& path : accepted)
      if (auto program = folder_.runnable(path)) parts_.references.push_back(std::move(*program));
    // One in another language is worth a warning only if there is no other.
    if (parts_.references.empty())
      for (const fs::path& path : accepted) folder_.program(path);
    std::ranges::stable_partition(parts_.references, [](const ProgramPart& program) {
      return is_c_or_cpp(program.source.path);
    });
    for (const char* verdict :
         {"wrong_answer", "run_time_error", "time_limit_exceeded", "rejected", "brute_force"}) {
      for (const fs::path& path : programs_in(fs::path("submissions") / verdict))
        if (auto program = folder_.runnable(path)) parts_.rejected.push_back(std::move(*program));
    }
  }

  Folder& folder_;
  Parts& parts_;
  Setting problem_;
  bool legacy_ = true;
  std::set<std::string> kinds_;
  std::map<fs::path, GroupSettings> groups_;
  std::size_t settings_bytes_ = 0;
};

}  // namespace

bool is_icpc_package(Folder& folder) {
  if (folder.file("problem.yaml") || folder.file("domjudge-problem.ini")) return true;
  std::error_code error;  // Asked directly, since `data` in any other folder needs no warning.
  return fs::exists(folder.root() / "data/secret", error) ||
         (fs::exists(folder.root() / "data/sample", error) && folder.has_folder("submissions"));
}

void read_icpc(Folder& folder) { IcpcReader(folder).read(); }

}  // namespace upsolve::load
