// Printing millions of bricks takes longer than letting them fall. So a number's digits are looked
// up four at a time and stored as one word, with no branch on how many there are.

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cstdint>
#include <cstring>

#include "problems/arma/problem.hpp"

namespace upsolve::arma {
namespace {

static_assert(std::endian::native == std::endian::little, "a word's lowest byte is stored first");

constexpr std::size_t kMostBytesABrick = 11;  // Ten digits and a space.
constexpr std::size_t kBytesAPiece = 1 << 16;

/// The digits of 0000 to 9999, one to a byte, with the first in the lowest.
constexpr auto kFourDigits = [] {
  std::array<std::uint32_t, 10'000> table{};
  for (std::uint32_t number = 0; number < table.size(); ++number) {
    table[number] =
        number / 1000 | (number / 100 % 10) << 8 | (number / 10 % 10) << 16 | (number % 10) << 24;
  }
  return table;
}();

/// Returns the end of the digits. Needs room for kMostBytesABrick bytes.
char* put_digits(char* out, std::uint32_t number) {
  if (number >= 100'000'000) return std::to_chars(out, out + kMostBytesABrick, number).ptr;
  constexpr std::uint64_t kLastDigit = std::uint64_t{1} << 56;  // It is printed even if it is 0.
  constexpr std::uint64_t kEightZeros = 0x3030'3030'3030'3030;
  const std::uint64_t digits =
      kFourDigits[number / 10'000] | std::uint64_t{kFourDigits[number % 10'000]} << 32;
  const int leading_zeros = std::countr_zero(digits | kLastDigit) / 8;
  const std::uint64_t characters = (digits + kEightZeros) >> 8 * leading_zeros;
  std::memcpy(out, &characters, sizeof characters);
  return out + sizeof characters - leading_zeros;
}

}  // namespace

void write_wall(std::span<const int> bricks, std::size_t columns, const problems::Sink& sink) {
  std::vector<char> piece(std::min(bricks.size() * kMostBytesABrick, kBytesAPiece) +
                          columns * kMostBytesABrick);
  char* end = piece.data();
  for (std::size_t first = 0; first < bricks.size(); first += columns) {
    for (const int material : bricks.subspan(first, columns)) {
      end = put_digits(end, material);
      *end++ = ' ';
    }
    end[-1] = '\n';
    const std::string_view rows(piece.data(), end);
    if (rows.size() >= kBytesAPiece || first + columns == bricks.size()) {
      sink(rows);
      end = piece.data();
    }
  }
}

std::string wall_text(std::span<const int> bricks, std::size_t columns) {
  std::string text;
  write_wall(bricks, columns, [&](std::string_view rows) { text += rows; });
  return text;
}

}  // namespace upsolve::arma
