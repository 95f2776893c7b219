#pragma once

#include <cstddef>
#include <utility>

namespace upsolve {

/// Raw bytes that grow without being cleared or, once they are many, copied: a large storage is a
/// mapping of its own, in huge pages, and the kernel moves its page tables instead of its contents.
class Storage {
 public:
  Storage() = default;
  Storage(Storage&& other) noexcept { *this = std::move(other); }
  Storage& operator=(Storage&& other) noexcept {
    std::swap(data_, other.data_);
    std::swap(capacity_, other.capacity_);
    return *this;
  }
  ~Storage();

  char* data() const { return data_; }
  std::size_t capacity() const { return capacity_; }
  /// May move the bytes. Throws std::bad_alloc.
  void reserve(std::size_t bytes) {
    if (bytes > capacity_) grow(bytes);
  }

 private:
  void grow(std::size_t bytes);

  char* data_ = nullptr;
  std::size_t capacity_ = 0;
};

}  // namespace upsolve
