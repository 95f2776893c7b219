// Runs check on the programs in tests/programs. expected.tsv gives each wrong one's verdict, and
// the most values that its counterexample may have. A program in mistakes/ is named after its
// mistake. Those in rare/ and unlisted/ make one that has no model, or two at once.

#include <gtest/gtest.h>

#include <filesystem>
#include <set>

#include "diagnosis/diagnose.hpp"
#include "format/read/read.hpp"
#include "load/load_problem.hpp"
#include "problems/problems.hpp"
#include "support/files.hpp"
#include "support/text.hpp"
#include "view/text/sentences.hpp"

namespace upsolve::check {
namespace {

const std::filesystem::path kPrograms = UPSOLVE_SOURCE_DIR "/tests/programs";

struct Wrong {
  std::string path;
  std::string verdict;
  std::size_t values;
};

std::vector<Wrong> wrong_programs(std::string_view folder) {
  std::vector<Wrong> found;
  const std::string table = read_file(kPrograms / "expected.tsv");
  for (const std::string_view line : lines(table)) {
    if (line.find(folder) == std::string_view::npos) continue;
    const auto cells = words(line);
    found.push_back(
        {std::string(cells[0]), std::string(cells[1]), std::stoul(std::string(cells[2]))});
  }
  return found;
}

std::vector<std::string> programs_in(std::string_view folder) {
  std::vector<std::string> found;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(kPrograms)) {
    if (entry.path().parent_path().filename() == folder) {
      found.push_back(entry.path().lexically_relative(kPrograms));
    }
  }
  std::ranges::sort(found);
  return found;
}

const problems::BuiltIn& problem_of(const std::string& path) {
  return *problems::find(path.substr(0, path.find('/')));
}

/// For the tests that are not about speed: no machine is slow enough to change their verdicts.
constexpr double kAmpleTimeFactor = 20;

model::Report checked(const std::string& path, std::int64_t inputs,
                      double time_factor = kAmpleTimeFactor,
                      const std::optional<std::string>& language = std::nullopt) {
  return check(
      load::load_problem({problem_of(path).name}), {kPrograms / path, language},
      diagnosis::with_diagnosis(
          {.budget = std::nullopt, .inputs = inputs, .jobs = 1, .time_factor = time_factor}));
}

std::string mistake_named(const model::Report& report) {
  return report.diagnosis ? report.diagnosis->mistake.value_or("") : "";
}

/// The number of values in a counterexample, which must be legal. The diagnosis must name
/// `mistake`, or none if that is empty.
std::size_t refute(const Wrong& wrong, const std::string& mistake) {
  const model::Report report = checked(wrong.path, 1000);
  EXPECT_EQ(model::name(report.verdict), wrong.verdict) << wrong.path;
  EXPECT_EQ(mistake_named(report), mistake) << wrong.path;
  if (!report.counterexample) return SIZE_MAX;
  const problems::BuiltIn& problem = problem_of(wrong.path);
  const format::Input input = format::read_strictly(problem.format, report.counterexample->input);
  EXPECT_FALSE(problem.broken_guarantee(input));
  EXPECT_EQ(report.counterexample->expected, problem.methods.back().answer(input));
  return input.value_count();
}

std::string test_name(std::string path) {
  std::ranges::replace_if(
      path, [](char c) { return std::isalnum(c) == 0; }, '_');
  return path;
}

using Mistake = testing::TestWithParam<Wrong>;
TEST_P(Mistake, IsNamedAndRefutedWithinTheKnownSize) {
  const std::string id = std::filesystem::path(GetParam().path).stem();
  EXPECT_LE(refute(GetParam(), id), GetParam().values);
}

/// The first program that has each mistake, or all the others.
std::vector<Wrong> mistaken_programs(bool first) {
  std::vector<Wrong> programs = wrong_programs("/mistakes/");
  std::set<std::filesystem::path> mistakes;
  std::erase_if(programs, [&](const Wrong& wrong) {
    return mistakes.insert(std::filesystem::path(wrong.path).replace_extension()).second != first;
  });
  return programs;
}
INSTANTIATE_TEST_SUITE_P(Programs, Mistake, testing::ValuesIn(mistaken_programs(true)),
                         [](const auto& test) { return test_name(test.param.path); });
INSTANTIATE_TEST_SUITE_P(Long, Mistake, testing::ValuesIn(mistaken_programs(false)),
                         [](const auto& test) { return test_name(test.param.path); });

TEST(Mistakes, EachHasProgramsInTwoLanguages) {
  const std::vector<Wrong> programs = wrong_programs("/mistakes/");
  for (const problems::BuiltIn& problem : problems::all()) {
    for (const problems::Mistake& mistake : problem.mistakes) {
      const std::string stem = problem.name + "/mistakes/" + mistake.id + ".";
      const auto has_it = [&](const Wrong& wrong) { return wrong.path.starts_with(stem); };
      EXPECT_GE(std::ranges::count_if(programs, has_it), 2) << stem;
    }
  }
}

using Unlisted = testing::TestWithParam<std::string>;
TEST_P(Unlisted, IsRefutedButNotNamed) {
  const model::Report report = checked(GetParam(), 1000);
  EXPECT_TRUE(report.counterexample);
  EXPECT_EQ(mistake_named(report), "");
}
INSTANTIATE_TEST_SUITE_P(Programs, Unlisted, testing::ValuesIn(programs_in("unlisted")),
                         [](const auto& test) { return test_name(test.param); });

TEST(Long, RareFaultsAreAllExposedUnnamedAndNineInTenShrinkToTheFewestValues) {
  const std::vector<Wrong> all = wrong_programs("/rare/");
  std::size_t minimal = 0;
  std::string others;
  for (const Wrong& wrong : all) {
    const std::size_t values = refute(wrong, "");
    if (values <= wrong.values) ++minimal;
    if (values > wrong.values) others += wrong.path + ": " + std::to_string(values) + "\n";
  }
  EXPECT_GE(all.size(), 20);
  EXPECT_GE(10 * minimal, 9 * all.size()) << others;
}

TEST(Long, WalkingEveryRouteIsTooSlowInPythonAlone) {
  EXPECT_EQ(model::name(checked("pipe/slow/every-route.cpp", 60, 1).verdict), "passed");
  // The language is named because PyPy, which would be tried next, takes about as long as the
  // limit.
  const model::Report report = checked("pipe/slow/every-route.py", 60, 1, "python");
  // A fast machine finishes within three times the limit, which is inconclusive.
  EXPECT_TRUE(report.verdict == model::Verdict::time_limit ||
              report.reason == model::Reason::near_the_limit)
      << model::name(report.verdict);
}

TEST(Long, PermutationsOfVirusesAreTooSlow) {
  EXPECT_EQ(model::name(checked("lab/slow/permutations.c", 60, 1).verdict), "time-limit");
}

using Right = testing::TestWithParam<std::string>;
TEST_P(Right, Passes) {
  const model::Report report = checked(GetParam(), 70);
  EXPECT_EQ(model::name(report.verdict), "passed") << view::Sentences(report).message;
  EXPECT_EQ(report.inputs, 70);
}
INSTANTIATE_TEST_SUITE_P(Programs, Right, testing::ValuesIn(programs_in("right")),
                         [](const auto& test) { return test_name(test.param); });

}  // namespace
}  // namespace upsolve::check
