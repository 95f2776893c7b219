#include <fmt/format.h>
#include <gtest/gtest.h>

#include <cstdlib>
#include <future>

#include "run/build/compiler_message.hpp"
#include "run/mechanisms.hpp"
#include "run/programs.hpp"
#include "run/sandbox/process.hpp"
#include "support/errors.hpp"

namespace upsolve::run {
namespace {

TEST(Build, UnknownExtensionAndUnreadableFileAreTheUsersErrors) {
  EXPECT_TRUE(refused<UserError>("notes.txt", "", ".c, .cpp, .java"));
  EXPECT_TRUE(refused<UserError>("huge.c", std::string(5 << 20, ' '), "larger than"));
  const TemporaryFolder folder;
  EXPECT_THROW(build({folder.path() / "missing.c"}), UserError);
}

TEST(Build, MissingFunctionIsACompileError) {
  EXPECT_TRUE(
      refused<CompileError>("a.c", "int main() { return solve(); }", "undefined reference"));
}

TEST(Build, IncludeOfAnEndlessDeviceIsStopped) {
  EXPECT_TRUE(refused<CompileError>("a.c", "#include \"/dev/zero\"\n", "MB of memory"));
}

TEST(Build, IncludeOfRandomBytesIsStopped) {
  EXPECT_TRUE(refused<CompileError>("a.cpp", "#include \"/dev/urandom\"\n", "a.cpp"));
}

TEST(Build, MacroBombIsStopped) {
  std::string text = "#define m0 0\n";
  for (int level = 1; level <= 40; ++level) {
    text += fmt::format("#define m{0} m{1}, m{1}\n", level, level - 1);
  }
  EXPECT_TRUE(refused<CompileError>("a.cpp", text + "int all[] = {m40};", "a.cpp:1:1: the build"));
}

TEST(Build, TemplateBombIsStopped) {
  EXPECT_TRUE(refused<CompileError>("a.cpp", R"(
    template <class... Types> struct Twice : Twice<Types..., Types...> {};
    Twice<int> bomb;)",
                                    "a.cpp:1:1: the build"));
}

TEST(Build, ErrorAfterPagesOfContextIsKept) {
  std::string errors;
  for (int line = 0; line < 100; ++line) errors += "required from here\n";
  const std::string message =
      first_message(*language_of_id("cpp"), errors + "main.cpp:3: error: no match\nmore\n",
                    "main.cpp", "my main.cpp");
  EXPECT_TRUE(message.ends_with("here\nmy main.cpp:3: error: no match")) << message;
  EXPECT_LT(message.size(), 500U);
}

/// A machine whose PATH holds only what the test puts there.
class BareMachine : public testing::Test {
 protected:
  void SetUp() override { setenv("PATH", bin_.path().c_str(), 1); }
  void TearDown() override { setenv("PATH", path_.c_str(), 1); }

  void install(const std::string& name, const std::string& script) const {
    write_file(bin_.path() / name, "#!/bin/sh\n" + script + '\n');
    permissions(bin_.path() / name, std::filesystem::perms::owner_all);
  }

  const std::string path_ = std::getenv("PATH");
  const std::string bubblewrap_ = find_command("bwrap").value();
  const TemporaryFolder bin_;
};

TEST_F(BareMachine, MissingOrBrokenToolchainSaysWhatToInstall) {
  EXPECT_TRUE(refused<Unavailable>("Main.java", "", "apt install default-jdk-headless"));
  install("python3", "exit 127");
  EXPECT_TRUE(refused<Unavailable>("a.py", "", "python3 does not work"));
}

TEST_F(BareMachine, SandboxThatCannotStartNamesTheRemedy) {
  install("gcc", "");
  without_landlock([&] {
    EXPECT_TRUE(refused<Unavailable>("a.c", "", "apt install bubblewrap"));
    install("bwrap", "echo 'bwrap: setting up uid map: Permission denied' >&2; exit 1");
    EXPECT_TRUE(refused<Unavailable>("a.c", "", "AppArmor"));
    install("bwrap", "echo 'bwrap: No permissions to create new namespace' >&2; exit 1");
    EXPECT_TRUE(refused<Unavailable>("a.c", "", "container"));
  });
}

/// Cancels the build once the mock has started a child that never ends by itself.
class HangingTool : public BareMachine {
 protected:
  void expect_cancelling_ends(const std::string& tool, const std::string& file) const {
    const std::string id_file = bin_.path() / "child";
    install(tool,
            fmt::format("/bin/sleep 1000 & echo $! > {0}.new; /bin/mv {0}.new {0}; wait", id_file));
    std::stop_source stop;
    auto building = std::async(std::launch::async,
                               [&] { built(file, "", {.deadline = Deadline(stop.get_token())}); });
    EXPECT_TRUE(eventually([&] { return std::filesystem::exists(id_file); }));
    stop.request_stop();
    EXPECT_THROW(building.get(), Interrupted);
    const int child = std::stoi(read_file(id_file));
    EXPECT_TRUE(eventually([&] { return command_line_of(child).empty(); }));
  }
};

TEST_F(HangingTool, LocatingAnInterpreterCanBeCancelled) {
  expect_cancelling_ends("python3", "a.py");
}

TEST_F(HangingTool, StartingASandboxCanBeCancelled) {
  install("gcc", "");
  expect_cancelling_ends("bwrap", "a.c");
}

TEST_F(BareMachine, ToolOutsideTheSystemIsShownWithoutItsNeighbours) {
  create_symlink(std::filesystem::path(bubblewrap_), bin_.path() / "bwrap");
  write_file(bin_.path() / "private", "");
  install("gcc", R"(true 2>&- <"${0%/*}/private" || echo 'gcc is alone' >&2; exit 1)");
  EXPECT_TRUE(refused<CompileError>("a.c", "", "gcc is alone"));
}

}  // namespace
}  // namespace upsolve::run
