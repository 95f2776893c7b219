// The first byte picks a format, and the rest is the input.

#include <algorithm>
#include <cstdint>

#include "format/formats.hpp"
#include "format/generate/draw.hpp"
#include "format/read/write.hpp"
#include "fuzz/targets/promises.hpp"

namespace {

using namespace upsolve::format;

const Format& picked_format(std::uint8_t byte) {
  static const std::vector<Format> formats = [] {
    std::vector<Format> all;
    all.reserve(kVariedFormats.size());
    for (const char* source : kVariedFormats) all.push_back(parse(source));
    return all;
  }();
  return formats[byte % formats.size()];
}

}  // namespace

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t capacity);

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (size == 0) return 0;
  upsolve::fuzz::try_input(picked_format(data[0]),
                           {reinterpret_cast<const char*>(data + 1), size - 1});
  return 0;
}

/// Now and then starts again from a legal input, so that the reader's last checks are reached.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t capacity, unsigned seed) {
  if (seed % 64 != 0) return LLVMFuzzerMutate(data, size, capacity);
  upsolve::Random random(seed);
  const auto pick = static_cast<std::uint8_t>(seed / 64);
  const Format& format = picked_format(pick);
  const std::string text = static_cast<char>(pick) + write(format, draw(format, random, {}));
  return std::ranges::copy(text.substr(0, capacity), data).out - data;
}
