#include "format/read/bulk.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>
#include <hwy/targets.h>
#include <sys/mman.h>

#include <array>

#include "format/read/read.hpp"
#include "support/random.hpp"

namespace upsolve::format {
namespace {

using namespace std::string_view_literals;

/// Runs each test once for each instruction set that this machine has.
class Bulk : public testing::TestWithParam<std::int64_t> {
  void SetUp() override { hwy::SetSupportedTargetsForTest(GetParam()); }
  void TearDown() override { hwy::SetSupportedTargetsForTest(0); }
};

INSTANTIATE_TEST_SUITE_P(Targets, Bulk, testing::ValuesIn(hwy::SupportedAndGeneratedTargets()),
                         [](const auto& target) { return hwy::TargetName(target.param); });

std::variant<Input, std::string> outcome_of(const Format& format, std::string_view text,
                                            Path path) {
  try {
    return read(format, text, path);
  } catch (const InputError& error) {
    return error.what();
  }
}

/// Returns whether the text is legal.
bool expect_paths_agree(const Format& format, std::string_view text) {
  const auto plain = outcome_of(format, text, Path::plain);
  for (const Path path : {Path::bulk, Path::fastest}) {
    EXPECT_TRUE(outcome_of(format, text, path) == plain) << format.source << '\n' << text;
  }
  return std::holds_alternative<Input>(plain);
}

constexpr std::array kOddSeparators{"\n", "\r\n",   "\r",     "\t",      "\v", "\f",
                                    "  ", "\u00A0", "\u202F", " \u00A0", ",",  "; "};
constexpr std::array kOddWords{"-"sv,
                               "+"sv,
                               "--1"sv,
                               "+-1"sv,
                               "1-"sv,
                               "1-1"sv,
                               "1+1"sv,
                               "x1"sv,
                               "1x"sv,
                               "1.0"sv,
                               "1e3"sv,
                               "/"sv,
                               ":"sv,
                               "1\0"sv,
                               "\xFF"sv,
                               "1\xC2"sv,
                               "\uFEFF1"sv,
                               "\b1"sv,
                               "1\x0E"sv,
                               "-0"sv,
                               "2147483648"sv,
                               "4294967297"sv,
                               "999999999999999"sv,
                               "-999999999999999"sv,
                               "1000000000000000"sv,
                               "9223372036854775807"sv,
                               "9223372036854775808"sv,
                               "-9223372036854775808"sv,
                               "18446744073709551617"sv};

/// Twice the header's count of numbers, of which a few may be faulty, oddly written or missing.
std::string untidy_numbers(Random& random, int most_digits) {
  const auto below = [&](std::size_t end) {
    return random.between<std::int64_t>(0, static_cast<std::int64_t>(end) - 1);
  };
  const std::int64_t count = 2 + 2 * below(below(4) == 0 ? 1500 : 40);
  const bool tidy = below(2) == 0;
  std::string text = fmt::format("{}{}", below(8) == 0 ? "\uFEFF" : "", count / 2);
  for (std::int64_t at = 0; at < count; ++at) {
    text += tidy || below(4) != 0 ? " " : kOddSeparators[below(kOddSeparators.size())];
    if (below(500) == 0) text.append(below(2 * Batch::kBytes), ' ');
    if (below(2 * count) == 0) {
      text += kOddWords[below(kOddWords.size())];
      continue;
    }
    text += std::array{"", "", "-", "+"}[below(4)];
    if (!tidy && below(20) == 0) text.append(below(100), '0');
    for (auto digits = below(most_digits); digits >= 0; --digits)
      text += static_cast<char>('0' + below(10));
  }
  if (below(8) == 0) text.resize(below(text.size()));
  return text + std::array{"", "", "\n", "\r\n", "\n\n", " 7"}[below(6)];
}

TEST_P(Bulk, GivesTheValuesAndMessagesOfThePlainPath) {
  const std::array<std::pair<const char*, int>, 7> formats{{
      {"n: 1..1e9\na[2 * n]: -1e9..1e9", 9},
      {"n: 1..1e9\na[2 * n]: -1e18..1e18", 18},
      {"n: 1..1e9\ng[2][n]: -99..98", 2},
      {"n: 1..1e9\nrepeat n {\n x: -1e6..1e6, a[1]: -1e12..1e12\n}", 6},
      {"n: 1..1e9\na[n]: -1e5..1e5 distinct\nb[n]: -1e5..1e5\nrequire b[n - 1] < 500", 4},
      {"n: 1..1e9\na[n]: -999..999\nr[n]: -999.0..999.0", 3},
      {"n: 1..1e9\na[n]: -9..9\nb[n]: -9..9 / a[0] * 9", 1},
  }};
  Random random(1);
  for (const auto& [source, most_digits] : formats) {
    const Format format = parse(source);
    int legal = 0;
    for (int round = 0; round < 150 && !HasFailure(); ++round) {
      legal += expect_paths_agree(format, untidy_numbers(random, most_digits)) ? 1 : 0;
    }
    EXPECT_GT(legal, 5) << source;
    EXPECT_LT(legal, 145) << source;
  }
}

TEST_P(Bulk, AnyWordMayLieAcrossTheEdgeOfABlockOrABatch) {
  const Format format = parse("n: 1..9\na[n]: -9223372036854775807..9223372036854775807");
  for (const std::size_t edge : {Batch::kBlockBytes, Batch::kBytes - Batch::kBlockBytes}) {
    for (const std::string_view word : kOddWords) {
      for (std::size_t start = edge - word.size() - 2; start <= edge + 1; ++start) {
        expect_paths_agree(format, fmt::format("{:{}}{} 5", "3 4", start, word));
      }
    }
  }
}

TEST_P(Bulk, TakesPlainIntegersItselfAndStopsAtAnythingElse) {
  if (GetParam() == HWY_SCALAR) GTEST_SKIP() << "without vectors, the plain path reads everything";
  const std::string_view text = "7 -12\r\n+003,999999999999999\t1x 5 6";
  BulkScanner scanner(text, true);
  const BulkScanner::Run run = scanner.next(0, 9, {});
  EXPECT_EQ(std::vector(run.values.begin(), run.values.end()),
            (std::vector<std::int64_t>{7, -12, 3, 999'999'999'999'999}));
  EXPECT_EQ(text.substr(run.end), "\t1x 5 6");
  EXPECT_TRUE(scanner.next(run.end, 9, {}).values.empty());
  EXPECT_EQ(scanner.next(text.find(" 5"), 9, {0, 5}).values.size(), 1);
}

TEST_P(Bulk, TouchesNothingOutsideTheText) {
  constexpr std::size_t kPart = 1 << 16;  // Whole pages, with forbidden ones on both sides.
  const std::shared_ptr<void> pages(
      mmap(nullptr, 3 * kPart, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0),
      [](void* start) { munmap(start, 3 * kPart); });
  char* const part = static_cast<char*>(pages.get()) + kPart;
  ASSERT_EQ(mprotect(part, kPart, PROT_READ | PROT_WRITE), 0);
  for (std::size_t at = 0; at < kPart; ++at) part[at] = at % 8 == 0 ? '\r' : '1';
  const Format format = parse("a[1e6]: 0..1e9");
  for (std::size_t less = 0; less < 150; ++less) {
    for (const std::size_t size : {less, 2 * Batch::kBytes - less}) {
      expect_paths_agree(format, {part, size});
      expect_paths_agree(format, {part + kPart - size, size});
    }
  }
}

}  // namespace
}  // namespace upsolve::format
