// ICPC problem packages, in the legacy and 2025-09 versions, with DOMjudge's additions.

#include <algorithm>
#include <map>

#include "load/judge_rules.hpp"
#include "load/packages/layouts.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"

namespace upsolve::load {

namespace fs = std::filesystem;

namespace {

using Arguments = std::vector<std::string>;

constexpr std::size_t kMostIniBytes = 64 << 10;
constexpr std::size_t kMostSettingsBytes = 4 << 20;
constexpr std::size_t kMostArgumentBytes = 4 << 10;
constexpr std::size_t kMostBytesOfValidatorData = 64 << 20;
constexpr double kWidestTolerance = 1e9;
constexpr double kLargestMultiplier = 1000;
constexpr std::int64_t kUsualMegabytes = 2048;
constexpr std::string_view kLimits =
    "time_limit time_multiplier time_multipliers time_resolution time_safety_margin memory output "
    "code compilation_time compilation_memory validation_time validation_memory validation_output "
    "validation_passes";
constexpr std::string_view kKeysOfAGroup =
    "args input_validator_flags input_validator_args output_validator_flags output_validator_args "
    "grader_flags static_validator_args static_validation_score input_visualizer_args "
    "output_visualizer_args";

/// What a test's settings, or those of the nearest group above it, pass to the programs.
struct GroupSettings {
  Arguments solution;
  Arguments output;
  std::shared_ptr<const Setting> input = std::make_shared<Setting>();
};

Arguments limited_words(const Setting& setting) {
  Arguments all = setting.words();
  std::size_t bytes = 0;
  for (const std::string& word : all) bytes += word.size() + 8;
  if (bytes > kMostArgumentBytes) setting.refuse(tr("shorter than 4 KB"));
  return all;
}

/// The specification has a judge ignore a file or a folder with any other name.
bool has_allowed_names(const fs::path& path) {
  return std::ranges::all_of(path, [](const fs::path& name) {
    return !name.string().starts_with('-') &&
           in_lower_case(name).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_.-") ==
               std::string::npos;
  });
}

class IcpcReader {
 public:
  explicit IcpcReader(Folder& folder)
      : folder_(folder), parts_(folder.parts), problem_(folder.yaml("problem.yaml")) {}

  void read() {
    read_version();
    describe();
    read_limits();
    add_output_validator();
    refuse_unsupported_rules();
    add_domjudge_settings();
    if (parts_.seconds) parts_.rules.derived_time.reset();
    add_input_validators();
    add_tests();
    add_submissions();
  }

 private:
  void read_version() {
    const Setting& version = problem_["problem_format_version"];
    legacy_ = !version || version.text().starts_with("legacy");
    if (!legacy_ && !version.text().starts_with("2025-09") &&
        !version.text().starts_with("2023-07") && version.text() != "draft")
      version.refuse(tr("legacy or 2025-09"));
    folder_.may_be_python2 = legacy_;
    for (const char* key : {"type", "validation"})
      for (const std::string& word : problem_[key].words()) kinds_.insert(word);
  }

  void refuse_unsupported_rules() {
    folder_.refuse_unknown_rules(problem_, "limits validation validator_flags");
    for (const std::string& kind : kinds_) {
      if (!is_listed(kind, "pass-fail scoring interactive default custom"))
        folder_.refuse_rule(kind, problem_.file);
    }
    if (!problem_["constants"].children.empty()) folder_.refuse_rule("constants", problem_.file);
    if (problem_["languages"] && problem_["languages"].words() != Arguments{"all"})
      folder_.refuse_rule("languages", problem_.file);
    for (const char* name : {"include/", "static_validator/"})
      if (!folder_.list(name).empty()) folder_.refuse_rule(name, folder_.name(""));
    // The newer version has no key that says whether the validator gives scores.
    if (!legacy_ && kinds_.contains("scoring") && judge() &&
        folder_.mentions(judge()->source.path.lexically_relative(folder_.root()), "score"))
      folder_.refuse_rule("score", judge()->name);
  }

  std::optional<ProgramPart>& judge() {
    return kinds_.contains("interactive") ? parts_.interactor : parts_.checker;
  }

