#pragma once

// The vector code of the bulk path. It is compiled for each instruction set that Highway knows, and
// the best that the processor has is chosen at the first call.

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "format/model/interval.hpp"

namespace upsolve::format {

/// The words that end in one stretch of a text, which is short enough to stay in the cache.
struct Batch {
  static constexpr std::size_t kBlockBytes = 64;  ///< One bit each in a machine word.
  static constexpr std::size_t kTailBytes = 16;   ///< Of a word, only these last ones are decoded.
  static constexpr std::size_t kBytes = 64 * kBlockBytes;
  static constexpr std::size_t kCapacity =
      kBytes / 2 + kBlockBytes;  ///< Loops overshoot the count.
  /// Stands for any word but an optional sign and 1 to 15 digits.
  static constexpr std::int64_t kUnusual = kLeast;

  std::size_t count = 0;
  alignas(kBlockBytes) std::array<std::int64_t, kCapacity> values;
  std::array<std::uint16_t, kCapacity> ends;  ///< The offset of the separator after each word.

  // Working space: the two halves of each word's tail, and the words that hold a stray byte.
  alignas(kBlockBytes) std::array<std::uint64_t, 2 * kCapacity> tails;
  std::array<bool, kCapacity> stray;
};

/// Needs whole blocks, up to Batch::kBytes, with Batch::kTailBytes readable before them. A word
/// that began before them and ends in the first block may get a wrong value. With `punctuation`,
/// commas and semicolons separate too. A processor without vectors finds only unusual words.
void decode_words(std::span<const char> blocks, bool punctuation, Batch& batch);

/// How many values come before the first that is out of bounds.
std::size_t count_within(std::span<const std::int64_t> values, Interval bounds);

/// Needs values that fit.
void copy_narrowed(std::span<const std::int64_t> values, int* to);

}  // namespace upsolve::format
