#pragma once

#include <sys/mman.h>

#include <cstddef>
#include <cstdint>
#include <vector>

namespace upsolve::problems {

/// An empty vector with room for `count` numbers. Where they are millions it asks for huge pages,
/// because being handed memory 4 KB at a time takes as long as a solver's whole pass over it.
inline std::vector<int> room_for(std::size_t count) {
  std::vector<int> numbers;
  numbers.reserve(count);
#ifdef MADV_HUGEPAGE
  constexpr std::size_t kHugePage = std::size_t{2} << 20;
  const std::size_t bytes = count * sizeof(int);
  if (bytes >= 2 * kHugePage) {
    const std::size_t unaligned = -reinterpret_cast<std::uintptr_t>(numbers.data()) % kHugePage;
    madvise(numbers.data() + unaligned / sizeof(int), bytes - unaligned, MADV_HUGEPAGE);
  }
#endif
  return numbers;
}

}  // namespace upsolve::problems
