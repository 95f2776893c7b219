// The scripts' installing and building, in a copy of them on a machine whose tools are mocks.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "run/sandbox/process.hpp"
#include "support/files.hpp"

namespace upsolve::run {
namespace {

using testing::HasSubstr;
using testing::Not;

class FreshMachine : public testing::Test {
 protected:
  void SetUp() override {
    copy(std::filesystem::path(UPSOLVE_SOURCE_DIR) / "scripts", root_ / "scripts");
    create_directory(root_ / "bin");
    for (const char* tool :
         {"bash", "dirname", "env", "find", "flock", "mkdir", "realpath", "sort"}) {
      create_symlink(find_command(tool).value(), root_ / "bin" / tool);
    }
    mock("sudo", R"(exec "$@")");
    mock("dpkg-query", "");
    mock("apt-get", R"(case "$*" in
      *install*) echo "$*" > asked;;
      *update) echo > updated;;
      indextargets*) test -f updated && echo Packages;;
    esac)");
    offer("*) v=4:99.0-1");
  }

  void mock(const std::string& name, const std::string& script) const {
    write_file(root_ / "bin" / name, "#!/bin/sh\n" + script + '\n');
    permissions(root_ / "bin" / name, std::filesystem::perms::owner_all);
  }

  /// The cases of a shell's `case` on a package's name, which set v to its version.
  void offer(const std::string& cases) const {
    mock("apt-cache", "case $2 in " + cases + R"(;; esac; echo "  Candidate: $v")");
  }

  std::string said_by(const std::string& command) const {
    return output_of({"/usr/bin/env", "-i", "-C", root_, "PATH=" + (root_ / "bin").string(), "bash",
                      "-c", "exec 2>&1; " + command + "; echo status $?"});
  }

  std::string installed_by(const std::string& command) const {
    write_file(root_ / "asked", "");
    said_by(command);
    return read_file(root_ / "asked");
  }

  const TemporaryFolder folder_;
  const std::filesystem::path root_ = folder_.path();
};

TEST_F(FreshMachine, AllThatIsTooOldIsNamedBeforeAnythingIsInstalled) {
  offer("cmake) v=3.22.1-1ubuntu1;; bubblewrap) v=0.6.1-1;; g++) v=4:11.2.0-1;; *) v=1.0");
  const std::string said = said_by("scripts/run list");
  EXPECT_THAT(said, HasSubstr("cmake is too old: this system offers 3.22.1, and 3.25 or later"));
  EXPECT_THAT(said, HasSubstr("bubblewrap is too old: this system offers 0.6.1"));
  EXPECT_THAT(said, HasSubstr("g++ is too old: this system offers 11.2.0"));
  EXPECT_THAT(said, HasSubstr("status 3"));
  EXPECT_FALSE(exists(root_ / "asked"));
}

TEST_F(FreshMachine, ProgramOnThePathCountsByItsOwnVersion) {
  offer("cmake) v=3.22.1-1;; bubblewrap) v=0.11.0-2;; *) v=14.2");
  mock("cmake", "echo cmake version 3.30.2");
  EXPECT_THAT(installed_by("scripts/run list"),
              AllOf(HasSubstr("bubblewrap"), Not(HasSubstr("cmake"))));
  mock("g++", "echo 'g++ (GCC) 9.4.0'");
  EXPECT_THAT(said_by("scripts/run list"), HasSubstr("g++ on the PATH is 9.4.0"));
}

TEST_F(FreshMachine, LanguageIsInstalledOnlyWhereTheArgumentsNameIt) {
  const auto java = HasSubstr("default-jdk-headless");
  const auto node = HasSubstr("nodejs");
  const auto go = HasSubstr("golang-go");
  const auto mono = HasSubstr("mono-mcs");
  EXPECT_THAT(installed_by("scripts/run check rain a.cpp"),
              AllOf(HasSubstr("g++"), Not(java), Not(node), Not(go), Not(mono)));
  EXPECT_THAT(installed_by("scripts/run check a.go --reference b.cs"), AllOf(go, mono, Not(java)));
  EXPECT_THAT(installed_by("scripts/run check lab lab/Main.java"), AllOf(java, Not(node)));
  EXPECT_THAT(installed_by("scripts/run check lab a --language javascript"),
              AllOf(node, Not(java)));
  create_directory(root_ / "class");
  write_file(root_ / "class/a b.java", "");
  EXPECT_THAT(installed_by("scripts/run check lab class"), AllOf(java, Not(node)));
}

