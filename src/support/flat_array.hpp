#pragma once

#include <algorithm>
#include <cstddef>
#include <type_traits>
#include <utility>

#include "support/storage.hpp"

namespace upsolve {

/// A vector of numbers that stays cheap at 10^8 of them, because it grows as a Storage does.
template <typename Number>
class FlatArray {
  static_assert(std::is_arithmetic_v<Number>);

 public:
  FlatArray() = default;
  FlatArray(const FlatArray& other) { std::ranges::copy(other, extend(other.size_)); }
  FlatArray(FlatArray&& other) noexcept
      : storage_(std::move(other.storage_)), size_(std::exchange(other.size_, 0)) {}
  FlatArray& operator=(FlatArray other) noexcept {
    std::swap(storage_, other.storage_);
    std::swap(size_, other.size_);
    return *this;
  }

  std::size_t size() const { return size_; }
  const Number* begin() const { return data(); }
  const Number* end() const { return data() + size_; }
  Number operator[](std::size_t at) const { return data()[at]; }
  Number& operator[](std::size_t at) { return data()[at]; }

  /// Adds places that the caller must fill, and returns the first.
  Number* extend(std::size_t count) {
    storage_.reserve((size_ + count) * sizeof(Number));
    return data() + std::exchange(size_, size_ + count);
  }
  void push_back(Number value) { *extend(1) = value; }
  void keep_first(std::size_t count) { size_ = std::min(size_, count); }

  bool operator==(const FlatArray& other) const {
    return std::equal(begin(), end(), other.begin(), other.end());
  }

 private:
  Number* data() const { return reinterpret_cast<Number*>(storage_.data()); }

  Storage storage_;
  std::size_t size_ = 0;
};

}  // namespace upsolve
