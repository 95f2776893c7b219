#include <gtest/gtest.h>

#include "format/model/format.hpp"

namespace upsolve::format {
namespace {

std::string message_for(std::string_view source) {
  try {
    parse(source);
    return "";
  } catch (const FormatError& error) {
    return error.what();
  }
}

TEST(Excerpt, TheCaretLinesUpAfterTabsWideCharactersAndEscapes) {
  EXPECT_TRUE(message_for("\tn:\t1..?").ends_with("\n     n: 1..?\n           ^"));
  EXPECT_TRUE(message_for("\"한\" ?").ends_with("\n    \"한\" ?\n         ^"));
  EXPECT_TRUE(message_for("\"\x1b\" ?").ends_with("\n    \"\\x1b\" ?\n           ^"));
}

TEST(Excerpt, AFaultHasItsPlaceAsValues) {
  const auto fault_in = [](std::string_view source) {
    try {
      parse(source);
    } catch (const FormatError& error) {
      return error;
    }
    return FormatError("it parses");
  };
  const FormatError placed = fault_in("n: 1..9\n\na[m]: 1..9\n");
  EXPECT_EQ(placed.line, 3U);
  EXPECT_EQ(placed.column, 3U);
  EXPECT_TRUE(placed.reason.starts_with("no earlier field is named m"));
  EXPECT_EQ(placed.what(), "line 3, column 3: " + placed.reason);
  const FormatError of_the_whole = fault_in("# nothing\n");
  EXPECT_EQ(of_the_whole.line, 0U);
  EXPECT_TRUE(of_the_whole.reason.starts_with("the format has no field"));
}

TEST(Excerpt, ALongLineIsCutAroundTheFault) {
  const std::string gap(5000, ' ');
  const std::string shown = "\n    ..." + std::string(60, ' ') + "?" + std::string(29, ' ') +
                            "...\n" + std::string(67, ' ') + "^";
  EXPECT_TRUE(message_for("n: 1..9" + gap + "?" + gap).ends_with(shown));
}

TEST(Excerpt, HabitsFromStatementsAreNamed) {
  const std::pair<std::string, const char*> habits[] = {
      {"s: text(3, “ab”)", "straight double quotes"},
      {"n: −5..5", "not a minus sign"},
      {"1 ≤ n ≤ 100", "write bounds as"},
      {"1 <= n <= 100", "write bounds as"},
      {"n: 1..2×10^5", "type * to multiply"},
      {"n: 1..10⁵", "write a power as"},
      {"n: 1..10**5", "write a power as"},
      {"n: 1..100,000", "without commas"},
      {"n: 1..9\u200B", "may be invisible"},
      {std::string("\xFF\xFEn\0:\0", 6), "save it as UTF-8"},
  };
  for (const auto& [source, advice] : habits) {
    EXPECT_NE(message_for(source).find(advice), std::string::npos) << message_for(source);
  }
  EXPECT_EQ(parse("n: 1..2 * 10^5").field("n").static_bounds.high, 200'000);
}

}  // namespace
}  // namespace upsolve::format
