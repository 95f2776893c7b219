// Chance never puts at most ten 2s in a 50 x 50 grid, so a condition is met by working backwards:
// a comparison gives one operand a target interval, and each operation passes a target on to its
// own operands, down to values of the input that can be changed.

#include "format/generate/repair.hpp"

#include <algorithm>
#include <numeric>

#include "format/model/paths.hpp"

namespace upsolve::format {
namespace {

Interval between(Wide low, Wide high) { return {saturated(low), saturated(high)}; }

Relation mirrored(Relation relation) {
  switch (relation) {
    case Relation::less: return Relation::greater;
    case Relation::at_most: return Relation::at_least;
    case Relation::greater: return Relation::less;
    case Relation::at_least: return Relation::at_most;
    default: return relation;
  }
}

Relation negated(Relation relation) {
  switch (relation) {
    case Relation::equal: return Relation::unequal;
    case Relation::unequal: return Relation::equal;
    case Relation::less: return Relation::at_least;
    case Relation::at_most: return Relation::greater;
    case Relation::greater: return Relation::at_most;
    default: return Relation::less;
  }
}

class Repairer {
 public:
  Repairer(Scope& scope, const BoundsMet& bounds, Random& random, bool gentle)
      : scope_(scope), bounds_(bounds), random_(random), gentle_(gentle) {}

  /// Moves an expression into the target, or at least towards it.
  bool steer(const Expression& expression, Interval target) {
    if (target.empty()) return false;
    const auto arrived = [&] { return target.contains(scope_.evaluate(expression)); };
    if (arrived()) return true;
    scope_.spend(kStepsOfASteer, expression);
    if (is_leaf(expression)) {
      steer_through(expression, 0, target);
      return arrived();
    }
    return std::ranges::any_of(preferred_operands(expression), [&](std::size_t side) {
      steer_through(expression, side, target);
      return arrived();
    });
  }

  void shuffle_preferences() { shuffled_ = true; }
  /// A last resort, since a changed edge seldom leaves its graph legal.
  void allow_moving_edges() { moves_edges_ = true; }

 private:
  static constexpr int kTriesForAnIndex = 6;
  static constexpr std::size_t kStepsOfASteer = 150;
  static constexpr std::size_t kStepsOfACell = 40;

  /// One value of the input that may be changed.
  struct Cell {
    Column* column;
    std::size_t at;
    Interval bounds;
    const std::optional<ValueSet>* members;

    std::int64_t value() const { return (*column)[at]; }
    void set(Wide value, Interval preferred = {}) const {
      if (!*members) return column->set(at, bounds.nearest(value));
      const ValueSet allowed = (*members)->within(bounds);
      const ValueSet best = allowed.within(preferred);
      column->set(at, (best.parts.empty() ? allowed : best).nearest(value));
    }
  };

  void steer_through(const Expression& expression, std::size_t side, Interval target) {
    const auto& operands = expression.operands;
    const bool truth = !target.contains(0);
    switch (expression.operation) {
      case Operation::constant:
      case Operation::variable:
      case Operation::length: return;
      case Operation::field: steer_value(expression, target); return;
      case Operation::absolute:
        target.low = std::max<std::int64_t>(target.low, 0);
        steer(operands[0], (scope_.evaluate(operands[0]) < 0) != (shuffled_ && random_.chance(50))
                               ? between(-Wide{target.high}, -Wide{target.low})
                               : target);
        return;
      case Operation::for_all: return truth ? steer_for_all(expression) : break_for_all(expression);
      case Operation::word_order: steer_words(expression, target); return;
      case Operation::distinct:
      case Operation::sorted:
        if (truth) repair_tuples(expression, scope_, bounds_, random_, gentle_);
        return;
      case Operation::path_in_graph:
      case Operation::path_in_grid:
        if (truth && !move_ends(expression))
          repair_path(expression, scope_, bounds_, random_, gentle_);
        return;
      case Operation::negate:
        steer(operands[0], between(-Wide{target.high}, -Wide{target.low}));
        return;
      case Operation::opposite: make(operands[0], !truth); return;
      case Operation::all_of:
      case Operation::any_of: make(operands[side], truth); return;
      case Operation::compare: steer(operands[side], allowed(expression, side, truth)); return;
      case Operation::count: steer_count(expression, target); return;
      case Operation::sum:
      case Operation::min:
      case Operation::max: steer_aggregate(expression, operands[side], target); return;
      default: steer(operands[side], operand_target(expression, side, target));
    }
  }

