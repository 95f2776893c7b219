// A grid is a table with one row a line. Each column is as wide as its widest cell, so that a grid
// of digits looks just like an input. Arrows are not drawn: the roles of their ends stand for them.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "support/translation.hpp"
#include "view/terminal/sketch.hpp"
#include "view/text/columns.hpp"

namespace upsolve::view {
namespace {

constexpr std::size_t kTallestWholeGrid = 55;
constexpr std::size_t kRowsOfTallerGrid = 20;

/// Rows or columns, from `first` up to but not including `end`.
struct GridWindow {
  std::size_t first = 0;
  std::size_t end = 0;
};

/// Labels stand in place of the glyph, unless the role is one that the reader must notice.
bool shows_glyph(const model::Cell& cell, const Pen& pen) {
  using enum model::Tone;
  const model::Tone tone = pen.role(cell.role).tone;
  if (cell.labels.empty()) return true;
  return pen.role(cell.role).glyph != ' ' && (tone == focus || tone == good || tone == bad);
}

std::string joined_labels(const model::Cell& cell) {
  return fmt::to_string(fmt::join(cell.labels, ":"));
}

/// The highlighted cell. Failing that the bottom left, where what falls comes to rest.
std::size_t cell_of_interest(const model::Grid& grid) {
  const auto found = std::ranges::find_if(grid.cells, &model::Cell::highlighted);
  if (found != grid.cells.end()) return found - grid.cells.begin();
  return (grid.cells.size() - 1) / grid.columns * grid.columns;
}

/// As many neighbours of `wanted` as fit the space, those before it first.
GridWindow window_around(std::span<const std::size_t> sizes, std::size_t wanted,
                         std::size_t space) {
  GridWindow window{wanted, wanted + 1};
  std::size_t used = sizes[wanted];
  while (window.first > 0 && used + sizes[window.first - 1] <= space) used += sizes[--window.first];
  while (window.end < sizes.size() && used + sizes[window.end] <= space)
    used += sizes[window.end++];
  return window;
}

model::Grid without_labels(model::Grid grid) {
  for (model::Cell& cell : grid.cells) cell.labels.clear();
  return grid;
}

Sketch grid_sketch(const model::Grid& grid, Pen& pen) {
  const std::size_t row_count = (grid.cells.size() + grid.columns - 1) / grid.columns;
  const std::size_t wanted = cell_of_interest(grid);
  const GridWindow rows =
      window_around(std::vector<std::size_t>(row_count, 1), wanted / grid.columns,
                    row_count <= kTallestWholeGrid ? row_count : kRowsOfTallerGrid);
  const auto row_of = [&](std::size_t row) {
    const auto rest = std::span(grid.cells).subspan(row * grid.columns);
    return rest.first(std::min(rest.size(), grid.columns));
  };

  // Each width counts the space before its column, which the first one shown does not need.
  std::vector<std::size_t> widths(grid.columns, 0);
  for (std::size_t row = rows.first; row < rows.end; ++row) {
    for (std::size_t column = 0; const model::Cell& cell : row_of(row)) {
      const std::size_t needed = width(joined_labels(cell)) + (shows_glyph(cell, pen) ? 2 : 1);
      widths[column] = std::max(widths[column], needed);
      ++column;
    }
  }
  const GridWindow columns = window_around(widths, wanted % grid.columns, kSketchColumns + 1);

  Sketch drawing;
  for (std::size_t row = rows.first; row < rows.end; ++row) {
    const auto cells = row_of(row);
    std::string& line = drawing.emplace_back();
    for (std::size_t column = columns.first; column < std::min(columns.end, cells.size());
         ++column) {
      const model::Cell& cell = cells[column];
      const std::string text =
          pen.glyphs(cell.role, shows_glyph(cell, pen) ? 1 : 0) + joined_labels(cell);
      line.append(widths[column] - width(text) - (column == columns.first ? 1 : 0), ' ');
      line += pen.paint(cell.role, text);
    }
  }
  if (rows.end - rows.first < row_count || columns.end - columns.first < grid.columns) {
    drawing.push_back(tr("(only rows {} to {} of {}, and columns {} to {} of {})", rows.first + 1,
                         rows.end, row_count, columns.first + 1, columns.end, grid.columns));
  }
  return drawing;
}

}  // namespace

Sketch sketch(const model::Grid& grid, Pen& pen) {
  if (grid.cells.empty()) return {};
  return grid.glyphs_suffice ? grid_sketch(without_labels(grid), pen) : grid_sketch(grid, pen);
}

}  // namespace upsolve::view
