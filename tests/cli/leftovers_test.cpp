// A full disk or an interrupt leaves no temporary or empty file.

#include "cli/check_fixture.hpp"

namespace upsolve::cli {
namespace {

using testing::HasSubstr;

using Leftovers = CheckTest;

TEST_F(Leftovers, AFullDiskLeavesEveryFileAsItWas) {
  shell("mkdir d; echo mine >d/001.in; echo 3 3 3 0 2 >sample");
  for (const std::string command :
       {"gen rain --out d --force", "init sample --out d/new", "init sample --out d/001.in --force",
        "explain rain sample --html d/new"}) {
    // The limit does not apply to a pipe, so the message gets through.
    const Result result =
        shell("set -o pipefail; (ulimit -f 0; upsolve " + command + ") 2>&1 | cat");
    EXPECT_EQ(result.status, 2) << command;
    EXPECT_THAT(result.output, HasSubstr("cannot write d/")) << command;
    EXPECT_EQ(shell("ls -A d; cat d/*").output, "001.in\nmine\n") << command;
  }
}

TEST_F(Leftovers, AnInterruptRemovesThePrivateFolderOfNoSandbox) {
  put("interrupt.py", R"(import os, signal, subprocess
os.mkdir("tmp")
os.mkfifo("started")
for number in signal.SIGINT, signal.SIGTERM, signal.SIGHUP:
    command = f"sh {os.getcwd()}/wait.sh"
    open("wait.sh", "w").write(f"echo >own; echo >{os.getcwd()}/started; exec sleep 30")
    child = subprocess.Popen(["upsolve", "check", "rain", "--no-sandbox", "--jobs", "1", "--command",
                              command], env=dict(os.environ, TMPDIR=os.path.abspath("tmp")))
    open("started").read()
    was_there = bool(os.listdir("tmp"))
    child.send_signal(number)
    print(was_there, child.wait() == -number, os.listdir("tmp")))");
  EXPECT_EQ(shell("env --default-signal timeout 60 python3 interrupt.py").output,
            "True True []\nTrue True []\nTrue True []\n");
}

}  // namespace
}  // namespace upsolve::cli
