#pragma once

#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <utility>

namespace upsolve {

/// SplitMix64. Unlike the standard distributions, it gives the same numbers on every machine, as
/// long as no two draws stand in one expression: C++ leaves their order open.
class Random {
 public:
  /// Each `stream` of a seed is independent of the others.
  explicit Random(std::uint64_t seed, std::uint64_t stream = 0)
      : state_(mix(seed) ^ mix(mix(~stream))) {}

  std::uint64_t next() { return mix(state_ += 0x9E3779B97F4A7C15); }

  /// A number in low..high, both included. Needs low <= high.
  template <class Integer>
  Integer between(Integer low, Integer high) {
    const std::uint64_t width =
        static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low) + 1;
    const std::uint64_t offset = width == 0 ? next() : next() % width;
    const std::uint64_t drawn = static_cast<std::uint64_t>(low) + offset;
    return static_cast<Integer>(drawn);
  }

  /// A position in 0..size - 1. Needs size > 0.
  std::size_t below(std::size_t size) { return next() % size; }

  /// True `percent` times in a hundred.
  bool chance(int percent) { return between(0, 99) < percent; }

  template <class Range>
  auto pick(const Range& choices) {
    return std::data(choices)[below(std::size(choices))];
  }

  template <class Value>
  Value pick(std::initializer_list<Value> choices) {
    return choices.begin()[below(choices.size())];
  }

  template <class Range>
  void shuffle(Range&& values) {
    for (std::size_t left = std::size(values); left > 1; --left) {
      std::swap(values[left - 1], values[below(left)]);
    }
  }

  /// Scrambles bits, one to one.
  static std::uint64_t mix(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
  }

 private:
  std::uint64_t state_;
};

}  // namespace upsolve
