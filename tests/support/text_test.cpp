#include "support/text.hpp"

#include <gmock/gmock.h>

namespace upsolve {
namespace {

using testing::ElementsAre;

TEST(Text, WordsIgnoreEveryKindOfSpace) {
  EXPECT_THAT(words(" 1\t2\r\n\n-3 "), ElementsAre("1", "2", "-3"));
}

TEST(Text, LinesLoseTheirEnds) { EXPECT_THAT(lines("a\r\n\nb"), ElementsAre("a", "", "b")); }

TEST(Text, ACharacterCutShortIsReplaced) { EXPECT_EQ(valid_utf8("a\xEA\xB0"), "a\uFFFD"); }

TEST(Text, ControlCharactersBecomeEscapes) {
  EXPECT_EQ(printable("\x1b[2J\xC2\x9B 센서\n"), "\\x1b[2J\\x9b 센서\n");
}

TEST(Text, CommasGroupThousands) {
  EXPECT_EQ(with_commas(-123456), "-123,456");
  EXPECT_EQ(counted(1000, "input"), "1,000 inputs");
}

}  // namespace
}  // namespace upsolve
