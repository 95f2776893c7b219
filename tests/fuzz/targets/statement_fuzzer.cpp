#include <cstdint>

#include "fuzz/targets/promises.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  upsolve::fuzz::try_statement({reinterpret_cast<const char*>(data), size});
  return 0;
}
