#include "export/carried_programs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <set>

#include "packaging/embedded.hpp"
#include "run/languages/language.hpp"
#include "run/portable.hpp"
#include "support/errors.hpp"
#include "support/shell_quoting.hpp"

namespace upsolve::packaging {
namespace {

namespace fs = std::filesystem;

// A `run` script defines `program`, and for a checker `validate`. It ends with one of these.

constexpr std::string_view kAsOutputValidator = "validate \"$1\" \"$2\" \"$3\"\n";
constexpr std::string_view kAsOjJudge = R"(feedback=$(mktemp -d)
trap 'rm -r "$feedback"' EXIT
validate "$1" "$3" "$feedback/" <"$2"
[ $? = 42 ]
)";

/// The script's function `validate`, which is called as an ICPC output validator is.
std::string validate_function(load::Convention convention) {
  if (convention == load::Convention::icpc) return "validate() { program \"$@\"; }\n";
  constexpr std::string_view kTrimming =
      R"sh(printf %s "$(LC_ALL=C tr '\0' '?' | LC_ALL=C sed 's/[[:space:]]*$//')")sh";
  return fmt::format("prepare() {{ {}; }}\n\n{}\n",
                     convention == load::Convention::testcase_ac ? kTrimming : "cat",
                     embedded("programs/testlib_checker.sh"));
}

/// A validator may have been built with our stand-in, which is of no use outside upsolve.
run::Portable with_its_testlib(const load::ProgramPart& part) {
  run::Portable program = run::portable(part.source);
  const auto is_testlib = [](const fs::path& name) { return name.filename() == "testlib.h"; };
  if (program.build.empty() || std::ranges::any_of(program.files, is_testlib, &run::File::name))
    return program;
  for (const run::File& file : program.files) {
    if (std::ranges::any_of(run::language_of_id("cpp")->headers.includes_in(file.bytes), is_testlib,
                            &run::Include::name)) {
      throw UserError(fmt::format(
          "the package cannot carry {} without testlib.h; run `upsolve collection add testlib`, "
          "or name the folder that has it with -I",
          part.name));
    }
  }
  return program;
}

/// DOMjudge flattens a program's folder. So the files lie side by side, and where the program needs
/// folders, `build` makes them again under "tree".
void carry(run::Portable program, std::span<const std::string> arguments, std::string_view ending,
           const std::string& folder, Files& files) {
  const bool has_folders = std::ranges::any_of(
      program.files, [](const fs::path& name) { return name.has_parent_path(); }, &run::File::name);
  const fs::path root = has_folders ? "tree" : "";
  std::string build = "#!/bin/sh\nset -e\ncd \"$(dirname \"$0\")\"\n";
  std::set<fs::path> made;
  std::set<std::string> taken = {"build", "run", "tree"};
  for (run::File& file : program.files) {
    const fs::path path = root / file.name;
    if (has_folders && made.insert(path.parent_path()).second)
      build += fmt::format("mkdir -p {}\n", shell_word(path.parent_path().string()));
    std::string name = path.filename();
    if (name == ".keep") continue;
    // In a package, a name starts with a letter or a digit.
    while (has_folders && (std::isalnum(name.front() & 0xFF) == 0 || !taken.insert(name).second))
      name.insert(0, "x");
    if (has_folders)
      build += fmt::format("cp {} {}\n", shell_word(name), shell_word(path.string()));
    files[fmt::format("{}/{}", folder, name)] = std::move(file.bytes);
  }
  if (!program.build.empty())
    build += fmt::format("{}{}\n", has_folders ? "cd tree\n" : "", shell_command(program.build));
  files[folder + "/build"] = std::move(build);
  files[folder + "/run"] =
      fmt::format("#!/bin/sh\nprogram() {{ {}{}\"$(dirname \"$0\")\"/{} \"$@\" {}; }}\n{}",
                  shell_command(program.interpreter), program.interpreter.empty() ? "" : " ",
                  shell_word((root / program.entry).string()), shell_command(arguments), ending);
}

}  // namespace

void carry_as_output_validator(const load::ProgramPart& checker, const std::string& folder,
                               Files& files) {
  carry(with_its_testlib(checker), checker.arguments,
        validate_function(checker.convention).append(kAsOutputValidator), folder, files);
}

void carry_as_input_validator(const load::ProgramPart& validator, const std::string& folder,
                              Files& files) {
  const bool is_icpc = validator.convention == load::Convention::icpc;
  carry(with_its_testlib(validator), validator.arguments,
        is_icpc ? "program\n" : "program && exit 42\nexit 43\n", folder, files);
}

void carry_as_oj_judge(const load::ProgramPart& checker, const std::string& folder, Files& files) {
  carry(with_its_testlib(checker), checker.arguments,
        validate_function(checker.convention).append(kAsOjJudge), folder, files);
}

void carry_comparison(std::span<const std::string> arguments, const std::string& folder,
                      Files& files) {
  carry({.files = {{"compare.py", std::string(embedded("programs/compare.py"))}},
         .interpreter = {"python3"},
         .entry = "compare.py"},
        arguments, "program \"$1\" \"$2\" \"$3\"\n", folder, files);
}

}  // namespace upsolve::packaging
