#include "cli/shell_fixture.hpp"

#include <fmt/format.h>
#include <sys/wait.h>

#include <cstdlib>

#include "support/shell_quoting.hpp"

namespace upsolve::cli {

Result ShellTest::shell(const std::string& line, std::string_view input) const {
  const std::filesystem::path& streams = streams_.path();
  write_file(streams / "in", input);
  write_file(streams / "line", line);
  // No test may reach a real judge, so curl refuses every address but loopback. The URL comes last.
  write_file(streams / "curl",
             "#!/bin/bash\n[[ ${!#} == http://127.0.0.1:* ]] && exec /usr/bin/curl \"$@\"\n"
             "echo 'curl: tests are offline' >&2\n");
  permissions(streams / "curl", std::filesystem::perms::owner_all);
  // Locating a fault takes seconds, so only the tests that are about it ask for it.
  const std::string script = fmt::format(
      "cd {0} && unset NO_COLOR LANGUAGE LC_ALL LC_MESSAGES && LANG=C.UTF-8 TERM=xterm "
      "UPSOLVE_DIAGNOSE=0 PATH={1}:{2}:\"$PATH\" XDG_STATE_HOME={0}/state XDG_DATA_HOME={0}/share "
      "bash -c \"$(cat {2}/line)\" <{2}/in >{2}/out 2>{2}/err",
      shell_word(home().string()),
      shell_word(std::filesystem::path(UPSOLVE_BINARY).parent_path().string()),
      shell_word(streams.string()));
  const int status = std::system(script.c_str());
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, read_file(streams / "out"),
          read_file(streams / "err")};
}

Result ShellTest::on_terminal(const std::string& line) const {
  return shell(fmt::format("script -qec {} /dev/null", shell_word(line)));
}

void ShellTest::expect_refusal(const std::string& line, std::string_view cause) const {
  SCOPED_TRACE(line);
  const Result result = shell(line);
  EXPECT_EQ(result.status, 2);
  if (result.output.starts_with(R"({"version":1,"error":)")) {
    EXPECT_THAT(line, testing::HasSubstr("--json"));
    EXPECT_EQ(result.output.find('\n') + 1, result.output.size());
  } else {
    EXPECT_EQ(result.output, "");
  }
  EXPECT_THAT(result.errors, testing::HasSubstr(std::string(cause)));
}

}  // namespace upsolve::cli
