#include "export/submission.hpp"

#include <algorithm>

#include "run/adapt/adapt.hpp"
#include "run/build/sources.hpp"
#include "run/portable.hpp"
#include "run/text_search.hpp"
#include "support/files.hpp"

namespace upsolve::packaging {
namespace {

namespace fs = std::filesystem;

/// A judge starts the class that the file is named after, and looks for it in no package.
Files as_a_class(run::WorkingCopy copy) {
  std::string& text = copy.source.bytes;
  std::string name = copy.entry;
  if (const std::size_t dot = name.rfind('.'); dot != name.npos) {
    const std::size_t start = text.find("package " + name.substr(0, dot));
    if (start == text.npos) return {};
    text.erase(start, text.find_first_of(";\n", start) + 1 - start);
    name.erase(0, dot + 1);
  }
  if (copy.language->id == "kotlin")
    return name == "MainKt" ? Files{{"Main.kt", std::move(text)}} : Files{};
  const bool another_is_public =
      copy.source.name != name + ".java" &&
      (copy.source.name != "Main.java" || run::mentions(text, "public class Main"));
  if (name.empty() || run::mentions(name, "$") || another_is_public) return {};
  return {{name + ".java", std::move(text)}};
}

/// The program with the files that it includes or imports, if those can lie beside it.
Files with_its_neighbours(const run::Source& reference, const run::Language& language,
                          const Files& alone) {
  const run::Portable program = run::portable(reference);
  if (program.files.size() == 1) return alone;
  Files files;
  for (const run::File& file : program.files) {
    const fs::path path = file.name;
    if (path.filename() == ".keep") continue;
    if (path.has_parent_path() && path.parent_path() != "headers") return {};
    const std::string name = path.filename();
    const auto names_it_as_a_library = [&](const run::File& other) {
      return run::mentions(other.bytes, '<' + name + '>');
    };
    if (std::ranges::any_of(program.files, names_it_as_a_library)) return {};
    files["solution/" + name] = path == language.source_name ? alone.begin()->second : file.bytes;
  }
  return files;
}

}  // namespace

Files as_a_submission(const run::Source& reference) {
  if (reference.command || !is_regular_file(reference.path)) return {};
  const run::Language* language = run::sources_of(reference).language;
  if (language == nullptr) return {};
  run::WorkingCopy copy = run::adapt(*language, {reference.path, read_file(reference.path)});
  if (language->id == "java" || language->id == "kotlin") return as_a_class(std::move(copy));

  std::string& text = copy.source.bytes;
  const bool has_headers = language->headers.includes_in != nullptr;
  // The answers were made with these defined, and ICPC tools define neither.
  for (const std::string macro : {"BOJ", "ONLINE_JUDGE"}) {
    const bool is_tested = run::mentions(text, "def " + macro) ||
                           run::mentions(text, "defined " + macro) ||
                           run::mentions(text, "defined(" + macro);
    if (has_headers && is_tested) text.insert(0, "#define " + macro + " 1\n");
  }
  if (language->id == "python2") text.insert(0, "#!/usr/bin/env python2\n");
  const std::string ending = fs::path(language->source_name).extension();
  const Files alone = {{"solution" + ending, std::move(text)}};
  const bool may_have_neighbours = has_headers || language->modules.imports_in != nullptr;
  return may_have_neighbours ? with_its_neighbours(reference, *language, alone) : alone;
}

}  // namespace upsolve::packaging
