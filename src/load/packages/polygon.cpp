// Polygon packages, whose problem.xml names every part.

#include <fmt/format.h>
#include <pugixml.hpp>

#include <algorithm>
#include <map>

#include "load/judge_rules.hpp"
#include "load/packages/layouts.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"

namespace upsolve::load {

namespace fs = std::filesystem;

namespace {

constexpr std::size_t kMostXmlBytes = 1 << 20;

/// The standard checkers that accept just what a comparison does, which saves their build.
std::optional<model::Comparison> comparison_like(std::string_view checker) {
  if (checker == "std::wcmp.cpp" || checker == "std::ncmp.cpp" || checker == "std::hcmp.cpp")
    return model::Comparison{};
  if (checker == "std::yesno.cpp" || checker == "std::nyesno.cpp")
    return model::Comparison{.ignore_case = true};
  return std::nullopt;
}

fs::path source_of(pugi::xml_node program) {
  return program.child("source").attribute("path").value();
}

/// Fills in a pattern such as tests/%02d.a.
fs::path numbered_path(const Setting& pattern, int number) {
  const std::string& text = pattern.text();
  const std::size_t start = text.find('%');
  const std::size_t end = text.find('d', start);
  const std::string width =
      end == std::string::npos ? "?" : text.substr(start + 1, end - start - 1);
  const bool padded = width.size() == 2 && width[0] == '0' && width[1] >= '1' && width[1] <= '9';
  if ((!padded && !width.empty()) || text.size() > 200) pattern.refuse(tr("like tests/%02d"));
  return fmt::format("{}{:0{}}{}", text.substr(0, start), number, padded ? width[1] - '0' : 1,
                     text.substr(end + 1));
}

class PolygonReader {
 public:
  PolygonReader(Folder& folder, pugi::xml_node problem)
      : folder_(folder), parts_(folder.parts), problem_(problem) {}

  void read() {
    parts_.is_package = true;
    parts_.rules = rules_of_a_package();
    const pugi::xml_node names = problem_.child("names");
    const pugi::xml_node english = names.find_child_by_attribute("language", "english");
    parts_.title = (english.empty() ? names.first_child() : english).attribute("value").value();
    if (parts_.title.empty()) parts_.title = problem_.attribute("short-name").value();
    parts_.url = problem_.attribute("url").value();
    if (folder_.has_folder("files")) folder_.include_folders.push_back(folder_.root() / "files");

    const pugi::xml_node judging = problem_.child("judging");
    read_rules(judging);
    pugi::xml_node testset = judging.find_child_by_attribute("testset", "name", "tests");
    if (testset.empty()) testset = judging.child("testset");
    parts_.seconds = setting(testset, "time-limit").seconds(1000);
    parts_.megabytes = setting(testset, "memory-limit").megabytes(1 << 20);
    add_assets(problem_.child("assets"));
    add_tests(testset);
  }

 private:
  Setting setting(pugi::xml_node parent, const char* key) const {
    return plain_setting(folder_.name("problem.xml"), key, parent.child_value(key));
  }

  void read_rules(pugi::xml_node judging) {
    const std::string manifest = folder_.name("problem.xml");
    const auto file = [&](const char* key) {
      return plain_setting(manifest, key, judging.attribute(key).value()).file_name();
    };
    if (problem_.child("assets").child("interactor").empty()) {
      parts_.rules.input_file = file("input-file");
      parts_.rules.output_file = file("output-file");
    }
    if (judging.attribute("run-count").as_int(1) > 1) folder_.refuse_rule("run-count", manifest);
    // A resource that is built or run with each solution is a grader.
    for (const pugi::xml_node resource : problem_.child("files").child("resources")) {
      if (!resource.child("assets").find_child_by_attribute("name", "solution").empty())
        folder_.refuse_rule(resource.attribute("path").value(), manifest);
    }
  }

  /// The extension does not tell Python 2 from Python 3, but the type does.
  void set_language(ProgramPart& program) const {
    const pugi::xml_node source = problem_.find_node([&](pugi::xml_node node) {
      return std::string_view(node.name()) == "source" &&
             folder_.name(node.attribute("path").value()) == program.name;
    });
    if (is_listed(source.attribute("type").value(), "python.2 python.pypy2"))
      program.source.language = "python2";
  }

