#include <gtest/gtest.h>
#include <unistd.h>

#include <future>

#include "run/programs.hpp"

namespace upsolve::run {
namespace {

/// Whether a process on this machine has the text in its command line.
bool is_running(const std::string& mark) {
  for (const auto& entry : std::filesystem::directory_iterator("/proc")) {
    const std::string name = entry.path().filename();
    if (name.find_first_not_of("0123456789") != name.npos) continue;
    if (command_line_of(std::stoi(name)).find(mark) != std::string::npos) return true;
  }
  return false;
}

/// Cancels the work once a process with the mark runs, and expects that process to be gone.
void expect_cancelling_ends(const std::string& mark,
                            const std::function<void(const Deadline&)>& work) {
  std::stop_source stop;
  auto working = std::async(std::launch::async, work, Deadline(stop.get_token()));
  EXPECT_TRUE(eventually([&] { return is_running(mark); }));
  stop.request_stop();
  EXPECT_THROW(working.get(), Interrupted);
  EXPECT_FALSE(is_running(mark));
}

TEST(Cancelling, EndsABuildAndItsCompiler) {
  // The name of an include folder shows in the compiler's command line.
  const TemporaryFolder folder;
  const std::string mark = "cancelled-build-" + std::to_string(getpid());
  create_directory(folder.path() / mark);
  write_file(folder.path() / "a.h", "");
  // Each level includes the next twice, which takes for ever in little memory.
  write_file(folder.path() / mark / "b.h",
             "#if __INCLUDE_LEVEL__ < 60\n#include <b.h>\n#include <b.h>\n#endif\n");
  write_file(folder.path() / "a.c", "#include \"a.h\"\n#include <b.h>\n");
  const Source source{.path = folder.path() / "a.c",
                      .include_folders = {folder.path() / mark},
                      .sees_neighbours = true};
  for (const bool sandbox : {true, false}) {
    expect_cancelling_ends(mark, [&](const Deadline& deadline) {
      build(source, {.sandbox = sandbox, .deadline = deadline});
    });
  }
}

TEST(Cancelling, EndsOneRunAndLeavesAnotherCheckWorking) {
  const std::string mark = "cancelled-run-" + std::to_string(getpid());
  const std::string text = "import sys, time\nif sys.argv[1:]: time.sleep(1000)\nprint(input())";
  std::promise<void> cancelled;
  auto other = std::async(std::launch::async, [&] {
    Runner runner(built("b.py", text));
    const std::string before = runner.run_warm("before", kGenerous).output;
    cancelled.get_future().wait();
    return before + runner.run_warm("after", kGenerous).output;
  });
  expect_cancelling_ends(mark, [&](const Deadline& deadline) {
    Runner(built("a.py", text)).run("", {.seconds = 1000}, deadline, {.arguments = {mark}});
  });
  cancelled.set_value();
  EXPECT_EQ(other.get(), "before\nafter\n");
}

}  // namespace

}  // namespace upsolve::run
