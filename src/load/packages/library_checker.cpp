// Library Checker's folders. Their programs include a params.h that is made from info.toml, so the
// sources are copied to a scratch folder, where that header can lie beside them.

#include <fmt/format.h>

#include "load/judge_rules.hpp"
#include "load/packages/layouts.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"
#include "support/translation.hpp"

namespace upsolve::load {

namespace fs = std::filesystem;

namespace {

constexpr std::size_t kMostCopiedBytes = 32 << 20;
constexpr int kMostListedTests = 10'000;

std::string params_header(const Setting& params) {
  constexpr std::string_view kNameLetters =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_";
  std::string header;
  for (const Setting& param : params.children) {
    if (param.key.empty() || param.key.find_first_not_of(kNameLetters) != std::string::npos)
      param.refuse(tr("named with letters, digits and _ alone"));
    std::string value = param.text();
    if (param.kind == Setting::Kind::text) {
      if (value.find_first_of("\"\r\n") != std::string::npos)
        param.refuse(tr("one line with no quotes"));
      value = fmt::format("\"{}\"", value);
    } else if (value.find_first_not_of("-0123456789") == std::string::npos) {
      value.insert(0, "(long long)");
    }
    header += fmt::format("#define {} {}\n", param.key, value);
  }
  return header;
}

fs::path copy_sources(Folder& folder, const Setting& params) {
  if (!folder.parts.scratch) folder.parts.scratch = std::make_shared<TemporaryFolder>();
  fs::path copy = fs::canonical(folder.parts.scratch->path()) / "sources";
  fs::create_directory(copy);
  std::size_t bytes = 0;
  for (const fs::path& file : folder.walk("")) {
    const fs::path extension = file.extension();
    if (extension == ".in" || extension == ".out" || !file.has_extension()) continue;
    bytes += fs::file_size(folder.root() / file);
    if (bytes > kMostCopiedBytes) {
      throw UserError(tr("the sources in {} exceed the limit of {} MB", folder.name(""),
                         kMostCopiedBytes >> 20));
    }
    fs::create_directories((copy / file).parent_path());
    write_file(copy / file, read_file(folder.root() / file, kMostCopiedBytes));
  }
  write_file(copy / "params.h", params_header(params));
  return copy;
}

void add_listed_tests(Folder& folder, Folder& sources, const Setting& tests) {
  int total = 0;
  for (const Setting& test : tests.items()) {
    if (!test["name"] || !test["number"]) test.refuse(tr("a name and a number"));
    const fs::path path = fs::path("gen") / test["name"].text();
    const int count = static_cast<int>(*test["number"].number(kMostListedTests));
    total += count;
    if (total > kMostListedTests) tests.refuse(tr("at most 10,000 in all"));
    std::optional<ProgramPart> generator;
    if (path.extension() != ".in") {
      generator = sources.program(path);
      if (!generator) continue;
    }
    for (int index = 0; index < count; ++index) {
      TestPart made{.generator = generator, .bytes = TestPart::Bytes::unchanged};
      if (generator) {
        made.name = fmt::format("{} {}", generator->name, index);
        made.generator->arguments = {std::to_string(index)};
      } else {
        const fs::path file =
            path.parent_path() / fmt::format("{}_{:02}.in", path.stem().string(), index);
        made.name = folder.name(file);
        made.input_file = folder.file(file);
        if (!made.input_file) {
          folder.parts.warnings.push_back(model::message("part-is-missing", made.name));
          break;
        }
      }
      folder.parts.tests.push_back(std::move(made));
    }
  }
}

}  // namespace

void read_library_checker(Folder& folder) {
  const Setting info = read_toml(folder.root() / "info.toml", folder.name("info.toml"));
  if (!info["tests"]) refuse_manifest(info.file, tr("it has no [[tests]]"));
  Parts& parts = folder.parts;
  parts.is_package = true;
  parts.rules = rules_of_a_package();
  folder.refuse_unknown_rules(info, "timelimit checker");
  parts.title = info["title"].text();
  parts.seconds = info["timelimit"].seconds();
  parts.megabytes = 1024;
  parts.statement = folder.statement("task.md");

  Folder sources(copy_sources(folder, info["params"]), folder.name(""));
  if (const auto common = folder.library("common", "testlib.h"))
    sources.include_folders.push_back(*common);
  const auto named = [&](const char* key) {
    return info[key] ? info[key].text() : std::string(key) + ".cpp";
  };
  add_listed_tests(folder, sources, info["tests"]);
  sources.add_validator(named("verifier"));
  parts.checker = sources.judge(named("checker"));
  if (auto correct = sources.program("sol/correct.cpp"))
    parts.references.push_back(std::move(*correct));
  for (const Setting& solution : info["solutions"].items()) {
    const std::string& verdict = solution["expect"].text();
    if (verdict.empty() || verdict == "AC" || solution["function"].is_true()) continue;
    if (auto program = sources.runnable(fs::path("sol") / solution["name"].text()))
      parts.rejected.push_back(std::move(*program));
  }
  parts.validators = std::move(sources.parts.validators);
  parts.lacks_a_validator = sources.parts.lacks_a_validator;
  for (model::Message& warning : sources.parts.warnings)
    parts.warnings.push_back(std::move(warning));
}

}  // namespace upsolve::load
