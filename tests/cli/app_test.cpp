// app::check, called in this process as a front end would call it.

#include <gmock/gmock.h>
#include <sys/wait.h>

#include <array>
#include <atomic>
#include <cstdlib>
#include <future>

#include "app/check.hpp"
#include "support/files.hpp"

namespace upsolve::app {
namespace {

using model::Verdict;

/// Remembers inputs in a private folder.
class App : public testing::Test {
 protected:
  App() { setenv("XDG_STATE_HOME", folder_.path().c_str(), 1); }
  ~App() override { unsetenv("XDG_STATE_HOME"); }

  /// For a program that solves rain and then prints this expression.
  CheckRequest request_for(const std::string& name, const std::string& printed) const {
    write_file(folder_.path() / name, R"(#include <stdio.h>
int a[500], h, w, water;
int main(void) {
  scanf("%d %d", &h, &w);
  for (int i = 0; i < w; ++i) scanf("%d", a + i);
  for (int i = 0; i < w; ++i) {
    int left = 0, right = 0;
    for (int j = 0; j <= i; ++j) left = a[j] > left ? a[j] : left;
    for (int j = i; j < w; ++j) right = a[j] > right ? a[j] : right;
    water += (left < right ? left : right) - a[i];
  }
  printf("%d\n", )" + printed + ");\n}\n");
    return {.problem = {"rain"},
            .solutions = {folder_.path() / name},
            .seed = 1,
            .runs = 200,
            .jobs = 2};
  }

  CheckRequest right() const { return request_for("right.c", "water"); }
  CheckRequest wrong() const { return request_for("wrong.c", "water + (w > 9)"); }

 private:
  TemporaryFolder folder_;
};

bool has_child_process() {
  siginfo_t child;
  return waitid(P_ALL, 0, &child, WEXITED | WNOHANG | WNOWAIT) == 0;
}

TEST_F(App, TwoChecksRunAtOnce) {
  // Each waits in the middle of its search until the other is searching too.
  std::array<std::promise<void>, 2> searching;
  const auto run = [&](const CheckRequest& request, std::size_t side) {
    std::once_flag first;
    model::Report report;
    const auto meet = [&] {
      searching[side].set_value();
      EXPECT_EQ(searching[1 - side].get_future().wait_for(std::chrono::minutes(5)),
                std::future_status::ready);
    };
    check(request, {},
          {.on_progress =
               [&](const auto& progress) {
                 if (progress.stage == "searching") std::call_once(first, meet);
               },
           .on_result = [&](const Result& result) { report = result.report; }});
    return report;
  };
  auto other = std::async(std::launch::async, run, right(), 0);
  const model::Report failed = run(wrong(), 1);
  const model::Report passed = other.get();
  EXPECT_EQ(passed.verdict, Verdict::passed);
  EXPECT_EQ(passed.judged, 200);
  ASSERT_EQ(failed.verdict, Verdict::wrong_answer);
  EXPECT_EQ(failed.counterexample.value().input, "1 10\n0 0 0 0 0 0 0 0 0 0\n");
  EXPECT_FALSE(has_child_process());
}

TEST_F(App, AStopBetweenProgramsLeavesTheRestUnchecked) {
  CheckRequest request = right();
  request.solutions.insert(request.solutions.begin(), "absent.c");
  std::stop_source stop;
  std::vector<bool> unusable;
  const auto on_result = [&](const Result& result) {
    unusable.push_back(result.unusable);
    stop.request_stop();
  };
  EXPECT_THROW(check(request, stop.get_token(), {.on_result = on_result}), Interrupted);
  EXPECT_THAT(unusable, testing::ElementsAre(true));
}

class Cancelling : public App, public testing::WithParamInterface<std::string> {};

TEST_P(Cancelling, EndsTheCheckAtOnceAndLeavesNoProcess) {
  const std::string& stage = GetParam();
  std::stop_source stop;
  std::atomic<int> steps_after_the_stop = 0;
  const Events events{.on_progress =
                          [&](const auto& progress) {
                            if (stop.stop_requested()) ++steps_after_the_stop;
                            if (progress.stage == stage) stop.request_stop();
                          },
                      .on_result = [](const Result&) { ADD_FAILURE() << "it gave a result"; }};
  const bool needs_a_failure = stage == "shrinking" || stage == "diagnosing";
  EXPECT_THROW(check(needs_a_failure ? wrong() : right(), stop.get_token(), events), Interrupted);
  // A run that had already ended may still be counted, on each of the two jobs.
  EXPECT_LE(steps_after_the_stop, 2);
  EXPECT_FALSE(has_child_process());
}
INSTANTIATE_TEST_SUITE_P(Stage, Cancelling,
                         testing::Values("building", "searching", "shrinking", "diagnosing",
                                         "sanitizing"),
                         [](const auto& tested) { return tested.param; });

}  // namespace
}  // namespace upsolve::app