  void steer_value(const Expression& reference, Interval target) {
    const Field& field = scope_.format().fields[reference.field];
    const std::string& alphabet = field.alphabet;
    for (const Cell& cell : cells(reference)) {
      // A length that jumped anywhere would make a small input large.
      if (field.hidden) return cell.set(target.nearest(cell.value()), target);
      if (alphabet.empty()) return cell.set(goal(cell.value(), target, cell.bounds), target);
      const std::size_t start = gentle_ ? 0 : random_.below(alphabet.size());
      for (std::size_t step = 0; step < alphabet.size(); ++step) {
        const std::size_t place = (start + step) % alphabet.size();
        if (target.contains(alphabet[place])) return cell.set(place);
      }
    }
  }

  /// Goes through the indices in order, so that each can rely on those already repaired.
  void steer_for_all(const Expression& loop) {
    const bool shuffled_before = shuffled_;
    const Interval indices{scope_.evaluate(loop.operands[1]), scope_.evaluate(loop.operands[2])};
    const std::int64_t start = scope_.work().spent();
    bool met = true;
    for (Wide index = indices.low; met && index <= indices.high; ++index) {
      scope_.foresee(start, index, indices, loop);
      scope_.set_variable(loop.value, saturated(index));
      met = false;
      for (int attempt = 0; !met && attempt < kTriesForAnIndex; ++attempt) {
        shuffled_ = attempt >= kTriesForAnIndex / 2;
        met = make(loop.operands[0], true);
      }
    }
    shuffled_ = shuffled_before;
  }

  void break_for_all(const Expression& loop) {
    const Interval indices{scope_.evaluate(loop.operands[1]), scope_.evaluate(loop.operands[2])};
    for (int attempt = 0; !indices.empty() && attempt < kTriesForAnIndex; ++attempt) {
      scope_.set_variable(loop.value, random_.between(indices.low, indices.high));
      if (make(loop.operands[0], false)) return;
    }
  }

  /// Copies the other word up to a random place, and there puts a character that gives the order.
  void steer_words(const Expression& order, Interval target) {
    const std::size_t side = recency(order.operands[1]) > recency(order.operands[0]) ? 1 : 0;
    const Expression& word = order.operands[side];
    const Field& field = scope_.format().fields[word.field];
    if (word.operation != Operation::field || field.pattern) return;
    const std::string other = scope_.spelled(order.operands[1 - side]);
    const Slice slice = scope_.select(word);
    const std::size_t common = std::min(other.size(), slice.size());
    if (common == 0) return;
    const bool equal = !target.contains(-1) && !target.contains(1);
    const std::size_t parting = equal ? common : random_.below(common);
    Column& column = scope_.input().columns[word.field];
    for (std::size_t at = 0; at < parting; ++at) {
      const std::size_t place = field.alphabet.find(other[at]);
      if (place != std::string::npos)
        column.set(slice.begin + at, static_cast<std::int64_t>(place));
    }
    for (int attempt = 0; !equal && attempt < kTriesForAnIndex; ++attempt) {
      column.set(slice.begin + parting, random_.between<std::int64_t>(0, field.static_bounds.high));
      if (target.contains(scope_.evaluate(order))) return;
    }
  }

  /// Where the goal of a path is a field, it moves to a vertex that is reached. That leaves the
  /// graph as earlier queries need it.
  bool move_ends(const Expression& call) {
    if (call.operation != Operation::path_in_graph) return false;
    const Expression& end = call.operands[3];
    if (end.operation != Operation::field || is_relied_on(end)) return false;
    std::vector<std::int64_t> reached = explore(scope_, call).vertices;
    if (const Slice edges = scope_.select(call.operands[0]);
        reached.size() == 1 && edges.size() > 0) {
      const std::int64_t tail =
          scope_.value(call.operands[0].field, edges.begin + random_.below(edges.size()));
      if (!steer(call.operands[2], {tail, tail})) return false;
      reached = explore(scope_, call).vertices;
    }
    const std::int64_t vertex =
        reached[reached.size() == 1 ? 0 : 1 + random_.below(reached.size() - 1)];
    return steer(end, {vertex, vertex}) && scope_.evaluate(call) != 0;
  }

  bool make(const Expression& condition, bool truth) {
    return steer(condition, truth ? Interval{1, kGreatest} : Interval{0, 0});
  }

