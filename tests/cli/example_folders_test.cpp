// The folders of each kind in examples/. Each minimum is worked out from the program's mistake.

#include "cli/shell_fixture.hpp"

namespace upsolve::cli {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

class ExampleFolders : public ShellTest {
 protected:
  /// Runs the command that examples/README.md gives, and returns the JSON.
  std::string refutation_in(const std::string& folder, const std::string& flags = "") const {
    const std::string examples = UPSOLVE_SOURCE_DIR "/examples/";
    const std::string page = read_file(examples + "README.md");
    const std::size_t start = page.find("`upsolve ", page.find("| [" + folder + "]")) + 1;
    const std::string command = page.substr(start, page.find('`', start) - start);
    const Result result = shell("cd '" + examples + folder + "' && " + command + " --json" + flags);
    EXPECT_EQ(result.status, 1) << result.errors;
    EXPECT_THAT(result.output, HasSubstr(R"("verdict":"wrong-answer")"));
    return result.output;
  }
};

TEST_F(ExampleFolders, AStatementAndAnAcceptedSolution) {
  EXPECT_THAT(refutation_in("statement"), HasSubstr(R"("input":"1 1\n1\n")"));
}

TEST_F(ExampleFolders, AFunctionAsOnLeetCode) {
  // It takes a visit inside a longer one, and a third that starts in the gap. The order is free.
  const std::string json = refutation_in("leetcode", " --diagnose 30");
  EXPECT_THAT(json, ContainsRegex(R"("input":"\[(\[[0-5],[0-5]\],?){3}\]\\n")"));
  EXPECT_THAT(json, HasSubstr(R"("lines":[9)"));
}

TEST_F(ExampleFolders, AFunctionAsOnProgrammers) {
  const std::string json = refutation_in("programmers", " --diagnose 30");
  EXPECT_THAT(json, HasSubstr(R"("input":"[1]\n1\n")"));
  EXPECT_THAT(json, ContainsRegex(R"("lines":\[([0-9],)*9)"));
}

TEST_F(ExampleFolders, SamplesAlone) {
  EXPECT_THAT(refutation_in("samples"), HasSubstr(R"("input":"2000\n")"));
}

TEST_F(ExampleFolders, AGeneratorAndABruteForce) {
  EXPECT_THAT(refutation_in("stress"), ContainsRegex(R"("input":"1\\n-[1-9]\\n")"));
}

TEST_F(ExampleFolders, AValidatorShrinksATest) {
  EXPECT_THAT(refutation_in("validator"), HasSubstr(R"("input":"2\n1 1\n")"));
}

TEST_F(ExampleFolders, AnIcpcPackage) {
  EXPECT_THAT(refutation_in("icpc"), HasSubstr(R"("input":"4\n")"));
}

TEST_F(ExampleFolders, APolygonPackage) {
  EXPECT_THAT(refutation_in("polygon"), HasSubstr(R"("input":"2\n1 1\n")"));
}

TEST_F(ExampleFolders, ALibraryCheckerFolder) {
  EXPECT_THAT(refutation_in("library-checker"),
              ContainsRegex(R"("input":"[0-9]{4,7} [0-9]{4,7}\\n")"));
}

}  // namespace
}  // namespace upsolve::cli
