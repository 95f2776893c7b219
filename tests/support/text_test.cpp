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

TEST(Text, ABrokenSequenceIsReplacedOnceAndAStrayByteEachTime) {
  EXPECT_EQ(valid_utf8("\xC0\x80 \xED\xA0\x80 \xF4\x90\x80\x80"), "\uFFFD \uFFFD \uFFFD");
  EXPECT_EQ(valid_utf8("\x80\x80\xFF 가"), "\uFFFD\uFFFD\uFFFD 가");
  EXPECT_EQ(valid_utf8(std::string("a\0b", 3)), std::string("a\0b", 3));
}

TEST(Text, OnlyALeadingByteOrderMarkIsSkipped) {
  EXPECT_EQ(without_byte_order_mark("\uFEFF1\uFEFF"), "1\uFEFF");
  EXPECT_EQ(without_byte_order_mark("1"), "1");
}

TEST(Text, Utf16NeedsItsMarkAndWholePairs) {
  using namespace std::string_view_literals;
  EXPECT_EQ(from_utf16("\xFF\xFE\x00\xAC\x3D\xD8\x00\xDE"sv), "가😀");
  EXPECT_EQ(from_utf16("\xFE\xFF\xAC\x00\xD8\x3D\xDE\x00"sv), "가😀");
  EXPECT_FALSE(from_utf16("\x00\xAC"sv));
  EXPECT_FALSE(from_utf16("\xFF\xFE\x3D\xD8"sv));
  EXPECT_FALSE(from_utf16("\xFF\xFE\x00\xDE"sv));
}

TEST(Text, ControlCharactersBecomeEscapes) {
  EXPECT_EQ(printable("\x1b[2J\xC2\x9B 센서\n"), "\\x1b[2J\\x9b 센서\n");
}

TEST(Text, CommasGroupThousands) {
  EXPECT_EQ(with_commas(-123456), "-123,456");
  EXPECT_EQ(counted(1000, "input"), "1,000 inputs");
}

}  // namespace
}  // namespace upsolve
