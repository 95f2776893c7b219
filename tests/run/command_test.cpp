#include "run/command.hpp"

#include <gtest/gtest.h>

#include "run/programs.hpp"
#include "support/errors.hpp"

namespace upsolve::run {
namespace {

std::string output_of_command(const std::string& command) {
  const Program program = build({.command = command});
  EXPECT_EQ(program.language, "command");
  const Outcome outcome = Runner(program).run("21\n", kGenerous);
  EXPECT_TRUE(outcome.succeeded()) << command << ": " << outcome.errors;
  return outcome.output;
}

TEST(CommandLine, IsSplitWithQuotesAndBackslashesButNoExpansion) {
  EXPECT_EQ(split_command(R"( a  'b c\' "d \"e\" \n"f g\ h '' $HOME * '|')"),
            (Command{"a", R"(b c\)", R"(d "e" \nf)", "g h", "", "$HOME", "*", "|"}));
}

TEST(CommandLine, MistakesAreNamed) {
  for (const char* line : {" ", "cat 'a", "cat < in", "./absent", "python3 absent.py"}) {
    EXPECT_THROW(build({.command = line}), UserError) << line;
  }
  EXPECT_THROW(build({.command = "no-such-interpreter"}), Unavailable);
}

TEST(CommandLine, RunsABinaryAScriptAndAnInterpreter) {
  const TemporaryFolder folder;
  const auto saved = [&](const std::string& name, std::string_view bytes) {
    write_file(folder.path() / name, bytes);
    return "'" + (folder.path() / name).string() + "'";
  };
  EXPECT_EQ(output_of_command(saved("my cat", read_file("/bin/cat"))), "21\n");
  EXPECT_EQ(output_of_command(saved("x.sh", "#!/bin/sh\nread n; echo $((2 * n)) $1") + " {a}"),
            "42 {a}\n");
  saved("unnamed.txt", "");
  const std::string lister = "import os, sys; print(*sorted(os.listdir(sys.path[0])))";
  EXPECT_EQ(output_of_command("python3 " + saved("x.py", lister) + ' ' + saved("named.txt", "")),
            "named.txt x.py\n");
}

TEST(CommandLine, GetsTheEnvironmentOfEveryLanguage) {
  EXPECT_EQ(output_of_command("printenv PYTHONHASHSEED"), "0\n");
}

TEST(LanguageOption, IsNotNeededForAProgramThatOnlyPyPyCanRun) {
  const TemporaryFolder folder;
  const auto path = folder.path() / "a.py";
  write_file(path, "import sys, pypyjit\nprint(sys.implementation.name)");
  EXPECT_EQ(Runner(build({path})).run("", kGenerous).output, "pypy\n");
  write_file(path, "try:\n    import pypyjit\nexcept ImportError:\n    pass");
  EXPECT_EQ(build({path}).language, "python");
}

TEST(LanguageOption, OverridesTheExtensionOrStandsInForIt) {
  const TemporaryFolder folder;
  const auto path = folder.path() / "solution";
  write_file(path, "import sys; print(sys.implementation.name)");
  EXPECT_FALSE(looks_like_program(path));
  EXPECT_EQ(Runner(build({path, "pypy"})).run("", kGenerous).output, "pypy\n");
  EXPECT_EQ(language_of({"a.c", "python"}), "python");
  EXPECT_EQ(language_of({"a.C"}), "cpp");
  EXPECT_THROW(language_of({path, "cobol"}), UserError);
}

}  // namespace
}  // namespace upsolve::run
