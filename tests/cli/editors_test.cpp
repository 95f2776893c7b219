// What editors, shells and scripts get: places, completion, the manual page and JSON.

#include <nlohmann/json.hpp>

#include "cli/shell_fixture.hpp"
#include "support/shell_quoting.hpp"
#include "support/text.hpp"

namespace upsolve::cli {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

class Editors : public ShellTest {
 protected:
  static constexpr const char* kRecipes = UPSOLVE_SOURCE_DIR "/examples/editors/";

  void SetUp() override {
    put("my src/p.format", "n: 1..9\n");
    put("my src/brute.py", "print(2 * int(input()))\n");
    put("my src/a.py", "n = int(input())\nif n > 0:\n    print(3 * n)\n");
  }

  /// Where :make leaves the cursor, and how many places it lists.
  std::string place_in_vim(const std::string& file) const {
    put("vim/compiler/upsolve.vim", read_file(std::string(kRecipes) + "upsolve.vim"));
    put("steps.vim",
        "set rtp+=vim\ncompiler upsolve\nsilent make --diagnose 30 'my src'\n"
        "call writefile([expand('%') . ':' . line('.') . ':' . col('.') . ' of ' . "
        "len(filter(getqflist(), 'v:val.valid'))], 'place')\nqa!\n");
    shell("vim -Nu NONE -i NONE -es -S steps.vim " + shell_word(file));
    return get("place");
  }

  nlohmann::json json_of(const std::string& line) const {
    return nlohmann::json::parse(shell(line).output);
  }
};

TEST_F(Editors, VimJumpsToTheFaultyLine) {
  EXPECT_EQ(place_in_vim("my src/a.py"), "my src/a.py:3:5 of 1\n");
}

TEST_F(Editors, VimJumpsToACompileErrorAndToAnErrorInAFormat) {
  put("my src/b.c", "int main(void) {\n  return missing;\n}\n");
  EXPECT_THAT(place_in_vim("my src/b.c"), StartsWith("my src/b.c:2:10 "));
  put("my src/p.format", "n: 1..9\nm: 1..k\n");
  EXPECT_EQ(place_in_vim("my src/a.py"), "my src/p.format:2:7 of 1\n");
}

TEST_F(Editors, TheTaskOfVsCodeMatchesTheFaultyLineAlone) {
  const auto task =
      nlohmann::json::parse(read_file(std::string(kRecipes) + "tasks.json"))["tasks"][0];
  put("match.js",
      "for (const line of require('fs').readFileSync(0, 'utf8').split('\\n'))\n"
      "  for (const part of line.match(process.argv[2])?.slice(1) ?? []) console.log(part);\n");
  EXPECT_EQ(shell("cd 'my src' && upsolve check a.py --diagnose 30 | node ../match.js " +
                  shell_word(task["problemMatcher"]["pattern"]["regexp"].get<std::string>()))
                .output,
            "a.py\n3\n5\nprint(3 * n)\n");
}

TEST_F(Editors, AReportIsShortUnlessItIsVerbose) {
  const std::string brief = shell("upsolve check 'my src/a.py'").output;
  const std::string verbose = shell("upsolve check 'my src/a.py' --verbose").output;
  for (const char* bookkeeping :
       {"Used:", "Drawn:", "Repeat:", "n: 1..9", "seed 1", "reference may"}) {
    EXPECT_THAT(brief, Not(HasSubstr(bookkeeping)));
    EXPECT_THAT(verbose, HasSubstr(bookkeeping));
  }
  EXPECT_THAT(lines(brief).back(), StartsWith("Next: "));
}

TEST_F(Editors, BashCompletesCommandsFlagsAndValuesAndLeavesFilesToTheShell) {
  const auto offered = [&](const std::string& line) {
    return shell(
               "source <(upsolve completion bash); COMP_WORDS=(upsolve " + line +
               "); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); "
               R"(_upsolve upsolve "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; echo "${COMPREPLY[*]}")")
        .output;
  };
  EXPECT_EQ(offered("ch"), "check\n");
  EXPECT_EQ(offered("check src/a.py --re"), "--reveal --reference\n");
  EXPECT_EQ(offered("check a.py --compare w"), "words\n");
  EXPECT_EQ(offered("collection u"), "update\n");
  EXPECT_EQ(offered("help ver"), "verify\n");
  EXPECT_EQ(offered("check src/-"), "\n");
}

TEST_F(Editors, ZshAndFishCompleteFlagsAndValues) {
  put("steps.zsh",
      "compdef() { : }; compadd() { print -l -- $@ }; source <(upsolve completion zsh)\n"
      "words=(upsolve export --to ''); CURRENT=4; _upsolve\n");
  EXPECT_EQ(shell("zsh -f steps.zsh").output, "--\noj\ndomjudge\nicpc\n");
  put("steps.fish",
      "upsolve completion fish | source\ncomplete -C 'upsolve check --verb'\n"
      "complete -C 'upsolve export --to d'\n");
  EXPECT_EQ(shell("HOME=$PWD fish --no-config steps.fish | cut -f1").output,
            "--verbose\ndomjudge\n");
  expect_refusal("upsolve completion csh", "choose bash, zsh or fish");
}

TEST_F(Editors, TheHelpAndTheManualPageComeFromTheDefinitions) {
  EXPECT_EQ(shell("upsolve help check").output, shell("upsolve check --help").output);
  EXPECT_EQ(shell("upsolve help").output, shell("upsolve --help").output);
  expect_refusal("upsolve help chek", "\"chek\" is not a command");
  const Result page = shell("upsolve help --man | groff -man -ww -Tascii -P-cbou");
  EXPECT_EQ(page.errors, "");
  EXPECT_THAT(page.output,
              AllOf(HasSubstr("--reference PROGRAM"), HasSubstr("--command './pipe --fast'")));
}

TEST_F(Editors, ShowListAndValidatePrintJson) {
  const auto shown = json_of("upsolve show rain --json");
  EXPECT_EQ(shown["time_limit"], 1);
  EXPECT_THAT(shown["format"].get<std::string>(), HasSubstr("height[w]"));
  EXPECT_EQ(json_of("upsolve list --search 14719 --json")["problem"], "rain");
  EXPECT_EQ(lines(shell("upsolve list --json").output).size(), 6U);
  EXPECT_EQ(json_of("echo 3 | upsolve validate 'my src' --json")["legal"], true);
  const auto refused = json_of("echo 10 | upsolve validate 'my src' --json --lang ko");
  EXPECT_EQ(refused["legal"], false);
  EXPECT_THAT(refused["cause"].get<std::string>(), HasSubstr("must be 1..9"));
}

TEST_F(Editors, AnErrorIsALineOfJsonThatAReportSkips) {
  EXPECT_THAT(json_of("upsolve list --json --long")["error"].get<std::string>(),
              HasSubstr("--long"));
  EXPECT_EQ(shell("upsolve check snow a.py --json >all.json").status, 2);
  EXPECT_THAT(json_of("cat all.json")["error"].get<std::string>(),
              HasSubstr("no problem \"snow\""));
  EXPECT_THAT(
      shell("upsolve check 'my src/a.py' --json >>all.json; upsolve report all.json").output,
      HasSubstr("wrong answer"));
}

}  // namespace
}  // namespace upsolve::cli
