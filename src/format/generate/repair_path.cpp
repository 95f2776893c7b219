// Repairs `reachable(...)`: a graph gets other vertex numbers or one new edge, and a grid loses
// the walls along one route.

#include <numeric>
#include <queue>

#include "format/generate/repair.hpp"
#include "format/model/paths.hpp"

namespace upsolve::format {
namespace {

class Rewiring {
 public:
  Rewiring(const Expression& call, Scope& scope, Random& random)
      : call_(call),
        scope_(scope),
        random_(random),
        first_(scope.format().fields[call.operands[0].field]),
        from_(scope.input().columns[first_.id]),
        to_(scope.input().columns[first_.id + 1]),
        edges_(scope.select(call.operands[0])),
        start_(scope.evaluate(call.operands[2])),
        goal_(scope.evaluate(call.operands[3])) {}

  void connect(const BoundsMet& bounds) {
    if (edges_.size() == 0) return;
    const Interval vertices = bounds[first_.id][edges_.begin];
    if (!vertices.contains(start_) || !vertices.contains(goal_)) return;
    if (first_.end_of->ordered || !renumber()) redirect();
    if (first_.end_of->adjacency) restore_lines();
  }

 private:
  void exchange(std::int64_t one, std::int64_t other) {
    for (Column* ends : {&from_, &to_}) {
      for (std::size_t at = edges_.begin; at < edges_.end; ++at) {
        const std::int64_t end = (*ends)[at];
        ends->set(at, end == one ? other : end == other ? one : end);
      }
    }
  }

  /// The graph keeps its shape, and so its rules. False if it has only loops.
  bool renumber() {
    std::vector<std::int64_t> reached = explore(scope_, call_).vertices;
    if (reached.size() == 1) {
      std::vector<std::int64_t> tails;
      for (std::size_t at = edges_.begin; at < edges_.end; ++at) {
        if (from_[at] != to_[at]) tails.push_back(from_[at]);
      }
      if (tails.empty()) return false;
      exchange(start_, random_.pick(tails));
      reached = explore(scope_, call_).vertices;
    }
    exchange(goal_,
             random_.chance(50) ? reached.back() : reached[1 + random_.below(reached.size() - 1)]);
    return true;
  }

  /// Leads an edge to the goal from a vertex that is reached.
  void redirect() {
    const Graph& graph = *first_.end_of;
    Explored explored = explore(scope_, call_);
    if (graph.ordered && graph.directed)
      std::erase_if(explored.vertices, [&](std::int64_t vertex) { return vertex > goal_; });
    if (explored.vertices.empty()) return;
    std::int64_t tail = random_.pick(explored.vertices);
    std::size_t edge = edges_.begin + random_.below(edges_.size());
    for (std::size_t at = edges_.begin; at < edges_.end; ++at) {
      if (to_[at] == goal_) edge = at;
    }
    // The path to the new edge may need the old one, so it starts before that.
    for (const std::int64_t end : {from_[edge], to_[edge]}) {
      const auto known = explored.last_edge.find(end);
      if (known != explored.last_edge.end() && known->second == edge)
        tail = end == to_[edge] ? from_[edge] : to_[edge];
    }
    const bool turned = graph.ordered && tail > goal_;
    from_.set(edge, turned ? goal_ : tail);
    to_.set(edge, turned ? tail : goal_);
  }

  void restore_lines() {
    std::vector<std::size_t> order(edges_.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t at) {
      return std::pair(from_[edges_.begin + at],
                       first_.end_of->adjacency->sorted ? to_[edges_.begin + at] : 0);
    });
    for (std::size_t id = first_.id; id < first_.end_sibling; ++id)
      scope_.input().columns[id].reorder_latest(order);
  }

  const Expression& call_;
  Scope& scope_;
  Random& random_;
  const Field& first_;
  Column& from_;
  Column& to_;
  Slice edges_;
  std::int64_t start_;
  std::int64_t goal_;
};

/// The cells of a cheap route from a start to a goal. Walls cost most, and chance bends it.
std::vector<std::size_t> route_through(const Maze& maze, Random& random, bool gentle) {
  const Slice cells = maze.cells();
  std::vector<bool> is_goal(cells.size());
  for (const std::size_t cell : maze.ends(true)) is_goal[cell - cells.begin] = true;
  std::vector<std::size_t> before(cells.size(), cells.end);
  using Visit = std::pair<std::int64_t, std::size_t>;
  std::priority_queue<Visit, std::vector<Visit>, std::greater<>> waiting;
  const auto enter = [&](std::size_t cell, std::size_t from, std::int64_t paid) {
    if (before[cell - cells.begin] != cells.end) return;
    before[cell - cells.begin] = from;
    waiting.emplace(paid + (maze.is_open(cell) ? 0 : gentle ? 1 : 1 << random.between(0, 8)), cell);
  };
  for (const std::size_t cell : maze.ends(false)) enter(cell, cell, 0);
  while (!waiting.empty()) {
    const auto [paid, cell] = waiting.top();
    waiting.pop();
    if (is_goal[cell - cells.begin]) {
      std::vector<std::size_t> route = {cell};
      while (before[route.back() - cells.begin] != route.back())
        route.push_back(before[route.back() - cells.begin]);
      return route;
    }
    for (const std::size_t next : maze.neighbours(cell)) enter(next, cell, paid);
  }
  return {};
}

void carve(const Expression& call, Scope& scope, const BoundsMet& bounds, Random& random,
           bool gentle) {
  constexpr int kMostValuesTried = 128;
  const Maze maze(scope, call);
  const Field& field = scope.format().fields[call.operands[0].field];
  Column& column = scope.input().columns[field.id];
  if (maze.cells().size() == 0) return;
  // Gives a cell the first of its values that suits, and says whether one does.
  const auto put = [&](std::size_t cell, const auto& suits) {
    const Interval range = bounds[field.id][column.occurrence_of(cell)];
    const ValueSet set = field.set ? field.set->within(range) : ValueSet{{range}};
    const Interval places = set.places();
    for (int rank = 0; rank < kMostValuesTried && rank < places.size(); ++rank) {
      const std::int64_t value = set.member_at(places.low + rank);
      if (!suits(field.alphabet.empty() ? value : field.alphabet[value])) continue;
      column.set(cell, value);
      return true;
    }
    return false;
  };
  for (const bool goal : {false, true}) {
    if (!maze.ends(goal).empty()) continue;
    const std::int64_t mark = scope.evaluate(call.operands[goal ? 2 : 1]);
    put(maze.cells().begin + random.below(maze.cells().size()),
        [&](std::int64_t value) { return value == mark; });
  }
  for (const std::size_t cell : route_through(maze, random, gentle)) {
    if (maze.is_open(cell)) continue;
    if (!put(cell,
             [&](std::int64_t value) { return !maze.is_wall(value) && !maze.is_mark(value); }))
      put(cell, [&](std::int64_t value) { return !maze.is_wall(value); });
  }
}

}  // namespace

void repair_path(const Expression& call, Scope& scope, const BoundsMet& bounds, Random& random,
                 bool gentle) {
  if (call.operation == Operation::path_in_grid) return carve(call, scope, bounds, random, gentle);
  Rewiring(call, scope, random).connect(bounds);
}

}  // namespace upsolve::format
