#pragma once

// Ordinary operations on arrays, tuned for the millions of numbers that `solve --beyond` allows.

#include <cstddef>
#include <span>
#include <vector>

namespace upsolve::problems {

/// `count` copies of a value.
std::vector<int> filled(std::size_t count, int value);

/// A copy in ascending order. O(n log n) time.
std::vector<int> sorted_copy(std::span<const int> numbers);

/// Sorts in ascending order. O(n log n) time.
void sort_in_place(std::span<int> numbers);

}  // namespace upsolve::problems
