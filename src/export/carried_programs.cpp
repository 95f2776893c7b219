#include "export/carried_programs.hpp"

#include <fmt/core.h>

#include "run/portable.hpp"
#include "support/shell_quoting.hpp"

namespace upsolve::packaging {
namespace {

// In each script, {0} starts the program and {1} stands for its own arguments.

constexpr std::string_view kTestlibAsOutputValidator = R"(cat >"$3/solution.out"
{0} "$1" "$3/solution.out" "$2" {1} >"$3/judgemessage.txt" 2>&1
case $? in
  0) grep -q '^partially correct' "$3/judgemessage.txt" && exit 43; exit 42 ;;
  1 | 2 | 4 | 7 | 8) exit 43 ;;
  *) exit 1 ;;
esac
)";
constexpr std::string_view kIcpcAsOutputValidator = "exec {0} \"$1\" \"$2\" \"$3\" {1}\n";
constexpr std::string_view kTestlibAsInputValidator = "{0} {1} && exit 42\nexit 43\n";
constexpr std::string_view kIcpcAsInputValidator = "exec {0} {1}\n";
constexpr std::string_view kTestlibAsOjJudge = "exec {0} \"$1\" \"$2\" \"$3\" {1}\n";
constexpr std::string_view kIcpcAsOjJudge = R"(feedback=$(mktemp -d)
trap 'rm -r "$feedback"' EXIT
{0} "$1" "$3" "$feedback/" {1} <"$2"
[ $? = 42 ]
)";

void carry(const load::ProgramPart& part, std::string_view from_testlib, std::string_view from_icpc,
           const std::string& folder, Files& files) {
  run::Portable program = run::portable(part.source);
  for (run::File& file : program.files) files[folder + '/' + file.name] = std::move(file.bytes);
  files[folder + "/build"] = fmt::format("#!/bin/sh\ncd \"$(dirname \"$0\")\" || exit\n{}\n",
                                         shell_command(program.build));
  const std::string start =
      fmt::format("{}{}\"$(dirname \"$0\")\"/{}", shell_command(program.interpreter),
                  program.interpreter.empty() ? "" : " ", shell_word(program.entry));
  const bool is_icpc = part.convention == load::Convention::icpc;
  files[folder + "/run"] =
      "#!/bin/sh\n" + fmt::format(fmt::runtime(is_icpc ? from_icpc : from_testlib), start,
                                  shell_command(part.arguments));
}

}  // namespace

void carry_as_output_validator(const load::ProgramPart& checker, const std::string& folder,
                               Files& files) {
  carry(checker, kTestlibAsOutputValidator, kIcpcAsOutputValidator, folder, files);
}

void carry_as_input_validator(const load::ProgramPart& validator, const std::string& folder,
                              Files& files) {
  carry(validator, kTestlibAsInputValidator, kIcpcAsInputValidator, folder, files);
}

void carry_as_oj_judge(const load::ProgramPart& checker, const std::string& folder, Files& files) {
  carry(checker, kTestlibAsOjJudge, kIcpcAsOjJudge, folder, files);
}

}  // namespace upsolve::packaging
