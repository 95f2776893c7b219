#include <fmt/format.h>

#include "cli/shell_fixture.hpp"

namespace upsolve::cli {
namespace {

using LargeInput = ShellTest;

TEST_F(LargeInput, AFileAndAPipeGiveTheSameVerdict) {
  put("a.format", "n: 1..1e9\na[n]: 1..1e9\n");
  ASSERT_EQ(
      shell("(echo 500000; seq 500000) >good.in; (echo 500000; seq 499999; echo 0) >bad.in").status,
      0);
  for (const char* line : {"upsolve validate a.format $f", "upsolve validate a.format <$f",
                           "sed 's/$/\\r/' $f | upsolve validate a.format"}) {
    EXPECT_THAT(shell(std::string("f=good.in; ") + line).output, testing::EndsWith(": legal\n"));
    EXPECT_THAT(shell(std::string("f=bad.in; ") + line).output,
                testing::HasSubstr("line 500001, column 1: a[499999] is 0"));
  }
}

TEST_F(LargeInput, AClaimedSizeCostsNoMemory) {
#ifdef __SANITIZE_ADDRESS__
  GTEST_SKIP() << "AddressSanitizer cannot start under a cap on the address space";
#endif
  put("list.format", "n: 1..1e18\na[n]: 0..1e9\n");
  put("grid.format", "n: 1..1e18\na[n][n]: 0..1e18\n");
  for (const std::string format : {"list.format", "grid.format"}) {
    for (const std::string body : {"3", "5000"}) {
      const Result result = shell(fmt::format(
          "ulimit -v 262144; (echo 1000000000000; seq {}) | upsolve validate {}", body, format));
      EXPECT_EQ(result.status, 1);
      EXPECT_THAT(result.output, testing::HasSubstr("the input ends before a["));
    }
  }
}

}  // namespace
}  // namespace upsolve::cli
