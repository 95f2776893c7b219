#include "run/sanitizer.hpp"

#include <gtest/gtest.h>

#include "run/build/artifact.hpp"
#include "run/programs.hpp"
#include "view/text/wording.hpp"

namespace upsolve::run {
namespace {

std::string finding_in_words(const Program& program, const Outcome& outcome) {
  const auto finding = sanitizer_finding(program, outcome);
  return finding ? view::in_words(finding->text, program.artifact->source.string()) : "nothing";
}

TEST(Sanitizer, NamesEachFaultWithTheLineOfTheUsersSource) {
  const Program program = built("faults.cpp", R"(#include <cstdio>
#include <vector>
int table[100];
int endless(int n) { volatile int frame[64] = {n}; return endless(n + 1) + frame[0]; }
int main() {
  int task, n;
  scanf("%d %d", &task, &n);
  std::vector<int> three(3), none;
  if (task == 1) table[n] = 1;
  if (task == 2) n += 2147483647;
  if (task == 3) n = three.data()[n];
  if (task == 4) n = three[n];
  if (task == 5) n = none.back();
  if (task == 6) n = three.at(n);
  if (task == 7) n = endless(0);
  if (task == 8) none.resize(1LL << 50);
  printf("%d", *new int(n));
  return task == 9;
})",
                                {.sanitize = true});
  ASSERT_TRUE(can_sanitize(program.language));
  Runner runner(program);
  const auto finding = [&](std::string_view input) {
    return finding_in_words(program, runner.run(input, {.seconds = 10, .megabytes = 32}));
  };
  const Outcome leaky = runner.run("0 5", kGenerous);
  EXPECT_TRUE(leaky.succeeded()) << leaky.errors;
  EXPECT_EQ(leaky.output, "5");
  EXPECT_EQ(finding("1 99"), "nothing");
  EXPECT_EQ(finding("1 100"), "line 9: index 100 out of bounds for type 'int [100]'");
  EXPECT_TRUE(finding("2 1").starts_with("line 10: signed integer overflow"));
  EXPECT_EQ(finding("3 3"), "line 11: access outside a vector or an allocated block");
  EXPECT_EQ(finding("4 3"), "line 12: index out of bounds for a container");
  EXPECT_EQ(finding("5 0"), "line 13: access to an element of an empty container");
  EXPECT_EQ(finding("6 3"), "line 14: uncaught std::out_of_range");
  EXPECT_EQ(finding("7 0"),
            "line 4: the stack overflowed, probably from recursion that is too deep");
  EXPECT_EQ(finding("8 0"), "nothing");
  EXPECT_EQ(finding("9 0"), "nothing");
}

TEST(Sanitizer, SeesAnOverflowInsideTheCLibrary) {
  const Program program = built("word.c", R"(#include <stdio.h>
int main() {
  char word[3];
  scanf("%s", word);
})",
                                {.sanitize = true});
  EXPECT_EQ(finding_in_words(program, Runner(program).run("long", kGenerous)),
            "line 4: access outside a local array");
}

TEST(Sanitizer, LeavesOtherLanguagesAsTheyAre) {
  const Program program = built("a.py", "exit('a.py: runtime error: none')", {.sanitize = true});
  EXPECT_FALSE(can_sanitize(program.language));
  const Outcome outcome = Runner(program).run("", kGenerous);
  EXPECT_EQ(outcome.errors, "a.py: runtime error: none\n");
  EXPECT_FALSE(sanitizer_finding(program, outcome));
}

}  // namespace
}  // namespace upsolve::run
