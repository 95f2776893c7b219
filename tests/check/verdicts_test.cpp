#include <gtest/gtest.h>

#include "check/checking.hpp"

namespace upsolve::check {
namespace {

using model::Verdict;

bool warns_of(const model::Report& report, std::string_view text) {
  return std::ranges::any_of(view::Sentences(report).warnings, [&](const std::string& warning) {
    return warning.find(text) != std::string::npos;
  });
}

Options scaled(double time_factor, std::int64_t count) {
  Options options = inputs(count);
  options.time_factor = time_factor;
  return options;
}

/// A C program for rain that runs `extra` just before it prints the right answer.
std::string c_rain(std::string_view size, std::string_view extra) {
  return "#include <stdio.h>\n#include <time.h>\nint h, w, water, a[" + std::string(size) +
         R"(], spare[9];
int main(void) {
  scanf("%d %d", &h, &w);
  for (int i = 0; i < w; i++) scanf("%d", &a[i]);
  for (int i = 0; i < w; i++) {
    int left = 0, right = 0;
    for (int j = 0; j <= i; j++) if (a[j] > left) left = a[j];
    for (int j = i; j < w; j++) if (a[j] > right) right = a[j];
    water += (left < right ? left : right) - a[i];
  }
  )" + std::string(extra) +
         "\n  printf(\"%d\\n\", water);\n}\n";
}

TEST(ExtraOutput, PromptsBeforeTheAnswerDoNotStopTheSearch) {
  const model::Report report = check_rain("print('Water:', water)");
  EXPECT_EQ(report.verdict, Verdict::extra_output);
  EXPECT_EQ(report.inputs, 100);
  EXPECT_EQ(report.counterexample->input, "1 1\n0\n");
}

TEST(ExtraOutput, DebugLinesAfterTheAnswerCountToo) {
  EXPECT_EQ(check_rain("print(water)\nprint('done')").verdict, Verdict::extra_output);
}

TEST(ExtraOutput, AWrongAnswerBehindPromptsIsFound) {
  const model::Report report = check_rain("print('Water:', water % 256)");
  EXPECT_EQ(report.verdict, Verdict::wrong_answer);
  EXPECT_EQ(report.counterexample->expected, "256\n");
}

TEST(ExtraOutput, AnAnswerThatChangesSidesIsWrong) {
  EXPECT_EQ(check_rain("print(*(['x', water] if w % 2 else [water, 'x']))").verdict,
            Verdict::wrong_answer);
}

TEST(Time, ALittleOverTheLimitIsInconclusive) {
  const std::string slow = c_rain("500", "while (clock() < CLOCKS_PER_SEC * 0.3) {}");
  const model::Report report =
      check_text(load::load_problem({"rain"}), "a.c", slow, scaled(0.2, 1));
  EXPECT_EQ(report.reason, model::Reason::near_the_limit);
  EXPECT_NE(view::Sentences(report).message.find("the time limit is 0.2 s"), std::string::npos);
}

TEST(Time, AnEndlessLoopIsShrunkToWhatCausesIt) {
  const model::Report report = check_text(load::load_problem({"rain"}), "a.c",
                                          c_rain("500", "while (w > 2) {}"), scaled(0.03, 100));
  EXPECT_EQ(report.verdict, Verdict::time_limit);
  EXPECT_EQ(report.counterexample->input, "1 3\n0 0 0\n");
}

TEST(Memory, AHogIsNotACrash) {
  EXPECT_EQ(check_rain("hog = [0] * 10**10").verdict, Verdict::memory_limit);
}

TEST(Repeating, AFailureThatDoesNotRepeatSaysSo) {
  // Its output is wrong on one run in twenty, whatever the input.
  const std::string flaky = c_rain("500", R"(
    unsigned char dice; fread(&dice, 1, 1, fopen("/dev/urandom", "r")); water += dice < 13;)");
  bool said = false;
  for (int round = 0; round < 8 && !said; ++round) {
    const model::Report report =
        check_text(load::load_problem({"rain"}), "a.c", flaky, inputs(1000));
    ASSERT_EQ(report.verdict, Verdict::wrong_answer);
    said = warns_of(report, "did not repeat");
  }
  EXPECT_TRUE(said);
}

TEST(Sanitizers, AStrayReadBehindRightAnswersIsAFailureWithItsLine) {
  const model::Report report =
      check_text(load::load_problem({"rain"}), "a.c", c_rain("500", "spare[0] = a[w];"));
  ASSERT_EQ(report.verdict, Verdict::undefined_behaviour);
  EXPECT_EQ(report.diagnosis->lines, std::vector{13});
}

TEST(Sanitizers, AFindingExplainsAFailure) {
  const model::Report report =
      check_text(load::load_problem({"rain"}), "a.c", c_rain("500", "water += (h * 9999999) < h;"));
  ASSERT_EQ(report.verdict, Verdict::wrong_answer);
  EXPECT_NE(view::Sentences(report).diagnosis.find("line 13"), std::string::npos);
}

TEST(Warm, StateThatOutlivesARunAccusesNobody) {
  const model::Report report = check_text(load::load_problem({"rain"}), "Main.java", R"(
import java.util.*;
public class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int h = in.nextInt(), w = in.nextInt(), water = 0;
    int[] a = new int[w];
    for (int i = 0; i < w; i++) a[i] = in.nextInt();
    for (int i = 0; i < w; i++) {
      water += Math.min(Arrays.stream(a, 0, i + 1).max().getAsInt(),
                        Arrays.stream(a, i, w).max().getAsInt()) - a[i];
    }
    System.out.println(System.setProperty("seen", "yes") == null ? water : -1);
  }
})",
                                          inputs(12));
  EXPECT_EQ(report.verdict, Verdict::passed);
}

TEST(Jobs, TheResultIsTheSameWhateverTheirNumber) {
  const auto with = [](int jobs) {
    Options options = inputs(500);
    options.jobs = jobs;
    const model::Report report = check_rain("print(water + (water % 97 == 50))", options);
    return std::tuple(report.inputs, report.runs, report.counterexample.value().input);
  };
  EXPECT_EQ(with(1), with(4));
}

TEST(Earlier, FailuresAreTriedFirstAndAFixIsNoticed) {
  Options options = inputs(3);
  options.earlier = {{"not an input"}, {"9 3\n7 0 7\n", true, true}};
  const model::Report still = check_rain("print(water + (water == 7))", options);
  EXPECT_EQ(still.inputs, 1);
  EXPECT_FALSE(still.earlier_failure_fixed);
  EXPECT_TRUE(check_rain("print(water)", options).earlier_failure_fixed);
}

}  // namespace
}  // namespace upsolve::check
