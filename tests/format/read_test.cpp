#include "format/read/read.hpp"

#include <gtest/gtest.h>

#include "format/read/write.hpp"

namespace upsolve::format {
namespace {

constexpr auto kCourses = "n: 1..100, m: 1..100\nrepeat n {\n p: 0..9, bid[p]: 1..m\n}";

std::string tidied(std::string_view source, std::string_view text) {
  const Format format = parse(source);
  try {
    return write(format, read(format, text));
  } catch (const InputError& error) {
    return error.what();
  }
}

std::string strict_complaint(std::string_view text) {
  try {
    read_strictly(parse("n: 1..9\na[n]: 0..9"), text);
    return "";
  } catch (const InputError& error) {
    return error.what();
  }
}

TEST(Read, FilesAsPeopleSaveThemReadAsTheCleanOne) {
  for (const char* text :
       {"2 7\n2 3 4\n0\n", "\uFEFF2 7\r\n2 3 4\r\n0", "2 7 2 3 4 0", "\n2\t7 \n\n2\u00A03 4\n0\n\n",
        "2,7\n2; 3; 4\n0", "2 7\r2 +3 04\r0\r"}) {
    EXPECT_EQ(tidied(kCourses, text), "2 7\n2 3 4\n0\n") << text;
  }
}

TEST(Read, AFaultGetsItsLineColumnFieldAndLimit) {
  EXPECT_EQ(tidied(kCourses, "1 101"), "line 1, column 3: m is 101, but must be 1..100");
  EXPECT_EQ(tidied(kCourses, "1 5\r\n2 1 6"),
            "line 2, column 5: bid[1] is 6, but must be 1..5 (1..m)");
  EXPECT_EQ(tidied(kCourses, "1 5\n2 1\n"),
            "line 2, column 4: the input ends before bid[1], which must be 1..5 (1..m)");
  EXPECT_EQ(tidied(kCourses, "1 5\n1 1 7"),
            "line 2, column 5: \"7\" is left over: the input ends with bid");
  EXPECT_EQ(tidied(kCourses, "99999999999999999999 1"),
            "line 1, column 1: n is 99999999999999999999, but must be 1..100");
}

TEST(Read, ATitleAndAnotherEncodingAreNamed) {
  EXPECT_EQ(tidied(kCourses, "Sample\n1 1 0"),
            "line 1, column 1: n is \"Sample\", but must be a whole number in 1..100; remove any "
            "title above the data");
  EXPECT_EQ(tidied(kCourses, std::string_view("\xFF\xFE\x31\0", 4)),
            "line 1, column 1: these bytes are not UTF-8 text; save the file as UTF-8");
}

TEST(Read, ABrokenConditionPointsAtItsValue) {
  EXPECT_EQ(
      tidied("g[2][2]: 0..1\nrequire g[0][0] == 0 and g[0][1] == 0", "0 1\n0 0"),
      "line 1, column 3: g[0][1] is 1, but the format requires g[0][0] == 0 and g[0][1] == 0");
}

TEST(Read, AfterARepeatANameStandsForAllItsValues) {
  constexpr auto source = "t: 1..9\nrepeat t { n: 1..9 }\nrequire sum(n) <= 10";
  EXPECT_EQ(tidied(source, "2 5 5"), "2\n5\n5\n");
  EXPECT_NE(tidied(source, "2 5 6").find("sum(n) is 11"), std::string::npos);
}

TEST(Read, DivisionRoundsDownAndArithmeticNeverWraps) {
  EXPECT_EQ(tidied("a: -9..9, b: a / 2..a / 2, c: a % 2..a % 2", "-7 -4 1"), "-7 -4 1\n");
  EXPECT_THROW(tidied("a: 0..9e18, b: 0..a * 2", "9000000000000000000 0"), Undecided);
  EXPECT_NE(tidied("a: 0..9, b: 0..9 / a", "0 0").find("divides by zero"), std::string::npos);
}

TEST(Read, AClaimedSizeCostsNoMemory) {
  EXPECT_EQ(tidied("n: 1..1e18\na[n]: 0..1", "1000000000000000000\n1"),
            "line 2, column 2: the input ends before a[1], which must be 0..1");
}

TEST(Read, StrictReadingDemandsTheExactLayout) {
  EXPECT_EQ(strict_complaint("2\n1 2\n"), "");
  EXPECT_EQ(strict_complaint("2\n1 2 \n"),
            "line 2, column 4: found a space, but the exact layout has a line break");
  EXPECT_EQ(strict_complaint("2\n1 2"),
            "line 2, column 4: found the end of the file, but the exact layout has a line break");
}

TEST(Write, AnEmptyListAloneIsAnEmptyLine) {
  EXPECT_EQ(tidied("n: 0..1\na[n]: 0..1\nb: 0..1", "0 1"), "0\n\n1\n");
}

}  // namespace
}  // namespace upsolve::format
