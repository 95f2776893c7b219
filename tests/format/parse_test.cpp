#include <gtest/gtest.h>

#include "format/model/format.hpp"

namespace upsolve::format {
namespace {

std::string fault_in(std::string_view source) {
  try {
    parse(source);
    return "";
  } catch (const FormatError& error) {
    return error.what();
  }
}

TEST(Parse, BoundsFollowPrecedenceAndEarlierFields) {
  const Format format = parse("# title\r\nn: 2..200_000  # size\nx: -2 ^ 2..1e3 + n * (1 + 1)");
  EXPECT_EQ(format.field("n").static_bounds, (Interval{2, 200'000}));
  EXPECT_EQ(format.field("x").static_bounds, (Interval{-4, 401'000}));
}

TEST(Parse, AFaultGetsItsLineAndACaret) {
  EXPECT_EQ(fault_in("n: 1..9\na[n] 1..9"),
            "line 2, column 6: expected ':' and bounds, as in n: 1..100\n"
            "    a[n] 1..9\n"
            "         ^");
}

TEST(Parse, EachFaultIsNamed) {
  for (const auto& [source, cause] : std::vector<std::pair<std::string, std::string>>{
           {"a[n]: 1..9", "no earlier field is named n"},
           {"n: 1..9, n: 1..9", "a field named n already"},
           {"n: 9..1", "no value lies in this range"},
           {"n: 1..1e19", "does not fit in 64 bits"},
           {"a[2]: 1..9, b: 1..a", "a is many values"},
           {"repeat 2 { n: 1..2", "'}'"},
           {"# nothing", "has no field"},
           {"n: 1.." + std::string(5000, '('), "nested too deeply"}}) {
    EXPECT_NE(fault_in(source).find(cause), std::string::npos) << fault_in(source);
  }
}

}  // namespace
}  // namespace upsolve::format
