// The verdict is a function of what a search has established, so these tests run no program.

#include "check/verdict/decide.hpp"

#include <gmock/gmock.h>

#include "check/search/work_clock.hpp"
#include "view/text/wording.hpp"

namespace upsolve::check {
namespace {

using model::Verdict;
using testing::HasSubstr;
using Rest = SearchRecord::Rest;

SearchRecord judged(std::int64_t outputs, std::int64_t inputs) {
  return {.inputs = inputs, .judged = outputs, .new_inputs = inputs, .new_judged = outputs};
}

/// The reason of an inconclusive check, and otherwise the verdict.
std::string_view outcome(const SearchRecord& record) {
  const Conclusion conclusion = decide(record);
  EXPECT_EQ(conclusion.reason.has_value(), conclusion.verdict == Verdict::inconclusive);
  EXPECT_EQ(conclusion.explanation.has_value(), conclusion.reason.has_value());
  return conclusion.reason ? name(*conclusion.reason) : name(conclusion.verdict);
}

std::string explanation(const SearchRecord& record) {
  return view::in_words(decide(record).explanation.value());
}

TEST(Decide, APassTakesAHundredJudgedInputs) {
  EXPECT_EQ(outcome(judged(100, 5000)), "passed");
  EXPECT_EQ(outcome(judged(99, 99)), "too-few-inputs");
  EXPECT_EQ(outcome(judged(99, 5000)), "too-few-inputs");
}

TEST(Decide, AsManyAsWereAskedForAreAPassAtAnySize) {
  SearchRecord record = judged(8, 8);
  record.lacks_the_largest = true;
  record.inputs_asked_for = 8;
  EXPECT_EQ(outcome(record), "passed");
  record.inputs_asked_for = 9;
  EXPECT_EQ(outcome(record), "too-few-inputs");
}

TEST(Decide, EveryInputIsEnoughWhereMostWereJudged) {
  SearchRecord record = judged(8, 9);
  record.rest = Rest::nothing;
  EXPECT_EQ(outcome(record), "passed");
  record.inputs = record.new_inputs = 40;
  EXPECT_EQ(outcome(record), "too-few-inputs");
}

TEST(Decide, ASourceThatRunsDryHasNotShownThatThereAreNoMore) {
  SearchRecord record = judged(20, 20);
  record.rest = Rest::unknown;
  EXPECT_EQ(outcome(record), "too-few-inputs");
  EXPECT_THAT(explanation(record), HasSubstr("--runs 20"));
}

TEST(Decide, TheAdviceForTooFewInputsFollowsTheCause) {
  EXPECT_THAT(explanation(judged(50, 50)), HasSubstr("--budget"));
  EXPECT_THAT(explanation(judged(5, 900)), HasSubstr("a faster reference"));
}

TEST(Decide, TestsAlonePassOnlyWithAnAnswer) {
  SearchRecord record{.inputs = 2, .judged = 1, .rest = Rest::only_tests};
  EXPECT_EQ(outcome(record), "passed");
  record.judged = 0;
  EXPECT_EQ(outcome(record), "no-answers");
}

TEST(Decide, JudgedTestsDoNotMakeUpForUnjudgedNewInputs) {
  EXPECT_EQ(outcome({.inputs = 900, .judged = 200, .new_inputs = 700}), "no-answers");
}

TEST(Decide, ASearchThatWasCutShortPassesNothing) {
  SearchRecord record = judged(500, 500);
  record.rest = Rest::never_reached;
  EXPECT_EQ(outcome(record), "too-few-inputs");
}

TEST(Decide, APassTakesTheLargestSize) {
  SearchRecord record = judged(500, 500);
  record.lacks_the_largest = true;
  EXPECT_EQ(outcome(record), "largest-not-run");
}

TEST(Decide, ReferencesMayDisagreeOnSomeInputsButNotOnMost) {
  SearchRecord record = judged(200, 500);
  record.references = {.agreed = 200, .disputed = 200, .dispute = model::verbatim("a and b")};
  EXPECT_EQ(outcome(record), "passed");
  record.references.disputed = 201;
  EXPECT_EQ(outcome(record), "references-disagree");
}

TEST(Decide, StrongerEvidenceWins) {
  SearchRecord record = judged(0, 3);
  EXPECT_EQ(outcome(record), "no-answers");
  record.slow_run = {1.3, 0.5, model::mention_input("7")};
  EXPECT_EQ(outcome(record), "near-the-limit");
  record.differs_without_a_checker = true;
  EXPECT_EQ(outcome(record), "needs-a-checker");
  record.scores_partly = true;
  EXPECT_EQ(outcome(record), "partial-score");
  record.strays = true;
  EXPECT_EQ(outcome(record), "undefined-behaviour");
  record.failure = Verdict::runtime_error;
  EXPECT_EQ(outcome(record), "runtime-error");
}

TEST(WorkClock, RunsAtTheSearchsShareOfACore) {
  EXPECT_EQ(share_of_a_core(0, 2), 1);
  EXPECT_EQ(share_of_a_core(3, 2), 1);
  EXPECT_EQ(share_of_a_core(8, 2), 0.25);
  EXPECT_EQ(share_of_a_core(8, 16), 1);
}

}  // namespace
}  // namespace upsolve::check
