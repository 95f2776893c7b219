#include <fmt/format.h>

#include <algorithm>

#include "cli/shell_fixture.hpp"
#include "export/test_set.hpp"
#include "format/read/read.hpp"
#include "load/load_problem.hpp"
#include "problems/problems.hpp"
#include "support/text.hpp"

namespace upsolve::packaging {
namespace {

class BuiltInExport : public cli::ShellTest, public testing::WithParamInterface<std::string> {};

TEST_P(BuiltInExport, RefutesEveryVariantOfEveryMistake) {
  const problems::BuiltIn& problem = *problems::find(GetParam());
  const TestSet tests = choose_tests(load::load_problem({GetParam()}), 1);
  EXPECT_EQ(tests.samples.size(), problem.examples.size());
  EXPECT_THAT(tests.secrets.size(), testing::AllOf(testing::Ge(40), testing::Le(100)));
  for (const problems::Mistake& mistake : problem.mistakes) {
    for (const problems::Variant& variant : mistake.variants) {
      const auto fails = [&](const TestCase& test) {
        using Kind = model::Prediction::Kind;
        const auto [kind, output] = variant(format::read(problem.format, test.input));
        return kind == Kind::prints ? words(output) != words(test.answer) : kind != Kind::right;
      };
      EXPECT_TRUE(std::ranges::any_of(tests.samples, fails) ||
                  std::ranges::any_of(tests.secrets, fails))
          << mistake.id;
    }
  }
}

TEST_P(BuiltInExport, PassesItsOwnValidatorAndSubmission) {
  put("script", fmt::format(R"(
    upsolve export {} --to icpc --out p && g++ p/submissions/accepted/solution.cpp || exit 1
    for input in p/data/*/*.in; do
      ./a.out <$input | cmp - ${{input%.in}}.ans || exit 1
    done
    python3 -c '
import glob, runpy, sys
for path in glob.glob("p/data/*/*.in"):
    sys.stdin = open(path)
    try:
        runpy.run_path("p/input_validators/validate.py")
    except SystemExit as ending:
        print(ending.code)' | sort -u)",
                            GetParam()));
  const cli::Result result = shell("bash script");
  EXPECT_EQ(result.status, 0) << result.errors;
  EXPECT_EQ(result.output, "42\n") << result.errors;
  EXPECT_TRUE(std::ranges::all_of(get("p/problem_statement/problem.en.tex"),
                                  [](unsigned char byte) { return byte <= '~'; }));
}

std::vector<std::string> built_in_names() {
  std::vector<std::string> names;
  for (const problems::BuiltIn& problem : problems::all()) names.push_back(problem.name);
  return names;
}

INSTANTIATE_TEST_SUITE_P(Every, BuiltInExport, testing::ValuesIn(built_in_names()),
                         [](const auto& instance) { return instance.param; });

class ExportedValidator : public cli::ShellTest {
 protected:
  void make(const std::string& problem) const {
    ASSERT_EQ(shell("upsolve export --to icpc --out p " + problem).status, 0);
  }
  int status_on(std::string_view input) const {
    return shell("python3 p/input_validators/validate.py", input).status;
  }
};

TEST_F(ExportedValidator, IsStrictAboutLayoutAndBounds) {
  make("rain --set w=1..3");
  EXPECT_EQ(status_on("2 2\n0 2\n"), 42);
  for (const char* input : {"", "2 2\n0 2", "2 2\n0 2 \n", "2 2\r\n0 2\r\n", "2 2\n0 02\n",
                            "2 2\n-0 2\n", "2 2\n0 3\n", "2 2\n0 2\n\n", "2 4\n0 0 0 0\n"}) {
    EXPECT_EQ(status_on(input), 43) << input;
  }
}

TEST_F(ExportedValidator, CountsTheViruses) {
  make("lab");
  EXPECT_EQ(status_on("4 1\n2 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n"), 42);
  EXPECT_EQ(status_on("4 2\n2 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n"), 43);
  EXPECT_EQ(status_on("4 1\n2 2 2 2\n2 2 2 2\n2 2 2 0\n0 0 0 0\n"), 43);
}

TEST_F(ExportedValidator, AgreesWithTheGuaranteeOnEmptyHouses) {
  make("pipe");
  const problems::BuiltIn& pipe = *problems::find("pipe");
  for (int side = 12; side <= 16; ++side) {
    std::string house = fmt::format("{}\n", side);
    for (int cell = 1; cell <= side * side; ++cell) house += cell % side == 0 ? "0\n" : "0 ";
    EXPECT_EQ(status_on(house), pipe.broken_guarantee(format::read(pipe.format, house)) ? 43 : 42);
  }
  EXPECT_EQ(status_on("3\n0 1 0\n0 0 0\n0 0 0\n"), 43);
}

}  // namespace
}  // namespace upsolve::packaging