  /// The values of one operand of a chain that suit its neighbours.
  Interval allowed(const Expression& chain, std::size_t side, bool truth) {
    Interval target;
    const auto narrow = [&](Relation relation, const Expression& neighbour) {
      if (!truth) relation = negated(relation);
      const Wide other = scope_.evaluate(neighbour);
      if (relation == Relation::unequal) {
        relation = random_.pick({Relation::less, Relation::greater});
      }
      const bool up = relation == Relation::greater || relation == Relation::at_least;
      const bool down = relation == Relation::less || relation == Relation::at_most;
      target = target.within(between(down ? kLeast : other + (relation == Relation::greater),
                                     up ? kGreatest : other - (relation == Relation::less)));
    };
    if (side > 0) narrow(mirrored(chain.relations[side - 1]), chain.operands[side - 1]);
    if (side < chain.relations.size() && (truth || side == 0)) {
      narrow(chain.relations[side], chain.operands[side + 1]);
    }
    return target;
  }

  /// Inverts one step of arithmetic. Empty where that is not possible.
  Interval operand_target(const Expression& step, std::size_t side, Interval target) {
    const Wide other = scope_.evaluate(step.operands[1 - side]);
    const Wide low = target.low;
    const Wide high = target.high;
    const Operation operation = step.operation;
    if (operation == Operation::add) return between(low - other, high - other);
    if (operation == Operation::subtract) {
      return side == 0 ? between(low + other, high + other) : between(other - high, other - low);
    }
    if (operation == Operation::multiply && other != 0) {
      return between(-floor_divide(other > 0 ? -low : -high, other),
                     floor_divide(other > 0 ? high : low, other));
    }
    if (operation == Operation::divide && side == 0 && other > 0) {
      return between(low * other, high * other + other - 1);
    }
    if (operation == Operation::remainder && side == 0 && other > 0) {
      Wide lap = floor_divide(scope_.evaluate(step.operands[0]), other);
      lap += shuffled_ ? random_.between(-1, 1) : lap == 0 && low <= 0 ? 1 : 0;
      return between(lap * other + std::max<Wide>(low, 0), lap * other + std::min(high, other - 1));
    }
    return {1, 0};
  }

  void steer_count(const Expression& call, Interval target) {
    if (!target.contains(0) && borrow_counted(call, target)) return;
    const std::vector<Cell> all = cells(call.operands[0]);
    if (all.empty()) return;
    std::int64_t wanted = scope_.evaluate(call.operands[1]);
    if (const std::string& alphabet = scope_.format().fields[call.operands[0].field].alphabet;
        !alphabet.empty()) {
      wanted = std::ranges::find(alphabet, wanted) - alphabet.begin();
    }
    std::int64_t count = scope_.evaluate(call);
    const std::int64_t aim = goal(count, target, {0, std::ssize(all)});
    for (const Cell& cell : all) {
      const bool counted = cell.value() == wanted;
      if (count < aim && !counted && cell.bounds.contains(wanted)) {
        cell.set(wanted);
        ++count;
      } else if (count > aim && counted) {
        // Copying another value keeps the list's distribution of values.
        cell.set(gentle_ ? 0 : random_.pick(all).value());
        if (cell.value() == wanted) {
          const Interval others = wanted > cell.bounds.low ? between(kLeast, Wide{wanted} - 1)
                                                           : between(Wide{wanted} + 1, kGreatest);
          cell.set(others.nearest(wanted), others);
        }
        if (cell.value() != wanted) --count;
      }
    }
  }

  /// For `count(id, x) == 1` with x read later: x takes one of the list's values, since a change
  /// to the list would undo what earlier passes were given.
  bool borrow_counted(const Expression& call, Interval target) {
    const Expression& list = call.operands[0];
    if (list.operation != Operation::field || recency(call.operands[1]) <= recency(list))
      return false;
    const Slice slice = scope_.select(list);
    if (slice.size() == 0) return false;
    const std::int64_t value = scope_.value(list.field, slice.begin + random_.below(slice.size()));
    return steer(call.operands[1], {value, value}) && target.contains(scope_.evaluate(call));
  }

  void steer_aggregate(const Expression& call, const Expression& operand, Interval target) {
    const std::int64_t now = scope_.evaluate(call);
    if (operand.operation != Operation::field) {
      if (operand.rank > 0) return;
      const Wide rest = call.operation == Operation::sum ? Wide{now} - scope_.evaluate(operand) : 0;
      steer(operand, between(target.low - rest, target.high - rest));
      return;
    }
    const std::vector<Cell> all = cells(operand);
    if (call.operation == Operation::sum) {
      spread(all, Wide{target.nearest(now)} - now);
      return;
    }
    // One value lifts a maximum, but all must come down to lower it; a minimum is the reverse.
    const bool one_suffices = (call.operation == Operation::max) == (now < target.low);
    for (const Cell& cell : all) {
      cell.set(goal(cell.value(), target, cell.bounds), target);
      if (one_suffices && target.contains(cell.value())) return;
    }
  }

