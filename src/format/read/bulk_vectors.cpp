// Decoding has two stages, and neither branches on the length of a word. The first turns each block
// of 64 bytes into bit masks, finds where words end, and sets their last 16 bytes aside. The second
// turns those tails into numbers, one word a vector lane. Bytes are taken as little-endian.

#include "format/read/bulk_vectors.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "format/read/bulk_vectors.cpp"
#include <hwy/foreach_target.h>  // Includes this file again for each instruction set.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace upsolve::format::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Bytes = hn::CappedTag<std::uint8_t, Batch::kBlockBytes>;

/// One bit for each byte of a block.
struct Kinds {
  std::uint64_t separators = 0;
  std::uint64_t digits = 0;
  std::uint64_t signs = 0;
};

HWY_INLINE std::uint64_t bits_of(hn::Mask<Bytes> mask) {
  std::uint64_t bits = 0;
  hn::StoreMaskBits(Bytes(), mask, reinterpret_cast<std::uint8_t*>(&bits));
  return bits;
}

HWY_INLINE hn::Mask<Bytes> equal_to(hn::Vec<Bytes> bytes, char wanted) {
  return hn::Eq(bytes, hn::Set(Bytes(), wanted));
}

HWY_INLINE hn::Mask<Bytes> between(hn::Vec<Bytes> bytes, char first, char last) {
  return hn::Lt(hn::Sub(bytes, hn::Set(Bytes(), first)), hn::Set(Bytes(), last - first + 1));
}

HWY_INLINE Kinds classify(const char* block, bool punctuation) {
  Kinds kinds;
  for (std::size_t at = 0; at < Batch::kBlockBytes; at += hn::Lanes(Bytes())) {
    const auto bytes = hn::LoadU(Bytes(), reinterpret_cast<const std::uint8_t*>(block + at));
    auto separators = hn::Or(equal_to(bytes, ' '), between(bytes, '\t', '\r'));
    if (punctuation) {
      separators = hn::Or(separators, hn::Or(equal_to(bytes, ','), equal_to(bytes, ';')));
    }
    kinds.separators |= bits_of(separators) << at;
    kinds.digits |= bits_of(between(bytes, '0', '9')) << at;
    kinds.signs |= bits_of(hn::Or(equal_to(bytes, '-'), equal_to(bytes, '+'))) << at;
  }
  return kinds;
}

/// The bits of the bytes that follow a marked one.
HWY_INLINE std::uint64_t after(std::uint64_t marked, std::uint64_t in_previous_block) {
  return marked << 1 | in_previous_block >> 63;
}

/// The first stage. Returns whether any word holds a stray byte.
bool find_words(std::span<const char> blocks, bool punctuation, Batch& batch) {
  batch.stray.fill(false);
  bool any_stray = false;
  std::size_t count = 0;
  Kinds previous{.separators = ~std::uint64_t{0}};
  for (std::size_t offset = 0; offset < blocks.size(); offset += Batch::kBlockBytes) {
    // The next batch then arrives from memory while this one is decoded. A prefetch cannot fault.
    __builtin_prefetch(blocks.data() + offset + Batch::kBytes);
    const Kinds kinds = classify(blocks.data() + offset, punctuation);
    const std::uint64_t after_separator = after(kinds.separators, previous.separators);
    std::uint64_t ends = kinds.separators & ~after_separator;
    std::uint64_t strays = ~(kinds.separators | kinds.digits | (kinds.signs & after_separator)) |
                           (after(kinds.signs, previous.signs) & ~kinds.digits);
    previous = kinds;
    for (; strays != 0; strays &= strays - 1) {
      batch.stray[count + std::popcount(ends & ~strays & (strays - 1))] = any_stray = true;
    }
    std::size_t word = count;
    count += std::popcount(ends);
    while (ends != 0) {
      // A fixed number of words at once keeps the branch predictable.
#pragma GCC unroll 8
      for (std::size_t step = 0; step < 8; ++step) {
        const std::size_t end = offset + std::countr_zero(ends);
        batch.ends[word] = static_cast<std::uint16_t>(end);
        std::memcpy(&batch.tails[2 * word], blocks.data() + end - Batch::kTailBytes,
                    Batch::kTailBytes);
        ends &= ends - 1;
        ++word;
      }
    }
  }
  batch.count = count;
  return any_stray;
}

#if HWY_TARGET == HWY_SCALAR

void decode_tails(Batch& batch) { batch.values.fill(Batch::kUnusual); }

#else

using Words = hn::Repartition<std::uint64_t, Bytes>;

/// In each lane, all ones in the last byte that is no digit, and in those before it.
HWY_INLINE hn::Vec<Words> before_digits(hn::Vec<Words> text) {
  const auto others = hn::Not(between(hn::BitCast(Bytes(), text), '0', '9'));
  auto before = hn::BitCast(Words(), hn::VecFromMask(Bytes(), others));
  before = hn::Or(before, hn::ShiftRight<8>(before));
  before = hn::Or(before, hn::ShiftRight<16>(before));
  return hn::Or(before, hn::ShiftRight<32>(before));
}

/// In each lane, the last of the bytes that `before` marks is kept if it is a minus sign.
HWY_INLINE hn::Vec<Words> minus_signs(hn::Vec<Words> text, hn::Vec<Words> before) {
  const auto minuses = hn::VecFromMask(Bytes(), equal_to(hn::BitCast(Bytes(), text), '-'));
  return hn::And(hn::BitCast(Words(), minuses), hn::Xor(before, hn::ShiftRight<8>(before)));
}

