#include "support/storage.hpp"

#include <sys/mman.h>

#include <algorithm>
#include <cstdlib>
#include <new>

namespace upsolve {
namespace {

constexpr std::size_t kHugePage = std::size_t{2} << 20;

bool is_mapped(std::size_t capacity) { return capacity >= kHugePage; }

char* mapped(void* address) {
  if (address == MAP_FAILED) throw std::bad_alloc();
  return static_cast<char*>(address);
}

}  // namespace

Storage::~Storage() {
  if (is_mapped(capacity_)) {
    munmap(data_, capacity_);
  } else {
    std::free(data_);
  }
}

void Storage::grow(std::size_t bytes) {
  std::size_t capacity = std::max({bytes, capacity_ + capacity_ / 2, std::size_t{32}});
  if (!is_mapped(capacity)) {
    void* moved = std::realloc(data_, capacity);
    if (moved == nullptr) throw std::bad_alloc();
    data_ = static_cast<char*>(moved);
  } else if (capacity += -capacity % kHugePage; is_mapped(capacity_)) {
    data_ = mapped(mremap(data_, capacity_, capacity, MREMAP_MAYMOVE));
  } else {
    char* pages =
        mapped(mmap(nullptr, capacity, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
    madvise(pages, capacity, MADV_HUGEPAGE);
    std::copy_n(data_, capacity_, pages);
    std::free(std::exchange(data_, pages));
  }
  capacity_ = capacity;
}

}  // namespace upsolve
