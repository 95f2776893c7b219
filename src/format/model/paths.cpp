#include "format/model/paths.hpp"

#include <algorithm>

#include "support/translation.hpp"

namespace upsolve::format {
namespace {

constexpr std::size_t kStepsOfAnExploredEdge = 150;
constexpr std::size_t kStepsOfAnExploredCell = 80;

}  // namespace

Explored explore(const Scope& scope, const Expression& call) {
  const std::size_t field = call.operands[0].field;
  const Slice edges = scope.select(call.operands[0]);
  scope.spend(kStepsOfAnExploredEdge * edges.size(), call);
  const Column& from = scope.input().columns[field];
  const Column& to = scope.input().columns[field + 1];
  const bool directed = scope.format().fields[field].end_of->directed;
  // The stated vertex count may be huge, so nothing here is as long as that.
  using Exit = std::pair<std::int64_t, std::size_t>;
  std::vector<Exit> exits;
  for (std::size_t edge = edges.begin; edge < edges.end; ++edge) {
    exits.emplace_back(from[edge], edge);
    if (!directed) exits.emplace_back(to[edge], edge);
  }
  std::ranges::sort(exits);
  const std::int64_t start = scope.evaluate(call.operands[2]);
  Explored found{{start}, {{start, edges.end}}};
  for (std::size_t at = 0; at < found.vertices.size(); ++at) {
    const std::int64_t vertex = found.vertices[at];
    for (auto exit = std::ranges::lower_bound(exits, Exit{vertex, 0});
         exit != exits.end() && exit->first == vertex; ++exit) {
      const std::size_t edge = exit->second;
      const std::int64_t other = from[edge] == vertex ? to[edge] : from[edge];
      if (found.last_edge.emplace(other, edge).second) found.vertices.push_back(other);
    }
  }
  return found;
}

Maze::Maze(const Scope& scope, const Expression& call)
    : scope_(scope),
      call_(call),
      column_(scope.input().columns[call.operands[0].field]),
      rows_(scope.occurrences(call.operands[0])),
      cells_(scope.select(call.operands[0])) {
  scope.spend((kStepsOfAnExploredCell + call.operands.size()) * cells_.size(), call);
  for (const Expression& wall : std::span(call.operands).subspan(1 + call.value))
    walls_.push_back(scope.evaluate(wall));
}

std::vector<std::size_t> Maze::neighbours(std::size_t cell) const {
  const std::size_t row = column_.occurrence_of(cell);
  const std::size_t across = cell - column_.slice(row).begin;
  std::vector<std::size_t> found;
  // An index that steps below 0 wraps round, and so lies outside too.
  const auto add = [&](std::size_t to_row, std::size_t to_across) {
    if (to_row >= rows_.begin && to_row < rows_.end && to_across < column_.slice(to_row).size())
      found.push_back(column_.slice(to_row).begin + to_across);
  };
  add(row, across + 1);
  add(row + 1, across);
  add(row, across - 1);
  add(row - 1, across);
  return found;
}

bool Maze::is_wall(std::int64_t value) const { return std::ranges::count(walls_, value) > 0; }

bool Maze::is_mark(std::int64_t value) const {
  return call_.value == 2 && (value == scope_.evaluate(call_.operands[1]) ||
                              value == scope_.evaluate(call_.operands[2]));
}

std::vector<std::size_t> Maze::ends(bool goal) const {
  std::vector<std::size_t> found;
  if (call_.value == 2) {
    const std::int64_t mark = scope_.evaluate(call_.operands[goal ? 2 : 1]);
    for (std::size_t cell = cells_.begin; cell < cells_.end; ++cell) {
      if (scope_.value(call_.operands[0].field, cell) == mark) found.push_back(cell);
    }
    return found;
  }
  const auto row = static_cast<std::size_t>(scope_.evaluate(call_.operands[goal ? 3 : 1]));
  const auto across = static_cast<std::size_t>(scope_.evaluate(call_.operands[goal ? 4 : 2]));
  if (row >= rows_.size() || across >= column_.slice(rows_.begin + row).size())
    throw EvaluationError(
        tr("{} names a cell outside the grid, whose rows and columns count from 0", call_.text));
  return {column_.slice(rows_.begin + row).begin + across};
}

bool Maze::has_path() const {
  std::vector<bool> reached(cells_.size());
  for (std::vector<std::size_t> waiting = ends(false); !waiting.empty();) {
    const std::size_t cell = waiting.back();
    waiting.pop_back();
    if (reached[cell - cells_.begin] || !is_open(cell)) continue;
    reached[cell - cells_.begin] = true;
    for (const std::size_t next : neighbours(cell)) waiting.push_back(next);
  }
  return std::ranges::any_of(
      ends(true), [&](std::size_t cell) -> bool { return reached[cell - cells_.begin]; });
}

}  // namespace upsolve::format
