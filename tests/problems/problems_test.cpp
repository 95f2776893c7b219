#include "problems/problems.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "format/read/read.hpp"
#include "run/program.hpp"

namespace upsolve::problems {
namespace {

TEST(Problems, AreListedInTheOrderOfTheirNames) {
  EXPECT_TRUE(std::ranges::is_sorted(all(), {}, &BuiltIn::name));
}

TEST(Problems, AnswerToTheirNamesAndToTheJudgesIds) {
  const std::map<std::string, std::string> ids = {{"arma", "pbinfo:572"},  {"lab", "boj:17142"},
                                                  {"pipe", "boj:17070"},   {"rain", "boj:14719"},
                                                  {"sensors", "boj:2212"}, {"toto", "boj:12018"}};
  for (const auto& [name, id] : ids) {
    const BuiltIn* problem = find(name);
    ASSERT_NE(problem, nullptr) << name;
    EXPECT_EQ(problem->name, name);
    EXPECT_EQ(problem->aliases.front(), id);
    EXPECT_EQ(find(id), problem);
    EXPECT_EQ(find(id.substr(id.find(':') + 1)), problem);
  }
  EXPECT_EQ(find("boj:572"), nullptr);
  EXPECT_EQ(find(""), nullptr);
}

TEST(Problems, HaveAStatementTwoMethodsAndLegalExamples) {
  for (const BuiltIn& problem : all()) {
    SCOPED_TRACE(problem.name);
    EXPECT_NE(problem.statement.find("## Input"), std::string::npos);
    EXPECT_NE(problem.statement.find("## Output"), std::string::npos);
    EXPECT_GE(problem.methods.size(), 2U);
    EXPECT_FALSE(problem.examples.empty());
    for (const std::string& example : problem.examples) {
      EXPECT_EQ(problem.broken_guarantee(format::read_strictly(problem.format, example)),
                std::nullopt);
    }
  }
}

TEST(Problems, GiveEachLanguageTheJudgesLimits) {
  struct Row {
    const char* problem;
    const char* language;
    double seconds;
    int megabytes;
  };
  const std::vector<Row> rows = {
      {"arma", "c", 1, 64},
      {"arma", "java", 3, 144},
      {"lab", "cpp", 0.25, 512},
      {"lab", "java", 1, 1040},
      {"lab", "python", 1.5, 1056},
      {"lab", "pypy", 0.5, 1152},
      {"lab", "javascript", 2.75, 1024},
      {"pipe", "cpp", 1, 512},
      {"pipe", "java", 1, 1040},
      {"pipe", "python", 1, 1056},
      {"rain", "cpp", 1, 256},
      {"rain", "pypy", 5, 640},
      {"sensors", "cpp", 2, 128},
      {"sensors", "java", 5, 272},
      {"sensors", "python", 8, 288},
      {"toto", "cpp", 1, 128},
      {"toto", "javascript", 5, 256},
  };
  for (const Row& row : rows) {
    const model::Limits limits =
        find(row.problem)->limits.for_language(run::allowance_of(row.language));
    EXPECT_EQ(limits.seconds, row.seconds) << row.problem << " in " << row.language;
    EXPECT_EQ(limits.megabytes, row.megabytes) << row.problem << " in " << row.language;
  }
}

TEST(Problems, ArmaHasAssumedLimitsAndVerdictLines) {
  const BuiltIn& arma = *find("arma");
  EXPECT_TRUE(arma.limits.assumed);
  ASSERT_TRUE(arma.verdict_lines);
  EXPECT_EQ(arma.verdict_lines->legal, "Datele de intrare corespund restrictiilor impuse");
  EXPECT_EQ(arma.verdict_lines->illegal, "Datele de intrare nu corespund restrictiilor impuse");
}

TEST(Problems, RefuseInputsThatBreakARelationBetweenFields) {
  const auto read = [](const char* name, const char* text) {
    format::read(find(name)->format, text);
  };
  EXPECT_THROW(read("rain", "3 2 4 0"), format::InputError);
  EXPECT_THROW(read("pipe", "3 0 1 0 0 0 0 0 0 0"), format::InputError);
  EXPECT_THROW(read("lab", "4 2 2 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"), format::InputError);
  EXPECT_THROW(read("lab", "4 2 2 2 2 2 2 2 2 2 2 2 2 0 0 0 0 0"), format::InputError);
}

}  // namespace
}  // namespace upsolve::problems