  /// Changes a sum by `change`: first in even shares, then wherever there is still slack.
  static void spread(const std::vector<Cell>& all, Wide change) {
    for (const bool evenly : {true, false}) {
      for (std::size_t at = 0; at < all.size(); ++at) {
        const Wide before = all[at].value();
        all[at].set(before + (evenly ? change / static_cast<Wide>(all.size() - at) : change));
        change -= all[at].value() - before;
      }
    }
  }

  std::int64_t goal(std::int64_t now, Interval target, Interval possible) {
    const Interval choices = possible.within(target);
    if (choices.empty()) return possible.nearest(target.low);
    if (gentle_ || choices.contains(now) || random_.chance(30)) return choices.nearest(now);
    return random_.between(choices.low, choices.high);
  }

  /// The values of a name, in random order. None if something already depends on them.
  std::vector<Cell> cells(const Expression& reference) {
    std::vector<Cell> found;
    if (reference.operation != Operation::field || is_relied_on(reference)) return found;
    Column& column = scope_.input().columns[reference.field];
    const Slice slice = scope_.select(reference);
    scope_.spend(kStepsOfACell * slice.size(), reference);
    std::size_t occurrence = column.occurrence_of(slice.begin);
    for (std::size_t at = slice.begin; at < slice.end; ++at) {
      while (column.slice(occurrence).end <= at) ++occurrence;
      found.push_back({&column, at, bounds_[reference.field][occurrence],
                       &scope_.format().fields[reference.field].set});
    }
    random_.shuffle(found);
    return found;
  }

  bool is_relied_on(const Expression& reference) const {
    const Field& field = scope_.format().fields[reference.field];
    if (field.end_of && !moves_edges_) return true;
    return field.sizes && scope_.has_sized(field.id, reference.gathered.has_value());
  }

  static bool is_leaf(const Expression& expression) {
    return expression.operation == Operation::field ||
           (expression.operation >= Operation::for_all &&
            expression.operation <= Operation::count) ||
           expression.operands.empty();
  }

  std::vector<std::size_t> preferred_operands(const Expression& expression) {
    std::vector<std::size_t> sides(expression.operands.size());
    std::iota(sides.begin(), sides.end(), 0);
    if (shuffled_) {
      random_.shuffle(sides);
    } else {
      std::ranges::sort(sides, std::greater(), [&](std::size_t side) {
        const Expression& operand = expression.operands[side];
        const bool single = operand.operation == Operation::field && operand.operands.empty();
        return std::tuple(gentle_ && single, recency(operand), sides.size() - side);
      });
    }
    if (scope_.format().arguments.empty()) return sides;
    // In `k <= len(a)` it is k that gives way, since the length follows the plan.
    std::ranges::stable_partition(
        sides, [&](std::size_t side) { return !uses_a_hidden_size(expression.operands[side]); });
    return sides;
  }

  bool uses_a_hidden_size(const Expression& expression) const {
    if (expression.operation == Operation::field)
      return scope_.format().fields[expression.field].hidden;
    return std::ranges::any_of(expression.operands,
                               [&](const Expression& part) { return uses_a_hidden_size(part); });
  }

  /// Grows with the place in the input of the latest value that an expression mentions.
  std::pair<std::size_t, std::size_t> recency(const Expression& expression) const {
    scope_.spend(Scope::kStepsOfAnEvaluation, expression);
    if (expression.operation == Operation::field) {
      return {expression.field + 1, scope_.select(expression).end};
    }
    std::pair<std::size_t, std::size_t> latest;
    if (expression.operation == Operation::for_all) return latest;
    for (const Expression& operand : expression.operands) {
      latest = std::max(latest, recency(operand));
    }
    return latest;
  }

  Scope& scope_;
  const BoundsMet& bounds_;
  Random& random_;
  bool gentle_;
  bool shuffled_ = false;
  bool moves_edges_ = false;
};

}  // namespace

bool repair(const Require& require, Scope& scope, const BoundsMet& bounds, Random& random,
            RepairMode repair_mode) {
  Repairer repairer(scope, bounds, random, repair_mode == RepairMode::gentle);
  if (repair_mode == RepairMode::free && random.chance(15)) repairer.shuffle_preferences();
  for (int round = 0; round < 4; ++round) {
    if (repairer.steer(require.condition, {1, kGreatest})) return true;
    repairer.shuffle_preferences();
    if (round > 0) repairer.allow_moving_edges();
  }
  return false;
}

}  // namespace upsolve::format