TEST_F(FreshMachine, LintTakesTheSystemsClangOnlyWhereSixteenIsNotOffered) {
  const std::string suffix = R"sh(source scripts/common.sh; echo "[$(clang_suffix clang-tidy)]")sh";
  EXPECT_THAT(installed_by("scripts/lint"), HasSubstr(" clang-format-16 clang-tidy-16 "));
  EXPECT_THAT(said_by(suffix), HasSubstr("[-16]"));
  offer("*-16) v='(none)';; *) v=1:19.0-63");
  EXPECT_THAT(installed_by("scripts/lint"), HasSubstr(" clang-format clang-tidy "));
  EXPECT_THAT(said_by(suffix), HasSubstr("[]"));
}

TEST_F(FreshMachine, CheckInstallsNothingThatOnlyTestsOrCloningNeed) {
  const std::string installed = installed_by("scripts/run check rain a.py");
  EXPECT_THAT(installed, HasSubstr(" bubblewrap"));
  for (const char* other : {"chromium", "firefox", "gtest", " git", "clang", "debootstrap"})
    EXPECT_THAT(installed, Not(HasSubstr(other)));
}

TEST_F(FreshMachine, BrowsersAreInstalledOnlyWhereTheyAreOffered) {
  EXPECT_THAT(installed_by("scripts/test"),
              AllOf(HasSubstr(" chromium "), HasSubstr(" firefox-esr ")));
  offer("chromium|firefox-esr) v='(none)';; *) v=99.0");
  EXPECT_THAT(installed_by("scripts/test"),
              AllOf(HasSubstr(" libgtest-dev"), Not(HasSubstr("chromium")),
                    Not(HasSubstr("firefox")), Not(HasSubstr("  "))));
}

TEST_F(FreshMachine, PackageThatIsNotOfferedIsLookedForOnlyWhileAptHasNoLists) {
  write_file(root_ / "scripts/packages.txt", "test chromium| chromium\n");
  offer("*) v='(none)'");
  const std::string install = "source scripts/common.sh; install_packages test";
  EXPECT_EQ(said_by(install), "upsolve: looking for missing packages\nstatus 0\n");
  EXPECT_EQ(said_by(install), "status 0\n");
}

class Building : public FreshMachine {
 protected:
  /// A cmake that reports as Ninja does, and then runs the ending.
  void mock_build(int steps, const std::string& ending = "") const {
    mock("cmake", "total=" + std::to_string(steps) + R"sh(
      status() { echo "${NINJA_STATUS%%%f*}$1${NINJA_STATUS##*%t}$2"; }
      status 1/2 'Re-running CMake...'
      for step in $(seq $total); do status $step/$total Building; done
      echo 'a.cpp: a message'
    )sh" + ending);
    create_symlink(find_command("seq").value(), root_ / "bin/seq");
  }

  const std::string build_ = "source scripts/common.sh; build_with_progress build >/dev/null";
};

TEST_F(Building, LogGetsALineForEachQuarterOnStandardError) {
  mock_build(40);
  EXPECT_EQ(said_by(build_),
            "upsolve: built 10 of 40 steps\nupsolve: built 20 of 40 steps\n"
            "upsolve: built 30 of 40 steps\nupsolve: built 40 of 40 steps\nstatus 0\n");
}

TEST_F(Building, TerminalGetsOneLineWhichIsErasedAtTheEnd) {
  mock_build(2);
  create_symlink(find_command("script").value(), root_ / "bin/script");
  EXPECT_EQ(said_by("SHELL=bin/bash TERM=xterm script -qec '" + build_ + "' /dev/null </dev/null"),
            "\rupsolve: built 1 of 2 steps\33[K\rupsolve: built 2 of 2 steps\33[K\r\33[K"
            "status 0\n");
}

TEST_F(Building, NothingIsSaidWhenNothingHasChanged) {
  mock_build(0);
  EXPECT_EQ(said_by(build_), "status 0\n");
}

TEST_F(Building, FailureShowsTheCompilersMessages) {
  mock_build(1, "exit 2");
  EXPECT_EQ(said_by(build_), "upsolve: built 1 of 1 steps\na.cpp: a message\nstatus 1\n");
}

}  // namespace
}  // namespace upsolve::run
