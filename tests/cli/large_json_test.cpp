// Each text is so long that parsing it in quadratic time would take hours.

#include "cli/shell_fixture.hpp"

namespace upsolve::cli {
namespace {

using LargeJson = ShellTest;

TEST_F(LargeJson, AResultOpensWhateverItsUnknownKeysHold) {
  put("grow.py", R"(line = input()
objects = ",".join(["{}"] * 500_000)
keys = ",".join(f'"key {n}":0' for n in range(500_000))
print(f'{{"list":[{objects}],{keys},"solution":"overruled",{line[1:]}'))");
  shell("head -1 '" UPSOLVE_SOURCE_DIR "/tests/compatibility/a74a9ef/results/results.jsonl' >one");
  const Result result = shell("python3 grow.py <one | upsolve report --csv");
  EXPECT_THAT(result.output, testing::HasSubstr("class/broken.c"));
  EXPECT_EQ(result.output, shell("upsolve report one --csv").output);
}

}  // namespace
}  // namespace upsolve::cli
