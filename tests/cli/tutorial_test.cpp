// Runs each command in the console blocks of docs/learner/tutorial.md, and compares what it prints
// with what the page shows.

#include "cli/shell_fixture.hpp"
#include "support/text.hpp"

namespace upsolve::cli {
namespace {

struct TutorialStep {
  std::string command;
  std::string output;
};

std::vector<TutorialStep> steps_in(const std::string& page) {
  std::vector<TutorialStep> steps;
  bool in_console = false;
  for (const std::string_view line : lines(page)) {
    if (line.starts_with("```")) {
      in_console = line == "```console";
    } else if (in_console && line.starts_with("$ ")) {
      steps.push_back({std::string(line.substr(2)), ""});
    } else if (in_console) {
      steps.back().output += std::string(line) + "\n";
    }
  }
  return steps;
}

using Tutorial = ShellTest;

TEST_F(Tutorial, ShowsWhatItsCommandsPrint) {
  const std::filesystem::path source = UPSOLVE_SOURCE_DIR;
  std::filesystem::copy(source / "examples/pairs", home());
  // The count of failures differs with any change to the search.
  const std::string mask = R"(sed -E '/^Diagnosis/ s/[0-9][0-9.,]*/N/g')";
  const std::vector<TutorialStep> steps = steps_in(read_file(source / "docs/learner/tutorial.md"));
  ASSERT_GE(steps.size(), 5U);
  ASSERT_EQ(shell(mask, "Diagnosis: 35\n9\n").output, "Diagnosis: N\n9\n");
  for (const auto& [command, output] : steps) {
    EXPECT_EQ(shell(mask, shell(command).output).output, shell(mask, output).output) << command;
  }
}

}  // namespace
}  // namespace upsolve::cli