/// The number in each lane's last bytes: digits join into pairs, fours and then eights.
HWY_INLINE hn::Vec<Words> join_digits(hn::Vec<Words> text, hn::Vec<Words> before) {
  const hn::Repartition<std::uint16_t, Bytes> u16;
  const hn::Repartition<std::uint32_t, Bytes> u32;
  const auto digits = hn::And(hn::BitCast(u16, hn::AndNot(before, text)), hn::Set(u16, 0x0F0F));
  const auto pairs = hn::ShiftRight<8>(hn::Mul(digits, hn::Set(u16, 10 << 8 | 1)));
  const auto fours =
      hn::ShiftRight<16>(hn::Mul(hn::BitCast(u32, pairs), hn::Set(u32, 100 << 16 | 1)));
  return hn::Add(hn::MulEven(fours, hn::Set(u32, 10'000)),
                 hn::ShiftRight<32>(hn::BitCast(Words(), fours)));
}

HWY_INLINE hn::Vec<Words> with_sign(hn::Vec<Words> magnitude, hn::Vec<Words> minus) {
  const auto zero = hn::Zero(Words());
  return hn::IfThenElse(hn::Eq(minus, zero), magnitude, hn::Sub(zero, magnitude));
}

/// The second stage.
void decode_tails(Batch& batch) {
  const Words u64;
  const hn::Repartition<std::uint32_t, Bytes> u32;
  const auto zero = hn::Zero(u64);
  const std::size_t count = batch.count;
  // The last vector is filled up, so that it holds no undefined lanes.
  std::fill_n(&batch.tails[2 * count], 2 * hn::Lanes(u64), 0);
  for (std::size_t word = 0; word < count; word += hn::Lanes(u64)) {
    auto upper = zero;
    auto lower = zero;
    hn::LoadInterleaved2(u64, &batch.tails[2 * word], upper, lower);
    const auto before_lower = before_digits(lower);
    const auto minus_lower = minus_signs(lower, before_lower);
    const auto last_eight = join_digits(lower, before_lower);
    auto* const to = reinterpret_cast<std::uint64_t*>(&batch.values[word]);
    if (hn::AllFalse(u64, hn::Eq(before_lower, zero))) {  // All are short, as in most grids.
      hn::StoreU(with_sign(last_eight, minus_lower), u64, to);
      continue;
    }

    upper = hn::IfThenElseZero(hn::Eq(before_lower, zero), upper);
    const auto before_upper = before_digits(upper);

    const auto eights = hn::BitCast(u32, join_digits(upper, before_upper));
    const auto value =
        with_sign(hn::Add(hn::MulEven(eights, hn::Set(u32, 100'000'000)), last_eight),
                  hn::Or(minus_signs(upper, before_upper), minus_lower));
    const auto unusual = hn::Set(u64, static_cast<std::uint64_t>(Batch::kUnusual));
    hn::StoreU(hn::IfThenElse(hn::Eq(before_upper, zero), unusual, value), u64, to);
  }
}

#endif

void decode(std::span<const char> blocks, bool punctuation, Batch& batch) {
  const bool any_stray = find_words(blocks, punctuation, batch);
  decode_tails(batch);
  for (std::size_t word = 0; any_stray && word < batch.count; ++word) {
    if (batch.stray[word]) batch.values[word] = Batch::kUnusual;
  }
}

std::size_t count_inside(std::span<const std::int64_t> values, Interval bounds) {
  const hn::ScalableTag<std::int64_t> i64;
  std::size_t at = 0;
  for (; at + hn::Lanes(i64) <= values.size(); at += hn::Lanes(i64)) {
    const auto some = hn::LoadU(i64, &values[at]);
    const auto outside =
        hn::Or(hn::Lt(some, hn::Set(i64, bounds.low)), hn::Gt(some, hn::Set(i64, bounds.high)));
    if (!hn::AllFalse(i64, outside)) break;
  }
  while (at < values.size() && bounds.low <= values[at] && values[at] <= bounds.high) ++at;
  return at;
}

void narrow(std::span<const std::int64_t> values, int* to) {
  const hn::ScalableTag<std::uint64_t> u64;
  const hn::Rebind<std::uint32_t, decltype(u64)> u32;
  std::size_t at = 0;
  for (; at + hn::Lanes(u64) <= values.size(); at += hn::Lanes(u64)) {
    const auto some = hn::LoadU(u64, reinterpret_cast<const std::uint64_t*>(&values[at]));
    hn::StoreU(hn::TruncateTo(u32, some), u32, reinterpret_cast<std::uint32_t*>(to + at));
  }
  for (; at < values.size(); ++at) to[at] = static_cast<int>(values[at]);
}

}  // namespace upsolve::format::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace upsolve::format {

HWY_EXPORT(decode);
HWY_EXPORT(count_inside);
HWY_EXPORT(narrow);

void decode_words(std::span<const char> blocks, bool punctuation, Batch& batch) {
  HWY_DYNAMIC_DISPATCH(decode)(blocks, punctuation, batch);
}

std::size_t count_within(std::span<const std::int64_t> values, Interval bounds) {
  return HWY_DYNAMIC_DISPATCH(count_inside)(values, bounds);
}

void copy_narrowed(std::span<const std::int64_t> values, int* to) {
  HWY_DYNAMIC_DISPATCH(narrow)(values, to);
}

}  // namespace upsolve::format
#endif