  void read_limits() {
    const Setting& limits = problem_["limits"];
    parts_.seconds = limits["time_limit"].seconds();
    parts_.megabytes = limits["memory"].megabytes().value_or(kUsualMegabytes);
    model::JudgeRules& rules = parts_.rules = rules_of_a_package();
    const Setting& multiplier =
        legacy_ ? limits["time_multiplier"] : limits["time_multipliers"]["ac_to_time_limit"];
    rules.derived_time = {multiplier.number(kLargestMultiplier).value_or(legacy_ ? 5 : 2),
                          limits["time_resolution"].seconds().value_or(1)};
    rules.output_megabytes = limits["output"].megabytes();
    rules.source_kilobytes = limits["code"].megabytes();
    rules.checker_seconds =
        std::max(rules.checker_seconds, limits["validation_time"].seconds().value_or(0));
    rules.helper_megabytes =
        std::max(kUsualMegabytes, limits["validation_memory"].megabytes().value_or(0));
    for (const Setting& limit : limits.children)
      if (!is_listed(limit.key, kLimits)) folder_.refuse_rule(limit.key, problem_.file);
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
    Setting settings{.file = name};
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
      if (!value.empty()) settings.children.push_back({.key = key});
    }
    // These name programs on the judge's server, unless the package has its own.
    folder_.refuse_unknown_rules(settings,
                                 judge() ? "timelimit special_compare special_run" : "timelimit");
  }

  std::vector<fs::path> programs_in(const fs::path& folder) {
    std::vector<fs::path> found = folder_.list(folder);
    std::erase_if(found, [&](const fs::path& path) {
      return (!folder_.has_folder(path) && is_no_program(folder_.root() / path)) ||
             is_ignored(path);
    });
    return found;
  }

  /// DOMjudge's own packages, which have no problem.yaml, may use any name.
  bool is_ignored(const fs::path& path) {
    if (has_allowed_names(path) || !folder_.file("problem.yaml")) return false;
    if (ignored_.insert(path).second)
      parts_.warnings.push_back(model::message("name-is-not-allowed", folder_.name(path)));
    return true;
  }

  void add_output_validator() {
    const bool demanded = kinds_.contains("interactive") || kinds_.contains("custom");
    if (legacy_ && !demanded && folder_.file("problem.yaml")) return;
    std::vector<fs::path> found = programs_in("output_validators");
    if (fs::exists(fs::symlink_status(folder_.root() / "output_validator")))
      found = {"output_validator"};
    if (found.empty() && !demanded) return;
    if (found.empty()) found = {legacy_ ? "output_validators" : "output_validator"};
    // Some packages keep the program one folder further down.
    if (const auto inner = programs_in(found[0]); inner.size() == 1 && folder_.has_folder(inner[0]))
      found[0] = inner[0];
    judge() = folder_.judge(found[0]);
    judge()->convention = Convention::icpc;
    for (std::size_t other = 1; other < found.size(); ++other)
      parts_.warnings.push_back(
          model::message("part-has-a-rival", folder_.name(found[other]), judge()->name));
  }

