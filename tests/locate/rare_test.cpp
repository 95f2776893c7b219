#include "check/cases/case_runner.hpp"
#include "check/search/compared_values.hpp"
#include "diagnosis/instrument/branch_guide.hpp"
#include "format/generate/smallest.hpp"
#include "inputs/validator/text_input.hpp"
#include "locate/locating.hpp"
#include "view/text/verdict.hpp"

namespace upsolve::check {
namespace {

std::string counterexample_of(const Task& task, const std::string& body, std::int64_t runs) {
  const TemporaryFolder folder;
  write_file(folder.path() / "p.format", task.format);
  write_file(folder.path() / "r.c", task.reference);
  const Problem problem = load::load_problem(
      {.name = folder.path() / "p.format", .references = {folder.path() / "r.c"}});
  Options options = inputs(runs);
  options.prepare_diagnosis = nullptr;
  const model::Report report = check_text(problem, "a.c", body, options);
  return report.counterexample ? report.counterexample->input : view::grounds_of_pass(report);
}

std::string printing(const std::string& value) {
  return "#include <stdio.h>\n#include <math.h>\nint main(void) { long n; scanf(\"%ld\", &n); "
         "printf(\"%ld\\n\", " +
         value + "); }";
}

TEST(RareFailures, AConstantOfEitherProgramIsTried) {
  EXPECT_EQ(counterexample_of({"n: 1..1e9", printing("n")}, printing("n + (n == 73519)"), 1500),
            "73519\n");
  EXPECT_EQ(counterexample_of({"n: 1..1e9", printing("n + (n == 73519)")}, printing("n"), 1500),
            "73519\n");
}

TEST(RareFailures, AWordThatEitherProgramQuotesIsTried) {
  const auto finding = [](const std::string& word) {
    return "#include <stdio.h>\n#include <string.h>\nint main(void) { char s[99]; scanf(\"%s\", "
           "s); "
           "puts(strstr(s, \"" +
           word + "\") ? \"1\" : \"0\"); }";
  };
  const std::string format = "s: text(1..20, \"a-z\")";
  EXPECT_EQ(counterexample_of({format, finding("dream")}, finding("-"), 1500), "dream\n");
  EXPECT_EQ(counterexample_of({format, finding("-")}, finding("dream"), 1500), "dream\n");
}

TEST(RareFailures, ASmallSpaceIsTriedInFullAndTheReportSaysSo) {
  EXPECT_EQ(counterexample_of({"n: 1..700", printing("n")}, printing("n"), 5000),
            "on every legal input (700 tried)");
  EXPECT_EQ(counterexample_of({"n: 1..700", printing("n")}, printing("n"), 699),
            "699 inputs found no failure");
}

TEST(RareFailures, EveryInputOfAFormatIsListedOnce) {
  const auto count = [](std::string_view text) {
    const auto all = format::every_input(format::parse(text), 10'000);
    return all ? std::ssize(*all) : -1;
  };
  EXPECT_EQ(count("a: 1..9, b: a..9\nrequire a + b != 10"), 40);
  EXPECT_EQ(count("n: 1..4\np[n]: 1..n distinct"), 1 + 2 + 6 + 24);
  EXPECT_EQ(count("a[3]: 1..4 sorted"), 20);
  EXPECT_EQ(count("s: text(1..3, \"ab\")"), 14);
  EXPECT_EQ(count("repeat 1..2 until \"0\" { one of { \"a\" | \"b\", x: {2, 5} } }"), 3 + 9);
  EXPECT_EQ(count("n: 1..1e9"), -1);
  EXPECT_EQ(count("n: 1.."), -1);
}

TEST(RareFailures, AnInputIsKeptIfItReachesANewBranch) {
  const TemporaryFolder folder;
  write_file(folder.path() / "a.py", "n = int(input())\nif n > 5:\n    n = 5\nprint(n)\n");
  const Problem problem;
  const Subject subject{problem, run::build({folder.path() / "a.py"}), {2, 256}};
  const auto guide = diagnosis::instrumented_guide(subject);
  const auto is_new = [&](const char* text) {
    return guide->reaches_a_new_branch(upsolve::inputs::text_input(text), {});
  };
  for (const Deadline patience = Deadline().within(60); !is_new("1\n");) patience.enforce();
  EXPECT_FALSE(is_new("2\n"));
  EXPECT_TRUE(is_new("9\n"));
  EXPECT_FALSE(is_new("8\n"));
}

/// The inputs that the comparisons of one run suggest, in their order.
std::vector<std::string> suggested_by(const std::string& name, std::string_view text) {
  const TemporaryFolder folder;
  write_file(folder.path() / name, text);
  const Problem problem;
  const Subject subject{problem, run::build({folder.path() / name}), {2, 256}};
  const auto guide = diagnosis::instrumented_guide(subject);
  const model::Input input = upsolve::inputs::text_input("3 5000\n");
  for (const Deadline patience = Deadline().within(60); !guide->reaches_a_new_branch(input, {});)
    patience.enforce();
  ComparedValues values;
  values.learn_from({input}, *guide, {});
  std::vector<std::string> texts;
  while (const auto next = values.next()) texts.push_back(next->text);
  return texts;
}

TEST(RareFailures, AComputedValueIsTriedBeforeALoopsCounter) {
  // The terms are 1, 8, 57, 400, 2801 and 19608.
  const std::vector<std::string> of_c = suggested_by("a.cpp", R"(#include <stdio.h>
int main(void) { long n, x = 1; scanf("%*d %ld", &n);
  for (int i = 0; i < n; i++) if (i < 5) x = 7 * x + 1;
  return n == x; })");
  const std::vector<std::string> of_python =
      suggested_by("a.py", R"(n, x, i = int(input()[2:]), 1, 0
while 0 <= i < n: x, i = 7 * x + 1 if i < 5 else x, i + 1
print(n in {x}))");
  for (const std::vector<std::string>& texts : {of_c, of_python}) {
    ASSERT_GT(texts.size(), 100U);
    EXPECT_THAT(std::span(texts).first(4), testing::Contains("3 19608\n"));
  }
}

}  // namespace
}  // namespace upsolve::check
