#include <algorithm>
#include <cstdint>

#include "format/formats.hpp"
#include "fuzz/targets/promises.hpp"

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t capacity);

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  upsolve::fuzz::try_format({reinterpret_cast<const char*>(data), size});
  return 0;
}

/// Now and then starts again from a working format, which chance alone would seldom spell.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t capacity, unsigned seed) {
  using upsolve::format::kVariedFormats;
  if (seed % 64 != 0) return LLVMFuzzerMutate(data, size, capacity);
  const std::string_view source = kVariedFormats[seed / 64 % kVariedFormats.size()];
  return std::ranges::copy(source.substr(0, capacity), data).out - data;
}