  std::optional<ProgramPart> generator_for(std::string_view command) {
    const std::vector<std::string_view> all = words(command);
    if (all.empty()) return std::nullopt;
    const auto source = executables_.find(std::string(all[0]));
    if (source == executables_.end()) return std::nullopt;
    const auto [known, is_new] = generators_.try_emplace(source->second);
    if (is_new) {
      known->second = folder_.program(source->second);
      if (known->second) set_language(*known->second);
    }
    std::optional<ProgramPart> generator = known->second;
    if (generator) generator->arguments.assign(all.begin() + 1, all.end());
    return generator;
  }

  void add_tests(pugi::xml_node testset) {
    for (const pugi::xml_node executable : problem_.child("files").child("executables"))
      executables_[source_of(executable).stem()] = source_of(executable);
    const Setting inputs = setting(testset, "input-path-pattern");
    const Setting answers = setting(testset, "answer-path-pattern");
    std::vector<std::string> missing;
    int number = 0;
    for (const pugi::xml_node test : testset.child("tests").children("test")) {
      enforce_manifest_limits(inputs.file, 0, ++number);
      const fs::path path = numbered_path(inputs, number);
      TestPart made{.name = folder_.name(path),
                    .input_file = folder_.file(path),
                    .bytes = TestPart::Bytes::without_crlf};
      if (checker_reads_groups_) {
        std::vector<std::string> arguments = {"--testset", testset.attribute("name").value()};
        if (const pugi::xml_attribute group = test.attribute("group"); !group.empty())
          arguments.insert(arguments.end(), {"--group", group.value()});
        made.group.checker_arguments = std::move(arguments);
      }
      // With from-file, one command writes several tests to files of its own.
      if (!made.input_file && test.attribute("from-file").empty())
        made.generator = generator_for(test.attribute("cmd").value());
      if (answers) made.answer_file = folder_.file(numbered_path(answers, number));
      if (made.input_file || made.generator) {
        parts_.tests.push_back(std::move(made));
      } else {
        missing.push_back(made.name);
      }
    }
    if (!missing.empty())
      parts_.warnings.push_back(model::message("tests-are-missing", missing.size(), missing[0]));
  }

  void add_assets(pugi::xml_node assets) {
    for (const pugi::xml_node validator : assets.child("validators").children("validator"))
      folder_.add_validator(source_of(validator));
    if (const pugi::xml_node interactor = assets.child("interactor"); !interactor.empty())
      parts_.interactor = folder_.judge(source_of(interactor));
    if (const pugi::xml_node checker = assets.child("checker"); !checker.empty()) {
      const auto comparison = comparison_like(checker.attribute("name").value());
      if (comparison && !parts_.interactor) {
        parts_.rules.comparison = *comparison;
      } else {
        parts_.checker = folder_.judge(source_of(checker));
        // An older testlib.h fails on these options, so only a checker that asks gets them.
        for (const char* sign : {"group()", "testset()", "--group", "--testset"})
          checker_reads_groups_ |= folder_.mentions(source_of(checker), sign);
      }
    }
    for (const pugi::xml_node solution : assets.child("solutions").children("solution")) {
      const std::string_view tag = solution.attribute("tag").value();
      const fs::path path = source_of(solution);
      std::optional<ProgramPart> program =
          tag == "main" ? folder_.program(path) : folder_.runnable(path);
      if (!program || tag.ends_with("-or-accepted") || tag == "do-not-run") continue;
      std::vector<ProgramPart>& list =
          tag == "main" || tag == "accepted" ? parts_.references : parts_.rejected;
      list.insert(tag == "main" ? list.begin() : list.end(), std::move(*program));
    }
    for (auto* programs : {&parts_.validators, &parts_.references, &parts_.rejected})
      for (ProgramPart& program : *programs) set_language(program);
    for (auto* judge : {&parts_.checker, &parts_.interactor})
      if (*judge) set_language(**judge);
  }

  Folder& folder_;
  Parts& parts_;
  pugi::xml_node problem_;
  bool checker_reads_groups_ = false;
  std::map<std::string, fs::path> executables_;
  std::map<fs::path, std::optional<ProgramPart>> generators_;
};

}  // namespace

void read_polygon(Folder& folder) {
  const std::string name = folder.name("problem.xml");
  const std::string text = manifest_text(folder.root() / "problem.xml", name, kMostXmlBytes);
  pugi::xml_document document;
  const pugi::xml_parse_result result = document.load_string(text.c_str());
  if (!result) {
    const auto line = std::ranges::count(text.substr(0, result.offset), '\n') + 1;
    refuse_manifest(name, tr("line {}: {}", line, result.description()));
  }
  if (document.child("problem").child("judging").empty())
    refuse_manifest(name, tr("it has no <problem> with <judging>"));
  PolygonReader(folder, document.child("problem")).read();
}

}  // namespace upsolve::load
