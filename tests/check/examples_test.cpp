// The problems in examples/. Each minimum is worked out from the program's mistake.

#include <gtest/gtest.h>

#include "check/checking.hpp"
#include "view/text/sentences.hpp"

namespace upsolve::check {
namespace {

struct Example {
  std::string name;
  std::string wrong_program;
  std::string minimum;
  std::optional<double> tolerance;
};

std::ostream& operator<<(std::ostream& out, const Example& example) { return out << example.name; }

/// A brute force is too slow for the largest inputs, so it is checked on small ones.
std::vector<std::string> small_sizes(const format::Format& whole) {
  std::vector<std::string> narrowings;
  for (const format::Field& field : whole.fields) {
    if (field.sizes || (field.length && field.length->most)) {
      narrowings.push_back(field.name + "=2..8");
    }
  }
  return narrowings;
}

model::Report check_example(const Example& example, const std::string& program,
                            const Options& options) {
  const auto folder = std::filesystem::path(UPSOLVE_SOURCE_DIR) / "examples" / example.name;
  load::ProblemRequest request{folder / (example.name + ".format")};
  if (program == "brute.py")
    request.narrowings = small_sizes(format::parse(read_file(request.name)));
  request.tolerance = example.tolerance;
  request.references = {folder / "brute.py"};
  if (exists(folder / "checker.py")) request.checker = folder / "checker.py";
  return check(load::load_problem(request), {folder / program}, options);
}

class Examples : public testing::TestWithParam<Example> {};

TEST_P(Examples, TheWrongProgramGetsTheMinimalCounterexample) {
  const model::Report report = check_example(GetParam(), GetParam().wrong_program, inputs(2000));
  ASSERT_EQ(report.verdict, model::Verdict::wrong_answer) << view::Sentences(report).message;
  EXPECT_EQ(report.counterexample.value_or(model::Counterexample{}).input, GetParam().minimum);
}

TEST_P(Examples, TheBruteForcePassesAgainstItself) {
  const model::Report report = check_example(GetParam(), "brute.py", inputs(12));
  EXPECT_EQ(report.verdict, model::Verdict::passed) << view::Sentences(report).message;
  EXPECT_EQ(report.inputs, 12);
}

INSTANTIATE_TEST_SUITE_P(
    Each, Examples,
    testing::Values(Example{"pairs", "fast.cpp", "3 2\n1 1 1\n"},
                    Example{"brackets", "fast.py", "(()\n"},
                    Example{"islands", "fast.cpp", "2 2\n.#\n##\n"},
                    Example{"diameter", "fast.cpp", "6\n1 2\n2 3\n2 4\n3 5\n4 6\n"},
                    Example{"routes", "fast.cpp", "3 3\n1 2 1\n1 3 3\n2 3 1\n"},
                    Example{"sums", "fast.cpp", "1 3\n0\n1 1 1\n1 1 0\n2 1 1\n"},
                    Example{"majority", "fast.cpp", "2\n2\n1 2\n2\n1 2\n"},
                    Example{"median", "fast.py", "3\n0.0 2.0 10.0\n", 1e-6},
                    Example{"schedule", "fast.py", "3 2\n2 1\n3 2\n"}),
    [](const auto& test) { return test.param.name; });

}  // namespace
}  // namespace upsolve::check
