#pragma once

#include <cstddef>
#include <span>
#include <stdexcept>

namespace upsolve {

/// A rectangle of numbers, stored row after row. Like a span, it does not own them.
class GridView {
 public:
  /// Throws std::invalid_argument unless there are exactly rows x columns cells.
  GridView(std::span<const int> cells, std::size_t rows, std::size_t columns)
      : cells_(cells), rows_(rows), columns_(columns) {
    // Dividing cannot overflow, as rows * columns could.
    const bool fits = cells.empty() ? rows == 0 && columns == 0
                                    : columns > 0 && cells.size() % columns == 0 &&
                                          cells.size() / columns == rows;
    if (!fits) {
      throw std::invalid_argument(
          "a grid needs exactly rows x columns cells; an empty grid is 0 x 0");
    }
  }

  std::size_t rows() const { return rows_; }
  std::size_t columns() const { return columns_; }
  std::span<const int> cells() const { return cells_; }

  /// Needs row < rows() and column < columns().
  int operator()(std::size_t row, std::size_t column) const {
    return cells_[row * columns_ + column];
  }

 private:
  std::span<const int> cells_;
  std::size_t rows_;
  std::size_t columns_;
};

}  // namespace upsolve