  void override_from(const fs::path& path, GroupSettings& settings) {
    const Setting yaml = folder_.yaml(path);
    if (!yaml) return;
    settings_bytes_ += fs::file_size(folder_.root() / path);
    if (settings_bytes_ > kMostSettingsBytes) {
      throw UserError(tr("the settings in {} exceed the limit of {} MB", folder_.name("data"),
                         kMostSettingsBytes >> 20));
    }
    for (const char* key : {"output_validator_flags", "output_validator_args"}) {
      const Setting& given = yaml[key];
      if (given)
        settings.output = limited_words(given.kind == Setting::Kind::map ? given["flags"] : given);
    }
    for (const char* key : {"input_validator_flags", "input_validator_args"})
      if (yaml[key]) settings.input = std::make_shared<Setting>(yaml[key]);
    if (yaml["args"]) settings.solution = limited_words(yaml["args"]);
    folder_.refuse_unknown_rules(yaml, kKeysOfAGroup);
    if (yaml["grading"].text() == "custom") folder_.refuse_rule("grading: custom", yaml.file);
    // With this flag a group gets its full score though some of its tests fail.
    if (std::ranges::count(yaml["grader_flags"].words(), "max") > 0)
      folder_.refuse_rule("grader_flags: max", yaml.file);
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
        // A constant has no value here, and the package is refused for having any.
        const double error =
            !problem_["constants"].children.empty() ? 0 : *value.number(kWidestTolerance);
        if (!comparison.tolerance) comparison.tolerance = 0;
        if (flag != "float_relative_tolerance") comparison.tolerance->absolute = error;
        if (flag != "float_absolute_tolerance") comparison.tolerance->relative = error;
      } else {
        throw UserError(tr("{}: the default output validator has no flag \"{}\"; correct it",
                           folder_.name(""), flag));
      }
    }
    return comparison;
  }

  model::TestGroup group_with(const GroupSettings& settings) {
    Arguments flags = limited_words(problem_["validator_flags"]);
    flags.insert(flags.end(), settings.output.begin(), settings.output.end());
    model::TestGroup group;
    if (judge()) {
      group.checker_arguments = std::move(flags);
    } else {
      group.comparison = comparison_for(flags);
    }
    for (const auto& [name, path] : validator_paths_)
      group.validator_arguments[name] = arguments_for(path, *settings.input);
    return group;
  }

  void add_test(const fs::path& input) {
    const auto beside = [&](const char* extension) {
      return fs::path(input).replace_extension(extension);
    };
    GroupSettings settings = settings_of(input.parent_path());
    override_from(beside(".yaml"), settings);
    TestPart test{.name = folder_.name(input),
                  .input_file = folder_.root() / input,
                  .answer_file = folder_.file(beside(".ans")),
                  .bytes = TestPart::Bytes::unchanged,
                  .group = group_with(settings),
                  .arguments = settings.solution};
    test.group.is_sample = is_inside(input, "data/sample");
    for (const fs::path& path : folder_.list(beside(".files"))) {
      if (const auto file = folder_.file(path)) {
        test.files.push_back(*file);
      } else {
        folder_.refuse_rule(path.filename().string() + '/', folder_.name(beside(".files")));
      }
    }
    parts_.tests.push_back(std::move(test));
  }

  /// The last test's group usually has the full bounds, so it gives the problem's own rules.
  void add_tests() {
    for (const char* folder : {"data/sample", "data/secret"}) {
      for (const fs::path& file : folder_.walk(folder)) {
        if (file.extension() == ".in" && file.string().find(".files/") == std::string::npos &&
            !is_ignored(file))
          add_test(file);
      }
    }
    model::TestGroup last =
        parts_.tests.empty() ? group_with(settings_of("data/secret")) : parts_.tests.back().group;
    if (last.comparison) parts_.rules.comparison = *last.comparison;
    if (judge()) judge()->arguments = *last.checker_arguments;
    for (ProgramPart& validator : parts_.validators)
      validator.arguments = last.validator_arguments[validator.name];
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

  void add_input_validators() {
    for (const char* place : {"input_validators", "input_format_validators"}) {
      for (const fs::path& path : programs_in(place)) {
        const std::size_t before = parts_.validators.size();
        folder_.add_validator(path);
        if (parts_.validators.size() == before || path.extension() == ".ctd") continue;
        ProgramPart& validator = parts_.validators.back();
        validator.convention = Convention::icpc;
        validator_paths_[validator.name] = path;
        // Its data is in its working folder.
        for (const fs::path& file : folder_.list(path)) {
          if (!folder_.file(file) || run::looks_like_program(file) ||
              is_listed(file.extension().string(), ".h .hpp"))
            continue;
          validator.source.working_files.own.push_back(
              {file.filename(), read_file(folder_.root() / file, kMostBytesOfValidatorData)});
        }
      }
    }
  }

  void add_submissions() {
    const std::vector<fs::path> accepted = programs_in("submissions/accepted");
    for (const fs::path& path : accepted) {
      const std::optional<ProgramPart> program = folder_.runnable(path);
      if (program) parts_.references.push_back(*program);
      parts_.timed_solutions.push_back(program);
    }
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
  std::map<std::string, fs::path> validator_paths_;  ///< By the names of those with arguments.
  std::set<fs::path> ignored_;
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
