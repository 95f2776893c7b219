#include <gtest/gtest.h>

#include "check/checking.hpp"

namespace upsolve::check {
namespace {

/// rain, with just these mistakes listed.
Problem rain_with(std::vector<model::Mistake<model::Input>> mistakes) {
  Problem rain = load::load_problem({"rain"});
  rain.mistakes = std::move(mistakes);
  return rain;
}

/// Of a program that must have been refuted, and probed for a diagnosis.
model::Diagnosis diagnosis_of(std::string_view python,
                              std::vector<model::Mistake<model::Input>> mistakes = {}) {
  Options options = inputs(500);
  int probes = 0;
  options.on_progress = [&](const Progress& progress) { probes += progress.stage == "diagnosing"; };
  const model::Report report = check_text(rain_with(std::move(mistakes)), "rain.py",
                                          kPythonRain + std::string(python), options);
  EXPECT_TRUE(model::is_a_fault_of_logic(report.verdict)) << model::name(report.verdict);
  EXPECT_GT(probes, 0);
  return report.diagnosis.value_or(model::Diagnosis{});
}

testing::AssertionResult says(const model::Diagnosis& diagnosis, std::string_view text) {
  const std::string said = view::Sentences({.diagnosis = diagnosis}).diagnosis;
  if (said.find(text) != std::string::npos) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "it says: " << said;
}

model::Mistake<model::Input> crash_when_wider_than_high(std::string id) {
  return {std::move(id), "It crashes.", {[](const model::Input& given) {
            const auto& input = given.structure<format::Input>();
            using enum model::Prediction::Kind;
            return model::Prediction{input.number("w") > input.number("h") ? crashes : right};
          }}};
}

TEST(Identify, AModelThatPredictsEveryRunIsNamedWithItsEvidence) {
  const model::Diagnosis found =
      diagnosis_of("assert w <= h\nprint('Water:', water)", {crash_when_wider_than_high("wide")});
  EXPECT_EQ(found.mistake, "wide");
  EXPECT_TRUE(says(found, "It crashes. This mistake matches on "));
}

TEST(Identify, TwoMistakesThatFitNameNeither) {
  EXPECT_FALSE(diagnosis_of("assert w <= h\nprint(water)", {crash_when_wider_than_high("one"),
                                                            crash_when_wider_than_high("other")})
                   .mistake);
}

TEST(Identify, AModelMustAlsoPredictWhereTheProgramPasses) {
  EXPECT_FALSE(diagnosis_of("assert w != h + 1\nprint(water)", {crash_when_wider_than_high("wide")})
                   .mistake);
}

TEST(Describe, ARelationBetweenFields) {
  EXPECT_TRUE(says(diagnosis_of("assert w <= h\nprint(water)"), "fails only when w > h"));
}

TEST(Describe, AnOverflow) {
  const model::Diagnosis found = diagnosis_of("print(water % 65536)");
  EXPECT_TRUE(says(found, "only when the answer exceeds 65,535"));
  EXPECT_TRUE(says(found, "the answer modulo 2^16"));
  EXPECT_FALSE(found.mistake);
}

TEST(Describe, AnAnswerThatIsOffByOne) {
  EXPECT_TRUE(says(diagnosis_of("print(max(water - 1, 0))"), "always 1 too small"));
}

TEST(Describe, AValueAtItsBound) {
  EXPECT_TRUE(says(diagnosis_of("assert max(a) < 500\nprint(water)"), "when some height is 500"));
}

TEST(Describe, FailuresThatShareNothingGetNoWords) {
  EXPECT_TRUE(diagnosis_of("print(water + [0, 1, -2][hash((h, *a)) % 3])").sentences.empty());
}

}  // namespace
}  // namespace upsolve::check
