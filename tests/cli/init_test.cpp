#include "cli/shell_fixture.hpp"
#include "format/infer/infer.hpp"
#include "problems/problems.hpp"

namespace upsolve::cli {
namespace {

using Init = ShellTest;

TEST_F(Init, TheDraftServesValidateAndGen) {
  put("1.in", "3\n5 1 9\n");
  put("2.in", "2\n4 4\n");
  EXPECT_EQ(shell("upsolve init 1.in 2.in --out p.format").output, "");
  EXPECT_THAT(get("p.format"), testing::EndsWith("\nn: 2..3\na[n]: 1..9\n"));
  EXPECT_EQ(shell("upsolve validate p.format 1.in").status, 0);
  EXPECT_EQ(shell("upsolve gen p.format | upsolve init").status, 0);
}

TEST_F(Init, ReplacesAFileOnlyWhenForcedAndNeverASample) {
  put("1.in", "7\n");
  put("p.format", "mine");
  expect_refusal("upsolve init 1.in --out p.format", "p.format exists; add --force");
  expect_refusal("upsolve init 1.in --out ./1.in --force", "give --out another name");
  expect_refusal("upsolve init missing.in --out p.format --force", "missing.in");
  EXPECT_EQ(get("p.format"), "mine");
  EXPECT_EQ(shell("upsolve init 1.in --out p.format --force").status, 0);
  EXPECT_EQ(get("p.format"), shell("upsolve init 1.in").output);
}

TEST_F(Init, RefusesWhatIsNoSample) {
  put("empty.in", "\uFEFF \r\n");
  put("wide.in", std::string("\xFF\xFE\x31\0", 4));
  put("accent.in", "1\ncafé\n");
  put("huge.in", std::string(format::kMostSampleBytes + 1, '1'));
  expect_refusal("upsolve init empty.in", "empty.in is empty");
  expect_refusal("upsolve init wide.in", "wide.in is not UTF-8 text");
  expect_refusal("upsolve init accent.in", "accent.in: line 2, column 4");
  expect_refusal("upsolve init huge.in", "limit of 256 KB");
}

TEST_F(Init, FindsTheLayoutOfEachBuiltInProblem) {
  for (const problems::BuiltIn& problem : problems::all()) {
    std::vector<format::Sample> samples;
    samples.reserve(problem.examples.size());
    for (const std::string& text : problem.examples) samples.push_back({"example", text});
    const std::string draft = format::draft_for_editing(samples);
    const format::Format drafted = format::parse(draft);
    const auto layout = [](const format::Format& format) {
      std::vector<std::pair<std::size_t, bool>> fields;
      fields.reserve(format.fields.size());
      for (const auto& field : format.fields)
        fields.emplace_back(field.depth, field.length.has_value());
      return fields;
    };
    EXPECT_EQ(layout(drafted), layout(problem.format)) << problem.name << "\n" << draft;
  }
}

}  // namespace
}  // namespace upsolve::cli
