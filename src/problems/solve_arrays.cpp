#include <hwy/contrib/sort/vqsort.h>
#include <sys/mman.h>

#include <cstdint>

#include "problems/arrays.hpp"

namespace upsolve::problems {
namespace {

/// An empty vector with capacity for `count` numbers. A large one asks for huge pages, because
/// getting memory 4 KB at a time takes as long as a solver's whole pass over it.
std::vector<int> with_capacity(std::size_t count) {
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

}  // namespace

std::vector<int> filled(std::size_t count, int value) {
  std::vector<int> numbers = with_capacity(count);
  numbers.resize(count, value);
  return numbers;
}

std::vector<int> sorted_copy(std::span<const int> numbers) {
  std::vector<int> sorted = with_capacity(numbers.size());
  sorted.assign(numbers.begin(), numbers.end());
  sort_in_place(sorted);
  return sorted;
}

void sort_in_place(std::span<int> numbers) {
  hwy::Sorter{}(numbers.data(), numbers.size(), hwy::SortAscending{});  // A vectorised quicksort.
}

}  // namespace upsolve::problems
