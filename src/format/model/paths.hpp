#pragma once

// What `reachable` looks at: the edges of a graph, or the cells of a grid.

#include <unordered_map>
#include <vector>

#include "format/model/scope.hpp"

namespace upsolve::format {

/// The vertices that the start of a path_in_graph reaches, as the format numbers them.
struct Explored {
  std::vector<std::int64_t> vertices;  ///< The nearest first, from the start itself.
  std::unordered_map<std::int64_t, std::size_t>
      last_edge;  ///< Its place in the columns of the ends.
};

Explored explore(const Scope& scope, const Expression& call);

/// The grid of a path_in_grid. A cell is a position in its column, and has up to four neighbours.
class Maze {
 public:
  Maze(const Scope& scope, const Expression& call);

  Slice cells() const { return cells_; }
  std::vector<std::size_t> neighbours(std::size_t cell) const;
  /// These two take a value as expressions see it.
  bool is_wall(std::int64_t value) const;
  bool is_mark(std::int64_t value) const;
  bool is_open(std::size_t cell) const {
    return !is_wall(scope_.value(call_.operands[0].field, cell));
  }
  /// The cells where a path may start or, with `goal`, end.
  std::vector<std::size_t> ends(bool goal) const;
  bool has_path() const;

 private:
  const Scope& scope_;
  const Expression& call_;
  const Column& column_;
  Slice rows_;
  Slice cells_;
  std::vector<std::int64_t> walls_;
};

}  // namespace upsolve::format
